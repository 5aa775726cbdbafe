article-seen = { CAPITAL(CLAUSE("", "nos situamos en el caso de que", $seen)) }.
article-many-clues = Hay { SPELLED($count) } pistas.
article-ask = ¿Cuál es la probabilidad de que { $asked }?
article-ask-which = ¿Qué posibilidad es la más probable?

article-try = Prueba con tus propios números

article-note-back = Volver a la llamada de la nota { $number }

article-other-ways = Otras formas de resolverlo
article-more = Más
article-figure-heading = { $title } (en caso de que { $what_if })

article-reminder-counting = ¿Por qué contar?
article-reminder-odds = ¿Qué es la ventaja?
article-reminder-estimates = ¿Cómo funciona una estimación?

article-scope-supposed = Veamos qué pasa en caso de que { $seen }.
article-scope-supposed_alone = Dejemos a un lado las demás pistas y veamos qué pasa en caso de que { $seen }.
article-scope-alone = Tomemos una sola pista: { CLAUSE("", "que", $seen) }.
article-scope-after_earlier = Partamos de donde nos dejaron las pistas anteriores y añadamos esta: { CLAUSE("", "que", $seen) }.
article-quoted = «{ $name }»
