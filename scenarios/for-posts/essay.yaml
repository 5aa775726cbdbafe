# A problem in content/problems.md. It has no page of its own.
title: The history essay
status: skip
source: invented numbers
population: 1,000 essays

hypotheses:
  copied: {label: the essay was copied, short: copied, prior: 5%}
  honest: {label: the essay is the pupil’s own, short: own work}

evidence:
  flag:
    label: the program flags it
    opposite: the program passes it
    short: flagged
    opposite_short: passed
    likelihood: {copied: 90%, honest: 10%}
