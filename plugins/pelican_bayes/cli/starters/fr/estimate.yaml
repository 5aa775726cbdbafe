# L’estimation d’une grandeur. Modifiez un mot ou un nombre, et enregistrez.
# Les lignes qui commencent par # sont des notes. Elles ne sont jamais publiées.
title: TITLE
date: DATE

estimate:
  kind: share                 # une proportion ; ou size (effectif), rate (taux), measurement (mesure)
  label: la proportion de graines qui germeront     # un nom au singulier, avec son article
  prior: flat                 # uniforme ; ou, avec une valeur plus probable, {peak: 80%}
  interval: 90%               # la probabilité que couvre l’intervalle

question: above 50%           # plus de 50% ; ou below, ou between 60% and 80% ; ligne facultative

evidence:
  semis:
    label: une graine germe       # le succès d’un essai ; suit « la probabilité que »
    statement: une graine germe   # facultatif : la même chose à l’indicatif
    observed: 14 sur 20
    source: inventé pour cet exemple

practice: yes               # des exercices aux nombres inventés, pour le lecteur

# Votre texte, en Markdown. Au lieu de saisir des nombres, écrivez leurs noms entre doubles accolades.
intro: |
  Un jardinier retrouve un vieux sachet de graines, et en sème quelques-unes pour savoir s’il vaut
  la peine de le garder.
outro: |
  La proportion est d’environ {{ estimate.mean }}, et se situe sans doute entre
  {{ estimate.lower }} et {{ estimate.upper }}.
