areas-start = Al principio: todas las posibilidades
areas-start-crowd =
    Al principio: { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }
areas-fill = Colorea lo que encaja: { NAME($seen) }
areas-true = Todas las posibilidades, a escala
areas-true-crowd =
    { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }, a escala
areas-lens = Con lupa: { $zoom } aumentos
areas-keep = Quédate con lo coloreado
areas-keep-crowd =
    { NUMBER($count) ->
        [1] Quédate solo con ese caso
       *[other] Quédate con esos { $count } casos
    }

areas-play = Ver la animación

areas-counted = { COUNTED($group, $count) }
areas-rate = { $rate } de { $size }
areas-rate-with-name = { NAME($group) }: { $rate } de { $size }
areas-lettered = { $letter }: { $area }
areas-solid = color intenso: { NAME($seen) }
areas-too-thin = hay partes tan finas que a este tamaño no se ven
areas-chance-all = probabilidad de que { $asked }
areas-chance-alone = probabilidad de que { $asked }, solo con esta pista
areas-chance-after_earlier = probabilidad de que { $asked }, por ahora
areas-chance-supposed = probabilidad de que { $asked }, en ese caso

areas-caption = El ancho de cada columna indica el tamaño del grupo, y la altura del color intenso, qué parte encaja con lo observado.
areas-caption-solid = Las partes de color intenso encajan con lo observado.
areas-caption-lettered = Las partes de color intenso son A, para «{ NAME($a) }», y B, para «{ NAME($b) }».
areas-caption-lens = La lupa amplía una esquina, pero cada número corresponde a la franja entera.
areas-caption-dots = En el último dibujo hay un punto por cada caso que queda.
areas-alt = Un rectángulo con una columna por grupo. En cada una está coloreada la parte que encaja con lo observado.

areas-stage-whole = Empieza por el total
areas-stage-halves = Divídelo según la pregunta
areas-stage-quarters = Divide cada lado según la pista
areas-stage-struck = Tacha lo que no ocurrió
areas-everything = todas las posibilidades
areas-not-to-scale = no está a escala
areas-key = A y B: { NAME($seen) }. C y D: { NAME($not_seen) }.
areas-caption-whole = Ocurra lo que ocurra, estará dentro de este rectángulo.
areas-caption-halves = Cuanto más probable es un lado, más ancho es.
areas-caption-quarters = Nuestro caso está en una, y solo una, de las zonas A, B, C y D.
areas-caption-struck = Nuestro caso no puede estar en C ni en D.
areas-alt-sides = Un rectángulo dividido en dos, sin escala: a la izquierda, «{ NAME($asked) }»; a la derecha, «{ NAME($rival) }».

areas-rectangle-title = Cuatro casos posibles
areas-rectangle =
    Dibuja un rectángulo que contenga todo lo que podría pasar. Divídelo en dos: puede que { $asked }, y puede que no.
    Después vuelve a dividir cada lado: puede que { $seen }, y puede que no.
areas-rectangle-prior = Una probabilidad es una fracción del área. Antes de observar nada, la fracción que ocupa el lado izquierdo es la probabilidad a priori:

areas-strike-title = Descarta dos de los cuatro casos
areas-learn = Ahora { CLAUSE("nos enteramos de que", "nos situamos en el caso de que", $seen) }.
areas-suppose = Veamos qué pasa en caso de que { $seen }.
areas-strike = Así que la nueva probabilidad de que { $asked } es la fracción que ocupa A en lo que queda.
areas-from-stated = No hace falta medirla. El dato que tenemos se refiere a los casos con esta pista, y ya tiene en cuenta la probabilidad a priori.
areas-from-factor = Solo conocemos la razón entre las alturas, pero con eso basta. Multiplica cada base por su altura relativa:
areas-from-rates = El área es base por altura:
areas-from-later = Para calcularla necesitamos el tamaño real de A y de B.

areas-scale-title = Dibújalo a escala
areas-scale-anew = Hace falta otro rectángulo, con nuevas zonas A y B.
areas-scale = Dale a cada lado una base igual a su probabilidad antes de esta pista. Después coloréalo hasta una altura igual a la probabilidad de la pista en ese lado.
areas-scale-average = Si un lado reúne varias posibilidades, su altura es la media de las de todas ellas, ponderada por las bases.
areas-unseen-question = Otra pregunta: ¿cuál es la probabilidad de que { $event }?
areas-unseen = Divide ahora el rectángulo según esa pregunta. El área coloreada es la misma que antes, pero se reparte de otra manera.

areas-notation-title = Acabas de usar el teorema de Bayes
areas-notation =
    Llamemos { $h } al suceso «que { $asked }», { $not_h } a su contrario y { $e } al suceso «que { $seen }».
    La <i>P</i> se lee «probabilidad de», y la barra vertical, «condicionada a».
areas-terms = El dibujo, en símbolos
areas-terms-symbol = símbolo
areas-terms-value = aquí
areas-term-prior = Base de A: probabilidad a priori
areas-term-likelihood = Altura de A: verosimilitud
areas-term-total = A y B juntas
areas-term-posterior = Fracción de A: probabilidad a posteriori
areas-term-unknown = no se sabe
areas-notation-theorem = La fracción que ocupa A es su base por su altura, dividida entre la suma de A y B. Ese es el teorema de Bayes:
areas-notation-total = El denominador es la suma de las dos áreas:
areas-notation-complement = Al otro lado le corresponde la probabilidad restante:
