ranges-title = La réponse est-elle solide ?
ranges-suppose = Supposons { JOIN("que", $what_if) }.
ranges-method = Nous avons résolu le problème { $runs } fois, en tirant chaque fois au hasard les données incertaines.
ranges-middle-spread = Neuf simulations sur dix ont donné une réponse comprise entre { $low } et { $high }.
ranges-middle-steady = Au moins neuf simulations sur dix ont donné la même réponse, { ABOUT($low) }.
ranges-reach-none = Aucune simulation n’a atteint { $threshold }.
ranges-reach-some = Nombre de simulations où la réponse a atteint { $threshold } : { $runs }.
ranges-reach-all = Toutes les simulations ont atteint { $threshold }.
ranges-working-below = La plupart des simulations donnent plus que notre réponse.
ranges-working-above = La plupart des simulations donnent moins que notre réponse.
ranges-chief = Une donnée compte plus que les autres : « { $input } ». À elle seule, elle fait varier la réponse entre { $low } et { $high }.
ranges-same-if = La même chose, { CLAUSE("si", "à supposer que", $what_if) }

ranges-drawn-title = Comment les nombres sont tirés
ranges-drawn = Chacun est tiré indépendamment des autres.
ranges-drawn-flat = Dans une simple fourchette, toutes les valeurs sont équiprobables.
ranges-drawn-peaked = Quand une valeur de référence est indiquée, les tirages sont plus fréquents près d’elle.
ranges-drawn-interval = Un intervalle de confiance est traité comme tel : certains tirages tombent donc en dehors.
ranges-strength = Certains indices ont été chiffrés en tenant compte de notre probabilité a priori. Quand une simulation en tire une autre, leur facteur de Bayes reste inchangé : la probabilité qu’ils donnent peut donc sortir de la fourchette indiquée.

ranges-histogram-title = Répartition des réponses simulées
ranges-axis = la probabilité { JOIN("que", $asked) }
ranges-key-answer = notre réponse : { $chance }
ranges-key-median = la médiane : { $chance }
ranges-key-middle = neuf simulations sur dix
ranges-histogram-alt = Un histogramme de { $runs } réponses, de médiane { $median }.

ranges-tornado-title = L’effet de chaque donnée sur la réponse
ranges-tornado-heading = La probabilité { JOIN("que", $asked) }
ranges-swing-moves = de { $least } à { $most }, la réponse varie entre { $low } et { $high }
ranges-swing-leaves = de { $least } à { $most }, la réponse reste à { $low }
ranges-tornado-caption = Chaque barre montre l’effet d’une donnée qui varie dans sa fourchette, les autres restant fixes.
ranges-tornado-alt = { $input } : { $detail }.
