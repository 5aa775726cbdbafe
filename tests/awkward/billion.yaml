title: One in a billion
population: 1,000 people
hypotheses: {rare: {label: you have the mutation, prior: one in a billion}, usual: {label: you do not have it}}
evidence:
  test: {label: the test is positive, detects: rare, sensitivity: 99.9% (99% to 100%), specificity: 99.99%, observed: positive}
