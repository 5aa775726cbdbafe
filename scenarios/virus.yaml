title: A positive test for a rare virus
date: 2027-01-02 11:00
order: 3
category: First steps
metadata: {featured: first}
tags: [tests, base rates, odds]
walkthrough: odds
assumes: [counting]
population: 50,000 students
subject: Jones
practice: yes
source: a classroom example with round numbers; it describes no real virus or test

hypotheses:
  virus:
    label: Jones has the virus
    plural: have the virus
    singular: has the virus
    prior: 1 in 500
    icon: virus
  healthy:
    label: Jones is healthy
    plural: are healthy

evidence:
  test:
    label: the test comes back positive
    opposite: the test comes back negative
    plural: test positive
    singular: tests positive
    opposite_plural: test negative
    opposite_singular: tests negative
    detects: virus
    false_negative_rate: 1%
    false_positive_rate: 1%
    observed: positive

what_if:
  retest:
    label: Jones takes a second test, and it is positive too
    story: |
      Assume that whatever might fool one test has no effect on the next. With
      chances, you would need a new prior, a new total and a new division. With odds, you
      just multiply by {{ bayes_factor }} again.
    evidence:
      second:
        label: the second test is positive
        short: second positive
        likelihood: {virus: 99%, healthy: 1%}
  sloppy:
    label: the university buys a cheaper kit
    exercise: yes
    story: |
      A test’s two error rates need not be equal. This kit still misses only
      {{ what_if.sloppy.evidence.test.false_negative_rate }} of carriers, but it flags
      {{ what_if.sloppy.evidence.test.false_positive_rate }} of the healthy. Jones tests positive
      once. Find the new Bayes factor, and multiply.
    evidence: {test: {false_positive_rate: 10%}}

vary:
  hypotheses.virus.prior: 0.1% to 5%

summary: |
  {{ prior.one_in }} students has a virus. The test for it misses only
  {{ evidence.test.false_negative_rate }} of them, and flags only
  {{ evidence.test.false_positive_rate }} of the rest. Jones feels fine, and takes it.

intro: |
  In the first week of term, a university tests every student for a virus. Jones feels perfectly
  well, queues with everyone else, and has forgotten the whole thing by lunch.

sections:
  question:
    instead: |
      The virus is rare: {{ prior.one_in }} students carries it. The test is good. It catches
      {{ evidence.test.sensitivity }} of the students who have the virus. Among the
      healthy, it wrongly flags only {{ evidence.test.false_positive_rate }}.
  heads:
    after: |
      In the first picture, the positives are the two thin lines: carriers up the side, and false
      alarms along the bottom. Imagine all {{ evidence.test.heads.fit }} in the health centre’s
      waiting room, each holding the same message, and each as worried as Jones.
  intuition:
    title: Which way round is the question?
    after: |
      A leaflet might say that the test is “wrong {{ evidence.test.false_positive_rate }} of the
      time”, which invites you to mix up the two questions. Wrong for whom? In that waiting room it is wrong
      {{ evidence.test.heads.of.healthy.fit }} times in {{ evidence.test.heads.fit }}, or
      {{ posterior.complement }}. Among those who got a negative, it is wrong for only
      {{ evidence.test.if_no.one_in }}.
  tree: {open: no}
  odds:
    title: A simpler number is hiding here
    before: |
      Counting always works, but nobody wants to imagine a campus every time. There is a shortcut,
      and it needs one new idea.
    after: |
      It is exactly {{ bayes_factor }}, and that is no accident. To see why, do the sum twice.
  theorem:
    title: The long way, with chances
    after: |
      It is the head count again, with everything divided by {{ population }}. Most of the work
      went into the total on the bottom. Can we do without it?
  odds_rule:
    title: The short way, with odds
    after: |
      So that is where the {{ bayes_factor }} comes from. It belongs to the test, and would be the
      same on any campus, however common the virus. And you never need the total.
  vector:
    title: Why multiplying works
    after: |
      A result only deletes possibilities. The first group kept {{ evidence.test.sensitivity }} of its
      members, and the second only {{ evidence.test.false_positive_rate }}. That is all it means to
      multiply the odds by {{ bayes_factor }}.
  what_if:
    title: A second test costs one more multiplication

outro: |
  So after one positive, Jones should neither shrug nor panic. The result moved the odds a long
  way, but they had a long way to go. Carry this away: ask how the odds stood before, ask how much
  better one story predicts what you saw, and multiply.

  Jones’s test was invented. Does a real screening programme behave the same way?

expect:
  # The story needs a result that raises the chance without settling the question.
  bayes_factor: above 1
  posterior: below 95%
  # The second test is the same kind as the first.
  evidence.test.sensitivity: 99/100
  evidence.test.false_positive_rate: 1/100
