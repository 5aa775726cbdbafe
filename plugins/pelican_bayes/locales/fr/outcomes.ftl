outcomes-factor-multiplies = × { $times }
outcomes-factor-divides = ÷ { $times }
outcomes-factor-none = × 1
outcomes-factor-proves = décisif
outcomes-factor-rules_out = × 0
outcomes-threshold = le seuil : { $threshold }

outcomes-scope-none = Laissons de côté les autres indices.
outcomes-scope-earlier = Repartons du résultat des indices précédents.
outcomes-start = Avant le résultat, la probabilité { JOIN("que", $asked) } est { JOIN("de", $chance) }, soit une cote { JOIN("de", ABOUT($odds)) }.
outcomes-no-difference = Aucun résultat ne changerait la réponse.

outcomes-table-caption = La fréquence de chaque résultat, et son effet sur la cote
outcomes-table-caption-ratios = L’effet de chaque résultat sur la cote
outcomes-table-factor = facteur
outcomes-table-after = après
outcomes-table-answer = <strong>{ $chance }</strong> <small>{ ABOUT($odds) }</small>

outcomes-title = Chaque résultat a son poids
outcomes-compare = Pour mesurer le poids d’un résultat, comparez sa fréquence quand l’hypothèse est vraie et quand elle est fausse.
outcomes-ratios = Chaque résultat multiplie cette cote par son propre rapport de vraisemblance.
outcomes-ratios-averaged = Chaque résultat multiplie cette cote par son propre facteur : son rapport moyen quand l’hypothèse est vraie, divisé par son rapport moyen quand elle est fausse.
outcomes-example-multiplies = Pour « { NAME($result) } », c’est { $pro } contre { $con }, ce qui multiplie la cote par { ABOUT($times) }.
outcomes-example-divides = Pour « { NAME($result) } », c’est { $pro } contre { $con }, ce qui divise la cote par { ABOUT($times) }.
outcomes-example-proves = Pour « { NAME($result) } », c’est { $pro } contre zéro, ce qui tranche la question.
outcomes-example-rules_out = Pour « { NAME($result) } », c’est zéro contre { $con }, ce qui exclut l’hypothèse.

outcomes-rates = La fréquence de chaque résultat
outcomes-answers = Après chacun, la probabilité { JOIN("que", $asked) }
outcomes-label = { NAME($result) }
outcomes-label-ours = { NAME($result) }, comme ici
outcomes-label-counted = { NAME($result) } ({ $times } fois)
outcomes-step = { NAME($result) } : { $factor } donne { ABOUT($odds) }
outcomes-key = avant : { $chance }, soit { ABOUT($odds) }
outcomes-caption = Chaque ligne correspond à un résultat. Une barre pleine vaut 100 %.
outcomes-caption-none = Les autres indices sont laissés de côté.
outcomes-caption-earlier = Les indices précédents sont pris en compte, mais pas les suivants.
outcomes-left-out = Résultats plus rares, non représentés : { $count }.
outcomes-left-out-ratios = Autres résultats, non représentés : { $count }.
outcomes-alt-ratio = { CAPITAL($step) }, soit une probabilité { JOIN("de", $chance) }.
outcomes-alt = { CAPITAL($result) } : { $rates }, ce qui conduit à { $chance }.
outcomes-alt-rate = { $rate } pour « { NAME($group) } »

outcomes-ahead-title = Ce que le prochain résultat peut changer
outcomes-ahead-more = Les autres résultats à venir
outcomes-ahead-result = Nous ne connaissons pas encore le résultat de « { $name } ».
outcomes-ahead-whether = Il se peut { JOIN("que", $event) } : nous ne le savons pas encore.
outcomes-ahead-upset = { CAPITAL(CLAUSE("si", "à supposer que", $result)) }, le plus probable devient { JOIN("que", $leader) }, avec { $chance }.
outcomes-ahead-tie = { CAPITAL(CLAUSE("si", "à supposer que", $result)) }, l’hypothèse { CLAUSE("selon laquelle", "que", $leader) } est à égalité en tête, avec { $chance }.

outcomes-test-title = Ce que signifie un résultat positif ou négatif
outcomes-test-named = Examinons le résultat de « { $name } ».
outcomes-test-wrong = Le taux de faux positifs, { $rate }, n’est pas la probabilité qu’un résultat positif soit faux. Un résultat positif est juste dans { $right } des cas, donc faux dans { $wrong } des cas.
outcomes-test-measures = Les indicateurs usuels du test
outcomes-test-caption = Le test en chiffres
outcomes-test-measure = Indicateur
outcomes-test-value = Valeur
outcomes-measure-sensitivity = Sensibilité : probabilité d’un résultat positif { CLAUSE("si", "à supposer que", $target) }
outcomes-measure-specificity = Spécificité : probabilité d’un résultat négatif dans le cas contraire
outcomes-measure-ppv = Valeur prédictive positive : probabilité qu’un résultat positif soit juste
outcomes-measure-npv = Valeur prédictive négative : probabilité qu’un résultat négatif soit juste
outcomes-measure-lr_positive = Rapport de vraisemblance positif : facteur par lequel un résultat positif multiplie la cote
outcomes-measure-lr_negative = Rapport de vraisemblance négatif : facteur par lequel un résultat négatif multiplie la cote

outcomes-nomogram-before = Avant
outcomes-nomogram-ratio = Rapport de vrais.
outcomes-nomogram-after = Après
outcomes-nomogram-yes = positif ({ $factor }) : { $chance }
outcomes-nomogram-no = négatif ({ $factor }) : { $chance }
outcomes-nomogram-caption = La probabilité { JOIN("que", $asked) } part de { $chance }. La droite qui passe par le rapport de vraisemblance d’un résultat aboutit à la nouvelle probabilité.
outcomes-nomogram-certain = Un résultat qui donne une certitude sort du graphique.
outcomes-nomogram-alt = Les résultats sont : { $results }.
