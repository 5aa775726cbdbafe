article-seen = { CAPITAL(CLAUSE("", "supposons que", $seen)) }.
article-many-clues = Nous disposons de { SPELLED($count) } indices.
article-ask = Quelle est la probabilité { JOIN("que", $asked) } ?
article-ask-which = Quelle est l’hypothèse la plus probable ?

article-try = Essayez avec vos propres nombres

article-note-back = Retour à l’appel de la note { $number }

article-other-ways = D’autres méthodes
article-more = En savoir plus
article-figure-heading = { $title } ({ CLAUSE("si", "à supposer que", $what_if) })

article-reminder-counting = Pourquoi compter ?
article-reminder-odds = Qu’est-ce qu’une cote ?
article-reminder-estimates = Comment fait-on une estimation ?

article-scope-supposed = Supposons { JOIN("que", $seen) }.
article-scope-supposed_alone = Laissons de côté les autres indices, et supposons { JOIN("que", $seen) }.
article-scope-alone = Prenons un seul indice : { CLAUSE("", "le fait que", $seen) }.
article-scope-after_earlier = Repartons du résultat des indices précédents, et ajoutons celui-ci : { CLAUSE("", "le fait que", $seen) }.
article-quoted = « { $name } »
