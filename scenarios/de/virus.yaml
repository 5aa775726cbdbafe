translates: virus
lang: de
title: Positiv getestet auf ein seltenes Virus
category: Erste Schritte
tags: [Tests, Basisraten, Chancen]
population: Studierende
subject: Jonas
source: ein Schulbeispiel mit runden Zahlen; Virus und Test sind erfunden

hypotheses:
  virus:
    label: Jonas infiziert ist
    short: infiziert
    plural: sind infiziert
    singular: ist infiziert
  healthy:
    label: Jonas gesund ist
    short: gesund
    plural: sind gesund
    singular: ist gesund

evidence:
  test:
    label: der Test positiv ist
    statement: der Test ist positiv
    opposite: der Test negativ ist
    opposite_statement: der Test ist negativ
    plural: werden positiv getestet
    singular: wird positiv getestet
    opposite_plural: werden negativ getestet
    opposite_singular: wird negativ getestet

what_if:
  retest:
    label: Jonas einen zweiten Test macht und auch dieser positiv ist
    statement: Jonas macht einen zweiten Test, und auch dieser ist positiv
    story: |
      Wir setzen voraus, dass die Fehler der beiden Tests voneinander unabhängig sind. Mit
      Wahrscheinlichkeiten bräuchtest du jetzt einen neuen Anfangswert, eine neue Summe und eine
      neue Division. Mit Chancen multiplizierst du einfach noch einmal mit {{ bayes_factor }}.
    evidence:
      second:
        label: der zweite Test positiv ist
        short: wieder positiv
  sloppy:
    label: die Universität einen billigeren Test kauft
    statement: die Universität kauft einen billigeren Test
    story: |
      Die beiden Fehlerquoten eines Tests müssen nicht gleich sein. Auch dieser Test übersieht nur
      {{ what_if.sloppy.evidence.test.false_negative_rate }} der Infizierten, schlägt aber bei
      {{ what_if.sloppy.evidence.test.false_positive_rate }} der Gesunden an. Jonas wird einmal
      positiv getestet. Bestimme den neuen Bayes-Faktor und multipliziere.

summary: |
  {{ prior.one_in }} Studierenden trägt ein Virus in sich. Der Test übersieht nur
  {{ evidence.test.false_negative_rate }} der Infizierten und schlägt nur bei
  {{ evidence.test.false_positive_rate }} der Gesunden an. Jonas fühlt sich gut und lässt sich testen.

intro: |
  In der ersten Semesterwoche testet eine Universität alle Studierenden auf ein Virus. Jonas fühlt
  sich kerngesund, stellt sich mit den anderen an und hat die Sache beim Mittagessen schon vergessen.

sections:
  question:
    instead: |
      Das Virus ist selten: Nur {{ prior.one_in }} Studierenden trägt es in sich. Und der Test ist
      gut. Er erkennt {{ evidence.test.sensitivity }} der Infizierten und schlägt nur bei
      {{ evidence.test.false_positive_rate }} der Gesunden falschen Alarm.
  heads:
    after: |
      Im ersten Bild bilden die positiv Getesteten die beiden dünnen Streifen: an der Seite die
      Infizierten, unten die Fehlalarme. Stell dir alle {{ evidence.test.heads.fit }} im Wartezimmer
      vor. Alle haben dieselbe Nachricht bekommen, und alle sind so besorgt wie Jonas.
  intuition:
    title: In welche Richtung geht die Frage?
    after: |
      Im Beipackzettel steht vielleicht, der Test irre sich „in {{ evidence.test.false_positive_rate }}
      der Fälle“. Da verwechselt man die beiden Fragen leicht. Bei wem irrt er sich denn? Im
      Wartezimmer bei {{ evidence.test.heads.of.healthy.fit }} von {{ evidence.test.heads.fit }}, also bei
      {{ posterior.complement }}. Unter den negativ Getesteten dagegen nur bei
      {{ evidence.test.if_no.one_in }}.
  odds:
    title: Dahinter steckt ein einfacher Faktor
    before: |
      Abzählen klappt immer, aber niemand will sich jedes Mal einen ganzen Campus vorstellen. Es gibt
      eine Abkürzung, und für die brauchst du nur einen neuen Begriff.
    after: |
      Der Faktor beträgt genau {{ bayes_factor }}, und das ist kein Zufall. Den Grund siehst du, wenn wir auf
      zwei Wegen rechnen.
  theorem:
    title: Der lange Weg, mit Wahrscheinlichkeiten
    after: |
      Das ist dieselbe Rechnung wie beim Abzählen, nur ist alles durch {{ population }} geteilt. Am
      aufwendigsten war die Summe im Nenner. Geht es auch ohne sie?
  odds_rule:
    title: Der kurze Weg, mit Chancen
    after: |
      Daher kommt also die {{ bayes_factor }}. Sie gehört zum Test und wäre auf jedem Campus dieselbe,
      egal wie verbreitet das Virus dort ist. Und die Summe im Nenner brauchst du gar nicht.
  vector:
    title: Warum man multiplizieren darf
    after: |
      Ein Ergebnis schließt nur Fälle aus. Von der ersten Gruppe bleiben
      {{ evidence.test.sensitivity }} übrig, von der zweiten nur {{ evidence.test.false_positive_rate }}.
      Mehr steckt nicht dahinter, wenn wir das Chancenverhältnis mit {{ bayes_factor }} multiplizieren.
  what_if:
    title: Noch ein Test, noch eine Multiplikation

outro: |
  Nach einem positiven Test sollte Jonas also weder mit den Schultern zucken noch in Panik geraten.
  Das Ergebnis hat die Chancen vervielfacht, aber sie waren anfangs auch sehr gering. Merke dir:
  Bestimme zuerst, wie die Chancen vorher standen. Vergleiche dann, wie wahrscheinlich deine
  Beobachtung bei der einen und bei der anderen Erklärung ist. Multipliziere mit diesem Quotienten.

  Dieser Test war erfunden. Ob es bei einer echten Reihenuntersuchung genauso ist?
