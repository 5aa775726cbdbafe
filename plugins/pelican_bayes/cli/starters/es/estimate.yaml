# La estimación de una magnitud. Cambia cualquier palabra o número, y guarda.
# Las líneas que empiezan por # son notas. Nunca se publican.
title: TITLE
date: DATE

estimate:
  kind: share                 # una proporción; o «size» (tamaño), «rate» (tasa), «measurement» (medida)
  label: la proporción de semillas que germinarán   # en singular y con su artículo
  prior: flat                 # uniforme; o el valor que crees más probable: {peak: 80%}
  interval: 90%               # cuánta probabilidad abarca el intervalo

question: above 50%           # más de; o «below» (menos de), o between 60% and 80%; o quita la línea

evidence:
  bandeja:
    label: una semilla germine      # un éxito: lo que sigue a «la probabilidad de que»
    statement: una semilla germina  # lo mismo en indicativo, para contar lo observado
    observed: 14 de 20
    source: datos inventados para este ejemplo

practice: yes               # problemas con números inventados, para que el lector practique

# Tu propio texto, en Markdown. En lugar de escribir números, pon su nombre entre llaves dobles.
intro: |
  Una jardinera encuentra un viejo sobre de semillas y siembra unas cuantas para ver si vale la pena
  guardarlo.
outro: |
  La proporción ronda el {{ estimate.mean }}, y probablemente está entre el {{ estimate.lower }} y el
  {{ estimate.upper }}.
