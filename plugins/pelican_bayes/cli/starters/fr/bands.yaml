# Un résultat qui tombe dans l’une de plusieurs classes. Modifiez un mot ou un nombre, et enregistrez.
# Les lignes qui commencent par # sont des notes. Elles ne sont jamais publiées.
title: TITLE
date: DATE

hypotheses:                 # sans prior, on part des totaux des lignes du tableau ci-dessous
  malade:
    label: le patient soit malade       # ce qui suit « la probabilité que »
    statement: le patient est malade    # facultatif : la même chose à l’indicatif
    plural: sont malades                # ce qui suit un effectif
    singular: est malade                # ce qui suit 0 ou 1
  sain:
    label: le patient soit en bonne santé
    statement: le patient est en bonne santé
    short: sain                         # un mot ou deux, pour les figures et les tableaux
    plural: sont en bonne santé
    singular: est en bonne santé

population: patients        # ce que l’on compte

evidence:
  dosage:
    label: le taux sanguin soit mesuré
    statement: le taux sanguin est mesuré
    outcomes:                   # une seule de ces issues se réalise
      bas: {label: le taux soit bas, statement: le taux est bas}
      moyen: {label: le taux soit moyen, statement: le taux est moyen}
      haut: {label: le taux soit haut, statement: le taux est haut}
    counts:                     # ou le nom d’un fichier voisin, par exemple tableau.csv
      malade: {bas: 5, moyen: 25, haut: 70}
      sain: {bas: 630, moyen: 225, haut: 45}
    observed: haut              # ou not yet (résultat attendu)
    source: inventé pour cet exemple

practice: yes               # des exercices aux nombres inventés, pour le lecteur

# Votre texte, en Markdown. Au lieu de saisir des nombres, écrivez leurs noms entre doubles accolades.
intro: |
  Un patient fait une prise de sang pour une maladie qui touche {{ prior }} des personnes de son âge.
outro: |
  Un taux élevé porte la probabilité à {{ evidence.dosage.outcomes.haut.posterior }} ; un taux bas
  l’aurait ramenée à {{ evidence.dosage.outcomes.bas.posterior }}.
