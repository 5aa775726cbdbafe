# A problem in content/problems.md. It has no page of its own.
title: An evening in April
status: skip
source: invented numbers
population: 100 nights
threshold: {action: she covers the strawberries, benefit: 80, harm: 20}

hypotheses:
  frost: {label: there will be a frost, short: frost, prior: 10%}
  mild: {label: the night will be mild, short: mild}

evidence:
  clear:
    label: the sky is clear at dusk
    opposite: the sky is cloudy at dusk
    short: clear
    opposite_short: cloudy
    likelihood: {frost: 90%, mild: 20%}

expect:
  # Worth acting on, though it probably will not happen.
  threshold: 1/5
  posterior: [above 20%, below 50%]
