article-seen = { CAPITAL(CLAUSE("", "wir wissen, dass", $seen)) }.
article-many-clues = Es gibt { SPELLED($count) } Indizien.
article-ask = Wie groß ist die Wahrscheinlichkeit, dass { $asked }?
article-ask-which = Welche Möglichkeit ist am wahrscheinlichsten?
article-try = Probiere eigene Zahlen aus
article-note-back = Zurück zum Verweis auf Fußnote { $number }
article-other-ways = Andere Lösungswege
article-more = Mehr dazu
article-figure-heading = { $title } (wenn { $what_if })

article-reminder-counting = Warum hilft Abzählen?
article-reminder-odds = Was ist ein Chancenverhältnis?
article-reminder-estimates = Wie funktioniert eine Schätzung?

article-scope-supposed = Nimm an, dass { $seen }.
article-scope-supposed_alone = Lass die anderen Indizien beiseite und nimm an, dass { $seen }.
article-scope-alone = Betrachte ein Indiz für sich allein, nämlich dass { $seen }.
article-scope-after_earlier = Geh vom Stand nach den bisherigen Indizien aus. Nun kommt hinzu, dass { $seen }.
article-quoted = „{ $name }“
