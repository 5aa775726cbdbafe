answer-value = <strong>{ $chance }</strong>
answer-value-with-one-in = <strong>{ $chance }</strong> ({ $one_in })

answer-threshold-above = Das liegt über unserer Schwelle von { $threshold }.
answer-threshold-at = Das ist genau unsere Schwelle von { $threshold }.
answer-threshold-below = Das liegt unter unserer Schwelle von { $threshold }.
answer-unrounded-above = Der ungerundete Wert liegt über unserer Schwelle von { $threshold }.
answer-unrounded-below = Der ungerundete Wert liegt knapp unter unserer Schwelle von { $threshold }.

answer-span = Nicht alle Angaben sind genau bekannt. Innerhalb der genannten Spannen reicht die Antwort von { $low } bis { $high }.
answer-span-straddles = Sie kann also über oder unter { $threshold } liegen.

answer-clue = Die Wahrscheinlichkeit, dass { $asked }, beträgt also { $result }.
answer-clues = Nimmt man alle Indizien zusammen, liegt die Wahrscheinlichkeit, dass { $asked }, bei { $result }.
answer-waiting = Solange wir nicht mehr wissen, bleibt die Wahrscheinlichkeit, dass { $asked }, bei { $result }.
answer-which = Am wahrscheinlichsten ist, dass { $asked }. Die Wahrscheinlichkeit dafür beträgt { $result }.
answer-unmoved = Die Beobachtung hat daran nichts geändert.

answer-lead-one = Von den { SPELLED($count) } Möglichkeiten ist mit { $chance } am wahrscheinlichsten, dass { $leader }.
answer-lead-tied = Von den { SPELLED($count) } Möglichkeiten liegen { SPELLED($leaders) } mit je { $chance } gemeinsam vorn.
answer-lead-named = Von den { SPELLED($count) } Möglichkeiten liegen diese mit je { $chance } gemeinsam vorn: { $names }.
answer-lead-level = Die { SPELLED($count) } Möglichkeiten sind gleich wahrscheinlich.

answer-ranking-title = Die Rangfolge der Möglichkeiten
answer-ranking-title-changed = Der Favorit hat gewechselt
answer-overtaken = Anfangs war am wahrscheinlichsten, dass { $favourite }. Diese Möglichkeit passt aber zu schlecht zur Beobachtung, um vorn zu bleiben.
answer-minority = „Am wahrscheinlichsten“ heißt noch nicht „wahrscheinlich“: Die anderen Möglichkeiten wiegen zusammen mehr.
answer-contested = Innerhalb der genannten Spannen überschneiden sich die Wahrscheinlichkeiten an der Spitze. Die Rangfolge ist also unsicher.

answer-figure-title = So wahrscheinlich ist jetzt jede Möglichkeit
answer-before = vor der Beobachtung
answer-bar = { NAME($group) } (anfangs { $prior })
answer-bar-overtaken = { NAME($group) } (führte mit { $prior })
answer-key-asked = { NAME($asked) }: { $chance }
answer-key-rest = Rest: { $chance }
answer-ranking-caption = Ein voller Balken entspricht 100 %. Reicht ein Balken über seine Markierung hinaus, ist er durch die Beobachtung gewachsen.
answer-alt = Ein Diagramm mit { SPELLED($count) } Balken.
answer-alt-bar = { NAME($group) }: vorher { $prior }, jetzt { $chance }.
