intuition-guess = Avant de lire la suite, répondez d’instinct
intuition-guess-check = Vérifier ma réponse
intuition-guess-right = Vous avez vu juste.
intuition-guess-high = Votre estimation est trop élevée.
intuition-guess-low = Votre estimation est trop faible.
intuition-guess-wrong = Ce n’est pas l’hypothèse la plus probable.
intuition-guess-began = C’était la plus probable avant l’observation, mais elle ne l’est plus.
intuition-guess-fits = C’est elle qui explique le mieux l’observation, mais elle était trop improbable au départ.
intuition-guess-slip = Pensiez-vous à { $value } ?
intuition-guess-show = Voir la réponse
intuition-guess-solution = La bonne réponse est « { $choice } ».
intuition-choice-top = { $low } ou plus
intuition-choice-between = De { $low } à { $high }
intuition-choice-bottom = Moins de { $high }
intuition-choice-hypothesis = { CAPITAL(CLAUSE("", "que", $group)) }
intuition-mark-prior = <small>avant</small> { $chance }
intuition-mark-lure = <small>le piège</small> { $chance }
intuition-mark-threshold = <small>pour agir</small> { $chance }
intuition-mark-answer = <small>la réponse</small> { $chance }

intuition-title = Pourquoi pas { $lure } ?

intuition-reversed = La valeur { $lure } répond à la question inverse : <em>{ CLAUSE("si", "à supposer que", $asked) }</em>, quelle est la probabilité { JOIN("que", $seen) } ?
intuition-reversed-with-verbs = La valeur { $lure } répond à la question inverse : dans le groupe « { NAME($asked) } », combien { COUNTED($seen, 2) } ?
intuition-same-part = On prend alors { $both } sur { $size }. Notre question part du même nombre, { $both }, mais le rapporte aux { $kept } cas compatibles avec l’observation.
intuition-outnumbered = Ici, le taux le plus faible s’applique au groupe le plus nombreux, et c’est lui qui l’emporte : { $rate } de { $size }, c’est plus que { $other_rate } de { $other_size }.

intuition-rival_reversed = <em>{ CAPITAL(CLAUSE("si", "à supposer que", $rival)) }</em>, la probabilité { JOIN("que", $seen) } est { JOIN("de", $rate) }. Il est tentant de retourner cette phrase, et de prendre pour réponse le complément, { $lure }. Mais ce serait oublier la probabilité de départ de chaque hypothèse.
intuition-rival-count = Sur { CROWD($size, $noun) }, ce taux en donne tout de même { ABOUT($kept) }, contre { ABOUT($both) } pour « { NAME($asked) } ».

intuition-even = Il reste { SPELLED($left) } hypothèses, équiprobables au départ : il est donc tentant de répondre { $asked } sur { $left }. Mais elles ne sont plus équiprobables. La probabilité de ce que nous avons observé est { JOIN("de", $high) } pour « { NAME($best) } », et seulement { JOIN("de", $low) } pour « { NAME($worst) } ».

intuition-prior_forgotten = Il est tentant de ne considérer que l’observation, { $rate } contre { $other_rate }, et de répondre { $rate } ÷ ({ $rate } + { $other_rate }), soit { ABOUT($lure) }. Ce serait juste si les deux hypothèses étaient équiprobables au départ, mais elles partaient de { $prior } et de { $other_prior }.

intuition-averaged = Pris seul, un indice donne { $first }, et l’autre { $second } : il est donc tentant de couper la poire en deux, et de répondre { $lure }. Mais tous deux dépassent la valeur de départ, { $prior }. Chacun fait monter la probabilité, et le second repart de là où le premier l’a laissée.
intuition-unmoved = Pris seul, chaque indice donne { $lure } : le second peut donc sembler ne rien apporter. Mais il part de cette valeur, et non de { $prior }, et fait encore monter la probabilité.

intuition-start-title = Le point de départ compte aussi
intuition-start = La réponse dépend des observations, mais aussi de la probabilité de départ. Ici, on part de { $prior }, et l’on arrive à { $answer }.
