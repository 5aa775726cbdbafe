areas-start = Au départ, tous les cas possibles
areas-start-crowd = Au départ, { CROWD($count, $noun) }
areas-fill = On colorie : { NAME($seen) }
areas-true = Tous les cas possibles, à l’échelle
areas-true-crowd = { CROWD($count, $noun) }, à l’échelle
areas-lens = À la loupe (grossi { $zoom } fois)
areas-keep = On ne garde que les parties pleines
areas-keep-crowd =
    { NUMBER($count) ->
        [1] On ne garde que ce cas
        [one] On n’en garde que { $count }
       *[other] On ne garde que ces { $count } cas
    }

areas-play = Voir l’animation

areas-counted = { COUNTED($group, $count) }
areas-rate = { $rate } de { $size }
areas-rate-with-name = { NAME($group) } : { $rate } de { $size }
areas-lettered = { $letter } : { $area }
areas-solid = couleur pleine : { NAME($seen) }
areas-too-thin = certaines parties sont trop fines pour être visibles
areas-chance-all = la probabilité { JOIN("que", $asked) }
areas-chance-alone = la probabilité { JOIN("que", $asked) }, avec ce seul indice
areas-chance-after_earlier = la probabilité { JOIN("que", $asked) }, à ce stade
areas-chance-supposed = la probabilité { JOIN("que", $asked) }, dans ce cas

areas-caption = La largeur d’une colonne représente la taille du groupe, et sa partie pleine, les cas compatibles avec l’observation.
areas-caption-solid = Les parties en couleur vive sont compatibles avec l’observation.
areas-caption-lettered = Les parties pleines sont A, pour « { NAME($a) } », et B, pour « { NAME($b) } ».
areas-caption-lens = La loupe n’agrandit qu’un coin, mais chaque nombre porte sur une bande entière.
areas-caption-dots = Sur le dernier dessin, chaque point est un cas conservé.
areas-alt = Un rectangle est partagé en colonnes, une par groupe, coloriées en proportion des cas compatibles avec l’observation.

areas-stage-whole = On part de tous les cas
areas-stage-halves = On coupe selon la question
areas-stage-quarters = On recoupe selon l’observation
areas-stage-struck = On barre ce qui n’a pas eu lieu
areas-everything = tous les cas possibles
areas-not-to-scale = pas à l’échelle
areas-key = A et B : { NAME($seen) }. C et D : { NAME($not_seen) }.
areas-caption-whole = La vérité se trouve quelque part dans ce rectangle.
areas-caption-halves = Plus un côté est probable, plus il est large.
areas-caption-quarters = La vérité se trouve dans une seule des zones A, B, C et D.
areas-caption-struck = La vérité ne peut être ni en C ni en D.
areas-alt-sides = Un rectangle est coupé en deux, sans respecter l’échelle : « { NAME($asked) } » à gauche, « { NAME($rival) } » à droite.

areas-rectangle-title = Quatre cas possibles
areas-rectangle = Tracez un rectangle qui représente tous les cas possibles. Coupez-le en deux : d’un côté l’hypothèse { CLAUSE("selon laquelle", "que", $asked) }, de l’autre son contraire. Puis recoupez chaque côté, pour mettre à part les cas { CLAUSE("où", "tels que", $seen) }.
areas-rectangle-prior = Une probabilité est une part de l’aire totale. Avant toute observation, la part du côté gauche est la probabilité a priori :

areas-strike-title = Éliminer deux cas sur quatre
areas-learn = { CAPITAL(CLAUSE("nous apprenons alors que", "supposons maintenant que", $seen)) }.
areas-suppose = Supposons { JOIN("que", $seen) }.
areas-strike = La nouvelle probabilité { JOIN("que", $asked) } est donc la part de A dans ce qui reste.
areas-from-stated = Inutile de la mesurer : l’énoncé donne cette probabilité sachant l’observation, et elle tient déjà compte de la probabilité a priori.
areas-from-factor = Nous ne connaissons que le rapport des hauteurs, mais cela suffit. Multipliez chaque largeur par sa hauteur relative :
areas-from-rates = L’aire est le produit de la largeur par la hauteur :
areas-from-later = Pour la calculer, il nous faut les vraies dimensions de A et de B.

areas-scale-title = Le dessin à l’échelle
areas-scale-anew = Il faut un nouveau rectangle, avec de nouvelles zones A et B.
areas-scale = Donnez à chaque côté une largeur égale à sa probabilité avant cet indice. Puis coloriez-le sur une hauteur égale à la probabilité de l’indice dans ce cas.
areas-scale-average = Quand un côté réunit plusieurs hypothèses, sa hauteur est la moyenne des leurs, pondérée par les largeurs.
areas-unseen-question = Autre question : quelle est la probabilité { JOIN("que", $event) } ?
areas-unseen = Coupez cette fois le rectangle selon cette question. L’aire coloriée reste la même, mais elle se partage autrement.

areas-notation-title = C’était la formule de Bayes
areas-notation = Notons { $h } l’hypothèse { CLAUSE("selon laquelle", "que", $asked) }, { $not_h } son contraire, et { $e } le fait { JOIN("que", $seen) }. La lettre <i>P</i> se lit « probabilité de », et la barre verticale « sachant ».
areas-terms = Le dessin en symboles
areas-terms-symbol = symbole
areas-terms-value = ici
areas-term-prior = largeur de A : probabilité a priori
areas-term-likelihood = hauteur de A : vraisemblance
areas-term-total = A et B réunies
areas-term-posterior = part de A : probabilité a posteriori
areas-term-unknown = inconnue
areas-notation-theorem = La part de A est son aire (largeur × hauteur) divisée par l’aire de A et B réunies. C’est la formule de Bayes :
areas-notation-total = Le dénominateur est la somme des deux aires (formule des probabilités totales) :
areas-notation-complement = On en déduit la probabilité de l’événement contraire :
