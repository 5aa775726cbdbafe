# The exercise in content/de/primer.md.
translates: for-posts/parcel
lang: de
title: Licht im Fenster
population: Häuser
source: eine erfundene Straße, klein genug zum Abzählen

hypotheses:
  home:
    label: jemand zu Hause ist
    short: jemand da
    plural: sind nicht leer
    singular: ist nicht leer
  out:
    label: niemand zu Hause ist
    short: niemand da
    plural: sind leer
    singular: ist leer

evidence:
  light:
    label: Licht brennt
    statement: es brennt Licht
    opposite: kein Licht brennt
    short: Licht an
    opposite_short: Licht aus
    plural: sind erleuchtet
    singular: ist erleuchtet
    opposite_plural: sind dunkel
    opposite_singular: ist dunkel
