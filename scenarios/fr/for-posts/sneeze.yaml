# The example in content/fr/primer.md.
translates: for-posts/sneeze
lang: fr
title: Un éternuement dans le bus
population: passagers
source: un bus imaginaire, assez petit pour qu’on puisse tout compter

hypotheses:
  cold:
    label: le passager soit enrhumé
    statement: le passager est enrhumé
    short: rhume
    plural: sont enrhumés
    singular: est enrhumé
  well:
    label: le passager ne soit pas enrhumé
    statement: le passager n’est pas enrhumé
    short: pas de rhume
    plural: ne sont pas enrhumés
    singular: n’est pas enrhumé

evidence:
  sneeze:
    label: le passager éternue
    statement: le passager éternue
    opposite: le passager n’éternue pas
    opposite_statement: le passager n’éternue pas
    short: éternue
    plural: éternuent
    singular: éternue
    opposite_short: n’éternue pas
    opposite_plural: n’éternuent pas
    opposite_singular: n’éternue pas

what_if:
  even:
    label: un passager sur deux soit enrhumé
    statement: un passager sur deux est enrhumé
