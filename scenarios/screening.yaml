title: Called back after a mammogram
date: 2027-01-02 08:50
order: 4
category: Tests and trials
tags: [tests, base rates]
assumes: [counting, odds]
label: at a routine screening
population: 200,000 women
practice: yes
source: >-
  rates for routine screening from an example in OpenIntro Statistics (chapter 3). The other two
  groups’ risks are our own. All are for teaching, and are no guide to any one person’s risk

hypotheses:
  cancer:
    label: she has breast cancer
    plural: have breast cancer
    prior: 0.35%
    icon: ribbon
  no_cancer:
    label: she is free of it
    plural: are free of it

evidence:
  mammogram:
    label: her mammogram is positive
    opposite: her mammogram is clear
    opposite_short: clear
    plural: are called back
    opposite_plural: are cleared
    detects: cancer
    false_negative_rate: 11%
    false_positive_rate: 7%
    observed: positive

what_if:
  family:
    label: breast cancer runs in her family
    short: with a family history
    hypotheses: {cancer: {prior: 1%}}
  symptoms:
    label: she was sent for the scan because of a lump
    short: with a lump
    hypotheses: {cancer: {prior: 10%}}
  gene:
    label: she carries a gene that raises her risk
    exercise: yes
    hypotheses: {cancer: {prior: 4%}}

vary:
  hypotheses.cancer.prior: 0.2% to 0.8%
  evidence.mammogram.false_negative_rate: 10% to 20%
  evidence.mammogram.false_positive_rate: 4% to 10%

summary: |
  The same result means one thing at a routine screening, and another after a symptom.

intro: |
  The letter says that her routine mammogram showed something, and asks her to come back on
  Thursday. It tells her not to worry, and she assumes that this is just what such letters say. Here
  is what is known about women who come for routine screening.

sections:
  intuition: {open: no}
  odds_rule: {open: no}
  what_if:
    title: The same letter, three women
    instead: |
      Two other women get the same letter that week. One has a mother and a sister who had breast
      cancer, and let us say that {{ what_if.family.prior.one_in }} such women has it. The other was
      sent for her scan because of a lump, and in her group it is {{ what_if.symptoms.prior.one_in }}.

      Assume that the machine makes the same errors for all three. Count each woman’s group as we
      counted the first, with the same size of crowd.

      {{ figure("groups") }}

      Read the false alarms first. They hardly change, because in every group most women are free of
      cancer. What changes is the number of cancers that there are to find. So the same positive
      result means {{ posterior }} for one woman, {{ what_if.family.posterior }} for the next, and
      {{ what_if.symptoms.posterior }} for the third.

      Now read the misses. The test overlooks {{ evidence.mammogram.false_negative_rate }} of the
      cancers in every group, and that is far more women where cancer is common. A clear result is
      less of a comfort after a lump, which is why doctors go on looking.

      **Exercise: suppose that a fourth woman gets the letter.** She carries a gene that raises her
      risk, and let us say that {{ what_if.gene.prior }} of her group have cancer. The machine is the
      same. Count a crowd of women like her, or multiply the odds.

      {{ what_if.gene.section("exercise") }}

outro: |
  Error rates belong to the test. What a result means depends on the group as well.
  So before you read a number from a leaflet, ask whom they counted, and whether you are like them.
  For our first woman, the letter is a reason to keep Thursday’s appointment, and is not a diagnosis.

  A mammogram says yes or no. What do you do with a blood test that comes back as a number?

expect:
  posterior: below 50%
  what_if.symptoms.posterior: above 50%
