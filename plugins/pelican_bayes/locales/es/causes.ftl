causes-title-unseen = Un suceso intermedio que nadie vio
causes-title-several = Hay más de una explicación
causes-picture =
    Imagina { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }.
causes-rows = Pon cada explicación posible en una fila.
causes-first-row = Para saber cuántos casos le tocan, multiplica sus probabilidades. En la primera fila, { $crowd } × { $factors } da { ABOUT($count) }.
causes-grouped =
    Hay demasiadas explicaciones para enumerarlas, así que las agrupamos, con una fila por grupo. Las probabilidades de cada fila son promedios de su grupo.
causes-thin-counts = Después avanza hacia la derecha. En cada columna, quédate solo con los casos de la fila en los que se daría esa pista.
causes-thin-weights = Después pondera cada fila según lo bien que predice cada pista. Los resultados ya no son números de casos.
causes-rounded = Las cantidades están redondeadas.
causes-subject = { CAPITAL($subject) } está en algún lugar de la última columna.
causes-table = Cada explicación, pista a pista
causes-table-continued = { $table } (continuación)
causes-table-all = total
causes-cell-first = <small>{ $factors }</small> <b>{ $count }</b>
causes-cell = <small>× { $factors }</small> <b>{ $count }</b>
causes-add-up = En la última columna, suma las filas favorables a que { $asked }: { $parts } = { $part }.
causes-read-off = En la última columna, busca lo que corresponde a que { $asked }: { $part }.
causes-share = La respuesta se obtiene al dividir esa cantidad entre el total de la columna: { $sum }.
causes-share-rough = Salvo por el redondeo, la respuesta se obtiene al dividir esa cantidad entre el total de la columna: { $sum }.

causes-tempting =
    Es tentador tratar las pistas como testigos independientes y, tras la primera, juntar las filas en solo dos.
causes-overall = Usarías entonces la probabilidad total de que { $seen }, sin distinguir qué pasó entre medias. Aquí la tienes, primero para «{ NAME($first) }» y luego para «{ NAME($second) }»:
causes-table-wrong = Así no: como testigos independientes
causes-wrong = Sale una respuesta equivocada: { $sum }.
causes-miscounted = Con ese cálculo, a la fila «{ NAME($group) }» le toca un total de { $wrong }, cuando el recuento completo da { $true }.
causes-one-source =
    Las pistas dependen de una misma cosa: de que { $event } o no. La primera ya te dice algo sobre eso, así que las probabilidades totales dejan de valer para la siguiente.
causes-one-source-outcome =
    Las pistas dependen de una misma cosa: del resultado de «{ $name }». La primera ya te dice algo sobre eso, así que las probabilidades totales dejan de valer para la siguiente.
causes-moral = Separa primero los casos según la causa común, y solo después multiplica.

causes-both-routes = Puede que { $event } y puede que no. Como no lo vemos, sigue los dos caminos: multiplica a lo largo de cada uno y suma.
causes-rate = En caso de que { $group }, la probabilidad de que { $seen } es:
causes-other-rate = En cambio, suponiendo que { $group }, esa probabilidad es { ARTICLE("de", ABOUT($chance)) }.
causes-allowed-for = La respuesta tiene en cuenta todo lo que pudo pasar sin que lo viéramos, y pondera cada caso según su probabilidad.

causes-title-explains = Una causa le quita peso a la otra
causes-title-doubted = Dudar de una causa hace sospechar de la otra
causes-title-linked = Una incógnita influye en la otra
causes-blame-before =
    Antes de la última pista, la tabla sumaba { $total }: { $own } por «{ NAME($suspect) }», { $rival } más por «{ NAME($cause) }» y { $neither } sin ninguna de las dos causas.
causes-blame =
    La última columna suma { $total }: { $own } por «{ NAME($suspect) }», { $rival } más por «{ NAME($cause) }» y { $neither } sin ninguna de las dos causas.
causes-answer-then = La respuesta hasta ese momento: { $sum }.
causes-news =
    La última pista solo tiene que ver con que { $cause } o no. Aun así, la probabilidad de que { $asked } pasa { ARTICLE("de", $before) } { ARTICLE("a", $after) }.
causes-suppose =
    ¿Y en caso de que, además, { $cause }? La probabilidad de que { $asked } pasaría { ARTICLE("de", $before) } a <strong>{ $after }</strong>.
causes-only-those-rows = Para ver por qué, quédate solo con esas filas de la tabla: { $sum }.
causes-otherwise = Si, por el contrario, pudiéramos descartarlo, la probabilidad sería { ARTICLE("de", $chance) }.
causes-why-explains = Cuando dos causas pueden explicar lo mismo, un indicio a favor de una hace menos necesaria la otra.
causes-why-doubted = Cuando dos causas pueden explicar lo mismo, un indicio en contra de una hace más necesaria la otra.
causes-why-linked = Las dos están ligadas porque influyen en una misma cosa: «{ $effect }».

causes-network-title = Qué influye en qué
causes-node-question = la pregunta
causes-node-unknown = no se sabe
causes-node-known = se sabe
causes-node-later = aún no se sabe
causes-node-any = { EITHER($names) }
causes-node-many = { SPELLED($count) } posibilidades
causes-network-caption = Las flechas van de la causa al efecto.
causes-some-clues = No aparecen todas las pistas.
causes-alt-arrows = «{ $name }» depende de: { $causes }.
causes-shifts-title = Las probabilidades, pista a pista
causes-at-first = al principio
causes-after = { CLAUSE("al saber que", "en caso de que", $seen) }
causes-shifts-caption = Una barra completa es el 100 %.
causes-alt-shift = La probabilidad de que { $group } empieza { ARTICLE("en", $before) } y termina { ARTICLE("en", $after) }.

causes-routes-title = Probabilidad de que { $seen }
causes-origin = en caso de que { $group }
causes-route = { $name } ({ $factors })
causes-routes-caption = Cada total es la suma de los caminos que tiene debajo.
causes-alt-rate = En caso de que { $group }, la probabilidad de que { $seen } es { ARTICLE("de", $chance) }.
