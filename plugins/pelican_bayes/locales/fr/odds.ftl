odds-title = De la probabilité à la cote
odds-definition = Une probabilité compare une partie au tout. Une <dfn>cote</dfn> compare les parties entre elles : une chance sur deux s’écrit 1 : 1 (« un contre un »), et trois chances sur quatre, 3 : 1. Seul le rapport compte.
odds-bayes-factor = Un indice multiplie la cote par son <dfn>facteur de Bayes</dfn>, le quotient de ses probabilités sous la première et sous la seconde hypothèse.

odds-start = Au départ, la cote de « { NAME($asked) } » par rapport à « { NAME($rival) } » est de { $pro } contre { $con }, soit { ABOUT($odds) }.
odds-start-explained = Une <dfn>cote</dfn> compare deux hypothèses : au départ, celle de « { NAME($asked) } » par rapport à « { NAME($rival) } » est de { $pro } contre { $con }, soit { ABOUT($odds) }.
odds-start-list = Au départ, la cote des hypothèses { $names } est { JOIN("de", ABOUT($odds)) }.
odds-start-list-explained = Une <dfn>cote</dfn> donne à chaque hypothèse un nombre proportionnel à sa probabilité. Pour les hypothèses { $names }, la cote de départ est { JOIN("de", ABOUT($odds)) }.
odds-end = Après l’observation, la cote est { JOIN("de", ABOUT($odds)) }.
odds-growth-multiplies = La probabilité est passée de { $part } sur { $whole } à { $new_part } sur { $new_whole } : elle a donc été multipliée par { ABOUT($growth) }. Ce nombre dépend du point de départ. La cote, elle, a été multipliée par <strong>{ ABOUT($times) }</strong>.
odds-growth-divides = La probabilité est passée de { $part } sur { $whole } à { $new_part } sur { $new_whole } : elle a donc été divisée par { ABOUT($growth) }. Ce nombre dépend du point de départ. La cote, elle, a été divisée par <strong>{ ABOUT($times) }</strong>.

odds-rule-title = Multiplier la cote
odds-rule-title-counted = Plus court, avec les cotes
odds-evidence-title = Chaque indice multiplie la cote
odds-list-rule = Multipliez chaque nombre par la probabilité de l’observation sous l’hypothèse correspondante.
odds-each-clue = Chaque indice multiplie la cote par le rapport de ses probabilités sous les deux hypothèses.
odds-cancel = Écrivez la formule de Bayes pour chaque hypothèse, puis divisez l’une par l’autre. Elles ont le même dénominateur, qui se simplifie :
odds-cancelled = La première fraction qui reste est la cote de départ. La seconde s’appelle le <dfn>facteur de Bayes</dfn>.
odds-term-before = cote a priori
odds-term-after = cote a posteriori
odds-term-factor = facteur de Bayes

odds-chances-multiplies = La probabilité { JOIN("que", $seen) } est { JOIN("de", $pro) } pour « { NAME($asked) } » et { JOIN("de", $con) } pour « { NAME($rival) } » : la cote est donc multipliée par <strong>{ ABOUT($times) }</strong>.
odds-chances-divides = La probabilité { JOIN("que", $seen) } est { JOIN("de", $pro) } pour « { NAME($asked) } » et { JOIN("de", $con) } pour « { NAME($rival) } » : la cote est donc divisée par <strong>{ ABOUT($times) }</strong>.
odds-each-multiplies = Le fait { JOIN("que", $result) } multiplie chaque fois la cote par <strong>{ ABOUT($times) }</strong>.
odds-each-divides = Le fait { JOIN("que", $result) } divise chaque fois la cote par <strong>{ ABOUT($times) }</strong>.
odds-each-other-multiplies = Chacun des autres essais la multiplie par <strong>{ ABOUT($times) }</strong>.
odds-each-other-divides = Chacun des autres essais la divise par <strong>{ ABOUT($times) }</strong>.
odds-effect-multiplies = Le fait { JOIN("que", $seen) } multiplie la cote par <strong>{ ABOUT($times) }</strong>.
odds-effect-divides = Le fait { JOIN("que", $seen) } divise la cote par <strong>{ ABOUT($times) }</strong>.
odds-turns = À lui seul, cet indice conduit à une probabilité { JOIN("de", $chance) }, soit une cote { JOIN("de", ABOUT($after)) }. Son facteur est le quotient de cette cote par celle de départ : ({ $new_pro } ÷ { $new_con }) ÷ ({ $pro } ÷ { $con }).
odds-effect-none = Il est aussi probable { JOIN("que", $seen) } sous une hypothèse que sous l’autre : la cote ne change donc pas.
odds-effect-proves = Avec ces nombres, le fait { JOIN("que", $seen) } exclut « { NAME($rival) } » : ce terme de la cote est multiplié par zéro.
odds-effect-rules_out = Avec ces nombres, le fait { JOIN("que", $seen) } exclut « { NAME($asked) } » : ce terme de la cote est multiplié par zéro.
odds-effect-moot = L’un des termes de la cote est déjà nul : le fait { JOIN("que", $seen) } ne change donc rien.
odds-and-so-on = Il en va de même pour les autres indices.
odds-independent = On suppose ici que les indices sont <dfn>indépendants</dfn> : une fois qu’on sait quelle hypothèse est vraie, un indice n’apprend rien sur un autre.
odds-linked = Ci-dessous, les probabilités de chaque indice tiennent compte des indices précédents : rien n’est donc compté deux fois.

odds-vector-title = Sans aucune formule
odds-vector = Dans chaque groupe, mettez à part les cas { CLAUSE("où", "tels que", $seen) }, puis écrivez tous les nombres obtenus sous la forme d’une <dfn>cote à plusieurs termes</dfn> : { ABOUT($entries) }.
odds-vector-zeroed = Remplacez par zéro ce qui n’a pas eu lieu : <strong>{ ABOUT($entries) }</strong>.

odds-vector-panel = Zéro pour ce qui n’a pas eu lieu
odds-product-panel = On multiplie dans chaque colonne
odds-before = cote avant
odds-after = cote après
odds-line =
    { $times ->
        [1] { NAME($result) }
       *[other] { NAME($result) }, { $times } fois
    }
odds-line-chances =
    { $times ->
        [1] { NAME($result) } : { $chances }
       *[other] { NAME($result) }, { $times } fois : { $chances }
    }
odds-other-clues = les { SPELLED($count) } autres indices
odds-vector-stops = Le premier dessin omet certains indices, et s’arrête à « { NAME($seen) } ».
odds-powers = L’exposant indique combien de fois le facteur est répété.
odds-to-chance = Pour revenir de la cote à la probabilité, divisez la part cherchée par le total.
odds-to-chance-worked = Pour revenir de la cote à la probabilité, divisez la part cherchée par le total : { $sum }.
odds-scaled = Seuls les rapports comptent : les produits sont donc ramenés à un total de 100 %.
odds-simplified = Seul le rapport compte : les produits sont donc ramenés à des nombres plus simples.
odds-alt-line = On multiplie par { ABOUT($odds) } ({ $line }).

odds-ladder-summary = La probabilité après chaque indice
odds-chance-title = La probabilité { JOIN("que", $asked) }
odds-ladder-start = avant toute observation
odds-ladder-none = sans effet
odds-ladder-proves = certain
odds-ladder-rules_out = exclu
odds-ladder-caption = Chaque flèche multiplie ou divise la cote. À un même facteur correspond une même longueur.
odds-ladder-certainty = La certitude se trouve au-delà de l’extrémité de l’échelle.
odds-ladder-alt = { CAPITAL($step) } : { $chance }.
