title: Evidence that settles it
hypotheses: {home: {label: she is at home, prior: 1/2}, out: {label: she is out}}
evidence:
  door: {label: she answers the door, detects: home, sensitivity: 80%, specificity: 100%, observed: yes}
  light: {label: a light is on, likelihood: {home: 90%, out: 10%}}
