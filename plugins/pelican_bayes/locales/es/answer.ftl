answer-value = <strong>{ $chance }</strong>
answer-value-with-one-in = <strong>{ $chance }</strong>, es decir, { $one_in }

answer-threshold-above = Supera nuestro umbral { ARTICLE("de", $threshold) }.
answer-threshold-at = Coincide exactamente con nuestro umbral { ARTICLE("de", $threshold) }.
answer-threshold-below = No llega a nuestro umbral { ARTICLE("de", $threshold) }.
answer-unrounded-above = Sin redondear, supera nuestro umbral { ARTICLE("de", $threshold) }.
answer-unrounded-below = Sin redondear, queda justo por debajo de nuestro umbral { ARTICLE("de", $threshold) }.

answer-span = No todos los datos se conocen con exactitud. Dentro de los márgenes indicados, la respuesta va { ARTICLE("de", $low) } { ARTICLE("a", $high) }.
answer-span-straddles = Así que podría quedar por encima o por debajo { ARTICLE("de", $threshold) }.

answer-clue = Por tanto, la probabilidad de que { $asked } es { ARTICLE("de", $result) }.
answer-clues = Con todas las pistas, la probabilidad de que { $asked } es { ARTICLE("de", $result) }.
answer-waiting = Mientras no sepamos más, la probabilidad de que { $asked } sigue siendo { ARTICLE("de", $result) }.
answer-which = Lo más probable es que { $asked }. La probabilidad es { ARTICLE("de", $result) }.
answer-unmoved = Lo observado la deja exactamente como estaba.

answer-lead-one = De las { SPELLED($count) } posibilidades, la más probable, { ARTICLE("con", $chance) }, es que { $leader }.
answer-lead-tied = De las { SPELLED($count) } posibilidades, { SPELLED($leaders) } empatan en el primer puesto, { ARTICLE("con", $chance) } cada una.
answer-lead-named = De las { SPELLED($count) } posibilidades, estas empatan en el primer puesto, { ARTICLE("con", $chance) } cada una: { $names }.
answer-lead-level = Las { SPELLED($count) } posibilidades son igual de probables.

answer-ranking-title = Las posibilidades, de más a menos probable
answer-ranking-title-changed = Cambia la posibilidad más probable
answer-overtaken = Al principio, la favorita era la posibilidad de que { $favourite }. Pero explica peor lo observado y ha perdido el primer puesto.
answer-minority = Ser la más probable no es lo mismo que ser probable: las demás, juntas, pesan más que ella.
answer-contested = Dentro de los márgenes de los datos, las probabilidades de las primeras se superponen, así que toma este orden con cautela.

answer-figure-title = La probabilidad actual de cada posibilidad
answer-before = al principio
answer-bar = { NAME($group) } (empezó { ARTICLE("con", $prior) })
answer-bar-overtaken = { NAME($group) } (era la primera, { ARTICLE("con", $prior) })
answer-key-asked = { NAME($asked) }: { $chance }
answer-key-rest = el resto: { $chance }
answer-ranking-caption = Una barra completa es el 100 %. Las que pasan de su marca han salido ganando con lo observado.
answer-alt = Un gráfico de { SPELLED($count) } barras.
answer-alt-bar = { NAME($group) }: antes, { $prior }; ahora, { $chance }.
