translates: duck
lang: de
title: Wenn es aussieht wie eine Ente
category: Erste Schritte
tags: [Abzählen]
population: Dinge
source: ein erfundener Teich, klein genug zum Abzählen

hypotheses:
  duck:
    label: es eine Ente ist
    short: Ente
    plural: sind Enten
    singular: ist eine Ente
  other:
    label: es etwas anderes ist
    short: keine Ente
    plural: sind keine Enten
    singular: ist keine Ente

evidence:
  looks:
    label: es wie eine Ente aussieht
    statement: es sieht aus wie eine Ente
    opposite: es nicht wie eine Ente aussieht
    plural: sehen aus wie Enten
    singular: sieht aus wie eine Ente
    opposite_plural: sehen anders aus
    opposite_singular: sieht anders aus
    short: entenähnlich
    opposite_short: anders

what_if:
  mythical:
    label: Enten fast nur in Sagen vorkommen
    statement: Enten kommen fast nur in Sagen vor
    story: Echte gibt es kaum.
  farm:
    label: du auf einer Entenfarm bist
    statement: du bist auf einer Entenfarm
    story: Dort schwimmt kaum etwas anderes.
  season:
    label: gerade Jagdsaison ist
    statement: es ist Jagdsaison
    story: |
      Jetzt sind {{ what_if.season.prior }} der Dinge Enten. Wie eine Ente sehen
      {{ what_if.season.evidence.looks.likelihood.duck }} der Enten aus und
      {{ what_if.season.evidence.looks.likelihood.other }} der übrigen Dinge. Du entdeckst etwas, das so aussieht.

summary: |
  Auf diesem Teich ist so wenig los, dass du den Satz von Bayes an den Fingern nachzählen und dann
  beweisen kannst.

intro: |
  In der Dämmerung sitzt etwas auf dem Dorfteich: runder Körper, flacher Schnabel, leicht
  vorwurfsvoller Blick. Was aussieht wie eine Ente, ist auch eine, sagt man.

sections:
  question:
    instead: |
      Aber Jäger setzen Lockenten aus Holz aufs Wasser, und echte Enten verstecken sich im Schilf.
      Hier ist der ganze Teich: {{ population }} Dinge. Jedes davon könnte das sein, das du
      entdeckt hast.

      {{ figure("icons", by="hypothesis", caption="Nicht jede Ente sieht aus wie eine, und nicht alles, was so aussieht, ist eine.") }}
  world:
    title: Streiche, was du nicht gesehen hast
    instead: |
      Du hast keinen Stein gesehen, keinen Stiefel, keinen Fisch und keine versteckte Ente. Übrig
      bleiben die {{ evidence.looks.heads.fit }} Dinge, die wie Enten aussehen. Eines davon ist
      allerdings aus Holz und hat Räder.

      {{ figure("icons") }}
  rule:
    title: Dieselbe Rechnung mit Anteilen
    before: |
      Auf einem großen See kann niemand alles zählen, aber Anteile genügen auch. Hier sehen
      {{ evidence.looks.heads.of.duck.fit }} von {{ inputs.hypotheses.duck.count }} Enten wie eine Ente aus, also
      {{ evidence.looks.likelihood.duck }}. Bei den anderen Dingen gilt das für {{ evidence.looks.heads.of.other.fit }} von
      {{ inputs.hypotheses.other.count }}, also {{ evidence.looks.likelihood.other }}.
  vector:
    title: Ein Indiz schließt nur Fälle aus
    instead: |
      Schreibt man Anzahlen nebeneinander, erhält man ein *Chancenverhältnis*: sichtbare Enten,
      versteckte Enten, Lockenten, der Rest. Ein einziger Blick macht aus
      {{ evidence.looks.odds_vector.before }} das Verhältnis {{ evidence.looks.odds_vector.after }}.

      {{ figure("odds", part="vector") }}

outro: |
  Das Aussehen ist also nur die halbe Wahrheit. Die andere Hälfte: Was sieht sonst noch so aus?

  Und wenn das Indiz viel zuverlässiger ist, das Gesuchte aber viel seltener?
