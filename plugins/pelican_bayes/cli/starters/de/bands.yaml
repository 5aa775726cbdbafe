# Ein Ergebnis, das in einen von mehreren Bereichen fällt. Ändere Wörter oder Zahlen und speichere.
# Zeilen, die mit # beginnen, sind Notizen. Sie werden nie veröffentlicht.
title: TITLE
date: DATE
population: Personen        # was gezählt wird

hypotheses:                 # ohne prior zählen die Zeilensummen der Tabelle unten
  krank:
    label: die Person krank ist # folgt auf „die Wahrscheinlichkeit, dass“
    plural: sind krank          # folgt auf eine Anzahl
    singular: ist krank         # folgt auf die Anzahl 1
  gesund:
    label: die Person gesund ist
    plural: sind gesund
    singular: ist gesund

evidence:
  blutwert:
    label: der Blutwert gemessen wird
    short: Blutwert             # ein, zwei Wörter für Abbildungen
    outcomes:                   # genau eines davon tritt ein
      niedrig: der Blutwert niedrig ist
      mittel: der Blutwert mittelhoch ist
      hoch: der Blutwert hoch ist
    counts:                     # oder der Name einer Datei im selben Ordner: counts: tabelle.csv
      krank: {niedrig: 5, mittel: 25, hoch: 70}
      gesund: {niedrig: 630, mittel: 225, hoch: 45}
    observed: hoch              # oder not yet (steht noch aus)
    source: für dieses Beispiel ausgedacht

practice: yes               # Übungsaufgaben mit ausgedachten Zahlen

# Dein eigener Text, in Markdown. Schreib statt Zahlen Namen in doppelten geschweiften Klammern.
intro: |
  Eine Person wird auf eine Krankheit untersucht, die bei {{ prior }} ihrer Altersgruppe vorkommt.
outro: |
  Bei einem hohen Wert beträgt die Wahrscheinlichkeit {{ evidence.blutwert.outcomes.hoch.posterior }}.
  Bei einem niedrigen läge sie bei {{ evidence.blutwert.outcomes.niedrig.posterior }}.
