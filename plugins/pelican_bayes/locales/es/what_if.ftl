what_if-title = Cambiemos el enunciado
what_if-title-exercises = Ahora tú
what_if-suppose = <strong>¿Y { CLAUSE("si", "en caso de que", $label) }?</strong>
what_if-exercise-suppose = <strong>Ejercicio: ¿y { CLAUSE("si", "en caso de que", $label) }?</strong>
what_if-named = <strong>{ CAPITAL(STATEMENT($label)) }.</strong>
what_if-exercise-named = <strong>Ejercicio: { STATEMENT($label) }.</strong>
what_if-ask-act = ¿Actuamos ahora?

what_if-show-answer = Ver la respuesta
what_if-changes = Qué cambia
what_if-more = Más variantes
what_if-details = Qué cambia en cada una

what_if-dropped = Prescindimos de «{ $name }».
what_if-pending = Todavía falta el resultado de «{ $name }».
what_if-stakes = Si actuamos, ganamos { $benefit } cuando acertamos y perdemos { $harm } cuando no.
what_if-stated = { $meaning }: { $new }.
what_if-replaced = { $meaning }: { $new } en lugar { ARTICLE("de", $old) }.
what_if-value = <strong>{ $value }</strong>
what_if-value-ranged = <strong>{ $value }</strong> (de { $low } a { $high })
what_if-prior = La distribución a priori es { $prior }.
what_if-starts = Las probabilidades iniciales son { $starts }.
what_if-start = { $chance } para { $value }
what_if-other-values = Cambian los valores posibles o sus pesos.

what_if-count-caption =
    De { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }
what_if-rounded = Con estos números redondeados sale { $sum }.
what_if-odds-caption = Compara las dos probabilidades de cada pista y multiplica
what_if-odds-caption-ratios = Multiplica la ventaja por el factor de cada pista
what_if-odds-odds = ventaja
what_if-odds-before = al principio
what_if-odds-after = al final
what_if-odds-ratio = ×&nbsp;({ $odds })
what_if-odds-each = { $factor } cada vez
what_if-odds-cancel = Las pistas se compensan y dejan la ventaja como estaba.

what_if-answer-chance = Entonces la probabilidad de que { $asked } queda { ARTICLE("en", $chance) }.
what_if-answer-same = La probabilidad de que { $asked } sigue siendo { ARTICLE("de", $chance) }.
what_if-answer-likeliest = Entonces lo más probable, { ARTICLE("con", $chance) }, es que { $asked }.
what_if-answer-tied = Entonces { SPELLED($count) } posibilidades empatan en el primer puesto, { ARTICLE("con", $chance) } cada una.

what_if-main = Tal como están las cosas
what_if-name = { CAPITAL(STATEMENT($label)) }
what_if-bars-title = Probabilidad de que { $asked }
what_if-bars-other-question = { $name } (probabilidad de que { $asked })
what_if-bars-caption = En cada fila cambian los datos. Una barra completa es el 100 %.
what_if-curves-caption = La misma magnitud, con otros datos. Cada fila tiene su propia escala vertical.
what_if-alt-row = { $name }: { $value }.

what_if-groups-start = { NAME($group) }: { $count } de cada { $crowd }
what_if-groups-alarm-kept = se detectan: { $rate } de { $size }
what_if-groups-alarm-dropped = se escapan: el resto, hasta { $size }
what_if-groups-alarm-rivals = falsas alarmas: { $rate } de { $size } restantes
what_if-groups-other-kept = encajan: { $rate } de { $size }
what_if-groups-other-dropped = no encajan: el resto, hasta { $size }
what_if-groups-other-rivals = también encajan: { $rate } de { $size } restantes
what_if-groups-crowd =
    Cada panel parte de { NUMBER($crowd) ->
        [many] { $crowd } de
       *[other] { $crowd }
    } { $noun }, y una barra completa representa { $longest }.
what_if-groups-answer = Bajo las barras está la probabilidad de que { $asked }, según lo observado.
what_if-groups-rounded = Las cantidades están redondeadas.
