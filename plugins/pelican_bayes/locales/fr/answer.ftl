answer-value = <strong>{ $chance }</strong>
answer-value-with-one-in = <strong>{ $chance }</strong>, soit { $one_in }

answer-threshold-above = C’est plus que notre seuil de { $threshold }.
answer-threshold-at = C’est exactement notre seuil de { $threshold }.
answer-threshold-below = C’est moins que notre seuil de { $threshold }.
answer-unrounded-above = Avant arrondi, le résultat dépasse notre seuil de { $threshold }.
answer-unrounded-below = Avant arrondi, le résultat est juste en dessous de notre seuil de { $threshold }.

answer-span = Certaines données ne sont pas connues exactement. Selon les valeurs choisies dans les fourchettes indiquées, la réponse va de { $low } à { $high }.
answer-span-straddles = Elle peut donc se trouver d’un côté ou de l’autre de { $threshold }.

answer-clue = La probabilité { JOIN("que", $asked) } est donc { JOIN("de", $result) }.
answer-clues = Compte tenu de tous les indices, la probabilité { JOIN("que", $asked) } est { JOIN("de", $result) }.
answer-waiting = Tant que nous n’en savons pas plus, la probabilité { JOIN("que", $asked) } reste { JOIN("de", $result) }.
answer-which = Le plus probable est { JOIN("que", $asked) }, avec une probabilité { JOIN("de", $result) }.
answer-unmoved = Les observations ne l’ont pas modifiée.

answer-lead-one = Parmi les { SPELLED($count) } hypothèses, la plus probable est { JOIN("que", $leader) }, avec { $chance }.
answer-lead-tied = Parmi les { SPELLED($count) } hypothèses, { SPELLED($leaders) } sont à égalité en tête, avec { $chance } chacune.
answer-lead-named = Parmi les { SPELLED($count) } hypothèses, plusieurs sont à égalité en tête, avec { $chance } chacune : { $names }.
answer-lead-level = Les { SPELLED($count) } hypothèses sont équiprobables.

answer-ranking-title = Le classement des hypothèses
answer-ranking-title-changed = Une autre hypothèse passe en tête
answer-overtaken = Au départ, le plus probable était { JOIN("que", $favourite) }. Mais cette hypothèse explique trop mal les observations pour rester en tête.
answer-minority = « La plus probable » ne veut pas dire « probable » : réunies, les autres hypothèses pèsent plus lourd.
answer-contested = Vu les fourchettes des données, les probabilités des premières hypothèses se chevauchent : ce classement est donc fragile.

answer-figure-title = La probabilité de chaque hypothèse
answer-before = avant toute observation
answer-bar = { NAME($group) } ({ $prior } au départ)
answer-bar-overtaken = { NAME($group) } (en tête au départ : { $prior })
answer-key-asked = { NAME($asked) } : { $chance }
answer-key-rest = le reste : { $chance }
answer-ranking-caption = Une barre pleine vaut 100 %. Si une barre dépasse son repère, les observations ont joué en sa faveur.
answer-alt = Un diagramme à { SPELLED($count) } barres.
answer-alt-bar = { NAME($group) } : { $prior } avant, { $chance } maintenant.
