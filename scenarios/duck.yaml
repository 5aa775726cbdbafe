title: If it looks like a duck
date: 2027-01-02 10:00
order: 2
category: First steps
metadata: {featured: yes}
tags: [counting]
walkthrough: counts
population: things
practice: yes
source: an invented pond, small enough to count

hypotheses:
  duck:
    label: it is a duck
    plural: are ducks
    singular: is a duck
    count: 6
    icon: {yes: duck, no: duck_in_reeds}
  other:
    label: it is something else
    plural: are not ducks
    singular: is not a duck
    count: 4
    icon: {yes: decoy, no: [rock, boot, fish]}

evidence:
  looks:
    label: it looks like a duck
    opposite: it does not look like a duck
    plural: look like ducks
    singular: looks like a duck
    opposite_plural: do not look like ducks
    short: duck-like
    opposite_short: not duck-like
    counts: {duck: 4, other: 1}

what_if:
  mythical:
    label: ducks are the stuff of legend
    story: Hardly any are real.
    hypotheses: {duck: {prior: 12 in a million}}
  farm:
    label: you are on a duck farm
    story: Little else is afloat.
    hypotheses: {duck: {prior: 96%}}
  season:
    label: the hunters are out
    exercise: yes
    story: |
      Now {{ what_if.season.prior }} of things are ducks. The look belongs to
      {{ what_if.season.evidence.looks.likelihood.duck }} of ducks, and to
      {{ what_if.season.evidence.looks.likelihood.other }} of the rest. You see it.
    hypotheses: {duck: {prior: 20%}}
    evidence: {looks: {likelihood: {duck: 90%, other: 30%}}}

vary:
  hypotheses.duck.count: 10 to 20
  hypotheses.other.count: 10 to 40
  evidence.looks.counts.duck: 6 to 18
  evidence.looks.counts.other: 2 to 8

summary: |
  A pond with so few things on it that you can check Bayes’ rule on your fingers, and then prove it.

intro: |
  At dusk, something is sitting on the village pond. It has the round body, the flat bill and the
  air of mild disapproval. According to the saying, that settles it.

sections:
  question:
    instead: |
      But hunters float decoys, and real ducks hide in the reeds. Here is the whole pond:
      {{ population }} things, and yours could be any of them.

      {{ figure("icons", by="hypothesis", caption="Not every duck looks like one, and not everything that does is a duck.") }}
  world:
    title: Cross out what you did not see
    instead: |
      You did not see a rock, a boot, a fish or a hidden duck. That leaves the
      {{ evidence.looks.heads.fit }} things that look like ducks. One has wheels.

      {{ figure("icons") }}
  rule:
    title: The same count, with shares
    before: |
      On a big lake nobody could count, but shares will do. Here the look belongs to
      {{ evidence.looks.heads.of.duck.fit }} ducks in {{ inputs.hypotheses.duck.count }}, or
      {{ evidence.looks.likelihood.duck }}, and to {{ evidence.looks.heads.of.other.fit }} of the other
      {{ inputs.hypotheses.other.count }} things, or {{ evidence.looks.likelihood.other }}.
  vector:
    title: Evidence only crosses things out
    instead: |
      Counts set side by side are *odds*: ducks that look it, hidden ducks, decoys, the rest. One
      glance turns {{ evidence.looks.odds_vector.before }} into
      {{ evidence.looks.odds_vector.after }}.

      {{ figure("odds", part="vector") }}

outro: |
  So looks are half the story. The other half is what else looks the same.

  What if the look is far more reliable, but the thing is far more rare?

expect:
  # The story needs looks to be a good sign, with a decoy and some hidden ducks.
  evidence.looks.sensitivity: below 100%
  evidence.looks.heads.of.other.fit: at least 1
  posterior: [above 50%, below 100%]
  what_if.mythical.posterior: below 50%
