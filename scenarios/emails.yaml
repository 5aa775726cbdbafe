title: Which email works better?
date: 2027-01-02 07:10
order: 17
category: Estimates
tags: [experiments]
assumes: [estimates]
source: the A/B test in Will Kurt’s Bayesian Statistics the Fun Way, chapter 15, with its prior

estimate:
  kind: share
  label: the share of readers who click
  prior: {alpha: 3, beta: 7}
  compare:
    plain: {label: the plain email}
    picture: {label: the email with a picture}

question: {ask: plain, label: the plain email is really the better one}

evidence:
  first: {label: a reader clicks, of: plain, observed: 50 of 150}
  second: {label: a reader clicks, of: picture, observed: 36 of 150}

what_if:
  small:
    label: every email is either a dud or a hit
    exercise: yes
    story: |
      A dud gets {{ what_if.small.estimate.of.plain.prior.lower }} of readers to click, a hit gets
      {{ what_if.small.estimate.of.plain.prior.upper }}, and the two are equally common. You try each
      email on one reader. The plain one gets a click, and the other does not. Plain is better only if
      it is a hit and the other is a dud.
    estimate: {values: [10%, 40%], prior: flat}
    evidence: {first: {observed: 1 of 1}, second: {observed: 0 of 1}}

summary: |
  One email got more clicks than the other. Is it better, or was it lucky?

intro: |
  Your newsletter always has a picture, and you wonder whether it puts people off. So you pick some
  readers, and let a coin decide who gets the picture and who gets plain text. Then you count the
  clicks. This is called an A/B test.

sections:
  question:
    instead: |
      From past newsletters you expect about {{ estimate.of.plain.prior.mean }} of readers to click,
      but you hold that loosely. The plain email goes to {{ inputs.evidence.first.tries }} readers, and
      gets {{ inputs.evidence.first.observed }} clicks. The one with the picture goes to
      {{ inputs.evidence.second.tries }}, and gets {{ inputs.evidence.second.observed }}.
  curve:
    after: |
      The curves overlap. So the picture could still be the better choice, and have had a bad day.
  difference:
    after: |
      Switch to plain text: if that is a mistake, it is very likely a small one. But do not promise
      anyone how much you will gain.

outro: |
  To compare two things, estimate each, and then set every value of one against every value of the
  other. Ask how likely the leader is to be better, and also by how much.

  That was the last new idea. Faced with a problem of your own, which one do you reach for?

expect:
  posterior: above 95%
  estimate.difference.lower: [above 0%, below 1%]
  estimate.difference.upper: above 15%
  estimate.of.plain.expected_loss: below 0.1%
