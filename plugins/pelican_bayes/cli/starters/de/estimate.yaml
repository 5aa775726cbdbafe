# Die Schätzung einer Größe. Ändere Wörter oder Zahlen und speichere.
# Zeilen, die mit # beginnen, sind Notizen. Sie werden nie veröffentlicht.
title: TITLE
date: DATE

estimate:
  kind: share                 # Anteil; oder size (Anzahl), rate (Rate) oder measurement (Messgröße)
  label: der Anteil der keimfähigen Samen   # im Nominativ, mit Artikel und ohne Nebensatz
  prior: flat                 # Gleichverteilung; oder eine Vermutung: {peak: 80%}
  interval: 90%               # wie viel Wahrscheinlichkeit das Intervall umfasst

question: above 50%           # oder below 50% oder between 60% and 80%; die Zeile darf auch fehlen

evidence:
  schale:
    label: ein Samen keimt    # ein Treffer; folgt auf „die Wahrscheinlichkeit, dass“
    short: Aussaat            # ein, zwei Wörter für Abbildungen
    observed: 14 von 20
    source: für dieses Beispiel ausgedacht

practice: yes               # Übungsaufgaben mit ausgedachten Zahlen

# Dein eigener Text, in Markdown. Schreib statt Zahlen Namen in doppelten geschweiften Klammern.
intro: |
  Ein Gärtner findet eine alte Samentüte. Lohnt es sich, sie aufzuheben? Er sät ein paar Samen aus.
outro: |
  Der Anteil beträgt etwa {{ estimate.mean }} und liegt wahrscheinlich zwischen {{ estimate.lower }}
  und {{ estimate.upper }}.
