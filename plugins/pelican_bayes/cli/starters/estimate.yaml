# An estimate of a quantity. Change any word or number, and save.
# Lines that start with # are notes. They are never published.
title: TITLE
date: DATE

estimate:
  kind: share                 # or size, rate or measurement
  label: the share of the seeds that will sprout
  prior: flat                 # or a best guess: {peak: 80%}
  interval: 90%               # how much of the belief the interval holds

question: above 50%           # or below, or between 60% and 80%; or leave this line out

evidence:
  tray:
    label: a seed sprouts     # one try coming out as a yes
    observed: 14 of 20
    source: made up for this example

practice: yes               # problems with made-up numbers, for the reader to work

# Your own words, in Markdown. Write names in double braces instead of typing numbers.
intro: |
  A gardener finds an old packet of seeds, and sows a few to see whether it is worth keeping.
outro: |
  The share is about {{ estimate.mean }}, and probably between {{ estimate.lower }} and
  {{ estimate.upper }}.
