forecast-result-tries =
    { NUMBER($planned) ->
        [1] el número de éxitos en el próximo intento
       *[other] el número de éxitos en los próximos { $planned } intentos
    }
forecast-result-events = el próximo recuento
forecast-result-readings =
    { NUMBER($planned) ->
        [1] la próxima medición
       *[other] la media de las próximas { $planned } mediciones
    }
forecast-result-serial = el próximo número

forecast-coming-tries =
    { NUMBER($planned) ->
        [1] Queda un intento. Llamamos éxito a que { $event }.
       *[other] Quedan { $planned } intentos. En cada uno, llamamos éxito a que { $event }.
    }
forecast-coming-unlabelled =
    { NUMBER($planned) ->
        [1] Queda un intento.
       *[other] Quedan { $planned } intentos.
    }
forecast-coming-events = { CAPITAL($name) }: este recuento aún no se conoce.
forecast-coming-other = { CAPITAL($name) }: este resultado aún no se conoce.

forecast-estimate-title = De la curva a la estimación

forecast-title = Haz un pronóstico
forecast-suppose = Supongamos que el valor real es exactamente { $best }.
forecast-by-hand =
    { $orders ->
        [1] Para hallar la probabilidad de que { $claimed }, multiplica las probabilidades de todos los intentos:
       *[other] Para hallar la probabilidad de que { $claimed }, multiplica las probabilidades de todos los intentos. Después multiplica el resultado por las { $orders } maneras en que puede ocurrir:
    }
forecast-by-poisson = El recuento esperado sería { $expected }. La fórmula de Poisson lo convierte en la probabilidad de que { $claimed }:
forecast-by-call = Entonces solo queda el azar, y la probabilidad de que { $claimed } es { ARTICLE("de", ABOUT($chance)) }. Una hoja de cálculo la da con <code>{ $call }</code>.
forecast-by-counting = Entonces la probabilidad de que { $claimed } es { ARTICLE("de", ABOUT($chance)) }, porque eso se cumple para { $fitting } de los números.
forecast-doubt = Pero no conocemos el valor con certeza.
forecast-rule = Así que calcula de la misma manera el pronóstico de cada valor, multiplícalo por la probabilidad de ese valor y suma.
forecast-table = El pronóstico de cada valor, ponderado con su probabilidad
forecast-head-value = valor
forecast-head-weight = su probabilidad
forecast-head-forecast = × su pronóstico
forecast-head-product = producto
forecast-total = total
forecast-every = Con todos los valores, un programa obtiene { ABOUT($chance) }.
forecast-range-smooth = Con un { $level } de probabilidad, { $label } estará en el intervalo que va { $range }.
forecast-range-stepped = Con al menos un { $level } de probabilidad, { $label } estará en el intervalo que va { $range }.
forecast-range-single = Con al menos un { $level } de probabilidad, { $label } será exactamente { $range }.
forecast-spread-wider = Si solo influyera el azar, la desviación típica del resultado sería { ARTICLE("de", $alone) }. La incertidumbre sobre el valor la eleva a { $full }.
forecast-spread-alike = Aquí la incertidumbre sobre el valor añade poco al azar.
forecast-spread-endless = La incertidumbre sobre el valor hace difícil descartar resultados muy altos.

forecast-figure-alone = Solo con la mejor estimación
forecast-figure-full = Con todos los valores
forecast-caption-one = Cada barra es la probabilidad de un resultado.
forecast-caption-run = Cada barra suma las probabilidades de { $width } resultados consecutivos.
forecast-caption-range = Cada barra es la probabilidad de un intervalo de amplitud { $width }.
forecast-caption-asked = La línea bajo las barras marca la probabilidad de que { $claimed }.
forecast-alt = Dos gráficos de barras para { $label }.
forecast-alt-alone = Solo con la mejor estimación, la probabilidad de que { $claimed } es { ARTICLE("de", $chance) } (intervalo del { $level }: { $range }).
forecast-alt-full = Con todos los valores, esa probabilidad es { ARTICLE("de", $chance) } (intervalo del { $level }: { $range }).
