title: A DNA match in a big city
date: 2027-01-02 08:20
order: 6
category: Tests and trials
tags: [law, base rates, odds]
population: 5 million people
threshold: 99%
subject: the accused
source: an invented case with round numbers, made to show the prosecutor’s fallacy

hypotheses:
  suspect:
    label: he left the trace
    short: his trace
    plural: left the trace
    singular: left the trace
    icon: dna
    prior: 1 in 5 million
  stranger:
    label: someone else left it
    short: not his
    plural: did not leave it

evidence:
  match:
    label: his DNA matches
    opposite: his DNA does not match
    opposite_short: no match
    plural: match it
    singular: matches it
    opposite_plural: do not match
    likelihood: {suspect: 100%, stranger: 1 in a million}

what_if:
  keyholder:
    label: he lives on the same street
    story: |
      A witness saw the burglar go into one of its houses. The laboratory’s work is the same, but now he starts as
      {{ what_if.keyholder.prior.one_in }} suspects.
    hypotheses: {suspect: {prior: 1 in 200}}

sections:
  question:
    instead: |
      The true culprit is sure to match. Anyone else would match with a chance of
      {{ evidence.match.likelihood.stranger.one_in }}. “So that,” the prosecutor tells the jury, “is
      the chance that the trace is not his.” The jury will convict at {{ threshold }}.
  intuition:
    title: The prosecutor’s fallacy

summary: |
  A match that is very rare by chance, and the courtroom mistake that turns it into a verdict.

intro: |
  A burglar cuts his hand, and leaves a partial DNA profile on a window frame. A trawl through a
  database finds a man who matches it. Nothing else connects him with the crime: he is just one
  of the city’s {{ population }} people.

outro: |
  The match is powerful evidence. But a trawl through a big enough crowd is likely to turn up
  somebody, so it takes some other reason to suspect this man before a jury should convict.

  A laboratory is seldom wrong. What about a witness who is wrong quite often?

expect:
  posterior: below 99%
