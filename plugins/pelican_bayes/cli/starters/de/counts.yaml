# Eine Vierfeldertafel. Ändere Wörter oder Zahlen und speichere: Der Artikel passt sich an.
# Zeilen, die mit # beginnen, sind Notizen. Sie werden nie veröffentlicht.
title: TITLE
date: DATE
population: Tage            # was gezählt wird

hypotheses:                 # genau eine davon trifft zu
  regen:
    label: es bis Mittag regnet # folgt auf „die Wahrscheinlichkeit, dass“
    short: Regen                # ein, zwei Wörter für Abbildungen
    plural: bringen Regen       # folgt auf eine Anzahl
    singular: bringt Regen      # folgt auf die Anzahl 1
  trocken:
    label: es trocken bleibt
    plural: bleiben trocken
    singular: bleibt trocken

evidence:
  wolken:
    label: der Morgen bewölkt ist
    opposite: der Morgen klar ist
    short: bewölkt
    opposite_short: klar
    plural: beginnen bewölkt
    singular: beginnt bewölkt
    counts:                     # die Zeilensummen liefern die Anfangswahrscheinlichkeiten
      regen: {yes: 9, no: 1}    # Regentage mit und ohne Wolken am Morgen
      trocken: {yes: 12, no: 28}
    observed: yes               # oder no oder not yet (steht noch aus)
    source: für dieses Beispiel ausgedacht

practice: yes               # Übungsaufgaben mit ausgedachten Zahlen

# Dein eigener Text, in Markdown. Schreib statt Zahlen Namen in doppelten geschweiften Klammern.
intro: |
  Wir haben {{ population }} Tage lang das Wetter notiert. Lohnt sich bei Wolken der Schirm?
