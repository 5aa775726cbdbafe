translates: birder
lang: es
title: ¿Anidó el ave rara?
category: Testigos y acertijos
tags: [testimonios, áreas, incertidumbre]
population: lugares

hypotheses:
  nest:
    label: el ave haya anidado
    short: nido
    plural: tienen nido
    source: el margen que dan los estudios citados en el relato; usamos su extremo inferior
  no_nest:
    label: el ave no haya anidado
    short: sin nido
    plural: no tienen nido

unseen:
  told:
    label: una amiga haya avisado a Jilguero
    short: aviso
    opposite: nadie haya avisado a Jilguero
    opposite_short: sin aviso
    source: una suposición, con un margen elegido por nosotros

evidence:
  sighting:
    label: un observador diga que vio el nido
    statement: un observador dice que vio el nido
    opposite: nadie diga que vio el nido
    short: testimonio
    opposite_short: sin testimonio
    source: la investigación sobre avistamientos falsos citada en el relato; usamos su extremo más prudente
  hearsay:
    label: Jilguero publique un rumor
    statement: Jilguero publica un rumor
    opposite: Jilguero no publique nada
    plural: dan pie a un rumor
    short: rumor
    opposite_short: sin rumor
    source: suposiciones, con márgenes elegidos por nosotros

what_if:
  hearsay_alone:
    label: solo tengamos el rumor
    short: solo el rumor
  high_prior:
    label: solo tengamos el rumor y los nidos sean tan frecuentes como dice el estudio más optimista
    short: solo el rumor, valor inicial máximo
  always_told:
    label: solo tengamos el rumor y la amiga avise siempre
    short: solo el rumor, siempre con aviso
  careful:
    label: solo tengamos el rumor y Jilguero casi nunca invente nada
    short: solo el rumor, pocos inventos

summary: |
  Un testigo, un rumor y un rectángulo que muestra cuánto vale cada uno.

intro: |
  La primavera pasada se oyó cantar a un ave rarísima entre los juncos de una laguna. Cuando por fin se
  organizó la búsqueda, ya se había ido. Ahora la encargada del registro de aves de la provincia tiene que
  escribir una línea en el informe anual: ¿anidó allí, o al menos lo intentó?

  No tiene ni una foto ni una cáscara de huevo. Tiene la palabra de un observador de aves y un rumor que
  publicó en un foro un tal Jilguero, que ni siquiera estuvo allí.

sections:
  question:
    instead: |
      Según los estudios, entre el {{ prior.low }} y el {{ prior.high }} de las visitas como esta acaban en un
      nido, o en un intento de hacerlo. Por prudencia, ella toma el {{ prior }} como probabilidad a priori. Veremos
      cuánto pesa el testigo por sí solo, luego el rumor por sí solo y, al final, los dos juntos.
  strike:
    title: El testimonio descarta dos de los cuatro casos
    before: |
      Una investigación concluye que entre el {{ inputs.evidence.sighting.posterior.nest.high.complement }} y el
      {{ inputs.evidence.sighting.posterior.nest.low.complement }} de los avistamientos como este son falsos. Por
      tanto, son ciertos entre el {{ inputs.evidence.sighting.posterior.nest.low }} y el
      {{ inputs.evidence.sighting.posterior.nest.high }}, y ella vuelve a elegir el extremo prudente.
    after: |
      Ha sido rápido porque la investigación ya se había hecho nuestra pregunta: de todos los *testimonios*
      como este, ¿cuántos eran ciertos? Solo hay que suponer que los lugares estudiados se parecían a esta laguna.
  unseen:
    title: El rumor es de segunda mano
    before: |
      Deja ahora a un lado al testigo y vuelve al {{ prior }}. Jilguero cuenta en el foro que una amiga suya
      vio un nido. Esa amiga no tiene nada que ver con nuestro observador, y nunca se equivoca. Pero ¿de verdad se
      lo dijo? La encargada tiene que hacer tres suposiciones.

      - Si hubo nido, la amiga avisaría a Jilguero {{ unseen.told.likelihood.nest.one_in }} veces. Sin
        nido, no hay nada que contar.
      - Con aviso, Jilguero publicaría el rumor el {{ evidence.hearsay.likelihood.yes }} de las veces.
      - A Jilguero le encantan las historias y, aun sin aviso, lo publicaría el
        {{ evidence.hearsay.likelihood.no }} de las veces.
  scale:
    title: Dibujado a escala, el rumor vale poco
    after: |
      Con el rumor, la probabilidad solo pasa del {{ prior }} al {{ evidence.hearsay.alone }}, porque las dos alturas se
      parecen mucho. Lo que alguien diría a menudo de todos modos es un indicio débil.

      La probabilidad de que la amiga *avisara de verdad* es aún menor. Hacen falta un nido, un aviso y un
      rumor: {{ prior }} × {{ unseen.told.likelihood.nest.fraction }} ×
      {{ evidence.hearsay.likelihood.yes }} = {{ evidence.hearsay.area.a }}. Sobre el mismo total, el
      {{ what_if.hearsay_alone.evidence.hearsay.probability }}, eso representa un
      {{ what_if.hearsay_alone.unseen.told.posterior }}. En el resto de A, Jilguero se lo inventó y
      acertó por casualidad.
  notation:
    before: |
      Lo difícil ya está hecho. Esta es la misma cuenta, tal como la escribiría un libro de texto.
    after: |
      También puedes prescindir del rectángulo. Reparte {{ population }} lugares entre sus cuatro zonas, escribe
      las cantidades seguidas, como una ventaja, y pon ceros en lugar de tachar.

      {{ figure("odds", part="vector", caption="Las mismas cuatro zonas, y la misma respuesta.") }}
  answer:
    title: Las dos pistas juntas
    before: |
      El testigo, por sí solo, daba un {{ evidence.sighting.alone }}, y el rumor, un
      {{ evidence.hearsay.alone }}. Ninguna de las dos fuentes sabe nada de la otra. ¿Cuánto dan juntas?

      {{ section("guess") }}

      Parte de donde nos dejó el testigo y trata el rumor como una pista más.

      - La ventaja a favor del nido es de {{ evidence.sighting.alone }} contra
        {{ evidence.sighting.alone.complement }}, es decir, {{ evidence.sighting.alone.odds }}.
      - Las dos alturas del rumor eran {{ what_if.hearsay_alone.evidence.hearsay.sensitivity }} y
        {{ what_if.hearsay_alone.evidence.hearsay.false_positive_rate }}, es decir, {{ evidence.hearsay.bayes_factor.odds }}.
      - Multiplica izquierda por izquierda y derecha por derecha: sale {{ posterior.odds }}. El lado izquierdo
        es {{ posterior.fraction }} del total.
  what_if:
    title: ¿Podría bastar con el rumor?
    instead: |
      Quita al testigo y parte del valor más alto que dan los estudios. Entonces A es el
      {{ what_if.high_prior.evidence.hearsay.joint.nest }} y B es el
      {{ what_if.high_prior.evidence.hearsay.joint.no_nest }}, así que la probabilidad de que hubiera nido se queda en un
      {{ what_if.high_prior.posterior }}.

      O mantén el valor bajo y olvida que la amiga podría callarse, un paso que es fácil saltarse.
      Entonces A es el {{ what_if.always_told.evidence.hearsay.joint.nest }} y B es el
      {{ what_if.always_told.evidence.hearsay.joint.no_nest }}. El rumor sale favorecido, pero solo llega al
      {{ what_if.always_told.posterior }}.

      {{ figure("what_ifs") }}

      No mezcles las dos preguntas. Solo con el rumor, la probabilidad de que hubiera nido es
      {{ what_if.hearsay_alone.posterior.fraction }}. La de que una amiga avisara de verdad es
      {{ what_if.hearsay_alone.unseen.told.posterior.fraction }}, o un
      {{ what_if.high_prior.unseen.told.posterior }} si partimos del valor alto.
  uncertainty:
    title: Pero algunos números eran suposiciones
    before: |
      ¿Importa que se haya sacado tres números de la manga? Para comprobarlo, demos a cada uno un margen amplio.

      - La amiga avisa: del {{ unseen.told.likelihood.nest.low }} al {{ unseen.told.likelihood.nest.high }}.
      - Rumor con aviso: del {{ evidence.hearsay.likelihood.yes.low }} al {{ evidence.hearsay.likelihood.yes.high }}.
      - Rumor sin aviso: del {{ evidence.hearsay.likelihood.no.low }} al {{ evidence.hearsay.likelihood.no.high }}.

      Dejemos que suban también sus dos cifras prudentes. Con las dos al máximo, el testigo daría por sí solo un
      {{ evidence.sighting.alone.high }}.
    after: |
      Por prudencia, la encargada calculó a la baja. Sus suposiciones apenas importan, porque el veredicto nunca
      dependió del rumor. Pero ninguna simulación arregla un margen mal elegido.
      Si no estás de acuerdo, [pon tus propios números](#try).

outro: |
  La encargada escribe «probablemente anidó» y archiva sus datos junto a la anotación.

  **Ejercicio: supón que Jilguero casi nunca inventa nada.** Sin aviso, solo publica el rumor el
  {{ what_if.careful.evidence.hearsay.likelihood.no }} de las veces. Todo lo demás sigue igual, y el
  rumor es tu única pista. Sigue cada camino que lleva al rumor: multiplica a lo largo de él y suma.

  {{ what_if.careful.section("exercise") }}

  Nuestra simulación da por hecho que las casualidades se compensan. Una racha de doce lanzamientos puede hacer
  que una moneda normal parezca trucada.
  [¿De verdad deja de notarse al cabo de mil?]({filename}../coin.yaml) (en inglés)
