# Una prueba que da positivo. Cambia cualquier palabra o número y guarda: el artículo se actualiza.
# Las líneas que empiezan por # son notas. Nunca se publican.
title: TITLE
date: DATE
population: 10000 personas  # el grupo en el que se cuentan los casos

hypotheses:                 # una de estas hipótesis es cierta, y solo una
  enferma:
    label: la paciente esté enferma   # lo que sigue a «la probabilidad de que», en subjuntivo
    plural: están enfermas            # lo que sigue a un número: «20 están enfermas»
    prior: 2%                         # o 1/50, o 1 de cada 50, o un margen: 1% a 3%
  sana:                               # sin «prior», se queda con el resto
    label: la paciente esté sana
    plural: están sanas

evidence:
  prueba:
    label: la prueba dé positivo
    statement: la prueba da positivo  # lo mismo en indicativo, para contar lo observado
    opposite: la prueba dé negativo
    opposite_statement: la prueba da negativo
    plural: dan positivo
    detects: enferma
    sensitivity: 90%            # de las personas enfermas, las que dan positivo
    specificity: 95%            # de las personas sanas, las que dan negativo
    observed: positive          # o «negative», o «not yet» si aún no se sabe
    source: datos inventados para este ejemplo

practice: yes               # problemas con números inventados, para que el lector practique

# Tu propio texto, en Markdown. En lugar de escribir números, pon su nombre entre llaves dobles.
intro: |
  Una paciente se hace la prueba de una enfermedad que afecta al {{ prior }} de las personas como ella.
outro: |
  Con un positivo, la probabilidad es del {{ evidence.prueba.if_yes }}; con un negativo, del
  {{ evidence.prueba.if_no }}.
