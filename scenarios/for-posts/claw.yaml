# A problem in content/problems.md. It has no page of its own.
title: At the fair
status: skip
source: invented numbers

estimate:
  kind: share
  label: the machine’s chance of a prize
  short: chance of a prize
  values: [10%, 40%]

evidence:
  first: {label: you win a prize, observed: 1 of 1}
  next: {label: you win a prize, observed: not yet, tries: 2}

question: {next: exactly 2, label: you win on both of your next two goes}
