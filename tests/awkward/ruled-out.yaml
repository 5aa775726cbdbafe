title: A zero likelihood
hypotheses: {home: {label: she is at home, prior: 1/2}, out: {label: she is out}}
evidence:
  seen: {label: she is seen in town, likelihood: {home: 0, out: 10%}}
