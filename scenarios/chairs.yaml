title: Will there be enough chairs?
date: 2027-01-02 07:20
order: 16
category: Estimates
tags: [forecasts]
assumes: [estimates]
source: made-up numbers, with the method of Richard McElreath’s Statistical Rethinking, chapter 3

estimate:
  kind: share
  label: the true turnout
  short: turnout
  icon: person

evidence:
  last: {label: someone who signed up comes, observed: 12 of 20}
  next: {label: someone who signed up comes, observed: not yet, tries: 100}

question: {next: above 70, label: you run out of chairs}

what_if:
  friends:
    label: you need only forecast three people
    exercise: yes
    story: |
      Forget last time. The turnout is either {{ what_if.friends.estimate.prior.lower }} or
      {{ what_if.friends.estimate.prior.upper }}, and you think the two equally likely.
      Three strangers sign up. Find each turnout’s chance that all three come, and weigh the two.
    estimate: {values: [40%, 80%]}
    without: last
    evidence: {next: {tries: 3}}
    question: {next: exactly 3, label: all three come}

summary: |
  A forecast from your best guess is too sure of itself. Here is how to let your doubt in.

intro: |
  You run free talks, and not everyone who signs up turns up. The next one is popular, and the hall
  is small. Should you borrow more chairs?

sections:
  question:
    instead: |
      Last time, {{ inputs.evidence.last.tries }} people signed up and {{ inputs.evidence.last.observed }}
      came. Before that you had no idea what turnout to expect. Now {{ inputs.evidence.next.tries }} have
      signed up, and you have seventy chairs. Suppose that each decides alone, with the same chance as
      last time’s crowd.
  curve:
    title: Try five turnouts
  forecast:
    after: |
      The best estimate calls a shortage a freak. But a high turnout is quite believable after one
      small talk, and then a shortage is likely. Nearly all the risk comes from there. Borrow the
      chairs.

outro: |
  A forecast has two kinds of doubt in it: what the truth is, and how the luck will fall. More data
  shrink the first, but never the second.

  So far there has been one unknown at a time. Often you have two, and must choose between them.
  [Which email works better?]({filename}emails.yaml)

expect:
  posterior: [above 5%, below 35%]
  evidence.next.forecast.upper: above 70
  evidence.next.forecast.mean: below 70
  what_if.friends.posterior: 28.8%
