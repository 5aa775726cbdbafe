intuition-guess = Antes de seguir, ¿tú qué dirías?
intuition-guess-check = Comprobar
intuition-guess-right = Has acertado.
intuition-guess-high = Tu respuesta es demasiado alta.
intuition-guess-low = Tu respuesta es demasiado baja.
intuition-guess-wrong = Esa no es la más probable.
intuition-guess-began = Esa era la más probable al principio, pero ya no lo es.
intuition-guess-fits = Esa es la que mejor encaja con lo observado, pero de entrada era demasiado improbable.
intuition-guess-slip = ¿Pensabas { ARTICLE("en", $value) }?
intuition-guess-show = Ver la respuesta
intuition-guess-solution = La opción correcta es «{ $choice }».
intuition-choice-top = { $low } o más
intuition-choice-between = { ARTICLE("De", $low) } { ARTICLE("a", $high) }
intuition-choice-bottom = Menos { ARTICLE("de", $high) }
intuition-choice-hypothesis = Que { $group }
intuition-mark-prior = <small>antes</small> { $chance }
intuition-mark-lure = <small>la trampa</small> { $chance }
intuition-mark-threshold = <small>para actuar</small> { $chance }
intuition-mark-answer = <small>respuesta</small> { $chance }

intuition-title = ¿Por qué { ARTICLE("no", $lure) }?

intuition-reversed = Ese { $lure } responde a la pregunta inversa: <em>suponiendo</em> que { $asked }, ¿cuál es la probabilidad de que { $seen }?
intuition-reversed-with-verbs = Ese { $lure } responde a la pregunta inversa: de los casos en que { COUNTED($asked, 2) }, ¿en qué proporción { COUNTED($seen, 2) }?
intuition-same-part = Ahí se toma { $both } sobre un total { ARTICLE("de", $size) }. Nuestra pregunta toma esa misma cantidad, { $both }, sobre el total que encaja con lo observado: { $kept }.
intuition-outnumbered = Un porcentaje menor puede pesar más si su grupo es más grande{ ARTICLE(":", $rate) } { ARTICLE("de", $size) } es más { ARTICLE("que", $other_rate) } { ARTICLE("de", $other_size) }.

intuition-rival_reversed =
    <em>Suponiendo</em> que { $rival }, la probabilidad de que { $seen } es { ARTICLE("de", $rate) }.
    Es tentador invertir la frase y dar como respuesta lo que falta, { $lure }.
    Pero así se olvida lo probable que era cada lado al principio.
intuition-rival-count =
    Entre { NUMBER($size) ->
        [many] { $size } de
       *[other] { $size }
    } { $noun }, ese porcentaje todavía da { ABOUT($kept) }, frente a { ABOUT($both) } en «{ NAME($asked) }».

intuition-even =
    Quedan { SPELLED($left) } posibilidades y empezaron igualadas, así que es tentador responder { $asked } de { $left }.
    Pero ya no están igualadas. La probabilidad de lo observado es { ARTICLE("de", $high) } en el caso «{ NAME($best) }» y solo { ARTICLE("de", $low) } en el caso «{ NAME($worst) }».

intuition-prior_forgotten =
    Es tentador fijarse solo en lo observado, { $rate } frente a { $other_rate }, y responder { $rate } ÷ ({ $rate } + { $other_rate }), que da { ABOUT($lure) }.
    Sería correcto si los dos lados hubieran empezado igualados, pero empezaron con { $prior } y { $other_prior }.

intuition-averaged =
    Por separado, una pista { ARTICLE("da", $first) }, y la { ARTICLE("otra,", $second) }, así que es tentador quedarse a medio camino, { ARTICLE("en", $lure) }.
    Pero las dos superan el valor inicial, { $prior }. Cada una hace subir la probabilidad, y la segunda parte de donde la dejó la primera.
intuition-unmoved =
    Cada pista da { $lure } por separado, así que puede parecer que la segunda no aporta nada.
    Pero la segunda parte de ahí, no { ARTICLE("de", $prior) }, y vuelve a hacer subir la probabilidad.

intuition-start-title = El punto de partida también importa
intuition-start = La respuesta no solo depende de lo observado, sino también de la probabilidad inicial. Aquí empieza { ARTICLE("en", $prior) } y termina { ARTICLE("en", $answer) }.
