panel-without-script = Si activas JavaScript, aquí podrás poner tus propios números.
panel-more = Otros ajustes
panel-reset = Restablecer
panel-address = La dirección de esta página guarda tus números, para que puedas compartirlos.
panel-unreadable = No habrá respuesta hasta que corrijas esta casilla: { $box }
panel-damaged-link = No se ha podido usar una parte de este enlace: { $parts }
panel-slider = Control deslizante: { $label }

panel-advice-probability = Escribe una probabilidad del 0 % al 100 %, como { 0.5 } % o 1 de cada 200.
panel-advice-count = Escribe un número entero, como 40.
panel-advice-ratio = Escribe un número que no sea negativo, como 99; { 2.5 } o 1/2.
panel-advice-amount = Escribe un número, como { 5.7 } o −3.
panel-advice-choice = Elige una de estas opciones.
panel-advice-tries = Escribe un recuento como 3 de 10, sin pasar de { $most }.
panel-advice-always = Escribe un recuento como 3 de 3, con los dos números iguales y sin pasar de { $most }.
panel-advice-tally = Escribe un número entero, sin pasar de { $most }.

panel-whether = ¿Se ha observado este suceso: que { $event }?
panel-times = Veces que se ha observado este suceso: que { $event }
panel-outcome = Resultado observado: { $name }
panel-tries = { $hits } de { $tries }
panel-yes = Sí
panel-no = No
panel-unknown = No se sabe
panel-posterior = { $meaning }, con una probabilidad inicial { ARTICLE("de", $prior) }

panel-short-prior = Probabilidad inicial: { NAME($given) }
panel-short-count = Cantidad: { NAME($given) }
panel-short-rate = Probabilidad de «{ NAME($event) }» en el caso «{ NAME($given) }»
panel-short-joint = Parte del total: «{ NAME($given) }» con «{ NAME($event) }»
panel-short-bayes_factor = Factor para «{ NAME($given) }» al observar «{ NAME($event) }»
panel-short-posterior = Probabilidad de «{ NAME($given) }» si la única pista es «{ NAME($event) }»

panel-chance = Probabilidad de que { $asked }:
panel-clause = { $label }
panel-leader = Lo más probable es que { $leader }:
panel-tied = Empata en el primer puesto la posibilidad de que { $leader }:

panel-sum = Las probabilidades marcadas suman más del 100 %. Reduce alguna.
panel-shortfall = Las probabilidades marcadas suman menos del 100 %. Aumenta alguna.
panel-empty = Los números marcados no pueden ser todos cero.
panel-impossible = Con estos números, lo observado no habría podido ocurrir.
panel-long = Estos números tienen demasiadas cifras para tantas repeticiones. Redondéalos.
panel-given-earlier = Los datos de una pista posterior solo valen para los resultados que había antes. Quita esa pista o vuelve a ponerlos como estaban.

panel-clue = El dibujo muestra
panel-step = Paso { $step } de { $steps }: { $name }
panel-title = Color intenso: { NAME($seen) }
panel-title-relative = Color intenso, solo en proporción: { NAME($seen) }
panel-title-unknown = No se sabe: { $name }
panel-title-prior = Antes de observar nada
panel-as-observed = los resultados observados
panel-other = resto
panel-result-so-far = tras esta pista
panel-result-predicted = en color intenso, en total
panel-result-leader = de que { $leader }
panel-too-thin = Las franjas más finas se han ensanchado para que se vean.

panel-earlier = El dibujo parte de donde nos dejaron las pistas anteriores.
panel-predicted = El ancho de cada columna es su probabilidad actual, y la parte de color intenso, la probabilidad de que { $asked }.
panel-grown = Se ha ampliado el grupo para que los números sean enteros.
panel-shares = Con esta pista, la probabilidad de que { $asked } pasa de { $before } a { $after }.
panel-odds-moved = En conjunto, la ventaja ({ $names }) pasa de { $before } a { $after }.
panel-odds-unmoved = En conjunto, la ventaja ({ $names }) se queda en { $after }.

panel-mean = Mejor estimación { ARTICLE("de", $label) }:
panel-median = Mediana { ARTICLE("de", $label) }:
panel-key-asked = esa probabilidad
panel-no-total = La distribución a priori marcada es demasiado vaga para estos datos. Cámbiala o añade datos.
panel-no-curve = Los números marcados no determinan una curva. Cambia alguno.
panel-beyond = Estos números son demasiado extremos para hacer aquí el cálculo.

panel-input-copies = Más datos: cuántas veces se repiten estos resultados
panel-input-over = Tiempo o espacio que abarca cada recuento ({ $name })
panel-input-over-per = Tiempo o espacio que abarca cada recuento; unidad: { $per } ({ $name })
panel-input-sd = Desviación típica de una medición ({ $name })
panel-input-readings = Mediciones promediadas en cada número ({ $name })
panel-input-sensitivity = Probabilidad de un positivo en un caso real ({ $name })
panel-input-false_positive_rate = Probabilidad de un positivo en cualquier otro caso ({ $name })
panel-input-alpha = A priori: peso a favor de una proporción alta (alfa)
panel-input-beta = A priori: peso a favor de una proporción baja (beta)
panel-input-shape = A priori: forma de la curva gamma
panel-input-rate = A priori: tasa de la curva gamma
panel-input-power = A priori: preferencia por valores pequeños (menor que 0) o grandes (mayor que 0)
panel-input-peak = A priori: valor más probable
panel-input-mode = A priori: valor más probable
panel-input-mean = A priori: media
panel-input-median = A priori: mediana
panel-input-prior_sd = A priori: desviación típica
panel-input-variance = A priori: varianza
panel-input-lower = A priori: probablemente mayor que
panel-input-upper = A priori: probablemente menor que
panel-input-above = A priori: probablemente mayor que
panel-input-below = A priori: probablemente menor que
panel-input-sure = A priori: con qué seguridad
panel-input-guess = A priori: el valor que esperabas
panel-input-worth = A priori: a cuántas mediciones equivale ese valor (0 es uniforme)
panel-input-weights = A priori: un peso para cada valor ({ $values })
panel-input-of = { $label } ({ $name })

panel-advice-positive = Escribe un número mayor que 0.
panel-advice-from-one = Escribe un número entero, de 1 en adelante.
panel-advice-between = Escribe un valor entre { $least } y { $most }.
panel-advice-whole = Escribe un número entero entre { $least } y { $most }.
panel-advice-serials = Escribe un número entero entre 1 y { $most }, el mayor tamaño que admite este problema. Si son varios, sepáralos con punto y coma.
panel-advice-counts = Escribe un número entero, sin pasar de { $most }, o varios separados por punto y coma: 4; 6; 5.
panel-advice-readings = Escribe un número, o varios separados por punto y coma: { 5.7 }; { 6.1 }.
panel-advice-weights = Escribe { $count } números, ninguno negativo, separados por punto y coma.
