title: Nothing observed
hypotheses: {well: {label: you are well}, ill: {label: you are ill, prior: 5%}}
evidence:
  test: {label: the test is positive, detects: ill, sensitivity: 90%, specificity: 80%, observed: not yet}
what_if:
  untested: {label: you skip the test, without: [test]}
