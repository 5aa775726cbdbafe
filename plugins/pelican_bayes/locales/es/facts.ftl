facts-start = De entrada, la probabilidad de que { $first } es { ARTICLE("de", $size) }.
facts-start-both = Hay dos posibilidades: que { $first } o que { $second }. De entrada, la probabilidad de la primera es { ARTICLE("de", $size) }, y la de la segunda, { ARTICLE("de", $rest) }.
facts-start-counts =
    Hay { NUMBER($total) ->
        [many] { $total } de
       *[other] { $total }
    } { $noun }. El número de casos favorables a que { $first } es { $size }, y el de casos favorables a que { $second }, { $rest }.
facts-start-with-verbs =
    { $agreement ->
        [1] Del total de { $noun }, { $size } { COUNTED($first, $agreement) }; el resto { COUNTED($second, 2) }.
       *[other] La proporción de { $noun } que { COUNTED($first, 2) } es { ARTICLE("de", $size) }; el resto { COUNTED($second, 2) }.
    }
facts-start-counts-with-verbs =
    De { NUMBER($total) ->
        [many] { $total } de
       *[other] { $total }
    } { $noun }, { $size } { COUNTED($first, $size) } y { $rest } { COUNTED($second, $rest) }.

facts-if-so = Si es así, la probabilidad de que { $event } es { ARTICLE("de", $rate) }. En caso de que { $second }, es { ARTICLE("de", $other) }.
facts-if-so-repeated = Si es así, la probabilidad de que { $event } es { ARTICLE("de", $rate) } cada vez. En caso de que { $second }, es { ARTICLE("de", $other) }.
facts-chance-with-verbs = Si { COUNTED($group, 2) }, { COUNTED($event, 2) } con una probabilidad { ARTICLE("de", $rate) }; si no, con una { ARTICLE("de", $other) }.
facts-count-with-verbs = En el grupo «{ NAME($group) }», { $rate } { COUNTED($event, $rate) }, frente a { $other } en el resto.
facts-pair = La probabilidad de que { $event } es { ARTICLE("de", $rate) } en caso de que { $first }; si no, es { ARTICLE("de", $other) }.
facts-pair-repeated = Cada vez, la probabilidad de que { $event } es { ARTICLE("de", $rate) } en caso de que { $first }; si no, es { ARTICLE("de", $other) }.

facts-own = Por otra parte, la probabilidad de que { $event } es { ARTICLE("de", $rate) }.
facts-factor = Que { $event } es { ABOUT($times) } veces más probable en el caso «{ NAME($favoured) }» que en el caso «{ NAME($other) }».
facts-answer = En caso de que { $seen }, y sin más pistas, la probabilidad de «{ NAME($group) }» es { ARTICLE("de", $chance) }.
facts-many = Hay { $count } posibilidades, desde «{ NAME($first) }» hasta «{ NAME($last) }».
facts-members = Estos son los casos favorables a que { $asked }: { $names }.
facts-middles =
    { $count ->
        [one] De uno de los números solo sabemos entre qué valores está, así que usamos el punto medio.
       *[other] De { SPELLED($count) } de los números solo sabemos entre qué valores están, así que usamos los puntos medios.
    }

facts-caption-start = Solo una de estas { SPELLED($count) } posibilidades es cierta
facts-caption-chance = Probabilidad de cada resultado en cada caso
facts-caption-count = Cuántas veces se da cada resultado
facts-caption-weight = Cómo encaja cada caso con cada pista: un número doble significa el doble de probable
facts-caption-ratio = Razones de verosimilitud: cuántas veces más probable es un resultado en un caso que en otro
facts-long-table = Los datos, en una tabla de { $count } filas
facts-possibility = { NAME($group) } <small>que { $group }</small>
facts-result = Que { $event }
facts-if = caso «{ NAME($group) }»
facts-yes = sí
facts-no = no
facts-head-start = Probabilidad inicial
facts-head-start-count = Total de { $noun }
facts-head-chance = En ese caso, probabilidad de que { $event }
facts-head-count = Casos favorables a que { $event }
facts-note-repeated = <small>cada vez</small>
facts-note-after_earlier = <small>tras las pistas anteriores</small>
facts-note-awaited = <small>aún no se sabe</small>

facts-joint-caption = Proporciones sobre el total de { $noun }
facts-joint-caption-per =
    De cada { NUMBER($whole) ->
        [many] { $whole } de
       *[other] { $whole }
    } { $noun }
facts-joint-total = Total
facts-joint-per = { $part } por cada { $whole }
facts-joint-priors = Los totales dan las probabilidades iniciales.
facts-joint-other-priors = Nuestra pregunta no parte de estos totales, sino de otras probabilidades.
facts-joint-scaled = Están redondeados y suman { $total }, así que dividimos cada uno entre esa suma.
facts-joint-rate =
    Al dividir una proporción entre su total se obtiene la probabilidad de ese resultado en ese caso. Para «{ NAME($group) }», { $part } dividido entre
    { $total } da { ABOUT($rate) }.

facts-inputs-title = De dónde salen los números
facts-inputs-caption = Los datos de partida, con los que se calcula todo lo demás
facts-inputs-name = Dato
facts-inputs-value = Valor
facts-inputs-prior = Distribución a priori para { $label }
facts-inputs-seen = { CAPITAL(CLAUSE("", "que", $seen)) }
facts-inputs-result = Resultado de «{ $name }»
facts-value-range = { $value } <small>entre { $low } y { $high }</small>
facts-value-interval = { $value } <small>intervalo de confianza: de { $low } a { $high }</small>
facts-value-equal = { $value } <small>a partes iguales</small>
facts-value-implied = { $value } <small>se deduce de los demás</small>
facts-value-observed = observado
facts-value-awaited = aún no se sabe
facts-source = <small class="bayes-source">Fuente: { $source }</small>
facts-download-scenario = Descarga el archivo con el que se generó este artículo
facts-download-figures = Descarga una figura:

facts-figure-of-what-if = { $figure }, en caso de que { $label }
facts-figure-numbered = { $figure } ({ $number })
facts-figure-area = Los casos como áreas
facts-figure-causes = Causas y efectos
facts-figure-curves = Las curvas, una junto a otra
facts-figure-decision = Cuándo actuar
facts-figure-difference = La diferencia entre los dos casos
facts-figure-distribution = Cada probabilidad, antes y después
facts-figure-estimate = La estimación como curva
facts-figure-estimate_steps = La estimación, paso a paso
facts-figure-estimate_table = El cálculo con unos pocos valores
facts-figure-groups = Los grupos, uno junto a otro
facts-figure-halves = El rectángulo dividido en dos
facts-figure-icons = Los casos, uno por uno
facts-figure-ladder = La probabilidad, pista a pista
facts-figure-nomogram = Del antes al después, en línea recta
facts-figure-odds = La ventaja, antes y después
facts-figure-outcomes = Qué significaría cada resultado
facts-figure-forecast = Los próximos resultados
facts-figure-prediction = El pronóstico
facts-figure-prior = La respuesta con otras probabilidades a priori
facts-figure-prior_curve = La respuesta en función de la probabilidad a priori
facts-figure-quarters = El rectángulo dividido en cuatro
facts-figure-ranking = Las posibilidades, en orden
facts-figure-routes = Los caminos que llevan a la pista
facts-figure-schematic = El rectángulo, paso a paso
facts-figure-settling = Cómo se estabiliza la respuesta
facts-figure-simulation = Las respuestas simuladas
facts-figure-struck = El rectángulo después de la pista
facts-figure-tornado = Qué dato influye más
facts-figure-tree = El diagrama de árbol
facts-figure-what_ifs = Comparación de las variantes
facts-figure-whole = El rectángulo entero
