# El ejemplo de content/es/primer.md. No tiene página propia.
translates: for-posts/sneeze
lang: es
title: Un estornudo en el autobús
population: pasajeros
source: un autobús inventado, tan pequeño que se puede contar a todos

hypotheses:
  cold:
    label: esté resfriado
    short: resfriado
    plural: están resfriados
    singular: está resfriado
  well:
    label: no esté resfriado
    short: no resfriado
    plural: no están resfriados
    singular: no está resfriado

evidence:
  sneeze:
    label: el pasajero estornude
    statement: el pasajero estornuda
    short: estornuda
    opposite: el pasajero no estornude
    plural: estornudan
    singular: estornuda
    opposite_short: no estornuda
    opposite_plural: no estornudan

what_if:
  even:
    label: la mitad de los pasajeros estén resfriados
    short: mitad y mitad
