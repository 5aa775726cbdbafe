what_if-title = Changeons les données
what_if-title-exercises = À vous de jouer
what_if-suppose = <strong>Supposons { JOIN("que", $label) }.</strong>
what_if-exercise-suppose = <strong>Exercice : supposons { JOIN("que", $label) }.</strong>
what_if-named = <strong>{ CAPITAL(STATEMENT($label)) }.</strong>
what_if-exercise-named = <strong>Exercice : { STATEMENT($label) }.</strong>
what_if-ask-act = Faut-il agir, cette fois ?

what_if-show-answer = Voir la réponse
what_if-changes = Ce qui change
what_if-more = Autres variantes
what_if-details = Ce que change chacune

what_if-dropped = Nous laissons de côté « { $name } ».
what_if-pending = On attend encore le résultat de « { $name } ».
what_if-stakes = Agir fait gagner { $benefit } si nous avons raison, et perdre { $harm } sinon.
what_if-stated = { $meaning } : { $new }.
what_if-replaced = { $meaning } : { $new }, au lieu de { $old }.
what_if-value = <strong>{ $value }</strong>
what_if-value-ranged = <strong>{ $value }</strong> (de { $low } à { $high })
what_if-prior = La loi a priori est { $prior }.
what_if-starts = Les probabilités de départ sont { $starts }.
what_if-start = { $chance } pour { $value }
what_if-other-values = Les valeurs possibles changent, ou bien leurs poids.

what_if-count-caption = Sur { CROWD($count, $noun) }
what_if-rounded = Ces nombres arrondis donnent { $sum }.
what_if-odds-caption = Comparez les deux probabilités de chaque indice, puis multipliez
what_if-odds-caption-ratios = Multipliez la cote par le facteur de chaque indice
what_if-odds-odds = cote
what_if-odds-before = au départ
what_if-odds-after = à la fin
what_if-odds-ratio = × ({ $odds })
what_if-odds-each = { $factor } chaque fois
what_if-odds-cancel = Les indices se compensent, et la cote reste celle de départ.

what_if-answer-chance = La probabilité { JOIN("que", $asked) } est alors { JOIN("de", $chance) }.
what_if-answer-same = La probabilité { JOIN("que", $asked) } reste { JOIN("de", $chance) }.
what_if-answer-likeliest = Le plus probable est alors { JOIN("que", $asked) }, avec { $chance }.
what_if-answer-tied = { CAPITAL(SPELLED($count)) } hypothèses sont alors à égalité en tête, avec { $chance } chacune.

what_if-main = Situation de départ
what_if-name = { CAPITAL(CLAUSE("", "", $label)) }
what_if-bars-title = La probabilité { JOIN("que", $asked) }
what_if-bars-other-question = { $name } (la probabilité { JOIN("que", $asked) })
what_if-bars-caption = Chaque ligne correspond à une variante. Une barre pleine vaut 100 %.
what_if-curves-caption = La même grandeur, avec d’autres données. Chaque ligne a sa propre échelle verticale.
what_if-alt-row = { $name } : { $value }.

what_if-groups-start = { NAME($group) } : { $count } sur { $crowd }
what_if-groups-alarm-kept = cas détectés : { $rate } de { $size }
what_if-groups-alarm-dropped = cas manqués : le reste, sur { $size }
what_if-groups-alarm-rivals = fausses alertes : { $rate } des { $size } autres
what_if-groups-other-kept = compatibles : { $rate } de { $size }
what_if-groups-other-dropped = non compatibles : le reste, sur { $size }
what_if-groups-other-rivals = compatibles aussi : { $rate } des { $size } autres
what_if-groups-crowd = Chaque graphique part de { CROWD($crowd, $noun) }, et une barre pleine en représente { $longest }.
what_if-groups-answer = Sous les barres figure la probabilité { JOIN("que", $asked) }, compte tenu de l’observation.
what_if-groups-rounded = Les effectifs sont arrondis.
