# The example in content/de/primer.md.
translates: for-posts/sneeze
lang: de
title: Ein Niesen im Bus
population: Fahrgäste
source: ein erfundener Bus, klein genug zum Abzählen

hypotheses:
  cold:
    label: der Fahrgast erkältet ist
    short: erkältet
    plural: sind erkältet
    singular: ist erkältet
  well:
    label: der Fahrgast nicht erkältet ist
    short: nicht erkältet
    plural: sind nicht erkältet
    singular: ist nicht erkältet

evidence:
  sneeze:
    label: der Fahrgast niest
    statement: der Fahrgast niest
    opposite: der Fahrgast nicht niest
    short: Niesen
    plural: niesen
    singular: niest
    opposite_short: kein Niesen
    opposite_plural: niesen nicht
    opposite_singular: niest nicht

what_if:
  even:
    label: die Hälfte erkältet ist
    statement: die Hälfte ist erkältet
