reading-in = sur
reading-of = sur, parmi
reading-per = par, pour
reading-to = à
reading-from = de
reading-between = entre
reading-and = et
reading-about = environ, à peu près, près de
reading-exactly = exactement
reading-times = fois
reading-percent = pour cent, pourcent, pourcents
reading-per-mille = ‰
reading-before-noun = de, d’
reading-power-2 = cent, cents
reading-power-3 = mille
reading-power-6 = million, millions
reading-power-9 = milliard, milliards
reading-power-12 = billion, billions
reading-power-18 = trillion, trillions
reading-numbers =
    0 zéro, 1 un une, 2 deux, 3 trois, 4 quatre, 5 cinq, 6 six, 7 sept, 8 huit, 9 neuf, 10 dix,
    11 onze, 12 douze, 20 vingt, 50 cinquante
reading-heading-total = total, totaux, somme, ensemble, total général
reading-heading-yes = oui
reading-heading-no = non
reading-heading-positive = positif, positifs
reading-heading-negative = négatif, négative, négatifs
