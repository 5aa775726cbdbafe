# Plusieurs explications et deux indices. Modifiez un mot ou un nombre, et enregistrez.
# Les lignes qui commencent par # sont des notes. Elles ne sont jamais publiées.
title: TITLE
date: DATE
question: chien             # l’hypothèse sur laquelle porte la question, ou une liste, comme [chien, chat]

hypotheses:                 # une seule d’entre elles est vraie
  chien:
    label: le chien ait pris le gâteau      # ce qui suit « la probabilité que »
    statement: le chien a pris le gâteau    # facultatif : la même chose à l’indicatif
    prior: 30%                              # ou 3 sur 10, ou equal (à parts égales)
  chat:
    label: le chat ait pris le gâteau
    statement: le chat a pris le gâteau
    prior: 10%
  enfant:                                   # sans prior, cette hypothèse reçoit le reste
    label: l’enfant ait pris le gâteau
    statement: l’enfant a pris le gâteau

evidence:                   # les indices sont pris dans cet ordre
  miettes:
    label: il y ait des miettes par terre   # l’élision est automatique : « qu’il y ait »
    statement: il y a des miettes par terre
    likelihood:                     # la probabilité des miettes sous chaque hypothèse
      chien: 90%
      chat: 60%
      enfant: 40%
  assiette:
    label: l’assiette ait été léchée
    statement: l’assiette a été léchée
    likelihood: {chien: 80%, chat: 30%, enfant: 10%}
    observed: yes                   # ou no, ou not yet (résultat attendu), ou bien 3 sur 10

source: inventé pour cet exemple

practice: yes               # des exercices aux nombres inventés, pour le lecteur

# Votre texte, en Markdown. Au lieu de saisir des nombres, écrivez leurs noms entre doubles accolades.
intro: |
  Le gâteau a disparu. À en juger par les seuls antécédents, la probabilité que ce soit le chien
  est de {{ prior }}.
