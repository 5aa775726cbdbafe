title: If it looks like a duck
date: 2027-01-02 10:00
tags: [counting, first steps]
walkthrough: counts
population: things
source: an invented pond, small enough to count

hypotheses:
  duck:
    label: it is a duck
    plural: are ducks
    count: 6
    icon: {yes: duck, no: duck_in_reeds}
  other:
    label: it is something else
    plural: are not ducks
    count: 4
    icon: {yes: decoy, no: [rock, boot, fish]}

evidence:
  looks:
    label: it looks like a duck
    opposite: it does not look like a duck
    plural: look like ducks
    opposite_short: other looks
    counts: {duck: 4, other: 1}

what_if:
  mythical:
    label: ducks are the stuff of legend
    story: |
      Sailors swear that they have seen one, and the shops are full of wooden models. In that
      world, a duck-shaped thing on a pond is a reason to look for the person who put it there.
    hypotheses: {duck: {prior: one in a million}}
  farm:
    label: you are standing on a duck farm
    story: |
      Here nearly everything that floats is a duck. You hardly need to look.
    hypotheses: {duck: {prior: 99%}}

summary: |
  A pond with so few things on it that you can check Bayes’ rule on your fingers, and then prove it.

intro: |
  You are walking past a pond at dusk, and something is sitting on the water. It has the round
  body, the flat bill and the air of mild disapproval. Everyone knows the saying, and the saying
  says that you are done: it is a duck.

  But hunters float decoys, and real ducks hide in the reeds. Looking like a duck and being one
  are different things, and the gap between them is just the right size for learning the most
  useful rule in probability.

sections:
  question:
    title: What is on the pond
    instead: |
      The warden keeps a list. There are {{ population }} things on this pond, and
      {{ inputs.hypotheses.duck.count }} of them are ducks. Only {{ evidence.looks.heads.of.duck.fit }} of the
      ducks look the part; the rest are too well camouflaged. Of the
      {{ inputs.hypotheses.other.count }} other things, {{ evidence.looks.heads.of.other.fit }} would
      pass for a duck. Your eye is as likely to have fallen on any one thing as on any other.
  world:
    after: |
      Look closely inside the outline. Whatever has wheels is no duck, but a decoy. And the ducks in the reeds
      are perfectly real, but they are no help to us, because they are not what you saw.

outro: |
  So the saying is good advice on this pond, and it would be bad advice on some others. What a
  thing looks like is only part of the story. The rest is what else is out there that looks the
  same.

expect:
  # The story needs looks to be a good sign, with a decoy and a hidden duck.
  evidence.looks.sensitivity: below 100%
  posterior: [above 50%, below 100%]
  what_if.mythical.posterior: below 50%
