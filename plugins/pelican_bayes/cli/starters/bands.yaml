# A result that falls in one of several bands. Change any word or number, and save.
# Lines that start with # are notes. They are never published.
title: TITLE
date: DATE

hypotheses:                 # with no priors here, the totals of the rows below give them
  ill:
    label: the patient is ill   # words that can follow "the chance that"
    plural: are ill             # words that can follow a head count
  well:
    label: the patient is well
    plural: are well

evidence:
  reading:
    label: the blood level is measured
    outcomes:                   # exactly one of these happens
      low: the level is low
      middling: the level is middling
      high: the level is high
    counts:                     # or the name of a file beside this one: counts: table.csv
      ill: {low: 5, middling: 25, high: 70}
      well: {low: 630, middling: 225, high: 45}
    observed: high              # or not yet
    source: made up for this example

practice: yes               # problems with made-up numbers, for the reader to work

# Your own words, in Markdown. Write names in double braces instead of typing numbers.
intro: |
  A patient is tested for an illness that affects {{ prior }} of people like them.
outro: |
  A high level makes the chance {{ evidence.reading.outcomes.high.posterior }}; a low one would
  have made it {{ evidence.reading.outcomes.low.posterior }}.
