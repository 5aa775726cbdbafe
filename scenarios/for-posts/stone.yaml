# A problem in content/problems.md. It has no page of its own.
title: The stone in the field
status: skip
source: invented numbers
population: 10,000 stones
assumes: [counting, odds]

hypotheses:
  meteorite: {label: the stone is a meteorite, short: meteorite, prior: 2%}
  earthly: {label: the stone is from Earth, short: from Earth}

evidence:
  magnet:
    label: a magnet sticks to it
    opposite: a magnet does not stick to it
    short: magnetic
    likelihood: {meteorite: 90%, earthly: 10%}
  heavy:
    label: it is heavy for its size
    opposite: it is not heavy for its size
    short: heavy
    likelihood: {meteorite: 80%, earthly: 20%}
  crust:
    label: it has a dark crust
    opposite: it has no dark crust
    short: crust
    opposite_short: no crust
    likelihood: {meteorite: 60%, earthly: 20%}
    observed: no
