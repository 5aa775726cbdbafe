# A problem in content/problems.md. It has no page of its own.
title: Grandad’s beans
status: skip
source: invented numbers

estimate:
  kind: share
  label: the share of the beans that will sprout
  short: share that sprout
  values: [20%, 50%, 80%]

evidence:
  sown: {label: a bean sprouts, observed: 2 of 2}
