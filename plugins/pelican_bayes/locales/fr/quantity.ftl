quantity-share = la proportion
quantity-size = l’effectif
quantity-rate = le taux
quantity-measurement = la grandeur mesurée

quantity-ask = Que vaut { $label } ?
quantity-meaning = Il s’agit précisément de la probabilité { JOIN("que", $claimed) }.
quantity-long-run = La question porte sur la moyenne à long terme, et non sur un décompte en particulier.

quantity-above = { $label } dépasse { $low }
    .statement = { $label } dépasse { $low }
quantity-below = { $label } soit en dessous de { $high }
    .statement = { $label } est en dessous de { $high }
quantity-at-least = { $label } soit d’au moins { $low }
    .statement = { $label } est d’au moins { $low }
quantity-at-most = { $label } ne dépasse pas { $high }
    .statement = { $label } ne dépasse pas { $high }
quantity-exactly = { $label } soit exactement de { $low }
    .statement = { $label } est exactement de { $low }
quantity-from-to = { $label } se situe entre { $low } et { $high } inclus
    .statement = { $label } se situe entre { $low } et { $high } inclus
quantity-between = { $label } se situe entre { $low } et { $high }
    .statement = { $label } se situe entre { $low } et { $high }

quantity-seen-numbers = { CLAUSE("", "", $label) } : { $numbers }
    .statement = { CLAUSE("", "", $label) } : { $numbers }
quantity-seen-mean = { CLAUSE("", "", $label) } : une moyenne de { $mean } sur { $count } mesures
    .statement = { CLAUSE("", "", $label) } : une moyenne de { $mean } sur { $count } mesures
quantity-seen-many = { CLAUSE("", "", $label) } : { $count } valeurs, de moyenne { $mean }
    .statement = { CLAUSE("", "", $label) } : { $count } valeurs, de moyenne { $mean }

# Each of these follows « loi » or « la loi a priori est ».
quantity-prior-flat = uniforme
quantity-prior-peak = triangulaire, de sommet { $peak }
quantity-prior-beta = bêta de paramètres α = { $alpha } et β = { $beta }
quantity-prior-gamma = gamma, de forme { $shape } et de taux { $rate }
quantity-prior-gamma-scale = gamma, de forme { $shape } et d’échelle { $scale }, soit un taux de { $rate }
quantity-prior-normal = normale, de moyenne { $mean } et d’écart type { $sd }
quantity-prior-power = proportionnelle à la valeur élevée à la puissance { $power }
quantity-prior-listed = définie par un poids pour chaque valeur

quantity-curve-beta = Bêta({ $alpha } ; { $beta })
quantity-curve-gamma = Gamma({ $shape } ; { $rate })
quantity-curve-normal = normale de moyenne { $mean } et d’écart type { $sd }

quantity-stated-mean-sd = { $curve }, choisie pour avoir une moyenne de { $mean } et un écart type de { $sd }
quantity-stated-mean-variance = { $curve }, choisie pour avoir une moyenne de { $mean } et une variance de { $variance }
quantity-stated-mean-mode = { $curve }, choisie pour avoir une moyenne de { $mean } et son sommet en { $mode }
quantity-stated-mode-sd = { $curve }, choisie pour avoir son sommet en { $mode } et un écart type de { $sd }
quantity-stated-mode-variance = { $curve }, choisie pour avoir son sommet en { $mode } et une variance de { $variance }
quantity-stated-between-sure = { $curve }, choisie pour avoir { $sure } de son aire entre { $lower } et { $upper }
quantity-stated-median-below-sure = { $curve }, choisie pour avoir la moitié de son aire en dessous de { $median }, et { $sure } en dessous de { $below }
quantity-stated-median-above-sure = { $curve }, choisie pour avoir la moitié de son aire au-dessus de { $median }, et { $sure } au-dessus de { $above }

quantity-input-from = Plus petite valeur possible { JOIN("de", $given) }
quantity-input-to = Plus grande valeur possible { JOIN("de", $given) }
quantity-input-step = Écart entre deux valeurs possibles consécutives
quantity-input-over = Durée ou étendue de chaque décompte, pour « { CLAUSE("", "", $event) } »
quantity-input-sd = Écart type d’une mesure, pour « { CLAUSE("", "", $event) } »
quantity-input-readings = Nombre de mesures dans la moyenne, pour « { CLAUSE("", "", $event) } »
quantity-input-tries = Nombre d’essais à venir, pour « { CLAUSE("", "", $event) } »
quantity-true-case = ce soit un vrai cas
    .statement = c’est un vrai cas
quantity-other-case = ce ne soit pas un vrai cas
    .statement = ce n’est pas un vrai cas

quantity-answer-mean = Pour { $label }, la moyenne est de { $value }, et l’intervalle à { $level } va de { $lower } à { $upper }.
quantity-answer-median = Pour { $label }, la médiane est de { $value }, et l’intervalle à { $level } va de { $lower } à { $upper }.
