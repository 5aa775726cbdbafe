# Ein positiver Test. Ändere Wörter oder Zahlen und speichere: Der Artikel passt sich an.
# Zeilen, die mit # beginnen, sind Notizen. Sie werden nie veröffentlicht.
title: TITLE
date: DATE
population: 10000 Personen  # die Gesamtheit, in der abgezählt wird

hypotheses:                 # genau eine davon trifft zu
  krank:
    label: die Person krank ist # folgt auf „die Wahrscheinlichkeit, dass“
    plural: sind krank          # folgt auf eine Anzahl
    singular: ist krank         # folgt auf die Anzahl 1
    prior: 2%                   # oder 1 von 50 oder eine Spanne: 1% bis 3%
  gesund:                       # ohne prior bekommt diese Hypothese den Rest
    label: die Person gesund ist
    plural: sind gesund
    singular: ist gesund

evidence:
  test:
    label: der Test positiv ist
    statement: der Test ist positiv   # dasselbe als Hauptsatz; darf auch fehlen
    opposite: der Test negativ ist
    opposite_statement: der Test ist negativ
    plural: werden positiv getestet
    singular: wird positiv getestet
    detects: krank
    sensitivity: 90%            # Anteil der Kranken, die positiv getestet werden
    specificity: 95%            # Anteil der Gesunden, die negativ getestet werden
    observed: positive          # oder negative oder not yet (steht noch aus)
    source: für dieses Beispiel ausgedacht

practice: yes               # Übungsaufgaben mit ausgedachten Zahlen

# Dein eigener Text, in Markdown. Schreib statt Zahlen Namen in doppelten geschweiften Klammern.
intro: |
  Eine Person lässt sich auf eine Krankheit testen, die bei {{ prior }} ihrer Altersgruppe vorkommt.
outro: |
  Nach einem positiven Ergebnis beträgt die Wahrscheinlichkeit {{ evidence.test.if_yes }}, nach
  einem negativen {{ evidence.test.if_no }}.
