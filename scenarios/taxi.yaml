title: Two witnesses and a blue taxi
date: 2027-01-02 08:30
order: 7
category: Witnesses and puzzles
tags: [testimony, base rates]
assumes: [counting, odds]
population: 1,000 accidents
practice: yes
source: the taxi problem with two witnesses, in Jonathan Weisberg’s Odds & Ends, chapter 9

hypotheses:
  blue: {label: the taxi was blue, prior: 15%, colour: blue, icon: taxi}
  green: {label: the taxi was green, colour: green, icon: taxi}

evidence:
  porter:
    label: the porter says it was blue
    opposite: the porter says it was green
    short: porter says blue
    opposite_short: porter says green
    likelihood: {blue: 80%, green: 20%}
  nurse:
    label: the nurse says it was blue
    opposite: the nurse says it was green
    short: nurse says blue
    opposite_short: nurse says green
    likelihood: {blue: 80%, green: 20%}

what_if:
  they_disagree:
    label: the nurse contradicts the porter
    story: He says blue, and she says green. They are as reliable as before.
    evidence: {nurse: {observed: no}}
  cyclist:
    label: they disagree, and a cyclist comes forward
    exercise: yes
    story: |
      The porter says blue, the nurse green, and the cyclist blue. She was closer: she calls a blue
      taxi blue {{ what_if.cyclist.evidence.cyclist.likelihood.blue }} of the time, and a green one
      blue {{ what_if.cyclist.evidence.cyclist.likelihood.green }} of the time.
    evidence:
      nurse: {observed: no}
      cyclist:
        label: the cyclist says it was blue
        opposite: the cyclist says it was green
        short: cyclist says blue
        opposite_short: cyclist says green
        likelihood: {blue: 90%, green: 10%}

vary:
  hypotheses.blue.prior: 6% to 19%

summary: |
  A dark street, two good witnesses and a city full of green taxis. Whom do you believe?

intro: |
  Late one night a taxi clips a parked car outside a hospital, and drives on. The city has two
  firms, and {{ prior }} of its taxis are blue; the rest are green. A porter saw the accident from the
  door, and a nurse from a window upstairs. They have not spoken to each other.

sections:
  question:
    instead: |
      Tested under the same street lamps, each of them calls a blue taxi blue
      {{ evidence.porter.likelihood.blue }} of the time, and calls a green one blue
      {{ evidence.porter.likelihood.green }} of the time.
  evidence:
    after: |
      The nurse counts only because she has not heard the porter. If she were just repeating him, she
      would say blue whichever taxi it was, and the chance would stay at {{ evidence.porter.posterior }}.
  prior: skip

outro: |
  These witnesses told you what they saw. What if your informant knows everything, and chooses what to
  show you?

expect:
  evidence.porter.posterior: below 50%
  posterior: above 50%
  # The two are equally reliable.
  evidence.nurse.likelihood.blue: 4/5
  evidence.porter.likelihood.blue: 4/5
  what_if.they_disagree.bayes_factor: 1
