title: Ten thousand flips
hypotheses: {fair: {label: the coin is fair, prior: 1/2}, bent: {label: the coin is bent}}
evidence:
  heads: {label: it lands heads, likelihood: {fair: 50%, bent: 70-80%}, observed: 5012 of 10000}
