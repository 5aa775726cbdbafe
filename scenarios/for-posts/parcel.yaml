# The exercise in content/primer.md. It has no page of its own.
title: A light in the window
status: skip
population: houses
source: an invented street, small enough to count

hypotheses:
  home:
    label: someone is at home
    short: at home
    plural: have someone at home
    singular: has someone at home
    count: 10
  out:
    label: the house is empty
    short: empty
    plural: are empty
    singular: is empty
    count: 30

evidence:
  light:
    label: the light is on
    opposite: the light is off
    short: light on
    opposite_short: light off
    plural: have a light on
    singular: has a light on
    opposite_plural: are dark
    counts: {home: 9, out: 6}
