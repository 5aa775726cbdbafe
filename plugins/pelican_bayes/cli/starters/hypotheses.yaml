# Several explanations and two clues. Change any word or number, save, and the article follows.
# Lines that start with # are notes. They are never published.
title: TITLE
date: DATE
question: dog               # the hypothesis to ask about, or a list: [dog, cat]

hypotheses:                 # exactly one of these is true
  dog:
    label: the dog took the cake    # words that can follow "the chance that"
    prior: 30%                      # or 0.3, or 3 in 10, or equal
  cat:
    label: the cat took it
    prior: 10%
  child:                            # with no prior, this one gets the rest
    label: the child took it

evidence:                   # applied in this order
  crumbs:
    label: there are crumbs on the floor
    likelihood:                     # the chance of crumbs if each one is true
      dog: 90%
      cat: 60%
      child: 40%
  plate:
    label: the plate is licked clean
    likelihood: {dog: 80%, cat: 30%, child: 10%}
    observed: yes                   # or no, or not yet, or repeats: 3 of 10

source: made up for this example

practice: yes               # problems with made-up numbers, for the reader to work

# Your own words, in Markdown. Write names in double braces instead of typing numbers.
intro: |
  The cake has gone. On past form alone, the chance that it was the dog is {{ prior }}.
