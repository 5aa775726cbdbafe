estimate-unknown = No conocemos { $label }.
estimate-values-few = Puede valer { EITHER($values) }.
estimate-values-grid = Consideramos { $count } valores posibles, { ARTICLE("de", $low) } { ARTICLE("a", $high) }.
estimate-values-whole = Puede ser cualquier valor entero { ARTICLE("de", $low) } { ARTICLE("a", $high) }.
estimate-values-between = Puede tomar cualquier valor { ARTICLE("entre", $low) } { ARTICLE("y", $high) }.
estimate-values-from = Vale como mínimo { $low }.
estimate-values-to = Vale como máximo { $high }.
estimate-start-flat = Antes de ver los datos, consideramos que todos los valores son igual de probables.
estimate-start-few = Antes de ver los datos, las probabilidades de esos valores son { $chances }.
estimate-start-curve = Antes de ver los datos, nuestro intervalo del { $level } va { $range }.
estimate-start-vague = Antes de ver los datos, damos un peso a cada valor. La distribución es { $weight }.
estimate-source-named = Lo expresamos con una distribución { $prior }.
estimate-source-borrowed = Ponderamos los valores posibles con una distribución: { $prior }.

estimate-stated-mean-sd = Antes de ver los datos, esperamos un valor de { $mean }, con una desviación típica de { $sd }.
estimate-stated-mean-variance = Antes de ver los datos, esperamos un valor de { $mean }. La varianza (el cuadrado de la desviación típica) es { $variance }.
estimate-stated-mean-mode = Antes de ver los datos, esperamos { $mean } en promedio, aunque el valor más probable es { $mode }.
estimate-stated-mode-sd = Antes de ver los datos, creemos que el valor más probable es { $mode }, con una desviación típica de { $sd }.
estimate-stated-mode-variance = Antes de ver los datos, creemos que el valor más probable es { $mode }. La varianza (el cuadrado de la desviación típica) es { $variance }.
estimate-stated-between-sure = Antes de ver los datos, damos un { $sure } de probabilidad a que esté { ARTICLE("entre", $lower) } { ARTICLE("y", $upper) }.
estimate-stated-median-below-sure = Antes de ver los datos, nos parece igual de probable que esté por encima o por debajo { ARTICLE("de", $median) }, y damos un { $sure } de probabilidad a que esté por debajo { ARTICLE("de", $below) }.
estimate-stated-median-above-sure = Antes de ver los datos, nos parece igual de probable que esté por encima o por debajo { ARTICLE("de", $median) }, y damos un { $sure } de probabilidad a que esté por encima { ARTICLE("de", $above) }.

estimate-seen-count = { CAPITAL($label) }: el recuento es { $count }.
estimate-seen-tries = { CAPITAL($name) }: { $hits } de { $tries }.
estimate-unlabelled = haya éxito
    .statement = hay éxito
estimate-exposure-counted = { $amount } { $per }
estimate-exposure-multiple = { $amount } unidades de 1 { $per }
estimate-exposure-one = 1 { $per }
estimate-exposure-plain = un tiempo o espacio igual a { $amount }
estimate-covers =
    { $counts ->
        [1] Ese recuento abarca { $exposure }.
       *[other] Cada recuento abarca { $exposure }.
    }
estimate-reading-error = El error típico de una sola medición es de { $sd }.
estimate-test = Pero los resultados pueden fallar. La probabilidad de que { $event } es { ARTICLE("de", $sensitivity) } en un caso real y { ARTICLE("de", $false) } en cualquier otro.
estimate-more-data-linked = El resto está en la <a href="#inputs">tabla de datos</a>.
estimate-more-data-unlisted = Hay más datos, además de estos.
estimate-serials = Suponemos que la numeración empieza en 1 y no tiene huecos, y que todos los números tienen la misma probabilidad de aparecer, aunque ya hayan aparecido.
estimate-pooled = Juntamos estos resultados, lo que supone que detrás de todos hay un mismo valor.
estimate-total-tries = En total son { $hits } de { $tries }.
estimate-total-events = Los recuentos suman { $count } y, entre todos, abarcan { $exposure }.
estimate-total-readings-alike = La media de varias mediciones es más precisa que una sola. Aquí es { $mean }, con un error típico de { $sd } ÷ √{ $count }, es decir, cerca de { $error }.
estimate-total-readings-mixed = Si damos a cada medición un peso de 1 ÷ su error al cuadrado, la media es { $mean }. Su error típico es 1 ÷ √(peso total), es decir, cerca de { $error }.

estimate-curve-title-data = ¿Qué valor explica mejor los datos?
estimate-curve-title-none = Lo que creemos por ahora
estimate-no-data = Aún no hay datos, así que solo tenemos la creencia inicial. Cada resultado hará subir los valores que lo predigan bien y bajar los demás.
estimate-plan-all = Trata los valores posibles como explicaciones rivales.
estimate-plan-few = Supongamos por ahora que solo hay cinco valores posibles: { $values }.
estimate-plan-starts = La figura da a cada uno una probabilidad inicial, proporcional a lo que creíamos al principio.
estimate-plan-ask = ¿Qué probabilidad asigna cada uno a lo observado?
estimate-rule = Multiplica la probabilidad inicial de cada valor por la que ese valor asigna a lo observado. Después divide entre el total, para que las probabilidades sumen 100 %. Esa es la regla de Bayes.
estimate-choose = Para hacerlo por tu cuenta, elige cinco valores a distancias iguales que cubran todo lo razonable. Si la pregunta fija un límite, haz que caiga a medio camino entre dos de ellos.
estimate-to-curve = Con más valores hay más cuentas, pero ninguna idea nueva. Con todos, las barras se funden en una curva.
estimate-area = La probabilidad de un intervalo es la fracción del área bajo la curva que le corresponde.
estimate-credible = Quita dos colas de igual probabilidad, una en cada extremo, hasta quedarte con el { $level } central: ese tramo se llama <dfn>intervalo de credibilidad</dfn>.
estimate-credible-narrowest = Ve tomando los valores más probables hasta reunir el { $level }: el tramo que cubren se llama <dfn>intervalo de credibilidad</dfn>.

estimate-add-beta = Con nuestra curva inicial, { $curve }, hay un atajo. Suma los éxitos ({ $alpha }) a su primer número y los fracasos ({ $beta }) al segundo:
estimate-add-gamma = Con nuestra curva inicial, { $curve }, hay un atajo. Suma el recuento a su primer número, y el tiempo o espacio que abarca, al segundo:
estimate-add-normal = Con una campana de Gauss como la nuestra hay un atajo. Da un peso a la distribución inicial y otro a los datos. Cada peso es 1 dividido entre el cuadrado de su desviación típica o de su error típico:
estimate-added-beta = Así que ahora la curva es <strong>{ $curve }</strong>. Su media es el primer número dividido entre la suma de los dos:
estimate-added-gamma = Así que ahora la curva es <strong>{ $curve }</strong>. Su media es el primer número dividido entre el segundo:
estimate-added-normal = El peso de la nueva curva es la suma de los dos. Su media se obtiene ponderando con ellos la media inicial y la de los datos:
estimate-add-name-alpha = alfa
estimate-add-name-beta = beta
estimate-add-name-shape = forma
estimate-add-name-rate = tasa
estimate-add-name-start = peso inicial
estimate-add-name-data = peso de los datos

estimate-suppose = Probemos con un valor para { $label }: { $value }.
estimate-working-test = Cuentan tanto los casos reales como las falsas alarmas: { $share } × { $sensitivity } + { $rest } × { $false } da { $hit }.
estimate-working-try = Entonces la probabilidad de que { $event } es { ARTICLE("de", $hit) }, y la de lo contrario, { ARTICLE("de", $miss) }.
estimate-working-tries =
    { $orders ->
        [1] Entonces, en cada intento, la probabilidad de que { $event } es { ARTICLE("de", $hit) }, y la de lo contrario, { ARTICLE("de", $miss) }. Multiplica las probabilidades de todos los intentos:
       *[other] Entonces, en cada intento, la probabilidad de que { $event } es { ARTICLE("de", $hit) }, y la de lo contrario, { ARTICLE("de", $miss) }. Multiplica las probabilidades de todos los intentos. Después multiplica el resultado por las { $orders } maneras de obtener { $hits } de { $tries }:
    }
estimate-working-tries-many = Entonces, en cada intento, la probabilidad de que { $event } es { ARTICLE("de", $hit) }. Una hoja de cálculo da la de obtener exactamente { $hits } de { $tries } con <code>{ $call }</code>.
estimate-working-serial =
    { NUMBER($size) ->
        [1] Entonces solo puede aparecer un número:
       *[other] Entonces pueden aparecer { $size } números, y el nuestro es solo uno de ellos:
    }
estimate-working-serials =
    { NUMBER($size) ->
        [1] Entonces solo puede aparecer un número. Multiplica las probabilidades de los { $count } que hemos visto:
       *[other] Entonces cada vez puede salir cualquiera de los { $size } números. Multiplica las probabilidades de los { $count } que hemos visto:
    }
estimate-ruled-out = Con un valor menor que { $largest }, eso sería imposible.
estimate-orders-cancel = El factor { $orders } es el mismo para todos los valores, así que omitirlo no cambiaría ninguna respuesta.
estimate-working-exposure = Entonces el recuento esperado es { $rate } × { $exposure }, es decir, { $expected }.
estimate-working-events = Para sucesos que ocurren al azar, la fórmula de Poisson convierte el recuento esperado, { $expected }, en la probabilidad de contar exactamente { $count }. En ella aparece el número <i>e</i>, que vale aproximadamente { 2.718 }:
estimate-working-events-many = Para sucesos que ocurren al azar, una hoja de cálculo da la probabilidad de contar exactamente { $count } con <code>{ $call }</code>.
estimate-working-readings = Entonces nuestro resultado, { $mean }, se aleja { $gap } de ese valor, y el error típico es { $error }. Divide lo primero entre lo segundo, eleva al cuadrado y halla la mitad: sale { $power }. Los errores siguen una campana de Gauss, y la tecla <i>e</i><sup>x</sup> de la calculadora da su altura:
estimate-predicts-times =
    { NUMBER($times) ->
        [1] Así que, con un valor { ARTICLE("de", $value) }, lo observado ocurre { ABOUT($times) } vez de cada { $base }.
       *[other] Así que, con un valor { ARTICLE("de", $value) }, lo observado ocurre { ABOUT($times) } veces de cada { $base }.
    }
estimate-predicts-nearly-always = Así que, con un valor { ARTICLE("de", $value) }, lo observado ocurre casi siempre.
estimate-predicts-measurement = Así que la verosimilitud de este valor es { ARTICLE("de", $chance) }, si damos un 100 % al que coincide exactamente con lo medido.

estimate-call-binomial = DISTR.BINOM.N({ $arguments })
estimate-call-poisson = POISSON.DIST({ $arguments })
estimate-call-normal = DISTR.NORM.N({ $arguments })
estimate-call-root = RAIZ({ $number })
estimate-call-true = VERDADERO
estimate-call-false = FALSO

estimate-answer-title = De la curva a la respuesta
estimate-by-mean = Para dar una sola estimación, multiplica cada valor por su probabilidad y suma.
estimate-by-median = Para dar una sola estimación, toma la mediana: es igual de probable que el valor real esté por encima o por debajo de ella.
estimate-five-mean = Nuestros cinco valores dan una aproximación:
estimate-best = La mejor estimación es <strong>{ $best }</strong>.
estimate-best-of = La mejor estimación { ARTICLE("de", $label) } es <strong>{ $best }</strong>.
estimate-best-all = Un programa hace lo mismo con todos los valores y obtiene la mejor estimación: <strong>{ $best }</strong>.
estimate-interval-smooth = Con un { $level } de probabilidad, el valor real está en el intervalo que va { $range }.
estimate-interval-stepped = Con al menos un { $level } de probabilidad, el valor real está en el intervalo que va { $range }.
estimate-interval-single = Con al menos un { $level } de probabilidad, el valor real es exactamente { $range }.
estimate-interval-narrowest = Ningún intervalo más estrecho reúne tanta probabilidad.
estimate-peak = El valor más probable es { $peak }, pero en la estimación cuentan también todos los demás.
estimate-by-forecast = Para predecir, haz lo mismo con el pronóstico de cada valor: multiplícalo por la probabilidad de ese valor y suma.
estimate-by-adding = Para responder a nuestra pregunta, suma las probabilidades de los valores que cumplen la condición.
estimate-five-add =
    { $parts ->
        [1] Solo la cumple uno de los cinco, así que una respuesta aproximada es { $chance }.
       *[other] Nuestros cinco valores dan una respuesta aproximada: { $sum } = { $chance }.
    }
estimate-chance = La probabilidad de que { $asked } es { ARTICLE("de", $chance) }.
estimate-one-count = Eso vale para el promedio a largo plazo. Para un recuento concreto (1 { $per }), en el que también influye el azar, la probabilidad es { ARTICLE("de", $chance) }.
estimate-exact-rates = Aquí damos por exactas las tasas de error de la prueba. Si también son inciertas, el intervalo podría ser demasiado estrecho.
estimate-misfit-many = <strong>Desconfía de las tasas declaradas para la prueba.</strong> Hemos contado { $count }, pero según esas tasas, sea cual sea la proporción, esperaríamos como máximo { ABOUT($expected) }.
estimate-misfit-few = <strong>Desconfía de las tasas declaradas para la prueba.</strong> Hemos contado { $count }, pero según esas tasas, sea cual sea la proporción, esperaríamos como mínimo { ABOUT($expected) }.

estimate-steps-title = Qué ha cambiado con los datos
estimate-steps-chain = También podemos tomar los resultados de uno en uno, partiendo cada vez de donde nos dejó el anterior. Se llega a lo mismo.
estimate-steps-change = Antes de ver los datos, el intervalo del { $level } era este: { $before }. Ahora es este otro: { $after }.
estimate-steps-bounded = Antes de los datos, nuestra creencia era demasiado vaga para dar un intervalo del { $level }. Ahora el intervalo es este: { $after }.

estimate-rival-title-matters = El punto de partida aún importa
estimate-rival-title-little = Otro punto de partida da casi lo mismo
estimate-rival-none = Quien parta de otra creencia puede llegar a otra respuesta.
estimate-rival-flat = Supongamos que otra persona empieza creyendo que todos los valores son igual de probables.
estimate-rival-peak = Supongamos que otra persona parte de una creencia que tiene el máximo en { $peak } y baja en línea recta hasta anularse { ARTICLE("en", $low) } y { ARTICLE("en", $high) }.
estimate-rival-inverse = Supongamos que otra persona empieza creyendo que un tamaño doble es la mitad de probable.
estimate-rival-root = Supongamos que otra persona empieza creyendo que una tasa cuatro veces mayor es la mitad de probable.
estimate-rival-bell = Supongamos que otra persona parte de una campana de Gauss: espera { $mean }, con una desviación típica de { $sd }.
estimate-rival-starts = A nuestros cinco valores les asigna estas probabilidades iniciales: { $starts }. Con ellas, su estimación aproximada es { $mean }.
estimate-rival-best = Con todos los valores, su mejor estimación es <strong>{ $theirs }</strong>, mientras que la nuestra es { $ours }.
estimate-rival-chance = Su respuesta a la pregunta { ARTICLE("es", $theirs) }; la { ARTICLE("nuestra,", $ours) }.

estimate-range = { ARTICLE("de", $lower) } { ARTICLE("a", $upper) }
estimate-row-range = intervalo del { $level }: { $range }
estimate-figure-title = { CAPITAL($label) }
estimate-figure-few = Prueba con cinco valores
estimate-figure-many = Lo mismo con veinte
estimate-figure-every = Y con todos los valores
estimate-figure-value = si el valor es
estimate-figure-start = probabilidad inicial
estimate-figure-likelihood-chance = × probabilidad de lo observado
estimate-figure-likelihood-rare = × prob. de lo observado, por cada { $base }
estimate-figure-likelihood-fit = × verosimilitud relativa
estimate-figure-product = = producto
estimate-figure-divided = ÷ el total, { $total }, da la probabilidad actual
estimate-figure-result = = probabilidad actual, al dividir entre el total
estimate-figure-nearly-none = ≈0
estimate-figure-before = antes
estimate-figure-after = después
estimate-figure-now = por ahora
estimate-figure-best = estimación: { $best }
estimate-figure-interval = intervalo del { $level }
estimate-figure-asked = probabilidad de que { $asked }
estimate-figure-stage =
    { $pieces ->
        [0] antes de los datos
        [1] tras un resultado más
       *[other] tras { SPELLED($pieces) } resultados más
    }

estimate-caption-height = A más altura, más probabilidad.
estimate-caption-rows = A más altura, más probabilidad. Cada fila tiene su propia escala vertical.
estimate-caption-asked = El color más intenso marca los valores por los que preguntamos.
estimate-caption-interval = El color más intenso marca el intervalo.
estimate-alt-curve = Un gráfico de lo que creemos sobre { $label }.
estimate-alt-column = { ARTICLE("Para", $value) }: probabilidad inicial, { $start }; verosimilitud, { $likelihood }; producto, { $product }; probabilidad actual, { $after }.
estimate-alt-total = Los productos suman { $total }.
estimate-alt-stage = { CAPITAL($stage) }, el intervalo del { $level } es este: { $range }.
