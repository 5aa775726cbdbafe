translates: birder
lang: fr
title: L’oiseau rare a-t-il niché ?
category: Témoins et énigmes
tags: [témoignages, aires, incertitude]
population: sites

hypotheses:
  nest:
    label: l’oiseau ait niché
    statement: l’oiseau a niché
    short: nid
    plural: ont un nid
    singular: a un nid
    source: la fourchette donnée par les études citées dans le récit ; nous en prenons la borne inférieure
  no_nest:
    label: l’oiseau n’ait pas niché
    statement: l’oiseau n’a pas niché
    short: pas de nid
    plural: n’ont pas de nid
    singular: n’a pas de nid

unseen:
  told:
    label: une amie ait prévenu Rossignol
    statement: une amie a prévenu Rossignol
    opposite: personne n’ait prévenu Rossignol
    opposite_statement: personne n’a prévenu Rossignol
    short: prévenu
    opposite_short: non prévenu
    source: une valeur fixée au jugé, avec une fourchette de notre choix

evidence:
  sighting:
    label: un témoin dise avoir vu le nid
    statement: un témoin dit avoir vu le nid
    opposite: aucun témoin ne se manifeste
    opposite_statement: aucun témoin ne se manifeste
    short: témoin
    opposite_short: pas de témoin
    source: les travaux sur les signalements erronés cités dans le récit ; nous retenons la valeur prudente
  hearsay:
    label: Rossignol publie une rumeur
    statement: Rossignol publie une rumeur
    opposite: Rossignol ne publie rien
    opposite_statement: Rossignol ne publie rien
    plural: font l’objet d’une rumeur
    singular: fait l’objet d’une rumeur
    short: rumeur
    opposite_short: pas de rumeur
    source: des valeurs fixées au jugé, avec des fourchettes de notre choix

what_if:
  hearsay_alone:
    label: nous n’ayons que la rumeur
    statement: nous n’avons que la rumeur
    short: rumeur seule
  high_prior:
    label: nous n’ayons que la rumeur, et que les nids soient aussi fréquents que dans l’étude la plus optimiste
    statement: nous n’avons que la rumeur, et les nids sont aussi fréquents que dans l’étude la plus optimiste
    short: rumeur seule, a priori maximal
  always_told:
    label: nous n’ayons que la rumeur, et que l’amie prévienne toujours
    statement: nous n’avons que la rumeur, et l’amie prévient toujours
    short: rumeur seule, toujours prévenu
  careful:
    label: nous n’ayons que la rumeur, et que Rossignol invente rarement
    statement: nous n’avons que la rumeur, et Rossignol invente rarement

summary: |
  Un témoin, une rumeur, et un rectangle qui montre ce que vaut chacun des deux.

intro: |
  Au printemps dernier, on a entendu un oiseau très rare chanter dans une roselière. Le temps
  d’organiser les recherches, il était parti. L’ornithologue qui tient le registre du département
  doit maintenant écrire une ligne dans son rapport annuel : a-t-il niché là, ou du moins essayé ?

  Elle n’a ni photo ni coquille d’œuf. Elle a la parole d’un observateur, et une rumeur lancée sur un
  forum par un certain Rossignol, qui n’était même pas sur place.

sections:
  question:
    instead: |
      D’après les études, entre {{ prior.low }} et {{ prior.high }} des passages de ce genre se
      terminent par un nid, ou par une tentative. Prudente, elle prend {{ prior }} comme probabilité
      a priori. Nous allons examiner le témoignage seul, puis la rumeur seule, et enfin les deux ensemble.
  strike:
    title: Le témoin élimine deux cas
    before: |
      Des travaux montrent qu’entre {{ inputs.evidence.sighting.posterior.nest.high.complement }} et
      {{ inputs.evidence.sighting.posterior.nest.low.complement }} des signalements de ce genre sont
      erronés. Entre {{ inputs.evidence.sighting.posterior.nest.low }} et
      {{ inputs.evidence.sighting.posterior.nest.high }} sont donc exacts, et elle retient là encore
      la valeur prudente.
    after: |
      Si la réponse est immédiate, c’est que ces travaux posaient déjà notre question : parmi tous les
      *signalements*, combien étaient exacts ? L’ornithologue n’a qu’à admettre que les sites étudiés
      ressemblaient au sien.
  unseen:
    title: La rumeur est de seconde main
    before: |
      Laissons maintenant le témoin de côté, et repartons de {{ prior }}. Rossignol écrit qu’une amie
      a vu un nid. Cette amie n’est pas notre témoin, et elle ne se trompe jamais. Mais le lui a-t-elle
      vraiment dit ? L’ornithologue doit fixer trois valeurs au jugé.

      - S’il y a un nid, la probabilité que l’amie prévienne Rossignol est de
        {{ unseen.told.likelihood.nest.one_in }}. Sans nid, elle n’a rien à raconter.
      - Une fois prévenu, Rossignol publie la nouvelle dans {{ evidence.hearsay.likelihood.yes }} des cas.
      - Rossignol adore les belles histoires : même sans être prévenu, il la publie dans
        {{ evidence.hearsay.likelihood.no }} des cas.
  scale:
    title: À l’échelle, la rumeur ne pèse pas lourd
    after: |
      La rumeur ne fait passer la probabilité d’un nid que de {{ prior }} à
      {{ evidence.hearsay.alone }}, parce que les deux hauteurs sont très proches. Ce que l’on affirme
      presque aussi volontiers quand c’est faux ne prouve pas grand-chose.

      La probabilité que l’amie ait *vraiment prévenu* Rossignol est plus faible encore. Il faut pour
      cela un nid, une confidence et un message : {{ prior }} ×
      {{ unseen.told.likelihood.nest.fraction }} × {{ evidence.hearsay.likelihood.yes }} =
      {{ evidence.hearsay.area.a }}. Rapporté au même total de
      {{ what_if.hearsay_alone.evidence.hearsay.probability }}, cela fait
      {{ what_if.hearsay_alone.unseen.told.posterior }}. Dans le reste de A, Rossignol a tout inventé,
      et il est tombé juste par hasard.
  notation:
    before: |
      Le plus dur est fait. Voici le même calcul, tel qu’un manuel l’écrirait.
    after: |
      On peut même se passer du rectangle. Répartissez {{ population }} sites entre ses quatre zones,
      écrivez ces effectifs sous forme de cote, et remplacez par zéro ce qui est barré.

      {{ figure("odds", part="vector", caption="Les quatre mêmes zones, et la même réponse.") }}
  answer:
    title: Les deux indices réunis
    before: |
      Le témoin seul donnait {{ evidence.sighting.alone }}, et la rumeur seule
      {{ evidence.hearsay.alone }}. Les deux sources ne se sont pas parlé. Que donnent-elles ensemble ?

      {{ section("guess") }}

      Repartez du résultat obtenu avec le témoin, et traitez la rumeur comme un indice de plus.

      - La cote en faveur du nid est de {{ evidence.sighting.alone }} contre
        {{ evidence.sighting.alone.complement }}, soit {{ evidence.sighting.alone.odds }}.
      - Pour la rumeur, les deux hauteurs étaient {{ what_if.hearsay_alone.evidence.hearsay.sensitivity }} et
        {{ what_if.hearsay_alone.evidence.hearsay.false_positive_rate }}, soit {{ evidence.hearsay.bayes_factor.odds }}.
      - Multipliez entre eux les nombres de gauche, puis ceux de droite : vous obtenez
        {{ posterior.odds }}. Le nombre de gauche, divisé par le total, donne {{ posterior.fraction }}.
  what_if:
    title: La rumeur seule pourrait-elle suffire ?
    instead: |
      Retirez le témoin, et partez du haut de la fourchette des études. Alors A vaut
      {{ what_if.high_prior.evidence.hearsay.joint.nest }} et B vaut
      {{ what_if.high_prior.evidence.hearsay.joint.no_nest }} : la probabilité d’un nid n’est toujours
      que de {{ what_if.high_prior.posterior }}.

      Ou bien gardez le bas de la fourchette, et oubliez que l’amie peut se taire, une étape qu’on
      saute facilement. Alors A vaut {{ what_if.always_told.evidence.hearsay.joint.nest }} et B vaut
      {{ what_if.always_told.evidence.hearsay.joint.no_nest }}. Cela avantage la rumeur, mais ne mène
      qu’à {{ what_if.always_told.posterior }}.

      {{ figure("what_ifs") }}

      Ne confondez pas les deux questions. Avec la rumeur seule, la probabilité d’un nid est de
      {{ what_if.hearsay_alone.posterior.fraction }}. La probabilité qu’une amie ait vraiment prévenu
      Rossignol est de {{ what_if.hearsay_alone.unseen.told.posterior.fraction }}, ou de
      {{ what_if.high_prior.unseen.told.posterior }} en partant du haut de la fourchette.
  uncertainty:
    title: Mais certaines valeurs ont été fixées au jugé
    before: |
      Est-il gênant qu’elle ait sorti trois nombres de son chapeau ? Donnons à chacun une large
      fourchette, pour voir.

      - L’amie prévient : de {{ unseen.told.likelihood.nest.low }} à {{ unseen.told.likelihood.nest.high }}.
      - Rossignol publie s’il est prévenu : de {{ evidence.hearsay.likelihood.yes.low }} à {{ evidence.hearsay.likelihood.yes.high }}.
      - Il publie sans l’être : de {{ evidence.hearsay.likelihood.no.low }} à {{ evidence.hearsay.likelihood.no.high }}.

      Faisons aussi varier, vers le haut, ses deux valeurs prudentes. À leur maximum, le témoin seul donnerait
      {{ evidence.sighting.alone.high }}.
    after: |
      Sa prudence a tiré sa réponse vers le bas. Les valeurs fixées au jugé ne comptent guère, car la rumeur
      n’a jamais fait pencher la balance. Mais aucune simulation ne peut rattraper une fourchette mal
      choisie. Si vous n’êtes pas d’accord, [essayez avec vos propres nombres](#try).

outro: |
  L’ornithologue écrit « nidification probable », et joint ses données à son rapport.

  **Exercice : supposons que Rossignol invente rarement.** Sans être prévenu, il ne publie que dans
  {{ what_if.careful.evidence.hearsay.likelihood.no }} des cas. Rien d’autre ne change, et la rumeur
  est votre seul indice. Suivez chaque chemin qui mène à une rumeur : multipliez les probabilités rencontrées,
  puis additionnez.

  {{ what_if.careful.section("exercise") }}

  Notre simulation repose sur l’idée qu’à la longue, les effets du hasard se compensent. Pourtant, une douzaine
  de lancers inhabituels peuvent faire passer une pièce équilibrée pour truquée.
  [En reste-t-il quelque chose après mille lancers ?]({filename}../coin.yaml) (article en anglais)
