title: How much of the world is water?
date: 2027-01-02 07:50
order: 13
category: Estimates
tags: [repeats]
practice: yes
source: the globe-tossing example in Richard McElreath’s Statistical Rethinking, chapters 2 and 3

estimate:
  kind: share
  label: the share of water
  short: water
  icon: globe
question: {ask: above 50%, label: the globe is mostly water}

evidence:
  tosses: {label: your finger lands on water, observed: 6 of 9}

what_if:
  patient:
    label: you keep going all afternoon
    story: |
      After a hundred times as many catches, water has come up just as often as before. The best
      estimate hardly moves, but look at the range.
    evidence: {tosses: {observed: 600 of 900}}
  brief:
    label: a shop sells globes of three imaginary planets
    exercise: yes
    story: |
      They are {{ what_if.brief.estimate.prior.lower }}, {{ what_if.brief.estimate.prior.median }} and
      {{ what_if.brief.estimate.prior.upper }} water. You take one without looking, and catch it twice:
      water once, and land once.
    estimate: {values: [30%, 60%, 90%]}
    evidence: {tosses: {observed: 1 of 2}}

vary:
  evidence.tosses.tries: 4 to 15
  evidence.tosses.observed: 55% to 90%

summary: |
  A few catches of a beach ball, and an answer that is a whole curve instead of one number.

intro: |
  You have an inflatable globe and no atlas. Throw it in the air, catch it, and see whether your
  right forefinger is on land or water. Every spot is as likely as any other, so each catch is a
  tiny survey of the planet.

sections:
  question:
    before: |
      Until now we have chosen among a few possibilities. This time there is one for every
      percentage, yet the sum is the one that you know.
  curve:
    title: Try five globes

outro: |
  A few catches cannot give you the answer, but they can tell you honestly how little you know.
  That is what the width of the curve is for.

  Here you could always throw again. What can you learn from a single sighting?

expect:
  what_if.patient.estimate.mode: 66.7%
