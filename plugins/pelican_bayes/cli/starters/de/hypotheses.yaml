# Mehrere Erklärungen, zwei Indizien. Ändere Wörter oder Zahlen und speichere: Der Artikel passt sich an.
# Zeilen, die mit # beginnen, sind Notizen. Sie werden nie veröffentlicht.
title: TITLE
date: DATE
question: hund              # die gefragte Hypothese oder eine Liste: [hund, katze]

hypotheses:                 # genau eine davon trifft zu
  hund:
    label: der Hund den Kuchen stibitzt hat   # folgt auf „die Wahrscheinlichkeit, dass“
    short: Hund                     # ein, zwei Wörter für Abbildungen
    prior: 30%                      # oder 3 von 10 oder equal (alle gleich)
  katze:
    label: die Katze den Kuchen stibitzt hat
    short: Katze
    prior: 10%
  kind:                             # ohne prior bekommt diese Hypothese den Rest
    label: das Kind den Kuchen stibitzt hat
    short: Kind

evidence:                   # wird in dieser Reihenfolge eingerechnet
  kruemel:
    label: Krümel auf dem Boden liegen
    opposite: keine Krümel auf dem Boden liegen
    short: Krümel
    opposite_short: keine Krümel
    likelihood:                     # wie wahrscheinlich Krümel bei jeder Hypothese sind
      hund: 90%
      katze: 60%
      kind: 40%
  teller:
    label: der Teller abgeleckt ist
    opposite: der Teller nicht abgeleckt ist
    short: abgeleckt
    opposite_short: nicht abgeleckt
    likelihood: {hund: 80%, katze: 30%, kind: 10%}
    observed: yes                   # oder no, not yet (steht noch aus) oder mehrfach: 3 von 10

source: für dieses Beispiel ausgedacht

practice: yes               # Übungsaufgaben mit ausgedachten Zahlen

# Dein eigener Text, in Markdown. Schreib statt Zahlen Namen in doppelten geschweiften Klammern.
intro: |
  Der Kuchen ist weg. Nach aller Erfahrung war es mit einer Wahrscheinlichkeit von {{ prior }} der Hund.
