# Un tableau d’effectifs. Modifiez un mot ou un nombre, enregistrez : l’article se met à jour.
# Les lignes qui commencent par # sont des notes. Elles ne sont jamais publiées.
title: TITLE
date: DATE
population: jours           # ce que l’on compte

hypotheses:                 # une seule d’entre elles est vraie
  pluie:
    label: il pleuve avant midi     # ce qui suit « la probabilité que » (l’élision est automatique)
    statement: il pleut avant midi  # facultatif : la même chose à l’indicatif
    short: pluie                    # un mot ou deux, pour les figures et les tableaux
    plural: sont pluvieux           # ce qui suit un effectif
    singular: est pluvieux          # ce qui suit 0 ou 1
  sec:
    label: le temps reste sec
    statement: le temps reste sec
    plural: restent secs
    singular: reste sec

evidence:
  nuages:
    label: le ciel soit couvert au réveil
    statement: le ciel est couvert au réveil
    opposite: le ciel soit dégagé au réveil
    opposite_statement: le ciel est dégagé au réveil
    short: couvert
    opposite_short: dégagé
    plural: commencent sous les nuages
    singular: commence sous les nuages
    counts:                     # les totaux des lignes donnent les probabilités a priori
      pluie: {yes: 9, no: 1}    # jours de pluie avec un ciel couvert au réveil (yes), et sans (no)
      sec: {yes: 12, no: 28}
    observed: yes               # ou no, ou not yet (résultat attendu)
    source: inventé pour cet exemple

practice: yes               # des exercices aux nombres inventés, pour le lecteur

# Votre texte, en Markdown. Au lieu de saisir des nombres, écrivez leurs noms entre doubles accolades.
intro: |
  Nous avons noté le temps qu’il faisait pendant {{ population }} jours. Faut-il prendre un
  parapluie quand le ciel est couvert ?
