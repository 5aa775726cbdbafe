title: A dozen throws, and a thousand
date: 2027-01-02 08:00
order: 12
category: Estimates
tags: [repeats, uncertainty]
assumes: [counting, odds]
question: fair
explain: dozen
population: coins
source: invented tosses

hypotheses:
  fair: {label: the coin is fair, plural: are fair, prior: 50%, icon: coin}
  bent: {label: the coin is bent, plural: are bent}

evidence:
  dozen:
    label: it lands heads
    opposite: it lands tails
    short: heads
    opposite_short: tails
    likelihood: {fair: 50%, bent: 60%}
    observed: 9 of 12
  rest:
    label: it goes on to land heads
    opposite: it goes on to land tails
    short: later heads
    opposite_short: later tails
    likelihood: {fair: 50%, bent: 60%}
    observed: 497 of 988

what_if:
  another:
    label: you take another coin from the jar
    exercise: yes
    story: |
      You throw it three times, and get a tail, a head and a tail. Start afresh, and let each throw
      change the odds.
    without: [rest]
    evidence: {dozen: {observed: 1 of 3}}

sections:
  question: skip
  heads: {open: no}
  evidence:
    title: Every throw is a small clue
    before: |
      One throw tells you very little. A fair coin lands heads {{ evidence.dozen.likelihood.fair }}
      of the time, against {{ evidence.dozen.likelihood.bent }} for a bent one. It lands tails
      {{ evidence.dozen.likelihood.fair.complement }} of the time, against
      {{ evidence.dozen.likelihood.bent.complement }}. Divide the larger by the smaller, and you
      have what each throw is worth.
    after: |
      Stop after the first dozen throws, and the odds are {{ evidence.dozen.posterior.odds }}. The coin
      looks bent. But a tail counts for a little more than a head, and the later throws are about
      half of each. That small edge, multiplied hundreds of times, becomes enormous.
  answer:
    after: |
      {{ section("repeats") }}
  prior: {open: no}

summary: |
  A dozen throws make a coin look bent. What will a thousand say?

intro: |
  A joke shop sells bent coins that land heads {{ evidence.dozen.likelihood.bent }} of the time. A
  jar on its counter holds these mixed with ordinary ones, and {{ prior }} of its coins are fair.
  You take one and throw it a dozen times. It shows heads so often that you feel sure which kind
  you have. Then, since it is raining, you carry on to a thousand.

outro: |
  After a dozen throws, the chance that your first coin is fair had fallen to
  {{ evidence.dozen.posterior }}. That was the right conclusion from what you had seen, and it
  pointed the wrong way. Nothing later undid those early heads. They were simply outnumbered.

  This coin had only two possible habits. What if the true share could be anything at all?

expect:
  evidence.dozen.posterior: below 50%
  posterior: above 99%
