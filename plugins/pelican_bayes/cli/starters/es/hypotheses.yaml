# Varias explicaciones y dos pistas. Cambia cualquier palabra o número y guarda: el artículo se actualiza.
# Las líneas que empiezan por # son notas. Nunca se publican.
title: TITLE
date: DATE
question: perro             # la hipótesis por la que se pregunta, o una lista: [perro, gato]

hypotheses:                 # una de estas hipótesis es cierta, y solo una
  perro:
    label: haya sido el perro       # lo que sigue a «la probabilidad de que», en subjuntivo
    prior: 30%                      # o 3/10, o 3 de cada 10, o «equal» (a partes iguales)
  gato:
    label: haya sido el gato
    prior: 10%
  niño:                             # sin «prior», se queda con el resto
    label: haya sido el niño

evidence:                   # las pistas se aplican en este orden
  migas:
    label: haya migas en el suelo
    statement: hay migas en el suelo  # lo mismo en indicativo, para contar lo observado
    likelihood:                     # la probabilidad de que haya migas, con cada hipótesis
      perro: 90%
      gato: 60%
      niño: 40%
  plato:
    label: el plato esté relamido
    statement: el plato está relamido
    likelihood: {perro: 80%, gato: 30%, niño: 10%}
    observed: yes                   # o «no», o «not yet» (aún no se sabe), o varias veces: 3 de 10

source: datos inventados para este ejemplo

practice: yes               # problemas con números inventados, para que el lector practique

# Tu propio texto, en Markdown. En lugar de escribir números, pon su nombre entre llaves dobles.
intro: |
  Alguien se ha comido el pastel. Solo por sus antecedentes, la probabilidad de que haya sido
  el perro ya es del {{ prior }}.
