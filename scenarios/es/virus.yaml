translates: virus
lang: es
title: Positivo en un virus poco frecuente
category: Primeros pasos
tags: [pruebas, tasas base, ventaja]
population: estudiantes
subject: Julia
source: un ejemplo de clase con números redondos; ni el virus ni la prueba son reales

hypotheses:
  virus:
    label: Julia tenga el virus
    short: virus
    plural: tienen el virus
    singular: tiene el virus
  healthy:
    label: Julia esté sana
    short: sin virus
    plural: no tienen el virus

evidence:
  test:
    label: la prueba dé positivo
    statement: la prueba da positivo
    short: positivo
    opposite: la prueba dé negativo
    plural: dan positivo
    singular: da positivo
    opposite_plural: dan negativo
    opposite_singular: da negativo

what_if:
  retest:
    label: Julia se haga otra prueba y vuelva a dar positivo
    statement: Julia se hace otra prueba y vuelve a dar positivo
    short: otra prueba
    story: |
      Supón que lo que pueda hacer fallar una prueba no influye en la siguiente. Con probabilidades
      necesitarías otra probabilidad a priori, otro total y otra división. Con la ventaja, basta
      volver a multiplicar por {{ bayes_factor }}.
    evidence:
      second:
        label: la segunda prueba dé positivo
        statement: la segunda prueba da positivo
        short: segundo positivo
  sloppy:
    label: la universidad compre una prueba más barata
    statement: la universidad compra una prueba más barata
    short: prueba barata
    story: |
      Las dos tasas de error de una prueba no tienen por qué ser iguales. A esta se le sigue escapando solo el
      {{ what_if.sloppy.evidence.test.false_negative_rate }} de los portadores, pero da positivo en el
      {{ what_if.sloppy.evidence.test.false_positive_rate }} de los sanos. Julia se la hace una vez y da
      positivo. Halla el nuevo factor de Bayes y multiplica.

summary: |
  {{ prior.one_in }} estudiantes tiene un virus. A la prueba solo se le escapa el
  {{ evidence.test.false_negative_rate }} de los portadores, y solo da positivo en el
  {{ evidence.test.false_positive_rate }} de los demás. Julia se siente bien, y se la hace.

intro: |
  En la primera semana de clases, una universidad hace la prueba de un virus a todos sus estudiantes. Julia
  se siente perfectamente, hace cola como todo el mundo y a la hora de comer ya ni se acuerda.

sections:
  question:
    instead: |
      El virus es poco frecuente: lo tiene {{ prior.one_in }} estudiantes. La prueba es buena: detecta al
      {{ evidence.test.sensitivity }} de quienes tienen el virus y, entre los sanos, solo da positivo
      por error en el {{ evidence.test.false_positive_rate }}.
  heads:
    after: |
      En el primer dibujo, los positivos son las dos líneas finas: los portadores, en el lateral, y las
      falsas alarmas, abajo. Imagina a los {{ evidence.test.heads.fit }} en la sala de espera del centro de
      salud, todos con el mismo mensaje en la mano y todos tan preocupados como Julia.
  intuition:
    title: ¿En qué sentido va la pregunta?
    after: |
      Un folleto podría decir que la prueba «falla el {{ evidence.test.false_positive_rate }} de las
      veces», y eso invita a confundir las dos preguntas. ¿Falla con quién? En esa sala de espera ha fallado en
      {{ evidence.test.heads.of.healthy.fit }} casos de {{ evidence.test.heads.fit }}, el
      {{ posterior.complement }}. Entre quienes dieron negativo, solo falla con
      {{ evidence.test.if_no.one_in }}.
  odds:
    title: Detrás hay un número más sencillo
    before: |
      Contar siempre funciona, pero nadie quiere imaginarse una universidad entera cada vez. Hay un atajo,
      y solo necesita una idea nueva.
    after: |
      Es exactamente {{ bayes_factor }}, y no por casualidad. Para ver por qué, hagamos la cuenta de dos maneras.
  theorem:
    title: El camino largo, con probabilidades
    after: |
      Es el recuento de antes, con todo dividido entre {{ population }}. Casi todo el trabajo se fue en
      calcular el denominador. ¿Podemos ahorrárnoslo?
  odds_rule:
    title: El camino corto, con la ventaja
    after: |
      De ahí sale el {{ bayes_factor }}. Es una propiedad de la prueba, y sería el mismo en cualquier
      universidad, por muy extendido que estuviera el virus. Y el total no hace falta para nada.
  vector:
    title: Por qué funciona multiplicar
    after: |
      Un resultado no hace más que eliminar posibilidades. El primer grupo conserva el
      {{ evidence.test.sensitivity }} de sus miembros, y el segundo, solo el
      {{ evidence.test.false_positive_rate }}. Multiplicar la ventaja por {{ bayes_factor }} no significa otra cosa.
  what_if:
    title: Con otra prueba, basta multiplicar otra vez

outro: |
  Así que, con un solo positivo, Julia no debería ni encogerse de hombros ni alarmarse. El resultado ha
  aumentado mucho la ventaja, pero al principio era muy pequeña. Quédate con esto: pregúntate cuál era la ventaja
  antes, pregúntate cuánto mejor predice una explicación que la otra lo que has visto, y multiplica.

  La prueba de Julia es inventada.
  [¿Pasa lo mismo en un programa real de detección temprana?]({filename}../screening.yaml) (en inglés)
