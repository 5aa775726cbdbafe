title: A question about an unseen event
question: alarm
hypotheses: {burglary: {label: you were burgled, prior: 1%}, calm: {label: you were not burgled}}
unseen:
  alarm: {label: the alarm rang, likelihood: {burglary: 95%, calm: 1%}}
evidence:
  call: {label: a neighbour calls, depends_on: alarm, likelihood: {yes: 90%, no: 5%}, observed: 2 of 2}
