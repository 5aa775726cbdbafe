exercise-independent = Sous chaque hypothèse, les résultats sont indépendants les uns des autres.
exercise-independent-given-causes = Une fois leurs causes connues, les résultats sont indépendants les uns des autres.
exercise-factor = La probabilité { JOIN("que", $event) } est { $times } fois plus grande { CLAUSE("si", "sous l’hypothèse que", $favoured) } que { CLAUSE("si", "sous l’hypothèse que", $other) }.
exercise-in-order = Les nombres donnés pour chaque indice tiennent déjà compte des indices précédents : on peut donc les multiplier.
exercise-ask-which = Quelle est l’hypothèse la plus probable, et quelle est sa probabilité ?

exercise-count = Imaginez { CROWD($count, $noun) }. Formez les groupes, puis comptez dans chacun les cas compatibles avec l’observation.
exercise-count-rounded = Imaginez { CROWD($count, $noun) }. Formez les groupes, puis comptez dans chacun les cas compatibles avec l’observation. Vous pouvez arrondir les effectifs.
exercise-count-decimals = Imaginez { CROWD($count, $noun) }. Formez les groupes, puis comptez dans chacun les cas compatibles avec l’observation. Les effectifs ne seront pas tous entiers.
exercise-check-count = Vérifiez votre réponse avec des effectifs. Imaginez { CROWD($count, $noun) }, et arrondissez si nécessaire.
exercise-check-table = Reportez ces effectifs dans le tableau à double entrée, puis faites le total de chaque colonne.
exercise-count-total = Combien y a-t-il en tout de cas compatibles avec l’observation ?

exercise-odds-start = Écrivez, sous la forme « pour : contre », la cote de départ de l’hypothèse { CLAUSE("selon laquelle", "que", $asked) }.
exercise-odds-multiply = Multipliez chaque terme de la cote par la probabilité de chaque indice sous l’hypothèse correspondante. Seul le rapport des deux termes compte : vous pouvez simplifier.
exercise-odds-multiply-repeats = Multipliez chaque terme de la cote par la probabilité de chaque résultat sous l’hypothèse correspondante, autant de fois qu’il a été observé. Seul le rapport des deux termes compte : vous pouvez simplifier.
exercise-odds-multiply-given = Multipliez la cote par le facteur de chaque indice. Vous pouvez ensuite la simplifier.
exercise-odds-share = Convertissez la cote en probabilité : divisez le premier nombre par la somme des deux.

exercise-products = Sur chaque ligne, multipliez la probabilité de départ par la vraisemblance de chaque indice. Puis additionnez les produits.
exercise-products-repeats = Sur chaque ligne, multipliez la probabilité de départ par la vraisemblance de chaque indice. Un résultat observé plusieurs fois compte autant de fois. Puis additionnez les produits.
exercise-products-start = Notez la probabilité de chaque ligne.
exercise-products-caption = Faites le produit sur chaque ligne
exercise-products-product = Produit
exercise-forecast = Divisez chaque produit par le total, pour obtenir la nouvelle probabilité de la ligne. Multipliez-la par la prévision de cette ligne.
exercise-forecast-start = Multipliez la probabilité de chaque ligne par sa prévision.
exercise-forecast-caption = Pondérez chaque prévision
exercise-forecast-weight = Probabilité de la ligne
exercise-forecast-total = Faites le total de la dernière colonne, pour obtenir la probabilité { JOIN("que", $asked) }.

exercise-exact = Sans arrondi intermédiaire, on trouve { $chance }.
exercise-not-impossible = Ce n’est pas impossible pour autant : ce calcul est trop grossier pour faire apparaître une si faible probabilité.
exercise-not-certain = Ce n’est pas certain pour autant : ce calcul est trop grossier pour faire apparaître un si faible doute.
exercise-leader = Quelle hypothèse a le plus grand total ?
exercise-part = Additionnez les lignes { CLAUSE("où", "telles que", $asked) }.
exercise-share = Divisez pour obtenir la probabilité { JOIN("que", $asked) }.
exercise-share-which = Divisez ce nombre par le total général, pour obtenir sa probabilité.
exercise-sum-exact = { $terms } = { $total }
exercise-sum-rounded = { $terms } ≈ { $total }
