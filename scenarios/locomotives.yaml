title: One locomotive, and the size of the fleet
date: 2027-01-02 07:40
order: 14
category: Estimates
tags: [puzzles]
assumes: [estimates]
source: the train problem in Allen Downey’s Think Bayes, chapter 5, which takes it from Frederick Mosteller

estimate:
  kind: size
  label: the size of the fleet
  short: fleet
  unit: locomotives
  to: 1000
  icon: locomotive

evidence:
  sighting: {label: you read the number on its side, observed: 60}

what_if:
  more:
    label: you wait for two more trains
    story: |
      Their numbers are thirty and ninety. A big fleet would seldom show you three in a row from its bottom end.
    evidence: {sighting: {observed: [60, 30, 90]}}
  three:
    label: you know that the fleet is one of three sizes
    exercise: yes
    story: |
      It has {{ what_if.three.estimate.prior.lower.decimal }}, {{ what_if.three.estimate.prior.median.decimal }} or
      {{ what_if.three.estimate.prior.upper }}, and you think each as likely as the others. You see
      only number {{ inputs.evidence.sighting.observed }}.
    estimate: {values: [40, 80, 320]}

summary: |
  A railway numbers its engines in order, and you see just one. How many does it own?

intro: |
  You are waiting at a level crossing in a country that you do not know. A locomotive rumbles by
  with a number painted on its side. Any of the railway’s engines might have come along.

sections:
  curve:
    title: Try five fleets
    after: |
      A small fleet has few numbers to show, so it makes ours less of a coincidence. But the large
      fleets fade slowly, and there are a great many of them.
  answer:
    after: |
      That value even falls outside the range, which trims the same chance from each end, however
      tall the curve is there.
  prior:
    before: |
      Why should a huge railway be as likely as a small one? Most firms are small.

outro: |
  One sighting says a good deal about how small the fleet can be, and very little about how large.
  When the data are this thin, say what you assumed, since it is doing much of the work.

  Here we had to guess at a start. What if you have a good one, and the data disagree with it?

expect:
  what_if.more.estimate.mode: below 200
