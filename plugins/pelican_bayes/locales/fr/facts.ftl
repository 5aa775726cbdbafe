facts-start = Avant toute observation, la probabilité { JOIN("que", $first) } est { JOIN("de", $size) }.
facts-start-both = Il se peut { JOIN("que", $first) }, ou bien { JOIN("que", $second) }. Avant toute observation, les probabilités sont respectivement de { $size } et { $rest }.
facts-start-counts = On compte { CROWD($total, $noun) } : { $size } { CLAUSE("où", "pour l’hypothèse que", $first) }, et { $rest } { CLAUSE("où", "pour l’hypothèse que", $second) }.
facts-start-with-verbs = Sur l’ensemble des { $noun }, { $size } { COUNTED($first, $agreement) }, et les autres { COUNTED($second, 2) }.
facts-start-counts-with-verbs = Sur { CROWD($total, $noun) }, { $size } { COUNTED($first, $size) } et { $rest } { COUNTED($second, $rest) }.

facts-if-so = Dans ce cas, la probabilité { JOIN("que", $event) } est { JOIN("de", $rate) }. En revanche, { CLAUSE("si", "à supposer que", $second) }, elle est { JOIN("de", $other) }.
facts-if-so-repeated = Dans ce cas, la probabilité { JOIN("que", $event) } est { JOIN("de", $rate) } à chaque fois. En revanche, { CLAUSE("si", "à supposer que", $second) }, elle est { JOIN("de", $other) }.
facts-chance-with-verbs = Dans le groupe « { NAME($group) } », { $rate } { COUNTED($event, 2) }, contre { $other } dans l’autre groupe.
facts-count-with-verbs = Dans le groupe « { NAME($group) } », { $rate } { COUNTED($event, $rate) }, contre { $other } dans l’autre groupe.
facts-pair = La probabilité { JOIN("que", $event) } est { JOIN("de", $rate) } { CLAUSE("si", "à supposer que", $first) }, et { JOIN("de", $other) } sinon.
facts-pair-repeated = À chaque fois, la probabilité { JOIN("que", $event) } est { JOIN("de", $rate) } { CLAUSE("si", "à supposer que", $first) }, et { JOIN("de", $other) } sinon.

facts-own = Par ailleurs, la probabilité { JOIN("que", $event) } est { JOIN("de", $rate) }.
facts-factor = La probabilité { JOIN("que", $event) } est { ABOUT($times) } fois plus grande pour « { NAME($favoured) } » que pour « { NAME($other) } ».
facts-answer = { CAPITAL(CLAUSE("si l’on savait seulement que", "en supposant seulement que", $seen)) }, la probabilité de « { NAME($group) } » serait { JOIN("de", $chance) }.
facts-many = Il y a { $count } hypothèses, de « { NAME($first) } » à « { NAME($last) } ».
facts-members = Voici les cas { CLAUSE("où", "tels que", $asked) } : { $names }.
facts-middles =
    { $count ->
        [one] Pour l’une des données, on ne connaît qu’une fourchette : nous en prenons le milieu.
       *[other] Pour { SPELLED($count) } des données, on ne connaît qu’une fourchette : nous en prenons le milieu.
    }

facts-caption-start = Une seule de ces { SPELLED($count) } hypothèses est vraie
facts-caption-chance = La probabilité de chaque résultat, dans chaque cas
facts-caption-count = Les effectifs pour chaque résultat
facts-caption-weight = La vraisemblance de chaque indice, selon le cas : un nombre double signifie deux fois plus probable
facts-caption-ratio = Rapports de vraisemblance : combien de fois un résultat est plus probable dans un cas que dans un autre
facts-long-table = Les données, dans un tableau de { $count } lignes
facts-possibility = { NAME($group) } <small>{ CLAUSE("", "que", $group) }</small>
facts-result = { CAPITAL(CLAUSE("", "le fait que", $event)) }
facts-if = cas « { NAME($group) } »
facts-yes = oui
facts-no = non
facts-head-start = Probabilité de départ
facts-head-start-count = Total des { $noun }
facts-head-chance = Dans ce cas, probabilité { JOIN("que", $event) }
facts-head-count = Cas { CLAUSE("où", "tels que", $event) }
facts-note-repeated = <small>à chaque fois</small>
facts-note-after_earlier = <small>après les indices précédents</small>
facts-note-awaited = <small>résultat attendu</small>

facts-joint-caption = Fréquences sur l’ensemble des { $noun }
facts-joint-caption-per = Pour { CROWD($whole, $noun) }
facts-joint-total = Total
facts-joint-per = { $part } pour { $whole }
facts-joint-priors = Les totaux donnent les probabilités avant toute observation.
facts-joint-other-priors = Notre question part d’autres probabilités que ces totaux.
facts-joint-scaled = Ces valeurs sont arrondies et leur somme vaut { $total } : nous divisons donc chacune par cette somme.
facts-joint-rate = Une fréquence divisée par son total donne la probabilité de ce résultat dans ce cas. Pour « { NAME($group) } », { $part } sur { $total } donne { ABOUT($rate) }.

facts-inputs-title = D’où viennent les nombres
facts-inputs-caption = Les données, à partir desquelles tout le reste est calculé
facts-inputs-name = Donnée
facts-inputs-value = Valeur
facts-inputs-seen = { CAPITAL(CLAUSE("", "le fait que", $seen)) }
facts-inputs-prior = Loi a priori pour { $label }
facts-inputs-result = Le résultat de « { $name } »
facts-value-range = { $value } <small>fourchette de { $low } à { $high }</small>
facts-value-interval = { $value } <small>intervalle de confiance de { $low } à { $high }</small>
facts-value-equal = { $value } <small>à parts égales</small>
facts-value-implied = { $value } <small>par différence</small>
facts-value-observed = observé
facts-value-awaited = pas encore connu
facts-source = <small class="bayes-source">Source : { $source }</small>
facts-download-scenario = Télécharger le fichier du scénario dont cet article est tiré
facts-download-figures = Télécharger une figure :

facts-figure-of-what-if = { $figure }, { CLAUSE("si", "à supposer que", $label) }
facts-figure-numbered = { $figure } ({ $number })
facts-figure-area = Les cas représentés par des aires
facts-figure-causes = Les causes et leurs effets
facts-figure-curves = Les courbes côte à côte
facts-figure-decision = Quand agir
facts-figure-difference = La différence entre les deux
facts-figure-distribution = Chaque probabilité, avant et après
facts-figure-estimate = La courbe de l’estimation
facts-figure-estimate_steps = L’estimation, pas à pas
facts-figure-estimate_table = Le calcul pour quelques valeurs
facts-figure-groups = Les groupes côte à côte
facts-figure-halves = Le rectangle coupé en deux
facts-figure-icons = La population, cas par cas
facts-figure-ladder = La probabilité, indice par indice
facts-figure-nomogram = Le nomogramme
facts-figure-odds = La cote, avant et après
facts-figure-outcomes = Ce que signifierait chaque résultat
facts-figure-forecast = Le résultat à venir
facts-figure-prediction = La prévision
facts-figure-prior = La réponse avec d’autres points de départ
facts-figure-prior_curve = La réponse selon le point de départ
facts-figure-quarters = Le rectangle coupé en quatre
facts-figure-ranking = Le classement des hypothèses
facts-figure-routes = Les chemins qui mènent à l’observation
facts-figure-schematic = Le rectangle, pas à pas
facts-figure-settling = Comment la réponse se stabilise
facts-figure-simulation = Les réponses simulées
facts-figure-struck = Le rectangle après l’observation
facts-figure-tornado = La donnée qui compte le plus
facts-figure-tree = L’arbre pondéré
facts-figure-what_ifs = Les variantes comparées
facts-figure-whole = Le rectangle entier
