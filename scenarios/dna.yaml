title: A DNA match in a big city
date: 2027-01-02 08:20
tags: [law, base rates, odds]
population: 5 million people
threshold: 99%
source: an invented case with round numbers, made to show the prosecutor’s fallacy

hypotheses:
  suspect:
    label: he left the trace
    short: his trace
    icon: person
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
    plural: match the trace
    likelihood: {suspect: 100%, stranger: 1 in a million}

what_if:
  keyholder:
    label: he is one of the few people who had a key
    story: |
      The lock was not forced. Nothing about the laboratory’s work has changed, but the crowd of
      people who could have left the trace has shrunk.
    hypotheses: {suspect: {prior: 1 in 200}}

sections:
  tree: skip
  theorem: skip
  vector: skip
  odds_rule: {title: Bayes’ rule for a jury}

summary: |
  A match that is very rare by chance, and the courtroom mistake that turns it into a verdict.

intro: |
  A burglar cuts his hand, and leaves a partial DNA profile on a window frame. A trawl through a
  database finds a man who matches it. Nothing else connects him with the crime: he is just one
  of the city’s {{ population }} people.

  The prosecutor tells the jury that anyone else would match with a chance of
  {{ evidence.match.likelihood.stranger.one_in }}. “So that,” she says, “is the chance that the
  trace is not his.” Her first statement is true. Is her second?

outro: |
  The prosecutor swapped two different things: the chance of a match if the trace is not his, and
  the chance that the trace is not his if there is a match. The slip is common enough to have a name, the *prosecutor’s fallacy*. The match is
  powerful evidence, but it needs some other reason to suspect this man before it can convict him.

expect:
  posterior: below 99%
