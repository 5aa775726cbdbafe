title: Should you switch doors?
date: 2027-01-02 08:40
order: 8
category: Witnesses and puzzles
tags: [puzzles, several hypotheses]
assumes: [counting, odds]
question: door_2
population: 600 games
source: the Monty Hall problem, as set out in Allen Downey’s Think Bayes, chapter 2

hypotheses:
  door_1:
    label: the car is behind your door
    short: your door
    plural: have the car behind your door
    prior: 1/3
    icon: door
  door_2:
    label: the car is behind door 2
    short: door 2
    plural: have the car behind door 2
    prior: 1/3
    icon: door
  door_3:
    label: the car is behind door 3
    short: door 3
    plural: have the car behind door 3
    prior: 1/3
    icon: door

evidence:
  host:
    label: the host opens door 3
    opposite: the host opens door 2
    short: opens 3
    opposite_short: opens 2
    plural: see door 3 opened
    likelihood: {door_1: 1/2, door_2: 1, door_3: 0}
    story: |
      The host knows where the car is. He always opens a door that you did not pick, and never the
      one with the car. When he has a choice, he tosses a coin.

what_if:
  clueless:
    label: the host has forgotten where the car is
    story: |
      He tosses his coin whatever happens, and might easily have shown you the car. As luck has
      it, he opens door 3, and there is a goat.
    evidence:
      host:
        label: he opens door 3 and finds a goat
        plural: show a goat behind door 3
        likelihood: {door_2: 1/2}
  lazy:
    label: the host knows, but has a favourite door
    exercise: yes
    story: |
      He still never shows the car. But when he has a choice, he opens the third door
      {{ what_if.lazy.evidence.host.likelihood.door_1 }} of the time. You pick the first, and he opens
      the third.
    evidence: {host: {likelihood: {door_1: 3/4}}}

sections:
  intuition:
    after: |
      Stand where the host stands. If the car is behind door 2, his hand is forced: door 3 is the
      only one that he may open. If it is behind yours, he has two goats to choose from, and half
      the time he shows you the other. So the door that he leaves shut is the one to suspect.
  prior: {open: no}

summary: |
  The famous game show puzzle, where the evidence is not the goat but the way it was chosen.

intro: |
  There are three doors, with a car behind one and goats behind the others. You pick door 1. The
  host opens door 3, a goat looks out, and he offers you a swap to door 2. Two doors are left, so
  surely it makes no difference?

outro: |
  With a host who knows, switch. The same goat behind the same door can mean different things,
  depending on how the door came to be opened. To weigh any piece of news, ask what else you might
  have been shown.

  And when two people bring you the same news, have you learned twice as much?

expect:
  posterior: above 50%
