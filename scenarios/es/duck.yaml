translates: duck
lang: es
title: Si parece un pato…
category: Primeros pasos
tags: [recuentos]
population: cosas
source: un estanque inventado, tan pequeño que se puede contar todo

hypotheses:
  duck:
    label: sea un pato
    short: pato
    plural: son patos
    singular: es un pato
  other:
    label: sea otra cosa
    short: otra cosa
    plural: no son patos
    singular: no es un pato

evidence:
  looks:
    label: parezca un pato
    statement: parece un pato
    opposite: no parezca un pato
    plural: parecen patos
    singular: parece un pato
    opposite_plural: no parecen patos
    short: lo parece
    opposite_short: no lo parece

what_if:
  mythical:
    label: los patos sean animales de leyenda
    statement: los patos son animales de leyenda
    short: patos de leyenda
    story: Casi no hay ninguno de verdad.
  farm:
    label: estés en una granja de patos
    statement: estás en una granja de patos
    short: granja
    story: Allí casi todo lo que flota es un pato.
  season:
    label: sea temporada de caza
    statement: es temporada de caza
    short: temporada de caza
    story: |
      Ahora el {{ what_if.season.prior }} de las cosas son patos. Tiene aspecto de pato el
      {{ what_if.season.evidence.looks.likelihood.duck }} de los patos, y también el
      {{ what_if.season.evidence.looks.likelihood.other }} de lo demás. Ves algo con ese aspecto.

summary: |
  Un estanque con tan pocas cosas que puedes comprobar la regla de Bayes con los dedos, y después demostrarla.

intro: |
  Cae la tarde y algo flota en el estanque del pueblo. Tiene el cuerpo redondo, el pico plano y cara de pocos amigos. Según el dicho, si parece un pato, es un pato.

sections:
  question:
    instead: |
      Pero los cazadores echan señuelos al agua, y los patos de verdad se esconden entre los juncos. Aquí
      tienes el estanque entero: {{ population }} cosas, y la tuya podría ser cualquiera.

      {{ figure("icons", by="hypothesis", caption="No todos los patos lo parecen, ni es pato todo lo que lo parece.") }}
  world:
    title: Tacha lo que no has visto
    instead: |
      No has visto una roca, ni una bota, ni un pez, ni un pato escondido. Quedan las
      {{ evidence.looks.heads.fit }} cosas que parecen patos. Una tiene ruedas.

      {{ figure("icons") }}
  rule:
    title: La misma cuenta, con proporciones
    before: |
      En un lago grande nadie podría contarlo todo, pero bastan las proporciones. Aquí tienen aspecto de pato
      {{ evidence.looks.heads.of.duck.fit }} de los {{ inputs.hypotheses.duck.count }} patos (el
      {{ evidence.looks.likelihood.duck }}) y {{ evidence.looks.heads.of.other.fit }} de las otras
      {{ inputs.hypotheses.other.count }} cosas (el {{ evidence.looks.likelihood.other }}).
  vector:
    title: Una pista no hace más que tachar
    instead: |
      Si escribes las cantidades una junto a otra, como en las apuestas, obtienes lo que se llama una *ventaja*: patos que lo
      parecen, patos escondidos, señuelos y todo lo demás. Basta un vistazo para pasar de
      {{ evidence.looks.odds_vector.before }} a {{ evidence.looks.odds_vector.after }}.

      {{ figure("odds", part="vector") }}

outro: |
  Así que no basta con que algo parezca un pato: hay que saber también cuántas otras cosas lo parecen.

  ¿Y si la pista es mucho más segura, pero lo que buscamos es mucho menos frecuente?
