comparison-points = Prozentpunkte

comparison-better-higher = { $label } bei „{ NAME($thing) }“ höher ist als bei „{ NAME($other) }“
    .statement = { $label } ist bei „{ NAME($thing) }“ höher als bei „{ NAME($other) }“
comparison-better-lower = { $label } bei „{ NAME($thing) }“ niedriger ist als bei „{ NAME($other) }“
    .statement = { $label } ist bei „{ NAME($thing) }“ niedriger als bei „{ NAME($other) }“
comparison-best-higher = { $label } bei „{ NAME($thing) }“ am höchsten ist
    .statement = { $label } ist bei „{ NAME($thing) }“ am höchsten
comparison-best-lower = { $label } bei „{ NAME($thing) }“ am niedrigsten ist
    .statement = { $label } ist bei „{ NAME($thing) }“ am niedrigsten
comparison-difference-above = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ größer als { $low } ist
    .statement = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ ist größer als { $low }
comparison-difference-below = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ kleiner als { $high } ist
    .statement = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ ist kleiner als { $high }
comparison-difference-at-least = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ mindestens { $low } ist
    .statement = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ ist mindestens { $low }
comparison-difference-at-most = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ höchstens { $high } ist
    .statement = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ ist höchstens { $high }
comparison-difference-between = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ im Bereich von { $low } bis { $high } liegt
    .statement = die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ liegt im Bereich von { $low } bis { $high }
comparison-next = das nächste Ergebnis bei „{ NAME($thing) }“
comparison-next-named = das Ergebnis bei „{ $name }“
comparison-replay-above = { $first } höher ist als { $second }
    .statement = { $first } ist höher als { $second }
comparison-replay-below = { $first } niedriger ist als { $second }
    .statement = { $first } ist niedriger als { $second }
comparison-replay-at-least = { $first } mindestens so hoch ist wie { $second }
    .statement = { $first } ist mindestens so hoch wie { $second }
comparison-replay-at-most = { $first } höchstens so hoch ist wie { $second }
    .statement = { $first } ist höchstens so hoch wie { $second }
comparison-replay-exactly = { $first } genauso hoch ist wie { $second }
    .statement = { $first } ist genauso hoch wie { $second }
comparison-ask-pair-higher = Wo ist { $label } höher?
comparison-ask-pair-lower = Wo ist { $label } niedriger?
comparison-ask-many-higher = Wo ist { $label } am höchsten?
comparison-ask-many-lower = Wo ist { $label } am niedrigsten?

comparison-unknown = Verglichen werden { $things }. Unbekannt ist jeweils { $label }.
comparison-heading = { CAPITAL($thing) }:
comparison-seen-nothing = { CAPITAL($thing) }: noch keine Daten.
comparison-seen-tries = { CAPITAL($thing) }: { $hits } von { $tries }.
comparison-seen-counts =
    { $tries ->
        [1] { CAPITAL($thing) }: Anzahl { $counts }.
       *[other] { CAPITAL($thing) }: Anzahlen { $counts }.
    }
comparison-seen = bei „{ NAME($thing) }“ { $seen }
    .statement = bei „{ NAME($thing) }“ gilt: { CAPITAL(STATEMENT($seen)) }
comparison-prior = Anfangsverteilung für „{ NAME($thing) }“: { $prior }.

comparison-curves-title = Erst einzeln schätzen
comparison-curves-each = In jedem Ergebnis steckt auch Zufall. Deshalb zeigt jeweils eine Kurve, welche wahren Werte infrage kommen.
comparison-curves-rule = Multipliziere dazu die Anfangswahrscheinlichkeit jedes Wertes mit der Wahrscheinlichkeit der Daten bei diesem Wert und teile durch die Summe. Das ist der Satz von Bayes.
comparison-add-example = Als Beispiel nehmen wir „{ NAME($thing) }“.
comparison-add-tries = Hier gibt es eine Abkürzung. Bei „{ NAME($thing) }“ zählt unser Vorwissen so viel wie { $count } Treffer bei einem Stichprobenumfang von { $over }. Addiere die Daten, und du hast den Schätzwert:
comparison-add-events = Hier gibt es eine Abkürzung. Bei „{ NAME($thing) }“ zählt unser Vorwissen so viel wie die Anzahl { $count } bei einem Beobachtungsumfang von { $over }. Addiere die Daten, und du hast den Schätzwert:

comparison-pairs-title = Dann vergleichen
comparison-five-values = Zerschneide jede Kurve in fünf gleich wahrscheinliche Streifen. Jeden Streifen vertritt sein mittlerer Wert.
comparison-five-results = Bei einem einzelnen Ergebnis kommt noch der Zufall hinzu. Sage deshalb jeweils fünf Ergebnisse vorher, von niedrig bis hoch, die für gleich wahrscheinliche Bereiche stehen.
comparison-step-pair = Jeder der ersten fünf Werte kann mit jedem der zweiten fünf zusammentreffen. Das ergibt 25 gleich wahrscheinliche Paare.
comparison-step-line-up = Ein Wert liegt nur dann vorn, wenn er besser ist als alle anderen. Zähle also in jeder anderen Liste, wie viele der fünf Werte schlechter sind, und multipliziere diese Anzahlen.
comparison-pairs-caption = { CAPITAL($first) } (links) minus { $second } (oben)
comparison-pairs-caption-in = { CAPITAL($first) } (links) minus { $second } (oben). Einheit: { $unit }
comparison-cell-counts = <strong>{ $gap }</strong>
comparison-pairs-marked = Fett gedruckt sind die Paare, für die gilt, dass { $claimed }.
comparison-five-caption = Je fünf gleich wahrscheinliche Werte
comparison-beaten-caption = So viele Werte sind jeweils schlechter als der Wert bei „{ $thing }“
comparison-head-product = Produkt
comparison-line-ups = Wählt man aus { SPELLED($things) } Listen mit fünf Werten je einen aus, so gibt es { $count } Kombinationen.
comparison-rough = Als Näherung erhalten wir also { $share }.
comparison-rough-edge = Eine sehr kleine Wahrscheinlichkeit lässt sich mit fünf Werten allerdings nicht erfassen.
comparison-yourself-title = So findest du die fünf Werte selbst
comparison-yourself = Beginne bei einer Glockenkurve mit dem Schätzwert. Geh von dort um das { 0.5 }-Fache und das { 1.3 }-Fache der Standardabweichung nach links und nach rechts.
comparison-yourself-share = Bei vielen Daten ist die Standardabweichung eines Anteils etwa √(Anteil&nbsp;×&nbsp;(1&nbsp;−&nbsp;Anteil) ÷&nbsp;Zahl der Versuche).
comparison-yourself-rate = Bei vielen Daten ist die Standardabweichung einer Rate etwa Rate ÷ √(Gesamtanzahl).
comparison-yourself-measurement = Bei vielen Daten ist die Standardabweichung etwa Fehler einer Messung ÷ √(Zahl der Messungen).
comparison-spreads-caption = Kenngrößen der Verteilungen
comparison-head-typical = Schätzwert
comparison-head-spread = Standard­abweichung

comparison-every-value = Ein Computer macht dasselbe mit allen Werten.
comparison-likeliest = Am wahrscheinlichsten ist, dass { $claimed }. Die Wahrscheinlichkeit dafür beträgt { $chance }.
comparison-tied = An der Spitze herrscht Gleichstand.
comparison-long-run = Auf lange Sicht ist das eine andere Frage. Die Wahrscheinlichkeit, dass { $claimed }, beträgt { $chance }.
comparison-gap-title = Wie groß ist der Unterschied?
comparison-not-much = „Besser“ muss nicht „viel besser“ heißen.
comparison-gap = Die Differenz „{ NAME($first) }“ minus „{ NAME($second) }“ schätzen wir auf <strong>{ $gap }</strong>.
comparison-gap-either = Dieser Bereich enthält die Null. Vielleicht gibt es also gar keinen Unterschied.
comparison-loss = Wie wir uns auch entscheiden: Vielleicht wäre eine andere Wahl besser gewesen. Multipliziere jeden möglichen Rückstand mit seiner Wahrscheinlichkeit und addiere. Das ergibt den <dfn>erwarteten Verlust</dfn>.
comparison-loss-rough = Für eine Näherung addierst du die Rückstände in allen 25 Paaren (0, wo es keinen gibt) und teilst durch 25.
comparison-loss-caption = Das Risiko jeder Wahl
comparison-loss-caption-in = Das Risiko jeder Wahl. Einheit des Verlusts: { $unit }
comparison-head-best = Wahr­schein­lich­keit für Platz 1
comparison-head-loss = erwarteter Verlust

comparison-figure-key = { $name }: { $best } ({ $lower } bis { $upper })
comparison-curves-caption = Je höher, desto wahrscheinlicher. Die Legende nennt jeweils den Schätzwert und das { $level }-Intervall.
comparison-curves-alt = { CAPITAL($thing) }: Schätzwert { $best }, { $level }-Intervall { $range }.
comparison-figure-difference = { CAPITAL($first) } minus { $second }
comparison-figure-curve = Differenz
comparison-difference-caption = Kräftig gefärbt sind die Differenzen, nach denen gefragt ist.
