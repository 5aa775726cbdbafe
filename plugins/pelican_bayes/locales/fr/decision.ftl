decision-title-act = C’est assez pour agir
decision-title-hold = Ce n’est pas assez pour agir
decision-title-wait = Le résultat pourrait trancher
decision-title-open = La décision à ce stade

decision-action = Ici, agir signifie ceci : { CLAUSE("", "", $action) }.
decision-threshold = Pour agir, il faut une probabilité d’au moins { $threshold }.
decision-stakes = Agir fait gagner { $benefit } { CLAUSE("si", "à supposer que", $asked) }, et perdre { $harm } dans le cas contraire.
decision-balance = Pondérez le gain et la perte par leurs probabilités. Ils s’équilibrent à { $harm } ÷ ({ $harm } + { $benefit }), soit { ABOUT($threshold) } :

decision-act = Avec { $chance }, ce seuil est atteint : <strong>nous agissons</strong>.
decision-hold = Avec { $chance }, ce seuil n’est pas atteint : <strong>nous nous abstenons</strong>.
decision-act-for-now = Pour l’instant, la probabilité est { JOIN("de", $chance) }, ce qui suffit pour agir.
decision-hold-for-now = Pour l’instant, la probabilité est { JOIN("de", $chance) }, ce qui ne suffit pas pour agir.
decision-from-odds = Le résultat à venir multipliera ou divisera notre cote, qui est { JOIN("de", ABOUT($odds)) }.
decision-shaky = Certaines données sont incertaines : selon leur valeur, la décision peut basculer.

decision-find_out = Le résultat attendu pour « { $name } » pourrait changer la décision : <strong>mieux vaut d’abord le connaître</strong>, sauf si cela coûte trop cher.
decision-only_together = Aucun résultat ne peut changer la décision à lui seul, mais, réunis, ils pourraient amener la probabilité à <strong>{ $chance }</strong>.
decision-needless = Aucun résultat à venir ne peut changer la décision : inutile d’attendre.
decision-unsure = Avec ces nombres, aucun résultat ne changerait la décision à lui seul.
decision-unweighed = On attend encore le résultat de « { $name } ».
decision-mattered = Un autre résultat pour « { $name } » aurait changé la décision.
decision-did_not_matter = Avec ces nombres, aucun autre résultat pour « { $name } » n’aurait changé la décision.
decision-alone = Considérons ce résultat seul.
decision-rule-act = Il faut alors agir { EITHER(CLAUSE("si", "pour peu que", $results)) }, et s’abstenir sinon.
decision-rule-hold = Il faut alors s’abstenir { EITHER(CLAUSE("si", "pour peu que", $results)) }, et agir sinon.
decision-rule-act-named = Il faut alors agir si le résultat est { EITHER($results) }, et s’abstenir sinon.
decision-rule-hold-named = Il faut alors s’abstenir si le résultat est { EITHER($results) }, et agir sinon.

decision-line = Que faire, selon la probabilité
decision-line-before = Avant le résultat : est-il utile ?
decision-line-after = Après le résultat : que faire ?
decision-zone-hold = s’abstenir
decision-zone-test = tester
decision-zone-act = agir
decision-extent = { $low } à { $high }
decision-pin-before = avant
decision-pin-now = à présent
decision-pin-result = si « { NAME($result) } »
decision-axis = la probabilité { JOIN("que", $asked) }
decision-caption = L’axe va de 0 % à 100 %, et la décision change à { $threshold }.
decision-caption-test = Un résultat ne peut faire franchir ce seuil que si l’on part d’une valeur comprise entre { $low } et { $high }.
decision-caption-examples = Un résultat bas et un résultat élevé pour « { $name } » sont placés à titre d’exemples.
decision-alt-pin = { CAPITAL($name) } : { $chance }.
