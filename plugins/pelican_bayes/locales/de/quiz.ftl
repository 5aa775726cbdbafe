quiz-version = { $name }, Variante { $number }
quiz-exercise = Aufgabe: Was ist, wenn { $label }?

quiz-give-chance = Gib die Antwort in Prozent an, mit mindestens { SPELLED($digits) } gültigen Ziffern.
quiz-give-amount = Gib die Antwort mit mindestens { SPELLED($digits) } gültigen Ziffern und ohne Tausendertrennzeichen an.
quiz-type-plain = Gib nur die Zahl ein, zum Beispiel { $number }.
quiz-type-unit = Gib nur die Zahl ein, für { $example } also { $number }.
quiz-scale = Das Feld hat für diese Antwort zu wenige Nachkommastellen. Multipliziere deine Zahl deshalb vor der Eingabe mit { $factor }.

quiz-slip = Hast du { $value } herausbekommen?
quiz-decimal = Das ist die Antwort als Dezimalzahl. Für die Angabe in Prozent multiplizierst du sie mit 100.
quiz-wrong = Prüfe deine Rechnung und deine Eingabe.
quiz-answer = <strong>Die Antwort lautet { ABOUT($value) }.</strong>
