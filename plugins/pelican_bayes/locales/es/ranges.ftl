ranges-title = ¿Hasta qué punto es fiable la respuesta?
ranges-suppose = Veamos qué pasa en caso de que { $what_if }.
ranges-method = Hemos resuelto el problema { $runs } veces, eligiendo al azar en cada simulación los números que no conocemos con exactitud.
ranges-middle-spread = Nueve de cada diez simulaciones dieron una respuesta { ARTICLE("entre", $low) } { ARTICLE("y", $high) }.
ranges-middle-steady = Al menos nueve de cada diez simulaciones dieron la misma respuesta: { ABOUT($low) }.
ranges-reach-none = Ninguna simulación llegó { ARTICLE("a", $threshold) }.
ranges-reach-some = La respuesta llegó { ARTICLE("a", $threshold) } en { $runs } de las simulaciones.
ranges-reach-all = Todas las simulaciones llegaron { ARTICLE("a", $threshold) }.
ranges-working-below = La mayoría de las simulaciones quedaron por encima de nuestra respuesta.
ranges-working-above = La mayoría de las simulaciones quedaron por debajo de nuestra respuesta.
ranges-chief = El dato que más influye es «{ $input }». Por sí solo, hace variar la respuesta { ARTICLE("entre", $low) } { ARTICLE("y", $high) }.
ranges-same-if = Lo mismo, en caso de que { $what_if }

ranges-drawn-title = Cómo se eligen los números
ranges-drawn = Cada uno se elige por separado.
ranges-drawn-flat = Si solo se dan los dos extremos, todos los valores intermedios son igual de probables.
ranges-drawn-peaked = Si se indica un valor más probable, salen más a menudo los cercanos a él.
ranges-drawn-interval = Un intervalo de confianza se trata como tal, así que algunos valores caen fuera.
ranges-strength =
    El dato de alguna pista se calculó con nuestra probabilidad a priori. Si una simulación usa otra distinta, esa pista conserva su factor de Bayes, así que la probabilidad que da puede salirse del margen indicado.

ranges-histogram-title = Cuántas veces salió cada respuesta
ranges-axis = probabilidad de que { $asked }
ranges-key-answer = nuestra respuesta: { $chance }
ranges-key-median = mediana: { $chance }
ranges-key-middle = nueve de cada diez
ranges-histogram-alt = Un histograma de { $runs } respuestas, con la mediana { ARTICLE("en", $median) }.

ranges-tornado-title = Cuánto influye cada dato en la respuesta
ranges-tornado-heading = Probabilidad de que { $asked }
ranges-swing-moves = { ARTICLE("de", $least) } { ARTICLE("a", $most) }, la respuesta varía { ARTICLE("entre", $low) } { ARTICLE("y", $high) }
ranges-swing-leaves = { ARTICLE("de", $least) } { ARTICLE("a", $most) }, la respuesta se queda { ARTICLE("en", $low) }
ranges-tornado-caption = En cada barra, un dato recorre todo su margen y los demás quedan fijos.
ranges-tornado-alt = { $input }: { $detail }.
