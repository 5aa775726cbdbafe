title: Two neighbours, one alarm
date: 2027-01-02 08:10
tags: [testimony, shared causes]
population: days
source: "the burglary network in the code for Russell and Norvig’s Artificial Intelligence: A Modern Approach. Earthquakes are folded into the alarm’s two rates"

hypotheses:
  burglary: {label: you have been burgled, plural: bring a burglar, prior: 1 in 1000}
  no_burglary: {label: you have not been burgled, short: all well, plural: bring none}

unseen:
  alarm:
    label: the alarm went off
    opposite: the alarm stayed quiet
    likelihood: {burglary: 94.002%, no_burglary: 0.1578%}

evidence:
  john:
    label: John rings
    opposite: John does not ring
    short: John
    opposite_short: no call
    plural: bring a call from John
    depends_on: alarm
    likelihood: {yes: 90%, no: 5%}
  mary:
    label: Mary rings
    opposite: Mary does not ring
    short: Mary
    depends_on: alarm
    likelihood: {yes: 70%, no: 1%}

what_if:
  heard_it:
    label: you hear the alarm for yourself
    story: |
      This is the most that any number of neighbours could do for you.
    without: [john, mary]
    evidence:
      ears: {label: you hear it ringing, depends_on: alarm, likelihood: {yes: 100%, no: 0}}

sections:
  tree: skip
  theorem: skip
  vector: skip
  odds_rule: skip

summary: |
  Two people confirm the same thing. Why that is worth less than two separate clues.

intro: |
  You are at work when John from next door rings to say that your burglar alarm is going. A minute
  later Mary, from across the road, rings to say the same. John sometimes mistakes a telephone for
  the alarm, and Mary plays loud music and often misses it. Neither of them has seen a burglar.

outro: |
  The two calls put the chance that the alarm went off at {{ unseen.alarm.posterior }}. But alarms
  also go off for tremors and for nothing at all, and a whole street of callers could never take
  you past {{ what_if.heard_it.posterior }}. When many reports trace back to one source, count the
  source.
