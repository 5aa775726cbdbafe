title: Did the rare bird nest?
date: 2027-01-02 12:00
tags: [testimony, areas, uncertainty]
walkthrough: areas
population: sites

hypotheses:
  nest:
    label: the bird nested
    prior: 6% (6% to 13%)
    source: the range that the story’s studies give; we work with its low end
  no_nest:
    label: it did not nest

unseen:
  told:
    label: word of a real nest reached the poster
    opposite: no such word came
    opposite_short: all else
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
    label: the forum post appears
    opposite: there is no such post
    short: post
    opposite_short: no post
    depends_on: told
    likelihood:
      yes: 95% (85% to 99%)
      no: 50% (30% to 70%)
    source: guesses, with ranges of our own

what_if:
  hearsay_alone:
    label: the forum post is all we have
    without: [sighting]
    uncertainty: yes
  high_prior:
    label: the post is all we have, and the prior is at the top of its range
    without: [sighting]
    hypotheses: {nest: {prior: 13%}}
  always_told:
    label: the post is all we have, and word of a nest always reaches the poster
    story: |
      This is the answer you get by forgetting that a witness might keep quiet. It is an easy
      step to leave out, and it flatters the rumour, which on its own is really worth
      {{ what_if.hearsay_alone.posterior }}.
    without: [sighting]
    unseen: {told: {likelihood: {nest: 100%}}}

summary: |
  One eyewitness, one rumour, and a rectangle that shows what each of them is worth.

intro: |
  At the edge of a reservoir there is a reed bed where, last spring, a very rare bird was heard
  calling. By the time anyone organised a search, it had gone. Now the county’s bird recorder has
  to write one line in the annual report: did it nest there, or at least try to?

  She has no photograph and no eggshell. She has only what two people have said, and one of them
  was not even there. We will weigh their words with nothing more than a rectangle and a pencil.

sections:
  question:
    title: What the recorder knows
    instead: |
      Studies of such visits say that between {{ prior.low }} and {{ prior.high }} end in a nest, or
      an attempt at one. She works with {{ prior }}. A starting chance like this is called a *prior*.

      The first report is from a birder who says he saw the nest himself. Research into claims of
      this kind finds that between {{ inputs.evidence.sighting.posterior.nest.high.complement }} and
      {{ inputs.evidence.sighting.posterior.nest.low.complement }} of them are false. To be cautious, she
      takes {{ inputs.evidence.sighting.posterior.nest }} of them to be true.

      The second is a post on a birding forum, under the name *Reedwarbler*, saying that a friend
      had seen a nest. Here she has to guess. If there was a nest, the chance that a witness would
      have told this person is {{ unseen.told.likelihood.nest.one_in }}; with no nest, it is
      {{ unseen.told.likelihood.no_nest }}. Once told, Reedwarbler would post with a chance of
      {{ evidence.hearsay.likelihood.yes }}. But Reedwarbler loves a story, and even with nothing to
      go on would post with a chance of {{ evidence.hearsay.likelihood.no }}.
  strike:
    title: The eyewitness
    after: |
      Had the recorder taken the other end of the research, this one report would put her at
      {{ inputs.evidence.sighting.posterior.nest.high }}.
  unseen:
    title: The rumour
    before: |
      The forum post is harder, because it is one step removed. Between the nest and the post
      stands a conversation that may never have happened.
  scale:
    title: The rumour, drawn to scale
    after: |
      So keep the two answers apart. The {{ what_if.hearsay_alone.unseen.told.posterior }} is the
      chance that the rumour is well founded. The {{ what_if.hearsay_alone.posterior }} also counts
      the nests that nobody mentioned, where Reedwarbler made the story up and happened to be
      right. Those were hiding in B.
  evidence:
    title: Both reports together
    after: |
      The eyewitness did nearly all the work. A claim that someone would often make anyway is
      weak evidence, however confident it sounds.
  uncertainty:
    title: But some of that was guesswork
    before: |
      A sceptic on the records committee objects that the numbers about Reedwarbler were plucked
      from the air. So they were. Does that spoil the result? We can find out, by giving each guess
      a generous range. The ranges for the guesses are our own.
    after: |
      Simulation works because flukes wash out. A few odd tosses can make a fair coin look bent in
      a dozen throws, and vanish in a thousand, as [the coin’s story]({filename}coin.yaml) shows.
      What it cannot do is rescue a range that was wrong to begin with. If you would have guessed
      differently, you can [put in your own numbers](#try).

outro: |
  The recorder writes “probably nested”, and files her inputs beside the entry. Anyone who doubts
  the verdict now has something better to argue about than the verdict: they can say which number
  they would change.

expect:
  # "Probably nested", and an eyewitness who counts for far more than the rumour.
  posterior: above 50%
  evidence.sighting.bayes_factor: above 10
  evidence.hearsay.bayes_factor: below 3
