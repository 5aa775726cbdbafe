title: Called back after a mammogram
date: 2027-01-02 08:50
order: 4
category: Tests and trials
tags: [tests, base rates]
population: 200,000 women
source: rates from an example in OpenIntro Statistics (chapter 3). They are for teaching, and are no guide to any one person’s risk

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
  symptoms:
    label: she was sent for the scan because of a lump
    story: |
      Assume that the machine’s error rates stay the same. She now belongs to a different
      crowd, in which, let us say, {{ what_if.symptoms.prior.one_in }} has cancer.
    hypotheses: {cancer: {prior: 10%}}

summary: |
  The same result means one thing at a routine screening, and another after a symptom.

intro: |
  The letter says that her routine mammogram showed something, and asks her to come back on
  Thursday. It tells her not to worry, and she assumes that this is just what such letters say. Here
  is what is known about women who come for routine screening.

outro: |
  Most women who are called back do not have cancer. Screening is built to miss little, and it pays for that with
  false alarms. A positive result is a reason for Thursday’s appointment, and is not a diagnosis.

  A mammogram says yes or no. What do you do with a blood test that comes back as a number?

expect:
  posterior: below 50%
