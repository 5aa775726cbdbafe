title: Several Bayes factors
hypotheses: {a: {label: Ann wrote it, prior: equal}, b: {label: Bo wrote it, prior: equal}, c: {label: Cy wrote it, prior: equal}}
evidence:
  whilst: {label: it says "whilst", bayes_factor: {a: 3, c: 1/2}, observed: 3 of 3}
  typo: {label: it has a typing slip, bayes_factor: {b: 2x to 5x}}
