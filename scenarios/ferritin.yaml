title: A blood test with five answers
date: 2027-01-02 08:45
order: 5
category: Tests and trials
tags: [tests, decisions]
assumes: [counting, odds]
population: patients
subject: Mr Okafor
threshold: {action: we start iron tablets, benefit: 3, harm: 2}
source: >-
  counts from Guyatt and others, Journal of General Internal Medicine 7 (1992), 145 to 153, as
  tabled by Evidence-Based On-Call, with two of its bands joined. The benefit and harm are our own.
  This is for teaching, and is no guide to treatment

hypotheses:
  deficient:
    label: he is short of iron
    short: short of iron
    plural: are short of iron
    icon: drop
  replete:
    label: he has enough iron
    short: enough iron
    plural: have enough

evidence:
  ferritin:
    outcomes:
      very_low: {label: his ferritin is 15 or less, short: 15 or less, plural: read 15 or less}
      low: {label: his ferritin is 16 to 34, short: 16 to 34, plural: read 16 to 34}
      middle: {label: his ferritin is 35 to 44, short: 35 to 44, plural: read 35 to 44}
      high: {label: his ferritin is 45 to 99, short: 45 to 99, plural: read 45 to 99}
      very_high: {label: his ferritin is 100 or more, short: 100 or more, plural: read 100 or more}
    counts:
      deficient: [474, 175, 36, 76, 48]
      replete: [20, 79, 43, 398, 1320]
    observed: low

what_if:
  bleeding:
    label: he has been losing blood, and his ferritin is 45 to 99
    exercise: yes
    story: |
      Say that {{ what_if.bleeding.prior }} of such patients are short of iron. This band comes up in
      {{ evidence.ferritin.likelihood.deficient.high }} of those who are, and in
      {{ evidence.ferritin.likelihood.replete.high }} of those who are not. Find the chance, and then
      decide about the tablets.
    hypotheses: {deficient: {prior: 80%}}
    evidence: {ferritin: {observed: high}}
    threshold: {benefit: 3, harm: 2}

summary: |
  A result need not be just positive or negative. What each band is worth, and when to treat.

intro: |
  Mr Okafor is tired and pale, and his blood count shows anaemia. A lack of iron is one cause among
  several, so his doctor measures ferritin, the protein that stores it. The laboratory sends back a
  number, in micrograms a litre, and no verdict.

  To read it, she turns to studies of anaemic patients whose iron stores were checked directly.

sections:
  odds_rule: {open: no}
  intuition: {open: no}
  outcomes:
    before: |
      We counted only the row that his result fell in. To see what the other rows would have said,
      turn each count in the first table into a share of its column.
  decision:
    before: |
      A chance is not yet a decision. Tablets help if he needs them. If he does not, they upset his
      stomach and delay the search for the real cause. The doctor scores the help and the harm in
      points, so that she can set one against the other.

outro: |
  Calling everything below some line “positive” would have thrown information away. The lowest band
  and the middle one both lead to tablets, but one leaves the doctor {{ evidence.ferritin.outcomes.very_low.posterior }} sure,
  and the other only {{ evidence.ferritin.outcomes.middle.posterior }}. Had the tablets been a little riskier, the middle
  band would not have been enough.

  A doctor can act on a fair chance. How sure must a jury be, and can one test get it there?

expect:
  # A band that would otherwise mean no tablets.
  evidence.ferritin.outcomes.high.posterior: below 40%
  what_if.bleeding.posterior: above 40%
  posterior: above 50%
  evidence.ferritin.outcomes.middle.posterior: between 40% and 50%
  evidence.ferritin.outcomes.very_low.bayes_factor: above 20
