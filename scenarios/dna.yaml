title: A DNA match in a big city
date: 2027-01-02 08:20
order: 6
category: Tests and trials
tags: [law, base rates, odds]
population: 5 million people
threshold: 99%
assumes: [counting, odds]
subject: the accused
practice: yes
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
    label: a witness saw the burglar run into his street
    story: |
      The laboratory’s work is the same, but now he starts as
      {{ what_if.keyholder.prior.one_in }} suspects.
    hypotheses: {suspect: {prior: 1 in 200}}
  island:
    label: it happens on an island, and the trace is poor
    exercise: yes
    story: |
      He is one of {{ what_if.island.population }} islanders, and nothing else points to him. An
      innocent person would match with a chance of
      {{ what_if.island.evidence.match.likelihood.stranger.one_in }}. He matches.
    population: 40,000 people
    hypotheses: {suspect: {prior: 1 in 40000}}
    evidence: {match: {likelihood: {stranger: 1 in 10000}}}

# The prior stays, since the story makes him one of the city's people.
vary:
  evidence.match.likelihood.stranger: 1 in a million to 1 in 20,000

sections:
  question:
    instead: |
      The culprit is sure to match. Anyone else would match with a chance of
      {{ evidence.match.likelihood.stranger.one_in }}. “So that,” the prosecutor tells the jury, “is
      the chance that the trace is not his.” You are on the jury, and will convict at {{ threshold }}.
  heads:
    title: The defence counts the city
    instead: |
      “Test everyone,” says his lawyer. “The culprit will match. So will
      {{ evidence.match.likelihood.stranger.one_in }} of the other
      {{ evidence.match.heads.of.stranger.total }}, which is
      {{ evidence.match.heads.of.stranger.fit }} innocent people. My client is just one of
      {{ evidence.match.heads.fit }}, and you have heard nothing to tell them apart.”

      {{ figure("icons") }}
  intuition:
    title: The prosecutor’s fallacy
    after: |
      How often does an innocent man match? Almost never. How often is a man who matches innocent?
      In this city, {{ posterior.complement.one_in }}. The prosecutor answered the first question, and the
      jury was asked the second.
  odds_rule:
    title: What the expert can say
    instead: |
      The laboratory knows nothing of motives or alibis, so it cannot give the chance that he left
      the trace. It can only compare two stories. A match is certain if the trace is his, and
      {{ evidence.match.likelihood.stranger.one_in }} if not: a Bayes factor of {{ bayes_factor }}.

      The starting odds are the jury’s business. Here they are {{ prior_odds }}, and the match
      makes them {{ posterior_odds }}. That is the lawyer’s
      {{ evidence.match.heads.of.suspect.fit }} against {{ evidence.match.heads.of.stranger.fit }}.
  prior:
    title: What the jury must bring
    instead: |
      To convict at {{ threshold }}, you need odds of {{ threshold.odds }}. Divide that by the Bayes
      factor to see where you must start: {{ break_even.odds }}, a chance of {{ break_even.one_in }}.
      The rest of the case has to make him that likely a suspect, without the DNA.

      {{ figure("prior_curve", caption="One match, and every possible start. To the left of the ring, it is not enough to convict.") }}
  what_if:
    title: The defence has a fallacy too
    before: |
      “With so many others to choose from,” the lawyer goes on, “the match is worthless.” That is
      wrong as well. It cut a whole city down to a handful, and a little more evidence can finish the job.

summary: |
  A match that is very rare by chance, and how both sides in a courtroom get it wrong.

intro: |
  A burglar cuts his hand, and leaves a partial DNA profile on a window frame. A trawl through a
  database finds a man who matches it. Nothing else connects him with the crime: he is just one
  of the city’s {{ population }} people.

outro: |
  So the expert says how strong the match is, and the rest of the case says where to start. The
  prosecutor forgot the start, and the defence forgot the strength. A verdict needs both.

  A laboratory is seldom wrong. What about a witness who is wrong quite often?

expect:
  posterior: below 99%
  what_if.keyholder.posterior: above 99%
