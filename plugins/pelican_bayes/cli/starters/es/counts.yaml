# Una tabla de contingencia. Cambia cualquier palabra o número y guarda: el artículo se actualiza.
# Las líneas que empiezan por # son notas. Nunca se publican.
title: TITLE
date: DATE
population: días            # lo que se cuenta

hypotheses:                 # una de estas hipótesis es cierta, y solo una
  lluvia:
    label: llueva antes del mediodía  # lo que sigue a «la probabilidad de que», en subjuntivo
    short: lluvia                     # una o dos palabras, para las figuras y las tablas
    plural: traen lluvia              # lo que sigue a un número: «20 traen lluvia»
  seco:
    label: no llueva
    short: seco
    plural: son secos

evidence:
  nubes:
    label: amanezca nublado
    statement: amanece nublado  # lo mismo en indicativo, para contar lo observado
    opposite: amanezca despejado
    opposite_statement: amanece despejado
    short: nublado
    opposite_short: despejado
    plural: amanecen nublados
    counts:                     # los totales de las filas dan las probabilidades a priori
      lluvia: {yes: 9, no: 1}   # días de lluvia que amanecieron nublados, y los que no
      seco: {yes: 12, no: 28}
    observed: yes               # o «no», o «not yet» si aún no se sabe
    source: datos inventados para este ejemplo

practice: yes               # problemas con números inventados, para que el lector practique

# Tu propio texto, en Markdown. En lugar de escribir números, pon su nombre entre llaves dobles.
intro: |
  Durante {{ population }} días anotamos el tiempo que hacía. Si hay nubes, ¿conviene llevar paraguas?
