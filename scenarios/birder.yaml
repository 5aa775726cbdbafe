title: Did the rare bird nest?
date: 2027-01-02 12:00
order: 11
category: Witnesses and puzzles
metadata: {featured: yes}
tags: [testimony, areas, uncertainty]
walkthrough: areas
assumes: [counting, odds]
population: sites

hypotheses:
  nest:
    label: the bird nested
    plural: have a nest
    icon: bird
    prior: 6% (6% to 13%)
    source: the range that the story’s studies give; we work with its low end
  no_nest:
    label: it did not nest
    plural: have no nest

unseen:
  told:
    label: a friend told Reedwarbler
    opposite: nobody told Reedwarbler
    opposite_short: not told
    likelihood:
      nest: 1/3 (1/5 to 1/2)
      no_nest: 0
    source: a guess, with a range of our own

evidence:
  sighting:
    label: a birder reports seeing the nest
    opposite: no such report is made
    short: report
    opposite_short: no report
    posterior: {nest: 92% (92% to 98%)}
    source: the story’s research on false reports; we work with its cautious end
  hearsay:
    label: Reedwarbler posts a rumour
    opposite: Reedwarbler posts nothing
    plural: get a post
    short: post
    opposite_short: no post
    depends_on: told
    likelihood:
      yes: 95% (85% to 99%)
      no: 50% (30% to 70%)
    source: guesses, with ranges of our own

what_if:
  hearsay_alone:
    label: the rumour is all we have
    short: rumour alone
    without: [sighting]
    uncertainty: yes
  high_prior:
    label: the rumour is all we have, and nests are as common as any study found
    short: rumour alone, highest prior
    without: [sighting]
    hypotheses: {nest: {prior: 13%}}
  always_told:
    label: the rumour is all we have, and the friend always tells
    short: rumour alone, always told
    without: [sighting]
    unseen: {told: {likelihood: {nest: 100%}}}
  careful:
    label: the rumour is all we have, and Reedwarbler seldom makes things up
    exercise: yes
    without: [sighting]
    evidence: {hearsay: {likelihood: {no: 5%}}}

summary: |
  One eyewitness, one rumour, and a rectangle that shows what each of them is worth.

intro: |
  Last spring, a very rare bird was heard calling from a reed bed. By the time anyone organised a
  search, it had gone. Now the county’s bird recorder must write one line in the annual report: did
  it nest there, or at least try to?

  She has no photograph and no eggshell. She has one birder’s word, and a rumour on a forum from
  someone called Reedwarbler, who was not even there.

sections:
  question:
    instead: |
      Studies say that between {{ prior.low }} and {{ prior.high }} of such visits end in a nest, or
      an attempt at one. She cautiously takes {{ prior }} as her prior. We will weigh the eyewitness
      alone, then the rumour alone, and then put the two together.
  strike:
    title: The eyewitness strikes out two of them
    before: |
      Research finds that between {{ inputs.evidence.sighting.posterior.nest.high.complement }} and
      {{ inputs.evidence.sighting.posterior.nest.low.complement }} of sightings like this are false. So
      {{ inputs.evidence.sighting.posterior.nest.low }} to
      {{ inputs.evidence.sighting.posterior.nest.high }} are true, and again she takes the cautious
      end.
    after: |
      That was quick because the research had already asked our question: of all such *reports*, how
      many were true? She only has to assume that its sites were like hers.
  unseen:
    title: The rumour is one step removed
    before: |
      Now put the eyewitness aside, and go back to {{ prior }}. Reedwarbler’s post says that a friend
      saw a nest. This friend is not our birder, and makes no mistakes. But did the friend really say
      so? The recorder has to make three guesses.

      - If there was a nest, the friend would tell {{ unseen.told.likelihood.nest.one_in }} times. With
        no nest, there is nothing to tell.
      - Once told, Reedwarbler would post {{ evidence.hearsay.likelihood.yes }} of the time.
      - Reedwarbler loves a story, and if not told would still post
        {{ evidence.hearsay.likelihood.no }} of the time.
  scale:
    title: Drawn to scale, the rumour is worth little
    after: |
      The rumour has taken her only from {{ prior }} to {{ evidence.hearsay.alone }}, because the two
      heights are so alike. A claim that someone would often make anyway is weak evidence.

      The chance that the friend *really told* is smaller still. That takes a nest, a telling and a
      post: {{ prior }} × {{ unseen.told.likelihood.nest.fraction }} ×
      {{ evidence.hearsay.likelihood.yes }} = {{ evidence.hearsay.area.a }}. Out of the same
      {{ what_if.hearsay_alone.evidence.hearsay.probability }}, that is
      {{ what_if.hearsay_alone.unseen.told.posterior }}. In the rest of A, Reedwarbler made it up and
      happened to be right.
  notation:
    before: |
      The hard part is over. Here is the same sum as a textbook would write it.
    after: |
      You can drop the rectangle, too. Share {{ population }} sites among its four areas, list them
      as odds, and strike out by writing zeros.

      {{ figure("odds", part="vector", caption="The same four areas, and the same answer.") }}
  evidence: {open: no}
  answer:
    title: Both reports together
    before: |
      The eyewitness alone gave {{ evidence.sighting.alone }}, and the rumour alone
      {{ evidence.hearsay.alone }}. Neither has heard from the other. What do they give together?

      {{ section("guess") }}

      Start where the eyewitness left us, and treat the rumour as one more clue.

      - The odds of a nest are {{ evidence.sighting.alone }} against
        {{ evidence.sighting.alone.complement }}, or {{ evidence.sighting.alone.odds }}.
      - The rumour’s two heights were {{ what_if.hearsay_alone.evidence.hearsay.sensitivity }} and
        {{ what_if.hearsay_alone.evidence.hearsay.false_positive_rate }}, or {{ evidence.hearsay.bayes_factor.odds }}.
      - Multiply left by left and right by right, to get {{ posterior.odds }}. The left side’s share
        of the total is {{ posterior.fraction }}.
  what_if:
    open: no
    title: Could the rumour alone be enough?
    instead: |
      Take away the eyewitness, and start from the top of the studies’ range. Then A is
      {{ what_if.high_prior.evidence.hearsay.joint.nest }} and B is
      {{ what_if.high_prior.evidence.hearsay.joint.no_nest }}, so the chance of a nest is still only
      {{ what_if.high_prior.posterior }}.

      Or keep the low start, and forget that the friend might keep quiet, which is an easy step to
      leave out. Then A is {{ what_if.always_told.evidence.hearsay.joint.nest }} and B is
      {{ what_if.always_told.evidence.hearsay.joint.no_nest }}. That flatters the rumour, but only to
      {{ what_if.always_told.posterior }}.

      {{ figure("what_ifs") }}

      Keep the two questions apart. On the rumour alone, the chance of a nest is
      {{ what_if.hearsay_alone.posterior.fraction }}. The chance that a friend really told is
      {{ what_if.hearsay_alone.unseen.told.posterior.fraction }}, or
      {{ what_if.high_prior.unseen.told.posterior }} from the higher start.
  uncertainty:
    title: But some of that was guesswork
    before: |
      Does it matter that she plucked three numbers from the air? Give each a generous range, and see.

      - The friend tells: {{ unseen.told.likelihood.nest.low }} to {{ unseen.told.likelihood.nest.high }}.
      - A post if told: {{ evidence.hearsay.likelihood.yes.low }} to {{ evidence.hearsay.likelihood.yes.high }}.
      - A post if not: {{ evidence.hearsay.likelihood.no.low }} to {{ evidence.hearsay.likelihood.no.high }}.

      Let her two cautious figures rise too. At their highest, the eyewitness alone would give
      {{ evidence.sighting.alone.high }}.
    after: |
      Her caution kept her answer low. Her guesses hardly matter, because the rumour never carried the
      verdict. But no simulation can rescue a range that was wrong.
      If you disagree, [put in your own numbers](#try).

outro: |
  The recorder writes “probably nested”, and files her inputs beside the entry.

  **Exercise: suppose that Reedwarbler seldom makes things up.** If not told, Reedwarbler posts only
  {{ what_if.careful.evidence.hearsay.likelihood.no }} of the time. All else is as before, and the
  rumour is your only clue. Follow each route to a post: multiply along it, and add.

  {{ what_if.careful.section("exercise") }}

  Our simulation trusted that flukes wash out. A dozen odd tosses can make a fair coin look bent.
  [Do they really vanish in a thousand?]({filename}coin.yaml)

expect:
  # "Probably nested", and an eyewitness who counts for far more than the rumour.
  posterior.low: above 50%
  posterior: below 95%
  simulation.median: above 95%
  evidence.sighting.bayes_factor: above 10
  evidence.hearsay.bayes_factor: [above 1, below 3]
