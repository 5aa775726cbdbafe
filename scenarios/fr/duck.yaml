translates: duck
lang: fr
title: Si ça ressemble à un canard…
category: Premiers pas
tags: [effectifs]
population: silhouettes
source: une mare imaginaire, assez petite pour qu’on puisse tout compter

hypotheses:
  duck:
    label: ce soit un canard
    statement: c’est un canard
    short: canard
    plural: sont des canards
    singular: est un canard
  other:
    label: ce soit autre chose
    statement: c’est autre chose
    short: autre
    plural: ne sont pas des canards
    singular: n’est pas un canard

evidence:
  looks:
    label: cela ressemble à un canard
    statement: cela ressemble à un canard
    opposite: cela ne ressemble pas à un canard
    opposite_statement: cela ne ressemble pas à un canard
    plural: ont l’air de canards
    singular: a l’air d’un canard
    opposite_plural: n’en ont pas l’air
    opposite_singular: n’en a pas l’air
    short: air de canard
    opposite_short: autre aspect

what_if:
  mythical:
    label: les canards soient des animaux de légende
    statement: les canards sont des animaux de légende
    story: Il n’en existe presque pas.
  farm:
    label: vous soyez dans un élevage de canards
    statement: vous êtes dans un élevage de canards
    story: Il ne flotte à peu près rien d’autre.
  season:
    label: la chasse soit ouverte
    statement: la chasse est ouverte
    story: |
      Cette fois, {{ what_if.season.prior }} des silhouettes sont des canards. Parmi les canards,
      {{ what_if.season.evidence.looks.likelihood.duck }} en ont l’air, contre
      {{ what_if.season.evidence.looks.likelihood.other }} des autres silhouettes. Celle que vous
      voyez a l’air d’un canard.

summary: |
  Une mare si peu peuplée qu’on peut y vérifier la formule de Bayes sur ses doigts, puis la démontrer.

intro: |
  À la tombée du jour, quelque chose flotte sur la mare du village. Le corps est rond, le bec plat,
  l’air vaguement réprobateur. Si ça ressemble à un canard, dit le dicton, c’est un canard.

sections:
  question:
    instead: |
      Mais les chasseurs posent des leurres, et les vrais canards se cachent dans les roseaux. Voici
      toute la mare : {{ population }} silhouettes, et celle que vous voyez peut être n’importe laquelle.

      {{ figure("icons", by="hypothesis", caption="Tous les canards n’ont pas l’air de canards, et tout ce qui en a l’air n’en est pas un.") }}
  world:
    title: Barrez ce que vous n’avez pas vu
    instead: |
      Vous n’avez vu ni un rocher, ni une botte, ni un poisson, ni un canard caché. Restent les
      {{ evidence.looks.heads.fit }} silhouettes qui ont l’air de canards. L’une d’elles a des roulettes.

      {{ figure("icons") }}
  rule:
    title: Le même calcul, avec des proportions
    before: |
      Sur un grand lac, impossible de tout compter, mais les proportions suffisent. Ici,
      {{ evidence.looks.heads.of.duck.fit }} canards sur {{ inputs.hypotheses.duck.count }} ont l’air
      de canards, soit {{ evidence.looks.likelihood.duck }}. Parmi les autres silhouettes, c’est
      {{ evidence.looks.heads.of.other.fit }} sur {{ inputs.hypotheses.other.count }}, soit
      {{ evidence.looks.likelihood.other }}.
  vector:
    title: Observer, c’est seulement éliminer
    instead: |
      Des effectifs écrits à la suite forment une *cote* : les canards qui en ont l’air, les canards
      cachés, les leurres, le reste. Un seul coup d’œil transforme
      {{ evidence.looks.odds_vector.before }} en {{ evidence.looks.odds_vector.after }}.

      {{ figure("odds", part="vector") }}

outro: |
  L’apparence ne suffit donc pas. Il faut aussi compter tout ce qui a la même apparence.

  Et si l’indice était bien plus fiable, mais la chose bien plus rare ?
