# A problem in content/problems.md. It has no page of its own.
title: Snow in the night
status: skip
source: invented numbers
population: 10,000 mornings

hypotheses:
  shut: {label: the school is shut, short: shut, prior: 20%}
  open: {label: the school is open, short: open}

unseen:
  notice:
    label: the town’s website says that it is shut
    opposite: the website has no notice
    short: notice
    opposite_short: no notice
    likelihood: {shut: 90%, open: 5%}

evidence:
  priya:
    label: Priya texts
    opposite: Priya does not text
    short: Priya texts
    depends_on: notice
    likelihood: {yes: 80%, no: 10%}
  tom:
    label: Tom texts
    opposite: Tom does not text
    short: Tom texts
    depends_on: notice
    likelihood: {yes: 80%, no: 10%}
