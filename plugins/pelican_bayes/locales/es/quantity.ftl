quantity-share = la proporción
quantity-size = el tamaño
quantity-rate = la tasa
quantity-measurement = la medida

quantity-ask = ¿Cuál es { $label }?
quantity-meaning = Es decir, nos interesa la posibilidad de que { $claimed }.
quantity-long-run = Hablamos del promedio a largo plazo, no de un recuento concreto.

quantity-above = { $label } sea mayor { ARTICLE("que", $low) }
    .statement = { $label } es mayor { ARTICLE("que", $low) }
quantity-below = { $label } sea menor { ARTICLE("que", $high) }
    .statement = { $label } es menor { ARTICLE("que", $high) }
quantity-at-least = { $label } sea como { ARTICLE("mínimo", $low) }
    .statement = { $label } es como { ARTICLE("mínimo", $low) }
quantity-at-most = { $label } sea como { ARTICLE("máximo", $high) }
    .statement = { $label } es como { ARTICLE("máximo", $high) }
quantity-exactly = { $label } sea exactamente { $low }
    .statement = { $label } es exactamente { $low }
quantity-from-to = { $label } esté { ARTICLE("entre", $low) } { ARTICLE("y", $high) }, ambos incluidos
    .statement = { $label } está { ARTICLE("entre", $low) } { ARTICLE("y", $high) }, ambos incluidos
quantity-between = { $label } esté { ARTICLE("entre", $low) } { ARTICLE("y", $high) }
    .statement = { $label } está { ARTICLE("entre", $low) } { ARTICLE("y", $high) }

quantity-seen-numbers = { $label }: { $numbers }
    .statement = { $label }: { $numbers }
quantity-seen-mean = { $label }: media de { $mean } (mediciones: { $count })
    .statement = { $label }: media de { $mean } (mediciones: { $count })
quantity-seen-many = { $label }: { $count } números, con una media de { $mean }
    .statement = { $label }: { $count } números, con una media de { $mean }

quantity-prior-flat = uniforme
quantity-prior-peak = triangular, con el máximo en { $peak }
quantity-prior-beta = beta de parámetros α = { $alpha } y β = { $beta }
quantity-prior-gamma = gamma de parámetros { $shape } (forma) y { $rate } (tasa)
quantity-prior-gamma-scale = gamma, con forma { $shape } y escala { $scale }, es decir, tasa { $rate }
quantity-prior-normal = normal de media { $mean } y desviación típica { $sd }
quantity-prior-power = proporcional al valor elevado a { $power }
quantity-prior-listed = una lista de pesos, uno por valor

quantity-curve-beta = Beta({ $alpha }; { $beta })
quantity-curve-gamma = Gamma({ $shape }; { $rate })
quantity-curve-normal = Normal(media { $mean }; desviación típica { $sd })

quantity-stated-mean-sd = { $curve }, elegida para que tenga media { $mean } y desviación típica { $sd }
quantity-stated-mean-variance = { $curve }, elegida para que tenga media { $mean } y varianza { $variance }
quantity-stated-mean-mode = { $curve }, elegida para que tenga media { $mean } y el máximo en { $mode }
quantity-stated-mode-sd = { $curve }, elegida para que tenga el máximo en { $mode } y desviación típica { $sd }
quantity-stated-mode-variance = { $curve }, elegida para que tenga el máximo en { $mode } y varianza { $variance }
quantity-stated-between-sure = { $curve }, elegida para que el { $sure } de su área quede { ARTICLE("entre", $lower) } { ARTICLE("y", $upper) }
quantity-stated-median-below-sure = { $curve }, elegida para que la mitad de su área quede por debajo { ARTICLE("de", $median) }, y el { $sure }, por debajo { ARTICLE("de", $below) }
quantity-stated-median-above-sure = { $curve }, elegida para que la mitad de su área quede por encima { ARTICLE("de", $median) }, y el { $sure }, por encima { ARTICLE("de", $above) }

quantity-input-from = Menor valor que puede tomar { $given }
quantity-input-to = Mayor valor que puede tomar { $given }
quantity-input-step = Distancia entre un valor posible y el siguiente
quantity-input-over = Tiempo o espacio que abarca cada recuento, para «{ $event }»
quantity-input-sd = Desviación típica de una medición, para «{ $event }»
quantity-input-readings = Número de mediciones promediadas, para «{ $event }»
quantity-input-tries = Número de intentos que quedan, para «{ $event }»
quantity-true-case = sea un caso real
    .statement = es un caso real
quantity-other-case = no sea un caso real
    .statement = no es un caso real

quantity-answer-mean = La media { ARTICLE("de", $label) } es { $value }, y el intervalo del { $level } va { ARTICLE("de", $lower) } { ARTICLE("a", $upper) }.
quantity-answer-median = La mediana { ARTICLE("de", $label) } es { $value }, y el intervalo del { $level } va { ARTICLE("de", $lower) } { ARTICLE("a", $upper) }.
