title: A prior of zero
hypotheses: {dragon: {label: it was a dragon, prior: 0}, other: {label: it was something else}}
evidence:
  scorch: {label: the grass is scorched, detects: dragon, sensitivity: 99%, specificity: 99%, observed: 2 of 3}
