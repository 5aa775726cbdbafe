# Un test positif. Modifiez un mot ou un nombre, enregistrez : l’article se met à jour.
# Les lignes qui commencent par # sont des notes. Elles ne sont jamais publiées.
title: TITLE
date: DATE
population: 10000 personnes # la population dans laquelle on compte

hypotheses:                 # une seule d’entre elles est vraie
  malade:
    label: le patient soit malade       # ce qui suit « la probabilité que »
    statement: le patient est malade    # facultatif : la même chose à l’indicatif
    plural: sont malades                # ce qui suit un effectif
    singular: est malade                # ce qui suit 0 ou 1
    prior: 2%                           # ou 1 sur 50, ou une fourchette : 1% à 3%
  sain:                                 # sans prior, cette hypothèse reçoit le reste
    label: le patient soit en bonne santé
    statement: le patient est en bonne santé
    short: sain                         # un mot ou deux, pour les figures et les tableaux
    plural: sont en bonne santé
    singular: est en bonne santé

evidence:
  test:
    label: le test soit positif
    statement: le test est positif
    opposite: le test soit négatif
    opposite_statement: le test est négatif
    plural: ont un test positif
    singular: a un test positif
    detects: malade
    sensitivity: 90%            # parmi les malades, la part des tests positifs
    specificity: 95%            # parmi les autres, la part des tests négatifs
    observed: positive          # ou negative, ou not yet (résultat attendu)
    source: inventé pour cet exemple

practice: yes               # des exercices aux nombres inventés, pour le lecteur

# Votre texte, en Markdown. Au lieu de saisir des nombres, écrivez leurs noms entre doubles accolades.
intro: |
  Un patient passe un test pour une maladie qui touche {{ prior }} des personnes de son âge.
outro: |
  Un résultat positif porte la probabilité à {{ evidence.test.if_yes }} ; un résultat négatif la
  ramène à {{ evidence.test.if_no }}.
