theorem-notation = La lettre P se lit « probabilité de », et la barre verticale « sachant ».
theorem-letters = On note H l’hypothèse { CLAUSE("selon laquelle", "que", $asked) }, et E le fait { JOIN("que", $seen) }.
theorem-and = et

theorem-table-caption = Multipliez sur chaque ligne, puis additionnez
theorem-prior = a priori
theorem-likelihood = vraisemblance
theorem-product = produit
theorem-overall = total
theorem-rounded = ≈ { $total }

theorem-title = Avec la formule de Bayes
theorem-lead = La formule de Bayes n’a pas besoin d’effectifs : les probabilités suffisent.
theorem-parts = Au numérateur, la <dfn>probabilité a priori</dfn> { $prior } est celle de l’hypothèse avant l’indice, et la <dfn>vraisemblance</dfn> { $likelihood } est la probabilité de l’indice sous cette hypothèse. Au dénominateur, { $overall } est la probabilité totale { JOIN("que", $seen) }, toutes hypothèses confondues.

theorem-rule-title = Une règle en trois étapes
theorem-rule-prior = Partez de la <dfn>probabilité a priori</dfn> : la probabilité { JOIN("que", $asked) }, avant l’indice.
theorem-rule-likelihood = Multipliez par la <dfn>vraisemblance</dfn> : la probabilité { JOIN("que", $seen) }, { CLAUSE("sachant que", "à supposer que", $asked) }.
theorem-rule-overall = Divisez par la <dfn>probabilité totale</dfn> de cet indice, toutes hypothèses confondues.
theorem-rule-shares = Sur l’ensemble des { $noun }, la probabilité que l’indice soit présent et { JOIN("que", $asked) } est { JOIN("de", ABOUT($both)) }. En tout, l’indice est présent dans { ABOUT($total) } des cas. Divisez la partie par le tout :
theorem-rule-shares-with-verbs = Ainsi, { ABOUT($both) } des { $noun } { COUNTED($asked, 2) } et { COUNTED($seen, 2) }. En tout, { ABOUT($total) } { COUNTED($seen, 2) }. Divisez la partie par le tout :
theorem-rule-named = C’est la formule de Bayes.

theorem-terms-title = À quoi sert chaque terme
theorem-terms-prior = <strong>La probabilité a priori</strong> compte, car un même indice est moins concluant quand ce que l’on cherche est rare.
theorem-terms-likelihood = <strong>La vraisemblance</strong> compte, car on juge une hypothèse sur ce qu’elle prévoit. Si l’indice observé est impossible sous cette hypothèse, elle est éliminée.
theorem-terms-overall = <strong>La probabilité totale</strong> compte, car un indice qu’on trouve partout n’apprend pas grand-chose. Si elle ne valait que 1 %, et que le produit des deux autres termes valait aussi 1 %, vous auriez une certitude : aucune autre hypothèse n’expliquerait cet indice.

theorem-check-title = Vérifier en comptant
theorem-check-parts = La probabilité a priori est { JOIN("de", ABOUT($group)) } sur { $whole }, la vraisemblance { JOIN("de", ABOUT($both)) } sur { $group }, et la probabilité totale { JOIN("de", ABOUT($fit)) } sur { $whole }. Comparez le décompte et la formule :
theorem-check-cancels = On simplifie par { $group }, puis par { $whole }. Les deux membres valent { $both } sur { $fit }.
theorem-check-empty = Le groupe visé par la question est vide : le décompte et la formule donnent tous deux zéro.

theorem-proof-title = Pourquoi cela marche toujours
theorem-proof-ways = Pour calculer la probabilité { JOIN("que", $asked) } <em>et</em> { JOIN("que", $seen) }, on peut partir de l’un ou l’autre de ces événements.
theorem-proof-equal = Quels que soient les nombres, les deux produits donnent la probabilité du même événement. Ils sont donc égaux :
theorem-proof-divide = Divisez les deux membres par { $overall } : vous obtenez la formule de Bayes.
