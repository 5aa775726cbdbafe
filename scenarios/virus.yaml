title: A positive test for a rare virus
date: 2027-01-02 11:00
tags: [tests, base rates, odds]
walkthrough: odds
population: 50,000 students
source: a classroom example with round numbers; it describes no real virus or test

hypotheses:
  virus:
    label: Jones has the virus
    plural: have the virus
    prior: 1 in 500
  healthy:
    label: Jones is healthy
    plural: are healthy

evidence:
  test:
    label: the test comes back positive
    opposite: the test comes back negative
    plural: test positive
    opposite_plural: test negative
    detects: virus
    false_negative_rate: 1%
    false_positive_rate: 1%
    observed: positive

what_if:
  retest:
    label: Jones takes a second test, and it is positive too
    story: |
      The nurse orders a fresh swab. If its errors have nothing to do with those of the first,
      the odds are multiplied by {{ bayes_factor }} once more, and become
      {{ what_if.retest.posterior.odds }}.
    evidence: {test: {observed: 2 of 2}}
  sloppy:
    label: the university buys a cheaper kit
    exercise: yes
    story: |
      It catches just as many carriers, but it flags
      {{ what_if.sloppy.evidence.test.false_positive_rate }} of the healthy. Jones tests positive
      once. Work it out by whichever of the four methods you liked best.
    evidence: {test: {false_positive_rate: 10%}}

summary: |
  A student with no symptoms, a good test and an alarming result. One problem, solved four ways.

intro: |
  In the first week of term, a university tests all {{ population }} of its students for a
  virus. Jones feels perfectly well, queues with everyone else, and has forgotten the whole
  thing by lunch. Two days later the health centre sends a message: *your test was positive.*

  Jones looks up the test, and finds that it seldom makes mistakes. That seems to settle it.
  Before you agree, here is everything that the health centre knows.

sections:
  question:
    title: What the health centre knows
    instead: |
      The virus is carried by {{ prior.one_in }} students, and nothing singles Jones out from the
      rest. So before the test, the chance that Jones has it is {{ prior }}. A starting chance like
      this is called a *prior*.

      The test can go wrong in two ways. Among students who have the virus, it misses
      {{ evidence.test.false_negative_rate }}. Among students who are healthy, it wrongly flags
      {{ evidence.test.false_positive_rate }}.
  heads:
    title: Count heads
    after: |
      Imagine everyone who tested positive in the health centre’s waiting room, each holding the
      same message as Jones, and each as worried. The test cannot tell them apart.
  odds_rule:
    after: |
      This is the version to carry around with you. Ask how the odds stood before. Ask how much
      better one story predicts what you saw. Multiply.
  test:
    title: The trap in the leaflet
    before: |
      The leaflet that Jones read said that the test is “wrong
      {{ evidence.test.false_positive_rate }} of the time”. Wrong for whom? That little phrase
      is where the trouble began.

outro: |
  So Jones should neither shrug nor panic. The result moved the odds a long way, but they had a
  long way to go. The sensible reply to the message is to keep away from the lecture hall for a
  day, and ask for a second test.

expect:
  # The story needs a result that raises the chance without settling the question.
  bayes_factor: above 1
  posterior: below 95%
