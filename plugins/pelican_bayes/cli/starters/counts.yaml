# A table of counts. Change any word or number, save, and the article follows.
# Lines that start with # are notes. They are never published.
title: TITLE
date: DATE
population: days            # what is being counted

hypotheses:                 # exactly one of these is true
  rain:
    label: it rains by noon     # words that can follow "the chance that"
    plural: bring rain          # words that can follow a head count
  dry:
    label: it stays dry
    plural: stay dry

evidence:
  cloud:
    label: the morning is cloudy
    opposite: the morning is clear
    opposite_short: clear       # a word or two for figures
    plural: start cloudy
    counts:                     # the row totals give the priors
      rain: {yes: 9, no: 1}     # rainy days that started cloudy, and that did not
      dry: {yes: 12, no: 28}
    observed: yes               # or no, or not yet
    source: made up for this example

practice: yes               # problems with made-up numbers, for the reader to work

# Your own words, in Markdown. Write names in double braces instead of typing numbers.
intro: |
  We kept a weather diary for {{ population }} days. Should clouds make us take an umbrella?
