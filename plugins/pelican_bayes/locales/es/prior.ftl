prior-title = ¿Y con otro punto de partida?
prior-multiplies = Sea cual sea la probabilidad a priori, lo observado multiplica la ventaja a favor por { ABOUT($times) }.
prior-divides = Sea cual sea la probabilidad a priori, lo observado multiplica la ventaja en contra por { ABOUT($times) }.
prior-none = Lo observado no favorece a ninguna hipótesis, así que terminas justo donde empiezas.
prior-proves = Da igual. Quien viera posible que { $asked } ahora lo sabe con certeza.
prior-rules_out = Da igual. Quien tuviera la menor duda de que { $asked } ahora puede descartarlo.
prior-fixed = Que { $asked } o no es algo que dábamos por sabido desde el principio, así que ninguna pista podía hacernos cambiar de idea. Solo se aprende si la probabilidad a priori no es ni 0 % ni 100 %.
prior-forecast = La probabilidad de que { $asked } es un pronóstico y no tiene un valor a priori propio. Para partir de otro punto, cambia las probabilidades a priori en las que se basa.

prior-caveat-proportions = Esto supone que las posibilidades de cada lado mantienen sus proporciones.
prior-caveat-rough = Para cada dato aproximado tomamos el mismo valor que en los cálculos.
prior-caveat-strength = El dato de alguna pista se calculó con nuestra probabilidad a priori. Suponemos que su factor de Bayes no varía al cambiarla.

prior-factor-from-rates = Para hallar ese número, toma en cada caso la probabilidad de que { $seen } y divide la mayor entre la menor:
prior-factor-from-odds = Para hallar ese número, divide nuestra ventaja final entre la inicial:
prior-break-even =
    El umbral { ARTICLE("de", $threshold) } equivale a una ventaja de { ABOUT($target) }. Deshaz la multiplicación: para alcanzarlo hay que partir de
    { ABOUT($needed) } o más, es decir, de una probabilidad { ARTICLE("de", $chance) }. La nuestra era { ARTICLE("de", $prior) }.
prior-curve-fold = La respuesta en función de la probabilidad a priori

prior-figure-title = Probabilidad de que { $asked }
prior-bar = { ARTICLE("desde", $prior) }: la ventaja pasa de { $before } a { ABOUT($after) }
prior-bar-ours = { ARTICLE("desde", $prior) }, como aquí
prior-caption = Para obtener cada respuesta, divide el primer número de la nueva ventaja entre la suma de los dos. Una barra completa es el 100 %.
prior-alt-start = Con una probabilidad a priori { ARTICLE("de", $prior) }, la respuesta { ARTICLE("es", $answer) }.

prior-axis = probabilidad a priori
prior-axis-stretched = probabilidad a priori, en escala de ventajas
prior-key-ours = la nuestra: { $prior } da { $answer }
prior-key-threshold = umbral: { $threshold }
prior-key-break-even = se alcanza partiendo { ARTICLE("de", $chance) }
prior-curve-caption = Busca tu probabilidad a priori en el eje horizontal y lee la respuesta en la curva.
prior-curve-alt = Una curva muestra que la respuesta crece con la probabilidad a priori.
