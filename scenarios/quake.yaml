title: A burglar, or an earthquake?
date: 2027-01-02 08:05
order: 10
category: Witnesses and puzzles
tags: [shared causes]
population: 10,000,000 days
assumes: [counting, odds]
practice: yes
source: >-
  the burglary network in Russell and Norvig’s Artificial Intelligence: A Modern Approach, which
  they credit to Judea Pearl. The radio’s rates are our own

hypotheses:
  burglary: {label: you have been burgled, short: burglar, prior: 1 in 1000, icon: house}
  no_burglary: {label: nobody has broken in, short: no burglar}

unseen:
  quake:
    label: there has been an earthquake
    opposite: the ground has kept still
    opposite_short: no quake
    prior: 1 in 500

evidence:
  alarm:
    label: the alarm goes off
    opposite: the alarm stays quiet
    depends_on: [hypotheses, quake]
    likelihood:
      burglary: {yes: 95%, no: 94%}
      no_burglary: {yes: 29%, no: 0.1%}
  radio:
    label: the radio reports an earthquake
    opposite: the radio reports none
    opposite_short: silence
    depends_on: quake
    likelihood: {yes: 95%, no: 0}

what_if:
  silent:
    label: the radio reports nothing
    exercise: yes
    story: |
      Redo the last column. The radio is silent on every day without an earthquake, and on
      {{ evidence.radio.likelihood.yes.complement }} of the days with one.
    evidence: {radio: {observed: no}}

summary: |
  Your alarm is ringing, and the radio reports a tremor. What has one to do with the other?

intro: |
  Your phone says that the burglar alarm is going off at home, and you run for the car. On the way,
  the radio interrupts its programme: there has been a small earthquake across the city.

  Burglars do not cause earthquakes, and earthquakes do not put burglars off. So why have you just
  slowed down?

sections:
  intuition: skip
  causes:
    before: |
      Last time, two clues shared one cause. This time, two causes share one clue. The method is the
      same: a row for everything that might have happened, and a column for each thing that you learn.
  explaining_away:
    after: |
      Look at which days the radio removed. It struck out every day without an earthquake, and
      nearly all the burglars went with them. A burglar would now be a coincidence, and the
      earthquake explains the ringing without one.

outro: |
  The alarm was only ever evidence of a burglar because its other causes were rare too. Once you
  hear that one of them has struck, it has little left to say. So before you accept an
  explanation, ask what its rivals have been doing.

  Here every chance was handed to us. What if your witnesses are shaky, and some of your numbers
  are guesses?

expect:
  evidence.alarm.posterior: above 25%
  posterior: below 1%
  what_if.silent.posterior: above 40%
