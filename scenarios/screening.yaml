title: Called back after a mammogram
date: 2027-01-02 08:50
tags: [tests, base rates]
population: 100,000 women
source: rates from an example in OpenIntro Statistics (chapter 3). They are for teaching, and are no guide to any one person’s risk

hypotheses:
  cancer:
    label: she has breast cancer
    plural: have breast cancer
    prior: 0.35%
  no_cancer:
    label: she does not have it
    plural: do not have it

evidence:
  mammogram:
    label: her mammogram is positive
    opposite: her mammogram is clear
    short: scan
    plural: have a positive mammogram
    detects: cancer
    false_negative_rate: 11%
    false_positive_rate: 7%
    observed: positive

what_if:
  symptoms:
    label: she was sent for the scan because of a lump
    story: |
      The machine is the same, and so are its error rates. Only the woman’s reason for coming has
      changed. The prior here is our own, for illustration.
    hypotheses: {cancer: {prior: 10%}}

summary: |
  The same result means one thing at a routine screening, and another after a symptom.

intro: |
  The letter says that her routine mammogram showed something, and asks her to come back on
  Thursday. It adds that most women who are called back turn out not to have cancer. She assumes
  that this is just what such letters say. It is worth checking whether it is true.

outro: |
  The letter was telling the truth. Screening is built to miss little, and it pays for that with
  false alarms. A positive result is a reason for Thursday’s appointment, and is not a diagnosis.

expect:
  posterior: below 50%
