# A comparison, such as an A/B test. Change any word or number, and save.
# Lines that start with # are notes. They are never published.
title: TITLE
date: DATE

estimate:
  kind: share                 # or rate or measurement
  label: the share of the seeds that sprout
  prior: flat                 # for each thing, unless it has a prior of its own
  better: higher              # or lower, for a harm
  compare:                    # two to six things
    soaked: {label: the soaked seeds}
    dry: {label: the dry seeds}

question: soaked              # or which, or {difference: above 10%}

evidence:
  left_tray:
    of: soaked                # the thing that this piece is about
    observed: 16 of 20
    source: made up for this example
  right_tray:
    of: dry
    observed: 11 of 20

practice: yes               # problems with made-up numbers, for the reader to work

# Your own words, in Markdown. Write names in double braces instead of typing numbers.
intro: |
  A gardener soaks some seeds overnight, and sows them beside others straight from the packet.
outro: |
  About {{ estimate.of.soaked.mean }} of soaked seeds will sprout, and about
  {{ estimate.of.dry.mean }} of dry ones.
