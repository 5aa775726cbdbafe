# Una comparación, como una prueba A/B. Cambia cualquier palabra o número, y guarda.
# Las líneas que empiezan por # son notas. Nunca se publican.
title: TITLE
date: DATE

estimate:
  kind: share                 # una proporción; o «rate» (tasa) o «measurement» (medida)
  label: la proporción de semillas que germinan   # en singular y con su artículo
  prior: flat                 # uniforme en cada caso, salvo que tenga su propio «prior»
  better: higher              # mejor cuanto más alta; o «lower», si se trata de un daño
  compare:                    # de dos a seis cosas
    remojadas: {label: las semillas remojadas}
    secas: {label: las semillas secas}

question: remojadas           # o «which» (cuál es mejor), o {difference: above 10%}

evidence:
  bandeja_izquierda:
    of: remojadas             # a qué se refieren estos datos
    observed: 16 de 20
    source: datos inventados para este ejemplo
  bandeja_derecha:
    of: secas
    observed: 11 de 20

practice: yes               # problemas con números inventados, para que el lector practique

# Tu propio texto, en Markdown. En lugar de escribir números, pon su nombre entre llaves dobles.
intro: |
  Una jardinera deja unas semillas en remojo toda la noche y las siembra junto a otras recién
  sacadas del sobre.
outro: |
  Germinará alrededor del {{ estimate.of.remojadas.mean }} de las semillas remojadas y alrededor del
  {{ estimate.of.secas.mean }} de las secas.
