title: Two neighbours, one alarm
date: 2027-01-02 08:10
order: 9
category: Witnesses and puzzles
tags: [testimony, shared causes]
population: 1,000,000 days
assumes: [counting, odds]
practice: yes
source: "the burglary network in the code for Russell and Norvig’s Artificial Intelligence: A Modern Approach. Earthquakes are folded into the alarm’s two rates, which are rounded"

hypotheses:
  burglary:
    label: you have been burgled
    plural: bring a burglar
    singular: brings a burglar
    prior: 1 in 1000
    icon: bell
  no_burglary: {label: you have not been burgled, short: no burglary, plural: bring no burglar}

unseen:
  alarm:
    label: the alarm went off
    opposite: the alarm stayed quiet
    opposite_short: quiet
    likelihood: {burglary: 94%, no_burglary: 0.16%}

evidence:
  john:
    label: John rings
    opposite: John does not ring
    short: John rings
    opposite_short: no call
    plural: bring a call from John
    depends_on: alarm
    likelihood: {yes: 90%, no: 5%}
  mary:
    label: Mary rings
    opposite: Mary does not ring
    short: Mary rings
    opposite_short: no call
    plural: bring a call from Mary
    depends_on: alarm
    likelihood: {yes: 70%, no: 1%}

what_if:
  heard_it:
    label: you hear the alarm for yourself
    story: |
      Now the quiet rows drop out, and the others stay whole. This is the most that any number of
      neighbours could do for you.
    without: [john, mary]
    evidence:
      ears:
        label: you hear it ringing
        short: heard
        depends_on: alarm
        likelihood: {yes: 100%, no: 0}
  better:
    label: you fit a better alarm, and both neighbours ring
    exercise: yes
    story: |
      It catches burglars as before, but goes off on only
      {{ what_if.better.unseen.alarm.likelihood.no_burglary }} of the other days. Go back to the first
      table of explanations. Its top two rows stay as they are: redo the other two.
    unseen: {alarm: {likelihood: {no_burglary: 0.01%}}}

summary: |
  Two people confirm the same thing. Why that is worth less than two separate clues.

intro: |
  You are at work when John from next door rings to say that your burglar alarm is going. A minute
  later Mary, from across the road, rings to say the same. John sometimes mistakes a telephone for
  the alarm, and Mary plays loud music and often misses it. Neither of them has seen a burglar.

sections:
  unseen:
    title: Both calls pass through the alarm
    before: |
      A burglar does not make John ring. A burglar sets off the alarm, and the alarm makes John
      ring. Once you know what the alarm did, neither the burglar nor Mary changes his chance of
      ringing. So sort the days by the alarm as well as by the burglar.

outro: |
  Callers can make you sure that the alarm went off. But alarms also go off for other reasons, and
  no crowd of callers can tell you which. When many reports trace back to one source, they are
  worth no more than the source.

  One of those other reasons is an earthquake. What if the radio now reports one?

expect:
  # The callers cannot pass the ceiling that the alarm sets.
  posterior: below 37%
  what_if.heard_it.posterior: above 37%
