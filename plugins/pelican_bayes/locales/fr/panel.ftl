panel-without-script = Avec JavaScript activé, vous pouvez saisir ici vos propres nombres.
panel-more = Autres données
panel-reset = Réinitialiser
panel-address = L’adresse de cette page conserve vos nombres : vous pouvez la partager.
panel-unreadable = Pour obtenir une réponse, corrigez ce champ : { $box }
panel-damaged-link = Une partie de ce lien est inutilisable : { $parts }
panel-slider = Curseur : { $label }

panel-advice-probability = Saisissez une probabilité de 0 % à 100 %, par exemple { 0.5 } % ou 1 sur 200.
panel-advice-count = Saisissez un entier, par exemple 40.
panel-advice-ratio = Saisissez un nombre positif ou nul, par exemple 99 ; { 2.5 } ou 1/2.
panel-advice-amount = Saisissez un nombre, par exemple { 5.7 } ou −3.
panel-advice-choice = Choisissez dans la liste.
panel-advice-tries = Saisissez un résultat comme 3 sur 10, sans dépasser { $most }.
panel-advice-always = Saisissez un résultat comme 3 sur 3, avec deux fois le même nombre, sans dépasser { $most }.
panel-advice-tally = Saisissez un entier inférieur ou égal à { $most }.

panel-whether = Observation : { CLAUSE("est-ce que", "suppose-t-on que", $event) } ?
panel-times = Observation : nombre d’essais { CLAUSE("où", "tels que", $event) }
panel-outcome = Observation : { $name }
panel-tries = { $hits } sur { $tries }
panel-yes = Oui
panel-no = Non
panel-unknown = On ne sait pas
panel-posterior = { $meaning }, pour une probabilité a priori de { $prior }

panel-short-prior = Probabilité de départ : { NAME($given) }
panel-short-count = Effectif : { NAME($given) }
panel-short-rate = Probabilité de « { NAME($event) } » sachant « { NAME($given) } »
panel-short-joint = Part du total : « { NAME($given) } » et « { NAME($event) } »
panel-short-bayes_factor = Facteur pour « { NAME($given) } » sachant « { NAME($event) } »
panel-short-posterior = Probabilité de « { NAME($given) } » sachant seulement « { NAME($event) } »

panel-chance = Probabilité { JOIN("que", $asked) } :
panel-clause = { JOIN("que", $label) }
panel-leader = Le plus probable est { $leader } :
panel-tied = L’hypothèse { $leader } est à égalité en tête :

panel-sum = La somme des probabilités signalées dépasse 100 %. Diminuez l’une d’elles.
panel-shortfall = La somme des probabilités signalées n’atteint pas 100 %. Augmentez l’une d’elles.
panel-empty = Les nombres signalés ne peuvent pas être tous nuls.
panel-impossible = Avec ces nombres, ce qui a été observé n’aurait pas pu se produire.
panel-long = Ces nombres ont trop de chiffres pour autant de répétitions. Arrondissez-les.
panel-given-earlier = Un indice ultérieur a été chiffré pour les résultats d’origine. Retirez-le, ou rétablissez ces résultats.

panel-clue = Le dessin montre
panel-step = Étape { $step } sur { $steps } : { $name }
panel-title = Couleur pleine : { NAME($seen) }
panel-title-relative = Couleur pleine, en proportion seulement : { NAME($seen) }
panel-title-unknown = Résultat inconnu : { $name }
panel-title-prior = Avant toute observation
panel-as-observed = les résultats observés
panel-other = autre
panel-result-so-far = après cet indice
panel-result-predicted = en couleur pleine, au total
panel-result-leader = { $leader }
panel-too-thin = Les parties les plus fines ont été épaissies pour rester visibles.

panel-earlier = Le dessin repart du résultat des indices précédents.
panel-predicted = La largeur de chaque colonne est sa probabilité actuelle, et sa partie pleine, la probabilité { JOIN("que", $asked) }.
panel-grown = L’effectif total a été augmenté pour garder des nombres entiers.
panel-shares = Cet indice fait passer la probabilité { $asked } de { $before } à { $after }.
panel-odds-moved = Au total, la cote « { $names } » passe de { $before } à { $after }.
panel-odds-unmoved = Au total, la cote « { $names } » reste à { $after }.

panel-mean = Meilleure estimation { JOIN("de", $label) } :
panel-median = Valeur médiane { JOIN("de", $label) } :
panel-key-asked = cette probabilité
panel-no-total = La loi a priori signalée est trop vague pour ces données. Modifiez-la, ou ajoutez des données.
panel-no-curve = Les nombres signalés ne définissent pas une courbe unique. Modifiez l’un d’eux.
panel-beyond = Ces nombres sont trop extrêmes pour être traités ici.

panel-input-copies = Pour simuler plus de données : nombre de répétitions de ces résultats
panel-input-over = Durée ou étendue de chaque décompte ({ $name })
panel-input-over-per = Durée ou étendue de chaque décompte, unité : { $per } ({ $name })
panel-input-sd = Écart type d’une mesure ({ $name })
panel-input-readings = Nombre de mesures dans chaque moyenne ({ $name })
panel-input-sensitivity = Probabilité d’un oui pour un vrai cas ({ $name })
panel-input-false_positive_rate = Probabilité d’un oui à tort ({ $name })
panel-input-alpha = A priori : poids en faveur d’une forte proportion (α)
panel-input-beta = A priori : poids en faveur d’une faible proportion (β)
panel-input-shape = A priori : forme de la loi gamma
panel-input-rate = A priori : taux de la loi gamma
panel-input-power = A priori : exposant (négatif, il favorise les petites valeurs ; positif, les grandes)
panel-input-peak = A priori : valeur la plus probable
panel-input-mode = A priori : valeur la plus probable
panel-input-mean = A priori : moyenne
panel-input-median = A priori : médiane
panel-input-prior_sd = A priori : écart type
panel-input-variance = A priori : variance
panel-input-lower = A priori : sans doute plus de
panel-input-upper = A priori : sans doute moins de
panel-input-above = A priori : sans doute plus de
panel-input-below = A priori : sans doute moins de
panel-input-sure = A priori : degré de certitude
panel-input-guess = A priori : votre estimation de départ
panel-input-worth = A priori : nombre de mesures que vaut cette estimation (0 : loi uniforme)
panel-input-weights = A priori : un poids pour chacune des valeurs { $values }
panel-input-of = { $label } ({ $name })

panel-advice-positive = Saisissez un nombre strictement positif.
panel-advice-from-one = Saisissez un entier supérieur ou égal à 1.
panel-advice-between = Saisissez une valeur comprise entre { $least } et { $most }.
panel-advice-whole = Saisissez un entier compris entre { $least } et { $most }.
panel-advice-serials = Saisissez un entier compris entre 1 et { $most }, le plus grand effectif possible ici. S’il y en a plusieurs, séparez-les par des points-virgules.
panel-advice-counts = Saisissez un entier inférieur ou égal à { $most }, ou plusieurs, séparés par des points-virgules : 4 ; 6 ; 5.
panel-advice-readings = Saisissez un nombre, ou plusieurs, séparés par des points-virgules : { 5.7 } ; { 6.1 }.
panel-advice-weights = Saisissez { $count } nombres positifs ou nuls, séparés par des points-virgules.
