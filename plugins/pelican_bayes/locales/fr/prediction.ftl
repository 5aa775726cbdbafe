prediction-title = Chaque hypothèse a son mot à dire
prediction-update = Tenez d’abord compte de ce que nous avons observé. Multipliez la probabilité de chaque hypothèse par celle de l’observation sous cette hypothèse. En divisant chaque produit par le total, vous obtenez les nouvelles probabilités.
prediction-each-clue = Le calcul, indice par indice
prediction-table = { CAPITAL(CLAUSE("", "le fait que", $seen)) }
prediction-table-before = avant
prediction-table-times = vraisemblance
prediction-table-product = produit
prediction-table-after = après
prediction-table-total = total
prediction-weigh = Chaque hypothèse fait sa propre prévision, et nous ne savons pas laquelle est vraie. Multipliez donc chaque prévision par la probabilité de son hypothèse, puis additionnez.
prediction-lure = Il est tentant de retenir l’hypothèse { CLAUSE("selon laquelle", "que", $leader) }, puisque c’est la plus probable, et de répondre { $chance }. Mais ce n’est pas la seule possible.

prediction-fill = La probabilité { JOIN("que", $event) }
prediction-total = { ABOUT($total) } en tout
prediction-caption = La largeur d’une colonne est la probabilité de l’hypothèse, et la hauteur de sa partie pleine est sa prévision.
prediction-alt = Un rectangle a une colonne par hypothèse. Les parties pleines totalisent { $total }.
prediction-alt-part = { NAME($group) } : { $chance } de { $weight }, soit { $adds }.
