translates: virus
lang: fr
title: Un test positif pour un virus rare
category: Premiers pas
tags: [tests, prévalence, cotes]
population: étudiants
subject: Jules
source: un exemple de cours aux nombres ronds ; il ne décrit aucun virus ni aucun test réel

hypotheses:
  virus:
    label: Jules ait le virus
    statement: Jules a le virus
    short: infecté
    plural: ont le virus
    singular: a le virus
  healthy:
    label: Jules soit sain
    statement: Jules est sain
    short: sain
    plural: sont sains
    singular: est sain

evidence:
  test:
    label: le test soit positif
    statement: le test est positif
    opposite: le test soit négatif
    opposite_statement: le test est négatif
    plural: ont un test positif
    singular: a un test positif
    opposite_plural: ont un test négatif
    opposite_singular: a un test négatif

what_if:
  retest:
    label: Jules passe un second test, positif lui aussi
    statement: Jules passe un second test, positif lui aussi
    story: |
      On admet que ce qui peut tromper un test n’a aucun effet sur le suivant. Avec les
      probabilités, il faudrait une nouvelle valeur de départ, un nouveau total et une nouvelle
      division. Avec les cotes, il suffit de multiplier encore par {{ bayes_factor }}.
    evidence:
      second:
        label: le second test soit positif
        statement: le second test est positif
        short: second positif
  sloppy:
    label: l’université achète un test moins cher
    statement: l’université achète un test moins cher
    story: |
      Les deux taux d’erreur d’un test ne sont pas forcément égaux. Comme le premier, celui-ci ne laisse échapper que
      {{ what_if.sloppy.evidence.test.false_negative_rate }} des porteurs, mais il est positif chez
      {{ what_if.sloppy.evidence.test.false_positive_rate }} des étudiants sains. Jules passe un seul
      test, qui est positif. Calculez le nouveau facteur de Bayes, puis multipliez.

summary: |
  Parmi les étudiants, {{ prior.one_in }} est porteur d’un virus. Le test ne laisse échapper que
  {{ evidence.test.false_negative_rate }} des porteurs, et n’est positif que chez
  {{ evidence.test.false_positive_rate }} des autres. Jules, en pleine forme, passe le test.

intro: |
  La semaine de la rentrée, une université fait passer un test de dépistage à tous ses étudiants.
  Jules se sent en pleine forme, fait la queue comme tout le monde, et à midi il n’y pense déjà plus.

sections:
  question:
    instead: |
      Le virus est rare : parmi les étudiants, {{ prior.one_in }} en est porteur. Le test est bon. Il
      détecte {{ evidence.test.sensitivity }} des étudiants qui ont le virus. Chez les étudiants
      sains, il n’est positif, à tort, que dans {{ evidence.test.false_positive_rate }} des cas.
  heads:
    after: |
      Sur le premier dessin, les tests positifs forment deux traits fins : les porteurs sur le côté,
      les fausses alertes en bas. Imaginez ces {{ evidence.test.heads.fit }} étudiants dans la salle
      d’attente du centre de santé, tous avec le même résultat à la main, tous aussi inquiets que Jules.
  intuition:
    title: Dans quel sens la question est-elle posée ?
    after: |
      Une brochure pourrait dire que le test « se trompe dans
      {{ evidence.test.false_positive_rate }} des cas », ce qui pousse à confondre les deux questions.
      Mais de quels cas parle-t-on ? Dans cette salle d’attente, le test se trompe
      {{ evidence.test.heads.of.healthy.fit }} fois sur {{ evidence.test.heads.fit }}, soit dans
      {{ posterior.complement }} des cas. Parmi les étudiants dont le test est négatif, il ne se trompe
      presque jamais : {{ evidence.test.if_no.one_in }}.
  odds:
    title: La cote, un nombre plus commode
    before: |
      Compter, cela marche toujours, mais personne n’a envie d’imaginer un campus entier à chaque
      fois. Il existe un raccourci, qui ne demande qu’une idée nouvelle.
    after: |
      C’est exactement {{ bayes_factor }}, et ce n’est pas un hasard. Pour comprendre pourquoi,
      faisons le calcul de deux façons.
  theorem:
    title: Le chemin long, avec les probabilités
    after: |
      C’est le même calcul qu’avec les effectifs, mais tout y est divisé par {{ population }}. Le plus
      gros du travail a été de trouver le total, au dénominateur. Peut-on s’en passer ?
  odds_rule:
    title: Le chemin court, avec les cotes
    after: |
      Voilà donc d’où vient ce {{ bayes_factor }}. Il ne dépend que du test, et serait le même sur
      n’importe quel campus, que le virus y soit rare ou répandu. Et l’on n’a jamais besoin du total.
  vector:
    title: Pourquoi il suffit de multiplier
    after: |
      Un résultat ne fait qu’éliminer des possibilités. Le premier groupe a gardé
      {{ evidence.test.sensitivity }} de ses membres, le second seulement
      {{ evidence.test.false_positive_rate }}. Multiplier la cote par {{ bayes_factor }} ne veut rien
      dire d’autre.
  what_if:
    title: Un second test, une multiplication de plus

outro: |
  Après un seul test positif, Jules ne doit donc ni hausser les épaules, ni s’affoler. Le résultat a
  fait beaucoup monter la cote, mais elle partait de très bas. À retenir : demandez-vous quelle était
  la cote de départ, puis combien de fois l’observation est plus probable sous une hypothèse que sous
  l’autre, et multipliez.

  Le test de Jules est imaginaire. En va-t-il de même dans un vrai programme de dépistage ?
  [La réponse est ici]({filename}../screening.yaml) (article en anglais).
