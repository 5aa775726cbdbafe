slip-prior-alone = C’est la probabilité avant l’observation.

slip-reversed = C’est la probabilité { JOIN("que", $seen) }, <em>{ CLAUSE("sachant que", "à supposer que", $asked) }</em>. La question porte sur la probabilité conditionnelle inverse.
slip-reversed-unnamed = C’est la probabilité de l’observation <em>sachant</em> qu’une hypothèse est vraie. La question porte sur la probabilité conditionnelle inverse.
slip-rival-reversed = C’est la probabilité { JOIN("que", $unseen) }, <em>{ CLAUSE("sachant que", "à supposer que", $rival) }</em>. Or la question part de ce qui a été observé.
slip-prior-ignored = Ce serait juste si les hypothèses étaient équiprobables au départ, mais ce n’est pas le cas.
slip-separate = Cela revient à traiter les indices comme indépendants, alors qu’ils ont une cause commune : « { $cause } ».
slip-undivided = C’est la probabilité { JOIN("que", $asked) } <em>et</em> { JOIN("que", $seen) }, sur l’ensemble des cas. Or seuls comptent désormais les cas compatibles avec l’observation.
slip-undivided-unnamed = C’est une part de l’ensemble des cas. Or seuls comptent désormais les cas compatibles avec l’observation.
slip-factor = Cela revient à multiplier la probabilité par le facteur de l’indice. Or c’est la cote qu’il faut multiplier.
slip-complement = C’est la probabilité { JOIN("que", $rival) }. La question porte sur l’événement contraire.
slip-complement-unnamed = C’est la probabilité de l’événement contraire.
slip-odds = C’est la cote, le quotient d’un terme par l’autre. Pour obtenir une probabilité, divisez par la somme des deux.
slip-assumed = Ce serait juste { CLAUSE("si nous savions que", "en supposant que", $group) }, mais nous n’en sommes pas sûrs.
slip-survivors = Cela revient à ne barrer que ce qui est impossible. Or les hypothèses qui restent n’expliquent pas l’observation aussi bien les unes que les autres.
slip-one-clue = C’est la probabilité { CLAUSE("sachant seulement que", "en supposant seulement que", $seen) }. Or il y a d’autres indices.
