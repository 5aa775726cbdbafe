title: Evidence that changes nothing
hypotheses: {rain: {label: it will rain, prior: 30%}, dry: {label: it will stay dry}}
evidence:
  cows: {label: the cows are lying down, likelihood: {rain: 40%, dry: 40%}}
