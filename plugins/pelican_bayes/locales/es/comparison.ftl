comparison-points = puntos porcentuales

comparison-better-higher = { $label } sea mayor para { $thing } que para { $other }
    .statement = { $label } es mayor para { $thing } que para { $other }
comparison-better-lower = { $label } sea menor para { $thing } que para { $other }
    .statement = { $label } es menor para { $thing } que para { $other }
comparison-best-higher = { $label } sea mayor para { $thing } que para el resto
    .statement = { $label } es mayor para { $thing } que para el resto
comparison-best-lower = { $label } sea menor para { $thing } que para el resto
    .statement = { $label } es menor para { $thing } que para el resto
comparison-difference-above = la diferencia ({ $first } menos { $second }) sea mayor que { $low }
    .statement = la diferencia ({ $first } menos { $second }) es mayor que { $low }
comparison-difference-below = la diferencia ({ $first } menos { $second }) sea menor que { $high }
    .statement = la diferencia ({ $first } menos { $second }) es menor que { $high }
comparison-difference-at-least = la diferencia ({ $first } menos { $second }) sea como mínimo { $low }
    .statement = la diferencia ({ $first } menos { $second }) es como mínimo { $low }
comparison-difference-at-most = la diferencia ({ $first } menos { $second }) sea como máximo { $high }
    .statement = la diferencia ({ $first } menos { $second }) es como máximo { $high }
comparison-difference-between = la diferencia ({ $first } menos { $second }) esté { ARTICLE("entre", $low) } { ARTICLE("y", $high) }
    .statement = la diferencia ({ $first } menos { $second }) está { ARTICLE("entre", $low) } { ARTICLE("y", $high) }
comparison-next = el próximo resultado para { $thing }
comparison-next-named = el resultado de «{ $name }»
comparison-replay-above = { $first } sea mayor que { $second }
    .statement = { $first } es mayor que { $second }
comparison-replay-below = { $first } sea menor que { $second }
    .statement = { $first } es menor que { $second }
comparison-replay-at-least = { $first } sea mayor o igual que { $second }
    .statement = { $first } es mayor o igual que { $second }
comparison-replay-at-most = { $first } sea menor o igual que { $second }
    .statement = { $first } es menor o igual que { $second }
comparison-replay-exactly = { $first } sea igual que { $second }
    .statement = { $first } es igual que { $second }
comparison-ask-pair-higher = ¿En cuál de los dos casos es mayor { $label }?
comparison-ask-pair-lower = ¿En cuál de los dos casos es menor { $label }?
comparison-ask-many-higher = ¿En cuál de estos casos es mayor { $label }?
comparison-ask-many-lower = ¿En cuál de estos casos es menor { $label }?

comparison-unknown = Comparamos { $things }. En ninguno de los casos conocemos { $label }.
comparison-heading = Estos son los datos para { $thing }.
comparison-seen-nothing = { CAPITAL($thing) }: aún no hay datos.
comparison-seen-tries = { CAPITAL($thing) }: { $hits } de { $tries }.
comparison-seen-counts =
    { $tries ->
        [1] { CAPITAL($thing) }: el recuento es { $counts }.
       *[other] { CAPITAL($thing) }: los recuentos son { $counts }.
    }
comparison-seen = para { $thing }, { $seen }
    .statement = para { $thing }, { STATEMENT($seen) }
comparison-prior = Para { $thing }, la distribución a priori es { $prior }.

comparison-curves-title = Estima cada caso
comparison-curves-each = En todo resultado influye el azar, así que a cada caso le corresponde una curva con los valores que podría tener en realidad.
comparison-curves-rule = Para trazarla, multiplica la probabilidad inicial de cada valor por la que ese valor asigna a los datos, y divide entre el total. Esa es la regla de Bayes.
comparison-add-example = Tomemos como ejemplo { $thing }.
comparison-add-tries = Aquí hay un atajo. Para { $thing }, la distribución inicial equivale a haber observado ya { $count } de { $over }. Suma a esos números los datos reales y tendrás la mejor estimación:
comparison-add-events = Aquí hay un atajo. Para { $thing }, la distribución inicial equivale a haber contado ya { $count } en un tiempo o espacio de { $over }. Suma a esos números los datos reales y tendrás la mejor estimación:

comparison-pairs-title = Compara los valores
comparison-five-values = Corta cada curva en cinco tramos de igual probabilidad y representa cada tramo por su valor central.
comparison-five-results = En un resultado aislado influye, además, el azar. Por eso, pronostica para cada caso cinco resultados, de menor a mayor, que representen tramos de igual probabilidad.
comparison-step-pair = Cada uno de los cinco primeros puede ir con cada uno de los otros cinco: salen 25 parejas igual de probables.
comparison-step-line-up = Para ser el mejor, un valor tiene que ganar a todos sus rivales a la vez. Cuenta a cuántos de los cinco valores de cada rival gana, y multiplica.
comparison-pairs-caption = «{ CAPITAL($first) }» (en las filas) menos «{ $second }» (en las columnas)
comparison-pairs-caption-in = «{ CAPITAL($first) }» (en las filas) menos «{ $second }» (en las columnas). Unidad: { $unit }
comparison-cell-counts = <strong>{ $gap }</strong>
comparison-pairs-marked = En negrita están las parejas favorables a que { $claimed }.
comparison-five-caption = Cinco valores igual de probables para cada caso
comparison-beaten-caption = Valores de cada rival que se superan con «{ $thing }»
comparison-head-product = producto
comparison-line-ups = Con cinco valores para cada uno de los { SPELLED($things) } casos, hay { $count } maneras de elegir uno de cada caso.
comparison-rough = Así que una respuesta aproximada es { $share }.
comparison-rough-edge = Pero con cinco valores no se llega a ver una probabilidad muy pequeña.
comparison-yourself-title = Calcula tú los cinco valores
comparison-yourself = Si la curva tiene forma de campana, toma como valor central la mejor estimación. Para hallar los otros cuatro, súmale y réstale { 0.5 } y { 1.3 } veces la desviación típica.
comparison-yourself-share = Con muchos datos, la desviación típica de una proporción es aproximadamente √(proporción&nbsp;×&nbsp;(1&nbsp;−&nbsp;proporción) ÷&nbsp;intentos).
comparison-yourself-rate = Con muchos datos, la desviación típica de una tasa es aproximadamente la tasa ÷ √(recuento total).
comparison-yourself-measurement = Con muchos datos, la desviación típica es aproximadamente el error de una medición ÷ √(número de mediciones).
comparison-spreads-caption = El centro y la desviación típica de cada curva
comparison-head-typical = mejor estimación
comparison-head-spread = desviación típica

comparison-every-value = Un programa hace lo mismo con todos los valores.
comparison-likeliest = Lo más probable es que { $claimed }. La probabilidad es { ARTICLE("de", $chance) }.
comparison-tied = Hay empate en el primer puesto.
comparison-long-run = A largo plazo, la pregunta es otra. La probabilidad de que { $claimed } es { ARTICLE("de", $chance) }.
comparison-gap-title = ¿Cuánta diferencia hay?
comparison-not-much = «Mejor» no siempre significa «mucho mejor».
comparison-gap = Nuestra mejor estimación de la diferencia ({ $first } menos { $second }) es de <strong>{ $gap }</strong>.
comparison-gap-either = Ese intervalo incluye el cero, así que puede que no haya diferencia.
comparison-loss = Elijamos lo que elijamos, quizá no sea lo mejor. Multiplica cada pérdida posible por su probabilidad y suma: el resultado es la <dfn>pérdida esperada</dfn>.
comparison-loss-rough = Para aproximarla, suma lo que pierde esa opción en cada una de las 25 parejas (0 si no pierde) y divide entre 25.
comparison-loss-caption = Lo que se arriesga con cada opción
comparison-loss-caption-in = Lo que se arriesga con cada opción. Unidad de la pérdida: { $unit }
comparison-head-best = probabilidad de ser la mejor
comparison-head-loss = pérdida esperada

comparison-figure-key = { $name }: { $best } (de { $lower } a { $upper })
comparison-curves-caption = A más altura, más probabilidad. La leyenda da cada estimación con su intervalo del { $level }.
comparison-curves-alt = { CAPITAL($thing) }: la mejor estimación es { $best } (intervalo del { $level }: { $range }).
comparison-figure-difference = { CAPITAL($first) } menos { $second }
comparison-figure-curve = diferencia
comparison-difference-caption = El color más intenso marca las diferencias por las que preguntamos.
