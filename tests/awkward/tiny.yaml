title: The edge of the exponents
hypotheses: {a: {prior: 1e-300}, b: {}}
evidence:
  e: {detects: a, sensitivity: 1, false_positive_rate: 1e-200, observed: positive}
