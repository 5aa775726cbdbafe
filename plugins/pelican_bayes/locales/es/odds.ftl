odds-title = De la probabilidad a la ventaja
odds-definition =
    Una probabilidad compara una parte con el todo. La <dfn>ventaja</dfn> compara las partes entre sí, como en las apuestas:
    si van mitad y mitad, es de 1 : 1 («uno a uno»), y con tres casos favorables de cada cuatro, de 3 : 1. Solo importa la razón entre los dos números.
odds-bayes-factor =
    Una pista multiplica la ventaja por su <dfn>factor de Bayes</dfn>, que indica cuántas veces más probable es esa pista
    en el primer caso que en el segundo.

odds-start =
    Al principio, la ventaja de «{ NAME($asked) }» frente a «{ NAME($rival) }» es de { $pro } contra { $con }, es decir, { ABOUT($odds) }.
odds-start-explained =
    La <dfn>ventaja</dfn> compara dos posibilidades, como en las apuestas. Al principio, la de «{ NAME($asked) }» frente a «{ NAME($rival) }» es de { $pro } contra
    { $con }, es decir, { ABOUT($odds) }.
odds-start-list = La ventaja inicial entre { $names } es de { ABOUT($odds) }.
odds-start-list-explained =
    La <dfn>ventaja</dfn> da a cada posibilidad un número proporcional a su probabilidad. Entre { $names }, al principio es de
    { ABOUT($odds) }.
odds-end = Tras lo observado, queda en { ABOUT($odds) }.
odds-growth-multiplies =
    La probabilidad ha pasado de { $part } de cada { $whole } a { $new_part } de cada { $new_whole }, así que se ha
    multiplicado por { ABOUT($growth) }. Ese número depende del punto de partida. La ventaja se ha multiplicado
    por <strong>{ ABOUT($times) }</strong>.
odds-growth-divides =
    La probabilidad ha pasado de { $part } de cada { $whole } a { $new_part } de cada { $new_whole }, así que se ha
    dividido entre { ABOUT($growth) }. Ese número depende del punto de partida. La ventaja se ha dividido entre
    <strong>{ ABOUT($times) }</strong>.

odds-rule-title = Multiplica la ventaja
odds-rule-title-counted = Un camino más corto: la ventaja
odds-evidence-title = Cada pista multiplica la ventaja
odds-list-rule = Multiplica cada número por la probabilidad que esa posibilidad asigna a lo observado.
odds-each-clue = Cada pista la multiplica por el cociente de sus probabilidades en los dos casos.
odds-cancel =
    Escribe el teorema de Bayes para cada hipótesis y divide una expresión entre la otra. Las dos tienen el mismo
    denominador, así que se simplifica:
odds-cancelled =
    De las dos fracciones que quedan, la primera es la ventaja de la que partimos. La segunda se llama
    <dfn>factor de Bayes</dfn>.
odds-term-before = ventaja a priori
odds-term-after = ventaja a posteriori
odds-term-factor = factor de Bayes

odds-chances-multiplies =
    La probabilidad de que { $seen } es { ARTICLE("de", $pro) } en el caso «{ NAME($asked) }» y { ARTICLE("de", $con) } en el caso «{ NAME($rival) }», así que
    la ventaja se multiplica por <strong>{ ABOUT($times) }</strong>.
odds-chances-divides =
    La probabilidad de que { $seen } es { ARTICLE("de", $pro) } en el caso «{ NAME($asked) }» y { ARTICLE("de", $con) } en el caso «{ NAME($rival) }», así que
    la ventaja se divide entre <strong>{ ABOUT($times) }</strong>.
odds-each-multiplies = Cada vez que { $result }, multiplica la ventaja por <strong>{ ABOUT($times) }</strong>.
odds-each-divides = Cada vez que { $result }, divide la ventaja entre <strong>{ ABOUT($times) }</strong>.
odds-each-other-multiplies = En cada uno de los demás intentos, multiplícala por <strong>{ ABOUT($times) }</strong>.
odds-each-other-divides = En cada uno de los demás intentos, divídela entre <strong>{ ABOUT($times) }</strong>.
odds-effect-multiplies = El hecho de que { $seen } multiplica la ventaja por <strong>{ ABOUT($times) }</strong>.
odds-effect-divides = El hecho de que { $seen } divide la ventaja entre <strong>{ ABOUT($times) }</strong>.
odds-turns = Por sí sola, esa pista deja una probabilidad { ARTICLE("de", $chance) }, es decir, una ventaja { ARTICLE("de", ABOUT($after)) }. Su factor es esa ventaja dividida entre la inicial: ({ $new_pro } ÷ { $new_con }) ÷ ({ $pro } ÷ { $con }).
odds-effect-none = En los dos casos es igual de probable que { $seen }, así que la ventaja no cambia.
odds-effect-proves = Con estos números, el hecho de que { $seen } descarta «{ NAME($rival) }»: su término se multiplica por cero.
odds-effect-rules_out = Con estos números, el hecho de que { $seen } descarta «{ NAME($asked) }»: su término se multiplica por cero.
odds-effect-moot = Uno de los términos ya es cero, así que el hecho de que { $seen } no cambia nada.
odds-and-so-on = Las demás pistas funcionan igual.
odds-independent = Estamos suponiendo que las pistas son <dfn>independientes</dfn>: si sabes qué posibilidad es la cierta, una pista no te dice nada sobre otra.
odds-linked = En lo que sigue, las probabilidades de cada pista están condicionadas a las pistas anteriores, así que nada se cuenta dos veces.

odds-vector-title = Sin ninguna fórmula
odds-vector =
    Divide cada grupo en dos, según { $seen } o no, y escribe todas las partes seguidas, como una <dfn>ventaja de varios términos</dfn>:
    { ABOUT($entries) }.
odds-vector-zeroed = Pon un cero en todo lo que no ocurrió: <strong>{ ABOUT($entries) }</strong>.

odds-vector-panel = Anula lo que no ocurrió
odds-product-panel = Multiplica en cada columna
odds-before = ventaja inicial
odds-after = ventaja final
odds-line =
    { $times ->
        [1] { NAME($result) }
       *[other] { NAME($result) }, { $times } veces
    }
odds-line-chances =
    { $times ->
        [1] { NAME($result) }: { $chances }
       *[other] { NAME($result) }, { $times } veces: { $chances }
    }
odds-other-clues =
    { NUMBER($count) ->
        [1] la otra pista
       *[other] las otras { SPELLED($count) } pistas
    }
odds-vector-stops = El primer panel omite algunas pistas y termina en «{ NAME($seen) }».
odds-powers = El exponente indica cuántas veces hay que multiplicar.
odds-to-chance = Para pasar de la ventaja a la probabilidad, divide un término entre la suma de todos.
odds-to-chance-worked = Para pasar de la ventaja a la probabilidad, divide un término entre la suma de todos: { $sum }.
odds-scaled = Solo importan las proporciones, así que los productos se ajustan para que sumen 100 %.
odds-simplified = Solo importa la razón, así que los productos se pueden simplificar.
odds-alt-line = Se multiplica por { ABOUT($odds) } ({ $line }).

odds-ladder-summary = La probabilidad tras cada pista
odds-chance-title = Probabilidad de que { $asked }
odds-ladder-start = al principio
odds-ladder-none = sin cambio
odds-ladder-proves = seguro
odds-ladder-rules_out = descartado
odds-ladder-caption = Cada flecha multiplica o divide la ventaja. A factores iguales, pasos iguales.
odds-ladder-certainty = La certeza queda fuera de la escala.
odds-ladder-alt = { CAPITAL($step) }: { $chance }.
