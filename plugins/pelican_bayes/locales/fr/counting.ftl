counting-title = Comptons les { $noun }
counting-world-title = Toute la population en un dessin
counting-start = Partons de { CROWD($count, $noun) }.
counting-picture = Imaginons { CROWD($count, $noun) }.
counting-picture-more = Un effectif de { $stated } est trop petit pour ces probabilités : imaginons plutôt { CROWD($count, $noun) }.
counting-split = La probabilité de départ est { JOIN("de", $prior) } : on en compte donc { $size } à la ligne « { NAME($group) } ».
counting-split-verb = La probabilité de départ est { JOIN("de", $prior) } : il y en a donc { $size } qui { COUNTED($group, $size) }.
counting-method = Comptez maintenant, dans chaque groupe, les cas compatibles avec l’observation.
counting-method-in-turn = Prenez maintenant les indices un par un, et ne gardez chaque fois que les cas compatibles.

counting-run = Pour calculer la probabilité { JOIN("que", $seen) }, multipliez les probabilités des essais successifs. Pour le groupe « { NAME($group) } » :
counting-run-in-any-order = Pour calculer la probabilité { JOIN("que", $seen) }, multipliez les probabilités des essais successifs, puis multipliez par { $orders }, le nombre de façons d’ordonner ces résultats. Pour le groupe « { NAME($group) } » :

counting-table-caption = Les cas compatibles avec l’observation
counting-table-caption-in-turn = Ce qui reste après chaque indice
counting-table-kept = soit
counting-table-all = total
counting-table-share = { NAME($group) } ÷ total
counting-table-exact = <small>× { $rate }</small> = { $kept }
counting-table-rounded = <small>× { $rate }</small> ≈ { $kept }

counting-conclusion-labels = En tout, { CROWD($kept, $noun) } correspondent à ce qu’on a observé, dont { $both } { CLAUSE("où", "pour l’hypothèse que", $asked) }.
counting-conclusion-seen-verb = En tout, { CROWD($kept, $noun) } { COUNTED($seen, $kept) }, dont { $both } { CLAUSE("où", "pour l’hypothèse que", $asked) }.
counting-conclusion-asked-verb = Sur les { CROWD($kept, $noun) } compatibles avec ce qu’on a observé, { $both } { COUNTED($asked, $both) }.
counting-conclusion-verbs = Sur les { CROWD($kept, $noun) } qui { COUNTED($seen, $kept) }, { $both } { COUNTED($asked, $both) }.
counting-conclusion-bare = En tout, il en reste { $kept } après l’observation, dont { $both } dans le groupe « { NAME($asked) } ».
counting-subject = { CAPITAL($subject) } fait partie de ces { $kept } cas.

counting-pooled = La ligne « { NAME($group) } » regroupe plusieurs hypothèses, chacune avec son propre taux.
counting-shifted = Ce qui précède a modifié la probabilité { JOIN("que", $seen) }. Sans cela, elle serait { JOIN("de", $alone) } dans le groupe « { NAME($group) } ».
counting-decimals = Un effectif de { $count } est trop petit pour donner des nombres entiers : ce sont donc des moyennes sur de nombreuses populations de cette taille.
counting-rounding-harmless = Les effectifs sont arrondis.
counting-rounding-shifts = Les effectifs sont arrondis, et donnent { $sum }. Sans arrondi, la probabilité est { JOIN("de", $true) }.

counting-why = Il suffit de compter, car le cas qui nous occupe peut être n’importe lequel des cas compatibles.
counting-terms = La proportion de départ, { $prior }, s’appelle la probabilité <em>a priori</em>. Les taux du tableau sont des <em>vraisemblances</em>, et la proportion finale est la probabilité <em>a posteriori</em>.

counting-tree-title = Avec un arbre pondéré
counting-tree-method = Répartissez la population selon l’hypothèse, puis selon l’observation. Multipliez les probabilités rencontrées sur chaque chemin.
counting-two-way = La même chose dans un tableau à double entrée
counting-two-way-many = La même chose dans un tableau à double entrée

counting-crowd = { CROWD($count, $noun) }
counting-named-count = { NAME($name) } : { $count }
counting-counted = { $count } { COUNTED($name, $count) }
counting-branch = { NAME($result) } ({ $rate })
counting-icons-group = { $group } ({ $fit })
counting-icons-keep =
    { NUMBER($count) ->
        [one] Il reste { $count } cas compatible
       *[other] Il reste { $count } cas compatibles
    }
counting-icons-scale = un point représente { $count } cas
counting-icons-scale-rare = un point représente { $count } cas ; un groupe plus petit en a tout de même un

counting-tree-caption = Ne gardez que les chemins compatibles avec l’observation, et additionnez leurs effectifs.
counting-tree-alt = Un arbre répartit la population selon l’hypothèse, puis selon l’observation.
counting-icons-caption-crowd = Avant cette observation, notre cas peut être n’importe lequel de ceux-ci.
counting-icons-caption-groups = La couleur vive marque les cas { CLAUSE("où", "tels que", $seen) }.
counting-icons-caption-both = L’observation élimine les cas en couleur pâle. Le nôtre est l’un de ceux qui restent.
counting-icons-caption-kept = Sur { CROWD($count, $noun) }, les cas compatibles avec l’observation sont si rares qu’eux seuls sont dessinés.
counting-icons-alt = La population est représentée par des rangées de petits symboles.
counting-alt-size = { NAME($group) } : { $size }.
counting-alt-part = { NAME($group) } : { $size }, dont { $rate } de cas compatibles, soit { $kept }.
counting-alt-answer = La réponse est { $sum }.
