# A test that came out positive. Change any word or number, save, and the article follows.
# Lines that start with # are notes. They are never published.
title: TITLE
date: DATE
population: 10,000 people   # the crowd that head counts are taken from

hypotheses:                 # exactly one of these is true
  ill:
    label: the patient is ill   # words that can follow "the chance that"
    plural: are ill             # words that can follow a head count
    prior: 2%                   # or 0.02, or 1 in 50, or a range: 1% to 3%
  well:                         # with no prior, this one gets the rest
    label: the patient is well
    plural: are well

evidence:
  test:
    label: the test is positive
    opposite: the test is negative
    plural: test positive
    detects: ill
    sensitivity: 90%            # of the ill, the share who test positive
    specificity: 95%            # of the well, the share who test negative
    observed: positive          # or negative, or not yet
    source: made up for this example

practice: yes               # problems with made-up numbers, for the reader to work

# Your own words, in Markdown. Write names in double braces instead of typing numbers.
intro: |
  A patient takes a test for an illness that affects {{ prior }} of people like them.
outro: |
  A positive result makes the chance {{ evidence.test.if_yes }}; a negative makes it
  {{ evidence.test.if_no }}.
