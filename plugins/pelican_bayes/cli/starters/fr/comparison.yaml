# Une comparaison, comme un test A/B. Modifiez un mot ou un nombre, et enregistrez.
# Les lignes qui commencent par # sont des notes. Elles ne sont jamais publiées.
title: TITLE
date: DATE

estimate:
  kind: share                 # une proportion ; ou rate (taux), measurement (mesure)
  label: le taux de germination     # un nom au singulier, avec son article
  prior: flat                 # uniforme, pour chaque option qui n’a pas son propre prior
  better: higher              # plus, c’est mieux ; ou lower, pour un effet indésirable
  compare:                    # de deux à six options
    trempage: {label: les graines trempées, short: trempées}
    sec: {label: les graines sèches, short: sèches}

question: trempage            # ou which (laquelle ?), ou {difference: above 10%}

evidence:
  bac_gauche:
    of: trempage              # l’option sur laquelle portent ces données
    observed: 16 sur 20
    source: inventé pour cet exemple
  bac_droit:
    of: sec
    observed: 11 sur 20

practice: yes               # des exercices aux nombres inventés, pour le lecteur

# Votre texte, en Markdown. Au lieu de saisir des nombres, écrivez leurs noms entre doubles accolades.
intro: |
  Un jardinier fait tremper des graines toute une nuit, et les sème à côté d’autres, tout juste
  sorties du sachet.
outro: |
  Environ {{ estimate.of.trempage.mean }} des graines trempées germeront, contre environ
  {{ estimate.of.sec.mean }} des graines sèches.
