label-hypothesis = ce soit « { $name } »
    .statement = c’est « { $name } »
label-happens = « { $name } » se produise
    .statement = « { $name } » se produit
label-does-not-happen = « { $name } » ne se produise pas
    .statement = « { $name } » ne se produit pas
label-positive = le résultat de « { $name } » soit positif
    .statement = le résultat de « { $name } » est positif
label-negative = le résultat de « { $name } » soit négatif
    .statement = le résultat de « { $name } » est négatif
label-only-test-negative = le résultat soit négatif
    .statement = le résultat est négatif
label-opposite = il soit faux { JOIN("que", $label) }
    .statement = il est faux { JOIN("que", $label) }
label-outcome = « { $event } » donne « { $name } »
    .statement = « { $event } » donne « { $name } »
label-otherwise = le résultat soit différent
    .statement = le résultat est différent
label-what-if = l’on prenne la variante « { $name } »
    .statement = on prend la variante « { $name } »
label-cases = cas
label-alone = { JOIN("que", $label) }

label-short-only-positive = positif
label-short-only-negative = négatif
label-short-positive = { $name } : positif
label-short-negative = { $name } : négatif
label-short-does-not-happen = non-{ $name }
label-short-otherwise = sinon

label-repeats-all =
    { $tries ->
        [2] { $label } les deux fois
       *[other] { $label } { $tries } fois sur { $tries }
    }
    .statement =
        { $tries ->
            [2] { STATEMENT($label) } les deux fois
           *[other] { STATEMENT($label) } { $tries } fois sur { $tries }
        }
label-repeats =
    { $hits ->
        [1] { $label } une fois sur { $tries }
       *[other] { $label } { $hits } fois sur { $tries }
    }
    .statement =
        { $hits ->
            [1] { STATEMENT($label) } une fois sur { $tries }
           *[other] { STATEMENT($label) } { $hits } fois sur { $tries }
        }
label-short-repeats = { $name }, { $hits } sur { $tries }
label-tally = l’on obtienne { $results }
    .statement = on obtient { $results }
label-times =
    { $times ->
        [1] une fois « { $name } »
       *[other] { $times } fois « { $name } »
    }
label-short-times = { $times } × { $name }

label-all = { REPEAT("que", $labels) }
    .statement = { STATEMENT($labels) }
label-any = { EITHER(REPEAT("que", $labels)) }
    .statement = { EITHER(STATEMENT($labels)) }
label-any-of-many = l’une des { $count } hypothèses visées soit vraie
    .statement = l’une des { $count } hypothèses visées est vraie
label-any-of-run = l’une des hypothèses de « { $first } » à « { $last } » soit vraie
    .statement = l’une des hypothèses de « { $first } » à « { $last } » est vraie
label-others = l’une des autres hypothèses soit vraie
    .statement = l’une des autres hypothèses est vraie
label-short-any-of-many = l’une d’elles
label-short-any-of-run = { $first } à { $last }
label-short-others = autres

label-input-prior = Probabilité { JOIN("que", $given) }, avant toute observation
label-input-count = Nombre de cas { CLAUSE("où", "tels que", $given) }
label-input-joint = Part des cas { CLAUSE("où", "tels que", $given) } et { CLAUSE("où", "tels que", $event) }
label-input-rate = Probabilité { JOIN("que", $event) }, { CLAUSE("si", "à supposer que", $given) }
label-input-own_prior = Probabilité { JOIN("que", $event) }, avant toute observation
label-input-sensitivity = Probabilité { JOIN("que", $event) }, { CLAUSE("si", "à supposer que", $given) } (sensibilité)
label-input-false_negative_rate = Probabilité { JOIN("que", $opposite) }, { CLAUSE("si", "à supposer que", $given) } (taux de faux négatifs)
label-input-false_positive_rate = Probabilité { JOIN("que", $event) }, { CLAUSE("si", "à supposer que", $given) } (taux de faux positifs)
label-input-specificity = Probabilité { JOIN("que", $opposite) }, { CLAUSE("si", "à supposer que", $given) } (spécificité)
label-input-lr_positive = Rapport de vraisemblance { CLAUSE("quand", "à supposer que", $event) }
label-input-lr_negative = Rapport de vraisemblance { CLAUSE("quand", "à supposer que", $opposite) }
label-input-overall = Probabilité totale { JOIN("que", $event) }
label-input-bayes_factor = Facteur de l’hypothèse { CLAUSE("selon laquelle", "que", $given) }, { CLAUSE("quand", "à supposer que", $event) }
label-input-posterior = Probabilité { JOIN("que", $given) }, { CLAUSE("sachant seulement que", "en supposant seulement que", $event) }

label-answer-chance = La probabilité { JOIN("que", $label) } est { JOIN("de", $chance) }.
label-answer-which = Le plus probable est { JOIN("que", $label) }, avec une probabilité { JOIN("de", $chance) }.
label-answer-tied = Il y a égalité en tête. La probabilité { JOIN("que", $label) } est { JOIN("de", $chance) }.
