# Un resultado que cae en uno de varios tramos. Cambia cualquier palabra o número, y guarda.
# Las líneas que empiezan por # son notas. Nunca se publican.
title: TITLE
date: DATE
population: pacientes       # lo que se cuenta

hypotheses:                 # si no pones «prior», se calcula con los totales de las filas de abajo
  enfermo:
    label: el paciente esté enfermo   # lo que sigue a «la probabilidad de que», en subjuntivo
    plural: están enfermos            # lo que sigue a un número: «20 están enfermos»
  sano:
    label: el paciente esté sano
    plural: están sanos

evidence:
  análisis:
    label: se mida el nivel en sangre
    outcomes:                   # ocurre uno de estos resultados, y solo uno
      bajo:
        label: el nivel sea bajo
        statement: el nivel es bajo   # lo mismo en indicativo, para contar lo observado
      medio: {label: el nivel sea medio, statement: el nivel es medio}
      alto: {label: el nivel sea alto, statement: el nivel es alto}
    counts:                     # o el nombre de un archivo de esta carpeta: counts: tabla.csv
      enfermo: {bajo: 5, medio: 25, alto: 70}
      sano: {bajo: 630, medio: 225, alto: 45}
    observed: alto              # o «not yet», si aún no se sabe
    source: datos inventados para este ejemplo

practice: yes               # problemas con números inventados, para que el lector practique

# Tu propio texto, en Markdown. En lugar de escribir números, pon su nombre entre llaves dobles.
intro: |
  Un paciente se hace un análisis para detectar una enfermedad que afecta al {{ prior }} de las
  personas como él.
outro: |
  Con un nivel alto, la probabilidad es del {{ evidence.análisis.outcomes.alto.posterior }}; con uno
  bajo habría sido del {{ evidence.análisis.outcomes.bajo.posterior }}.
