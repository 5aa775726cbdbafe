comparison-points = points de pourcentage

comparison-better-higher = { $label } prenne une plus grande valeur pour { $thing } que pour { $other }
    .statement = { $label } prend une plus grande valeur pour { $thing } que pour { $other }
comparison-better-lower = { $label } prenne une plus petite valeur pour { $thing } que pour { $other }
    .statement = { $label } prend une plus petite valeur pour { $thing } que pour { $other }
comparison-best-higher = { $label } prenne sa plus grande valeur pour { $thing }
    .statement = { $label } prend sa plus grande valeur pour { $thing }
comparison-best-lower = { $label } prenne sa plus petite valeur pour { $thing }
    .statement = { $label } prend sa plus petite valeur pour { $thing }
comparison-difference-above = la différence ({ $first } moins { $second }) soit supérieure à { $low }
    .statement = la différence ({ $first } moins { $second }) est supérieure à { $low }
comparison-difference-below = la différence ({ $first } moins { $second }) soit inférieure à { $high }
    .statement = la différence ({ $first } moins { $second }) est inférieure à { $high }
comparison-difference-at-least = la différence ({ $first } moins { $second }) soit d’au moins { $low }
    .statement = la différence ({ $first } moins { $second }) est d’au moins { $low }
comparison-difference-at-most = la différence ({ $first } moins { $second }) soit d’au plus { $high }
    .statement = la différence ({ $first } moins { $second }) est d’au plus { $high }
comparison-difference-between = la différence ({ $first } moins { $second }) soit comprise entre { $low } et { $high }
    .statement = la différence ({ $first } moins { $second }) est comprise entre { $low } et { $high }
comparison-next = le prochain résultat pour { $thing }
comparison-next-named = le résultat pour « { $name } »
comparison-replay-above = { $first } soit supérieur { JOIN("à", $second) }
    .statement = { $first } est supérieur { JOIN("à", $second) }
comparison-replay-below = { $first } soit inférieur { JOIN("à", $second) }
    .statement = { $first } est inférieur { JOIN("à", $second) }
comparison-replay-at-least = { $first } soit supérieur ou égal { JOIN("à", $second) }
    .statement = { $first } est supérieur ou égal { JOIN("à", $second) }
comparison-replay-at-most = { $first } soit inférieur ou égal { JOIN("à", $second) }
    .statement = { $first } est inférieur ou égal { JOIN("à", $second) }
comparison-replay-exactly = { $first } soit égal { JOIN("à", $second) }
    .statement = { $first } est égal { JOIN("à", $second) }
comparison-ask-pair-higher = Laquelle des deux options donne la plus grande valeur pour { $label } ?
comparison-ask-pair-lower = Laquelle des deux options donne la plus petite valeur pour { $label } ?
comparison-ask-many-higher = Quelle option donne la plus grande valeur pour { $label } ?
comparison-ask-many-lower = Quelle option donne la plus petite valeur pour { $label } ?

comparison-unknown = Nous comparons plusieurs options : { $things }. Pour chacune, nous cherchons à estimer { $label }.
comparison-heading = Voici les données pour { $thing }.
comparison-seen-nothing = { CAPITAL($thing) } : pas encore de données.
comparison-seen-tries = { CAPITAL($thing) } : { $hits } sur { $tries }.
comparison-seen-counts =
    { $tries ->
        [1] { CAPITAL($thing) } : on a compté { $counts }.
       *[other] { CAPITAL($thing) } : on a compté successivement { $counts }.
    }
comparison-seen = pour { $thing }, { $seen }
    .statement = pour { $thing }, { STATEMENT($seen) }
comparison-prior = Pour { $thing }, la loi a priori est { $prior }.

comparison-curves-title = Une estimation par option
comparison-curves-each = Tout résultat comporte une part de hasard. On associe donc à chaque option une courbe, qui montre les valeurs plausibles.
comparison-curves-rule = Pour la tracer, multipliez la probabilité de départ de chaque valeur par la probabilité des résultats observés sachant cette valeur, puis divisez par le total. C’est la formule de Bayes.
comparison-add-example = Prenons par exemple { $thing }.
comparison-add-tries = Il existe ici un raccourci. Pour { $thing }, notre opinion de départ équivaut à { $count } sur { $over }. Ajoutez les données pour obtenir la meilleure estimation :
comparison-add-events = Il existe ici un raccourci. Pour { $thing }, notre opinion de départ équivaut à un décompte de { $count } sur une durée ou une étendue de { $over }. Ajoutez les données pour obtenir la meilleure estimation :

comparison-pairs-title = Confronter les options
comparison-five-values = Découpez chaque courbe en cinq tranches de même probabilité, et représentez chaque tranche par sa valeur centrale.
comparison-five-results = Un résultat isolé comporte sa propre part de hasard. Pour chaque option, prévoyez donc cinq résultats, du plus bas au plus haut, qui représentent des tranches de même probabilité.
comparison-step-pair = Chacune des cinq premières valeurs peut être associée à chacune des cinq autres, ce qui fait 25 couples équiprobables.
comparison-step-line-up = Pour être la meilleure, une valeur doit l’emporter sur toutes les autres à la fois. Comptez donc, pour chacune des autres options, les valeurs moins bonnes qu’elle, puis multipliez.
comparison-pairs-caption = Différence : { $first } (en ligne) − { $second } (en colonne)
comparison-pairs-caption-in = Différence : { $first } (en ligne) − { $second } (en colonne). Unité : { $unit }
comparison-cell-counts = <strong>{ $gap }</strong>
comparison-pairs-marked = Les couples en gras sont ceux { CLAUSE("où", "qui sont tels que", $claimed) }.
comparison-five-caption = Cinq valeurs équiprobables par option
comparison-beaten-caption = { CAPITAL($thing) } : nombre de valeurs moins bonnes dans chacune des autres options
comparison-head-product = produit
comparison-line-ups = Avec { SPELLED($things) } options de cinq valeurs chacune, il y a { $count } façons de choisir une valeur par option.
comparison-rough = On obtient donc une réponse approchée : { $share }.
comparison-rough-edge = Mais cinq valeurs ne suffisent pas à faire apparaître une très faible probabilité.
comparison-yourself-title = Trouver soi-même les cinq valeurs
comparison-yourself = Pour une courbe en cloche, partez de la meilleure estimation. Puis écartez-vous, de chaque côté, de { 0.5 } et de { 1.3 } fois l’écart type.
comparison-yourself-share = Avec beaucoup de données, l’écart type d’une proportion vaut environ √(proportion × (1 − proportion) ÷ nombre d’essais).
comparison-yourself-rate = Avec beaucoup de données, l’écart type d’un taux vaut environ ce taux ÷ √(décompte total).
comparison-yourself-measurement = Avec beaucoup de données, l’écart type vaut environ l’incertitude-type d’une mesure ÷ √(nombre de mesures).
comparison-spreads-caption = Le centre et l’écart type de chaque courbe
comparison-head-typical = meilleure estimation
comparison-head-spread = écart type

comparison-every-value = Un ordinateur fait de même avec toutes les valeurs.
comparison-likeliest = Le plus probable est { JOIN("que", $claimed) }, avec une probabilité { JOIN("de", $chance) }.
comparison-tied = Il y a égalité en tête.
comparison-long-run = À long terme, c’est une autre question. La probabilité { JOIN("que", $claimed) } est { JOIN("de", $chance) }.
comparison-gap-title = Quel est l’écart ?
comparison-not-much = « Meilleur » ne veut pas forcément dire « bien meilleur ».
comparison-gap = Notre meilleure estimation de la différence ({ $first } moins { $second }) est de <strong>{ $gap }</strong>.
comparison-gap-either = Cet intervalle contient zéro : la différence pourrait donc être nulle.
comparison-loss = Quel que soit notre choix, nous risquons de manquer la meilleure option. Multipliez chaque manque à gagner possible par sa probabilité, puis additionnez : vous obtenez l’<dfn>espérance de perte</dfn>.
comparison-loss-rough = Pour une valeur approchée, additionnez le retard de l’option dans chacun des 25 couples (0 quand elle n’en a pas), puis divisez par 25.
comparison-loss-caption = Le risque de chaque choix
comparison-loss-caption-in = Le risque de chaque choix. Unité de la perte : { $unit }
comparison-head-best = probabilité d’être en tête
comparison-head-loss = espérance de perte

comparison-figure-key = { $name } : { $best } ({ $lower } à { $upper })
comparison-curves-caption = Plus la courbe est haute, plus la valeur est probable. La légende donne chaque meilleure estimation et son intervalle à { $level }.
comparison-curves-alt = { CAPITAL($thing) } : la meilleure estimation est de { $best } (intervalle à { $level } : { $range }).
comparison-figure-difference = { CAPITAL($first) } moins { $second }
comparison-figure-curve = différence
comparison-difference-caption = La couleur vive marque les différences sur lesquelles porte la question.
