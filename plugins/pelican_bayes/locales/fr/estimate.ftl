estimate-unknown = Nous ne connaissons pas { $label }.
estimate-values-few = Sa valeur est { EITHER($values) }.
estimate-values-grid = Nous envisageons { $count } valeurs, de { $low } à { $high }.
estimate-values-whole = Sa valeur est un nombre entier, et peut aller de { $low } à { $high }.
estimate-values-between = Toutes les valeurs de { $low } à { $high } sont possibles.
estimate-values-from = Sa valeur est d’au moins { $low }.
estimate-values-to = Sa valeur est d’au plus { $high }.
estimate-start-flat = Avant toute observation, nous considérons toutes les valeurs comme équiprobables.
estimate-start-few = Avant toute observation, leurs probabilités sont { $chances }.
estimate-start-curve = Avant toute observation, notre intervalle à { $level } va de { $range }.
estimate-start-vague = Avant toute observation, nous pondérons les valeurs selon une loi { $weight }.
estimate-source-named = On modélise cette opinion par la loi { $prior }.
estimate-source-borrowed = Nous pondérons les valeurs possibles selon une loi { $prior }.

estimate-stated-mean-sd = Avant toute observation, nous nous attendons à { $mean }, avec un écart type de { $sd }.
estimate-stated-mean-variance = Avant toute observation, nous nous attendons à { $mean }. Notre incertitude se mesure par une variance de { $variance } : c’est le carré de l’écart type.
estimate-stated-mean-mode = Avant toute observation, nous nous attendons à { $mean } en moyenne, même si la valeur la plus probable est { $mode }.
estimate-stated-mode-sd = Avant toute observation, la valeur la plus probable nous semble être { $mode }, avec un écart type de { $sd }.
estimate-stated-mode-variance = Avant toute observation, la valeur la plus probable nous semble être { $mode }. Notre incertitude se mesure par une variance de { $variance } : c’est le carré de l’écart type.
estimate-stated-between-sure = Avant toute observation, nous sommes sûrs à { $sure } que la valeur est comprise entre { $lower } et { $upper }.
estimate-stated-median-below-sure = Avant toute observation, nous pensons que la valeur a autant de chances d’être au-dessus de { $median } qu’en dessous, et nous sommes sûrs à { $sure } qu’elle est inférieure à { $below }.
estimate-stated-median-above-sure = Avant toute observation, nous pensons que la valeur a autant de chances d’être au-dessus de { $median } qu’en dessous, et nous sommes sûrs à { $sure } qu’elle est supérieure à { $above }.

estimate-seen-count = Pour « { CLAUSE("", "", $label) } », on a compté { $count }.
estimate-seen-tries = { CAPITAL($name) } : { $hits } sur { $tries }.
estimate-unlabelled = l’on obtienne un succès
    .statement = on obtient un succès
estimate-exposure-counted = { $amount } { $per }
estimate-exposure-multiple = { $amount } fois 1 { $per }
estimate-exposure-one = 1 { $per }
estimate-exposure-plain =
    { NUMBER($amount) ->
        [one] { $amount } unité de temps ou d’espace
       *[other] { $amount } unités de temps ou d’espace
    }
estimate-covers =
    { $counts ->
        [1] Ce décompte porte sur { $exposure }.
       *[other] Chaque décompte porte sur { $exposure }.
    }
estimate-reading-error = L’incertitude-type d’une mesure est de { $sd }.
estimate-test = Mais un résultat peut être faux. La probabilité { JOIN("que", $event) } est { JOIN("de", $sensitivity) } pour un vrai cas, et { JOIN("de", $false) } pour les autres.
estimate-more-data-linked = Le reste figure dans le <a href="#inputs">tableau des données</a>.
estimate-more-data-unlisted = Il y a encore d’autres données.
estimate-serials = Nous supposons que les numéros se suivent à partir de 1, sans trou, et qu’ils ont tous la même probabilité d’apparaître, même s’ils sont déjà apparus.
estimate-pooled = Nous regroupons ces résultats, ce qui suppose qu’ils dépendent tous d’une seule et même valeur.
estimate-total-tries = En tout, cela fait { $hits } sur { $tries }.
estimate-total-events = Cela fait un total de { $count }, sur { $exposure }.
estimate-total-readings-alike = Une moyenne est plus fiable qu’une seule mesure. La nôtre, { $mean }, a une incertitude-type de { $sd } ÷ √{ $count }, soit environ { $error }.
estimate-total-readings-mixed = Donnez à chaque mesure un poids égal à l’inverse du carré de son incertitude-type : leur moyenne vaut alors { $mean }. Son incertitude-type est 1 ÷ √(poids total), soit environ { $error }.

estimate-curve-title-data = Comparer les valeurs possibles
estimate-curve-title-none = Notre opinion à ce stade
estimate-no-data = Il n’y a pas encore de données : nous n’avons que notre opinion de départ. Chaque résultat fera monter les valeurs qui le prévoient bien, et baisser les autres.
estimate-plan-all = Considérez les valeurs possibles comme des explications concurrentes.
estimate-plan-few = Faites pour l’instant comme si seules cinq valeurs étaient possibles : { $values }.
estimate-plan-starts = La figure donne à chacune une probabilité de départ, proportionnelle au crédit que nous lui accordions.
estimate-plan-ask = Dans quelle mesure chacune explique-t-elle ce que nous avons observé ?
estimate-rule = Multipliez la probabilité de départ de chaque valeur par la probabilité des résultats observés sachant cette valeur. Divisez ensuite par le total, pour que la somme soit égale à 100 %. C’est la formule de Bayes.
estimate-choose = Pour le faire vous-même, choisissez cinq valeurs régulièrement espacées qui couvrent les valeurs plausibles. Si la question fixe un seuil, placez-le à mi-chemin entre deux d’entre elles.
estimate-to-curve = Avec plus de valeurs, il y a plus de calculs, mais l’idée reste la même. Avec toutes les valeurs, les barres se fondent en une courbe.
estimate-area = La probabilité d’un intervalle est l’aire sous la courbe sur cet intervalle, rapportée à l’aire totale.
estimate-credible = Retirez la même probabilité à chaque extrémité, de façon à garder { $level } : ce qui reste s’appelle un <dfn>intervalle de crédibilité</dfn>.
estimate-credible-narrowest = Gardez les valeurs les plus probables jusqu’à totaliser { $level } : elles forment ce qu’on appelle un <dfn>intervalle de crédibilité</dfn>.

estimate-add-beta = Avec notre courbe de départ, { $curve }, il existe un raccourci. Ajoutez le nombre de succès, { $alpha }, à son premier paramètre, et le nombre d’échecs, { $beta }, au second :
estimate-add-gamma = Avec notre courbe de départ, { $curve }, il existe un raccourci. Ajoutez le décompte à son premier paramètre, et la durée ou l’étendue observée au second :
estimate-add-normal = Avec une courbe en cloche comme la nôtre, il existe un raccourci. Attribuez un poids à l’opinion de départ et un autre aux données : chacun est l’inverse du carré de l’écart type correspondant :
estimate-added-beta = La courbe devient donc <strong>{ $curve }</strong>. Sa moyenne est le premier paramètre divisé par la somme des deux :
estimate-added-gamma = La courbe devient donc <strong>{ $curve }</strong>. Sa moyenne est le premier paramètre divisé par le second :
estimate-added-normal = Le poids de la nouvelle courbe est la somme de ces poids. Sa moyenne est la moyenne pondérée des deux valeurs :
estimate-add-name-alpha = α
estimate-add-name-beta = β
estimate-add-name-shape = forme
estimate-add-name-rate = taux
estimate-add-name-start = poids a priori
estimate-add-name-data = poids des données

estimate-suppose = Supposons { JOIN("que", $label) } soit de { $value }.
estimate-working-test = Les vrais cas comptent, et les fausses alertes aussi : { $share } × { $sensitivity } + { $rest } × { $false } donne { $hit }.
estimate-working-try = La probabilité { JOIN("que", $event) } est alors { JOIN("de", $hit) }, ce qui laisse { $miss } pour l’autre issue.
estimate-working-tries =
    { $orders ->
        [1] À chaque essai, la probabilité { JOIN("que", $event) } est alors { JOIN("de", $hit) }, ce qui laisse { $miss } pour l’autre issue. Faites le produit, avec un facteur par essai :
       *[other] À chaque essai, la probabilité { JOIN("que", $event) } est alors { JOIN("de", $hit) }, ce qui laisse { $miss } pour l’autre issue. Faites le produit, avec un facteur par essai, puis multipliez par { $orders }, le nombre de façons de placer { $hits } succès parmi { $tries } essais :
    }
estimate-working-tries-many = À chaque essai, la probabilité { JOIN("que", $event) } est alors { JOIN("de", $hit) }. Dans un tableur, la probabilité d’exactement { $hits } succès sur { $tries } s’obtient avec <code>{ $call }</code>.
estimate-working-serial = Il y a alors { $size } numéros possibles, et le nôtre n’est que l’un d’eux :
estimate-working-serials = Il y a alors { $size } numéros possibles à chaque fois. Faites le produit, avec un facteur pour chacun des { $count } numéros observés :
estimate-ruled-out = Une valeur inférieure à { $largest } ne pourrait jamais donner ce résultat.
estimate-orders-cancel = Le facteur { $orders } est le même pour toutes les valeurs : l’omettre ne changerait aucune réponse.
estimate-working-exposure = On s’attend alors, en moyenne, à un total de { $rate } × { $exposure }, soit { $expected }.
estimate-working-events = Pour des événements qui surviennent au hasard, la loi de Poisson de paramètre { $expected } donne la probabilité d’en compter exactement { $count }. Elle fait intervenir le nombre <i>e</i>, qui vaut environ { 2.718 } :
estimate-working-events-many = Pour des événements qui surviennent au hasard, un tableur donne la probabilité d’en compter exactement { $count } avec <code>{ $call }</code>.
estimate-working-readings = Notre résultat, { $mean }, s’en écarte alors de { $gap }, pour une incertitude-type de { $error }. Divisez l’écart par cette incertitude, élevez au carré et prenez la moitié : vous obtenez { $power }. Les erreurs de mesure se répartissent selon une courbe en cloche, dont la hauteur s’obtient avec la touche <i>e</i><sup>x</sup> de la calculatrice :
estimate-predicts-times = Avec une valeur de { $value }, on obtiendrait donc le résultat observé { ABOUT($times) } fois sur { $base }.
estimate-predicts-nearly-always = Avec une valeur de { $value }, on obtiendrait donc presque toujours le résultat observé.
estimate-predicts-measurement = La vraisemblance d’un tel écart vaut donc { $chance } de celle d’un écart nul.

estimate-call-binomial = LOI.BINOMIALE.N({ $arguments })
estimate-call-poisson = LOI.POISSON.N({ $arguments })
estimate-call-normal = LOI.NORMALE.N({ $arguments })
estimate-call-root = RACINE({ $number })
estimate-call-true = VRAI
estimate-call-false = FAUX

estimate-answer-title = Lire la réponse
estimate-by-mean = Pour résumer l’estimation en un seul nombre, multipliez chaque valeur par sa probabilité, puis additionnez.
estimate-by-median = Pour résumer l’estimation en un seul nombre, prenez la médiane : la vraie valeur a autant de chances d’être au-dessus qu’en dessous.
estimate-five-mean = Nos cinq valeurs donnent un résultat approché :
estimate-best = La meilleure estimation est de <strong>{ $best }</strong>.
estimate-best-of = La meilleure estimation { JOIN("de", $label) } est de <strong>{ $best }</strong>.
estimate-best-all = Un ordinateur fait de même avec toutes les valeurs, et trouve <strong>{ $best }</strong> comme meilleure estimation.
estimate-interval-smooth = La vraie valeur a { $level } de chances de se trouver dans l’intervalle allant de { $range }.
estimate-interval-stepped = La vraie valeur a au moins { $level } de chances de se trouver dans l’intervalle allant de { $range }.
estimate-interval-single = La vraie valeur a au moins { $level } de chances d’être exactement { $range }.
estimate-interval-narrowest = Aucun intervalle plus court n’est aussi probable.
estimate-peak = La valeur la plus probable est { $peak }, mais l’estimation tient aussi compte de toutes les autres.
estimate-by-forecast = Pour prévoir, faites de même avec la prévision de chaque valeur : multipliez-la par la probabilité de cette valeur, puis additionnez.
estimate-by-adding = Pour répondre à notre question, additionnez les probabilités des valeurs concernées.
estimate-five-add =
    { $parts ->
        [1] Une seule de nos cinq valeurs convient, d’où une réponse approchée { JOIN("de", $chance) }.
       *[other] Nos cinq valeurs donnent une réponse approchée : { $sum } = { $chance }.
    }
estimate-chance = La probabilité { JOIN("que", $asked) } est { JOIN("de", $chance) }.
estimate-one-count = Cela vaut pour la moyenne à long terme. Sur 1 { $per } seulement, le hasard s’en mêle, et la probabilité est { JOIN("de", $chance) }.
estimate-exact-rates = Ce calcul tient pour exacts les taux d’erreur du test. S’ils sont eux-mêmes incertains, l’intervalle risque d’être beaucoup trop étroit.
estimate-misfit-many = <strong>Méfiez-vous des taux annoncés pour le test.</strong> Nous avons compté { $count }, alors que, quelle que soit la proportion, ces taux en laissent attendre au plus { ABOUT($expected) }.
estimate-misfit-few = <strong>Méfiez-vous des taux annoncés pour le test.</strong> Nous avons compté { $count }, alors que, quelle que soit la proportion, ces taux en laissent attendre au moins { ABOUT($expected) }.

estimate-steps-title = Ce que les données ont changé
estimate-steps-chain = On peut aussi prendre les résultats un par un, en repartant chaque fois de l’étape précédente. On arrive au même point.
estimate-steps-change = Avant les observations, notre intervalle à { $level } allait de { $before }. Il va maintenant de { $after }.
estimate-steps-bounded = Avant les observations, notre opinion était trop vague pour donner un intervalle à { $level }. Celui-ci va maintenant de { $after }.

estimate-rival-title-matters = Le point de départ compte encore
estimate-rival-title-little = Un autre départ mène presque au même résultat
estimate-rival-none = Qui part d’une autre opinion peut arriver à une autre réponse.
estimate-rival-flat = Supposons qu’une autre personne juge au départ toutes les valeurs équiprobables.
estimate-rival-peak = Supposons qu’une autre personne parte d’une courbe qui culmine à { $peak }, et descend en ligne droite jusqu’à s’annuler en { $low } et en { $high }.
estimate-rival-inverse = Supposons qu’une autre personne juge au départ qu’un effectif deux fois plus grand est deux fois moins probable.
estimate-rival-root = Supposons qu’une autre personne juge au départ qu’un taux quatre fois plus grand est deux fois moins probable.
estimate-rival-bell = Supposons qu’une autre personne parte d’une courbe en cloche : elle s’attend à { $mean }, avec un écart type de { $sd }.
estimate-rival-starts = Pour nos cinq valeurs, ses probabilités de départ sont { $starts }, d’où une estimation approchée de { $mean }.
estimate-rival-best = Avec toutes les valeurs, sa meilleure estimation est de <strong>{ $theirs }</strong>, contre { $ours } pour la nôtre.
estimate-rival-chance = À notre question, elle répond { $theirs }, et nous { $ours }.

estimate-range = { $lower } à { $upper }
estimate-row-range = intervalle à { $level } : { $range }
estimate-figure-title = { CAPITAL($label) }
estimate-figure-few = Avec cinq valeurs
estimate-figure-many = Avec vingt valeurs
estimate-figure-every = Avec toutes les valeurs
estimate-figure-value = si la valeur est
estimate-figure-start = probabilité de départ
estimate-figure-likelihood-chance = × probabilité de l’observation
estimate-figure-likelihood-rare = × probabilité de l’observation, sur { $base }
estimate-figure-likelihood-fit = × vraisemblance (écart nul : 100 %)
estimate-figure-product = = produit des deux
estimate-figure-divided = ÷ leur total, { $total } : nouvelle probabilité
estimate-figure-result = = nouvelle probabilité (divisée par le total)
estimate-figure-nearly-none = ≈0
estimate-figure-before = avant
estimate-figure-after = après
estimate-figure-now = à ce stade
estimate-figure-best = meilleure estimation : { $best }
estimate-figure-interval = intervalle à { $level }
estimate-figure-asked = la probabilité { JOIN("que", $asked) }
estimate-figure-stage =
    { $pieces ->
        [0] avant toute observation
        [1] après un résultat de plus
       *[other] après { SPELLED($pieces) } résultats de plus
    }

estimate-caption-height = Plus la hauteur est grande, plus la valeur est probable.
estimate-caption-rows = Plus la hauteur est grande, plus la valeur est probable. Chaque ligne a sa propre échelle verticale.
estimate-caption-asked = La couleur vive marque les valeurs sur lesquelles porte la question.
estimate-caption-interval = La couleur vive marque l’intervalle.
estimate-alt-curve = Un graphique de notre opinion sur { $label }.
estimate-alt-column = Pour { $value }, la probabilité de départ, { $start }, multipliée par { $likelihood }, donne { $product }, d’où une nouvelle probabilité { JOIN("de", $after) }.
estimate-alt-total = La somme des produits vaut { $total }.
estimate-alt-stage = { CAPITAL($stage) }, intervalle à { $level } : { $range }.
