# Ein Vergleich, etwa ein A/B-Test. Ändere Wörter oder Zahlen und speichere.
# Zeilen, die mit # beginnen, sind Notizen. Sie werden nie veröffentlicht.
title: TITLE
date: DATE

estimate:
  kind: share                 # Anteil; oder rate (Rate) oder measurement (Messgröße)
  label: die Keimquote        # im Nominativ, mit Artikel und ohne Nebensatz
  prior: flat                 # Gleichverteilung; gilt überall, wo kein eigener prior steht
  better: higher              # oder lower, wenn weniger besser ist
  compare:                    # zwei bis sechs Dinge, im Nominativ
    eingeweicht: {label: eingeweichte Samen}
    trocken: {label: trockene Samen}

question: eingeweicht         # oder which (was liegt vorn?) oder {difference: above 10%}

evidence:
  links:
    of: eingeweicht           # wozu diese Daten gehören
    label: ein Samen keimt    # ein Treffer; folgt auf „die Wahrscheinlichkeit, dass“
    observed: 16 von 20
    source: für dieses Beispiel ausgedacht
  rechts:
    of: trocken
    label: ein Samen keimt
    observed: 11 von 20

practice: yes               # Übungsaufgaben mit ausgedachten Zahlen

# Dein eigener Text, in Markdown. Schreib statt Zahlen Namen in doppelten geschweiften Klammern.
intro: |
  Eine Gärtnerin weicht einige Samen über Nacht ein und sät daneben andere direkt aus der Tüte.
outro: |
  Von den eingeweichten Samen werden etwa {{ estimate.of.eingeweicht.mean }} keimen, von den
  trockenen etwa {{ estimate.of.trocken.mean }}.
