title: Did the rare bird nest?
date: 2027-01-02 12:00
order: 11
category: Witnesses and puzzles
metadata: {featured: yes}
tags: [testimony, areas, uncertainty]
walkthrough: areas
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
      an attempt at one. She cautiously starts from {{ prior }}. We will weigh her two clues with
      a rectangle and a pencil.
  strike:
    title: The eyewitness strikes out two of them
    before: |
      Research into sightings like this finds that between
      {{ inputs.evidence.sighting.posterior.nest.high.complement }} and
      {{ inputs.evidence.sighting.posterior.nest.low.complement }} are false. So
      {{ inputs.evidence.sighting.posterior.nest.low }} to
      {{ inputs.evidence.sighting.posterior.nest.high }} are true, and again she takes the cautious
      end.
    after: |
      Notice which way round that figure runs. A test’s accuracy starts from the truth, and asks how
      often it is reported. This research starts from *reports*, and asks how many were true. She assumes that
      it fits her {{ prior }} start: where nests were commoner, more such reports would be true.
  unseen:
    title: The rumour is one step removed
    before: |
      Put the eyewitness aside. Reedwarbler’s post says that a friend saw a nest. We take it
      that this friend is not our birder, and would not mistake one. But between the nest and the post stands
      a conversation that may never have happened.

      Here the recorder has to guess. If there was a nest, she thinks that a friend would tell
      Reedwarbler {{ unseen.told.likelihood.nest.one_in }} times. With no nest, there is nothing to
      tell. Once told, Reedwarbler would post with a chance of
      {{ evidence.hearsay.likelihood.yes }}. But Reedwarbler loves a story, and even with nothing to
      go on would post with a chance of {{ evidence.hearsay.likelihood.no }}.
  scale:
    title: Drawn to scale, the rumour is worth little
    after: |
      The rumour has taken her only from {{ prior }} to {{ evidence.hearsay.alone }}. It takes a
      difference between the two heights to move the answer, and here it is small. A claim that
      someone would often make anyway is weak evidence, however confident it sounds.
  notation:
    after: |
      You can drop the rectangle, too. Share {{ population }} sites among its four areas, list
      them side by side as *odds*, and strike out by writing zeros.

      {{ figure("odds", part="vector") }}
  evidence:
    title: Both reports together
    before: |
      The eyewitness alone gave {{ evidence.sighting.alone }}, and the rumour alone
      {{ evidence.hearsay.alone }}. What do they give together?

      {{ section("guess") }}
  what_if:
    open: no
    title: Could the rumour alone be enough?
    before: |
      Take away the eyewitness, and start from the top of the studies’ range: the chance of a nest is
      still only {{ what_if.high_prior.posterior }}. Or forget that the friend might keep quiet, which
      is an easy step to leave out. That flatters the rumour, but only to
      {{ what_if.always_told.posterior }}.
    after: |
      That the rumour is *well founded* is less likely still, since it takes a nest and somebody who
      told: {{ what_if.hearsay_alone.unseen.told.posterior }}
      ({{ what_if.hearsay_alone.unseen.told.posterior.fraction }}), or
      {{ what_if.high_prior.unseen.told.posterior }} from the higher start. The chance of a nest,
      {{ what_if.hearsay_alone.posterior.fraction }}, includes Reedwarbler’s lucky inventions.
  uncertainty:
    title: But some of that was guesswork
    before: |
      A sceptic on the records committee objects that the numbers about Reedwarbler were plucked
      from the air. So they were. Does that spoil the result? To find out, we gave each guess a
      generous range of our own choosing, and kept the studies’ ranges for the rest.
    after: |
      Most runs beat her answer because she took the cautious end of both studies. The guesses hardly
      threaten the verdict, because the rumour never carried much of it. What a
      simulation cannot do is rescue a range that was wrong to begin with. If you would have guessed
      differently, [put in your own numbers](#try).

outro: |
  The recorder writes “probably nested”, and files her inputs beside the entry. Anyone who doubts
  the verdict now has something better to argue about: which number would they change?

  Our simulation trusted that flukes wash out. A few odd tosses can make a fair coin look bent in a
  dozen throws. [Do they really vanish in a thousand?]({filename}coin.yaml)

expect:
  # "Probably nested", and an eyewitness who counts for far more than the rumour.
  posterior.low: above 50%
  posterior: below 95%
  simulation.median: above 95%
  evidence.sighting.bayes_factor: above 10
  evidence.hearsay.bayes_factor: [above 1, below 3]
