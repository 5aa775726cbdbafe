# A problem in content/problems.md. It has no page of its own.
title: At the fair
status: skip
source: invented numbers
population: players

hypotheses:
  stingy: {label: the machine is a stingy one, plural: pick a stingy machine, prior: 50%}
  generous: {label: the machine is a generous one, plural: pick a generous machine}

evidence:
  first:
    label: you win on your first go
    short: first go won
    plural: win on their first go
    likelihood: {stingy: 10%, generous: 40%}
  second:
    label: you win on your second go
    short: second go won
    plural: win on their second go
    likelihood: {stingy: 10%, generous: 40%}
    observed: not yet

question: second
