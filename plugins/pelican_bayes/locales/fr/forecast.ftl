forecast-result-tries =
    { NUMBER($planned) ->
        [1] le nombre de succès au prochain essai
       *[other] le nombre de succès aux { $planned } prochains essais
    }
forecast-result-events = le décompte à venir
forecast-result-readings =
    { NUMBER($planned) ->
        [1] la prochaine mesure
       *[other] la moyenne des { $planned } prochaines mesures
    }
forecast-result-serial = le prochain numéro

forecast-coming-tries =
    { NUMBER($planned) ->
        [1] Il reste un essai à faire. On appelle succès le fait { JOIN("que", $event) }.
       *[other] Il reste { $planned } essais à faire. À chaque essai, on appelle succès le fait { JOIN("que", $event) }.
    }
forecast-coming-unlabelled =
    { NUMBER($planned) ->
        [1] Il reste un essai à faire.
       *[other] Il reste { $planned } essais à faire.
    }
forecast-coming-events = Pour « { CLAUSE("", "", $name) } », le décompte reste à faire.
forecast-coming-other = Pour « { CLAUSE("", "", $name) } », on attend encore le résultat.

forecast-estimate-title = Lire l’estimation

forecast-title = Prévoir la suite
forecast-suppose = Supposons que la vraie valeur soit exactement { $best }.
forecast-by-hand =
    { $orders ->
        [1] Pour la probabilité { JOIN("que", $claimed) }, faites le produit, avec un facteur par essai :
       *[other] Pour la probabilité { JOIN("que", $claimed) }, faites le produit, avec un facteur par essai, puis multipliez par { $orders }, le nombre de façons d’ordonner ces résultats :
    }
forecast-by-poisson = On s’attendrait à un décompte de { $expected }. La loi de Poisson en déduit la probabilité { JOIN("que", $claimed) } :
forecast-by-call = Seul le hasard joue alors, et la probabilité { JOIN("que", $claimed) } est { JOIN("de", ABOUT($chance)) }. Un tableur la donne avec <code>{ $call }</code>.
forecast-by-counting = La probabilité { JOIN("que", $claimed) } est alors { JOIN("de", ABOUT($chance)) }, puisque c’est le cas pour { $fitting } des numéros.
forecast-doubt = Mais nous ne sommes pas sûrs de cette valeur.
forecast-rule = Faites donc de la même façon une prévision pour chaque valeur. Multipliez-la par la probabilité de cette valeur, puis additionnez.
forecast-table = La prévision de chaque valeur, pondérée par sa probabilité
forecast-head-value = valeur
forecast-head-weight = sa probabilité
forecast-head-forecast = × sa prévision
forecast-head-product = produit
forecast-total = total
forecast-every = Avec toutes les valeurs, un ordinateur trouve { ABOUT($chance) }.
forecast-range-smooth = Il y a { $level } de chances { JOIN("que", $label) } se trouve dans l’intervalle allant de { $range }.
forecast-range-stepped = Il y a au moins { $level } de chances { JOIN("que", $label) } se trouve dans l’intervalle allant de { $range }.
forecast-range-single = Il y a au moins { $level } de chances { JOIN("que", $label) } vaille exactement { $range }.
forecast-spread-wider = Sous le seul effet du hasard, l’écart type du résultat serait de { $alone }. Notre incertitude sur la vraie valeur le porte à { $full }.
forecast-spread-alike = Ici, notre incertitude sur la valeur ajoute peu à l’effet du hasard.
forecast-spread-endless = Vu notre incertitude sur la valeur, il est difficile d’exclure des résultats très élevés.

forecast-figure-alone = Avec la seule meilleure estimation
forecast-figure-full = Avec toutes les valeurs
forecast-caption-one = Chaque barre donne la probabilité d’un résultat.
forecast-caption-run = Chaque barre donne la probabilité de { $width } résultats voisins réunis.
forecast-caption-range = Chaque barre donne la probabilité d’une classe d’amplitude { $width }.
forecast-caption-asked = Le trait sous les barres repère les résultats à additionner pour obtenir la probabilité { JOIN("que", $claimed) }.
forecast-alt = Deux diagrammes en barres représentant { $label }.
forecast-alt-alone = Avec la seule meilleure estimation, l’intervalle à { $level } va de { $range }, et la probabilité { JOIN("que", $claimed) } est { JOIN("de", $chance) }.
forecast-alt-full = Avec toutes les valeurs, l’intervalle à { $level } va de { $range }, et cette probabilité est { JOIN("de", $chance) }.
