quiz-version = { $name }, version { $number }
quiz-exercise = Exercice : { CLAUSE("", "supposons que", $label) }

quiz-give-chance = Donnez votre réponse en pourcentage, avec au moins { SPELLED($digits) } chiffres significatifs.
quiz-give-amount = Donnez votre réponse avec au moins { SPELLED($digits) } chiffres significatifs, sans séparateur de milliers.
quiz-type-plain = Ne saisissez que le nombre, par exemple { $number }.
quiz-type-unit = Ne saisissez que le nombre : pour { $example }, saisissez { $number }.
quiz-scale = Le champ ne garde pas assez de décimales pour cette réponse : multipliez votre nombre par { $factor } avant de le saisir.

quiz-slip = Avez-vous trouvé { $value } ?
quiz-decimal = C’est la réponse sous forme décimale. Multipliez-la par 100 pour obtenir un pourcentage.
quiz-wrong = Vérifiez vos calculs, et la façon dont vous avez saisi la réponse.
quiz-answer = <strong>La réponse est { ABOUT($value) }.</strong>
