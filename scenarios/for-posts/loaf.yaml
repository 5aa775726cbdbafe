# A problem in content/problems.md. It has no page of its own.
title: The burnt loaf
status: skip
source: invented numbers
population: 1,000 loaves
question: cal

hypotheses:
  ada: {label: Ada baked it, short: Ada, prior: 50%}
  ben: {label: Ben baked it, short: Ben, prior: 30%}
  cal: {label: Cal baked it, short: Cal, prior: 20%}

evidence:
  burnt:
    label: the loaf is burnt
    opposite: the loaf is not burnt
    short: burnt
    likelihood: {ada: 4%, ben: 10%, cal: 20%}
