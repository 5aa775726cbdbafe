title: Four goals in a final
date: 2027-01-02 07:30
order: 15
category: Estimates
tags: [sport]
assumes: [estimates]
practice: yes
source: the World Cup problem in Allen Downey’s Think Bayes, chapter 8, with its prior

estimate:
  kind: rate
  label: France’s true scoring rate
  short: scoring rate
  icon: ball
  unit: goals a game
  prior: {shape: 1.4, rate: 1}

evidence:
  final: {label: France’s goals in the final, observed: 4}

what_if:
  season:
    label: they do it five games running
    story: |
      Now luck is a poor explanation, and what other teams do matters much less.
    evidence: {final: {observed: [4, 4, 4, 4, 4]}}
  slump:
    label: they score only once in their next two games
    exercise: yes
    story: |
      Count the final too, so that you have three games. Use the shortcut.
    evidence: {final: {observed: [4, 1, 0]}}

summary: |
  A team has one great match. How far should a single score move you?

intro: |
  France won the World Cup final in Moscow with a flood of goals. Were they really that good, or
  was it their day? Think of a team as having a true rate: what it would average against such
  opponents, if they could play for ever. Any one match scatters around that rate.

sections:
  question:
    instead: |
      World Cup teams average {{ estimate.prior.mean }}, and few have a true rate above
      {{ estimate.prior.upper.whole }}. That is where we start. In the final, France scored four.
  curve:
    title: Try five teams
    after: |
      The score by itself points to a team that averages four. But such teams are rare, and a
      middling team on a lucky day is not. Once you multiply, the middling team wins.
  prior:
    title: Forget what teams usually do
    after: |
      Theirs is more than France scored. Their start takes even absurd rates seriously, and one match
      cannot rule them all out.

outro: |
  The estimate lands between what teams usually do and what this team just did. Sports fans know
  the result as a slump after a triumph, and statisticians as regression to the mean. Often nothing
  has slumped: the luck has simply gone.

  An estimate looks back. To plan, you need to know what will happen next time.
  [Will there be enough chairs?]({filename}chairs.yaml)

expect:
  estimate.mean: [above 1.4, below 4]
