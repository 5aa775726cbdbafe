what_if-title = Was wäre, wenn …?
what_if-title-exercises = Jetzt bist du dran
what_if-suppose = <strong>Nimm an, dass { $label }.</strong>
what_if-exercise-suppose = <strong>Aufgabe: Nimm an, dass { $label }.</strong>
what_if-named = <strong>{ CAPITAL(STATEMENT($label)) }.</strong>
what_if-exercise-named = <strong>Aufgabe: { CAPITAL(STATEMENT($label)) }.</strong>
what_if-ask-act = Handeln wir jetzt?

what_if-show-answer = Lösung zeigen
what_if-changes = Was sich ändert
what_if-more = Weitere Varianten
what_if-details = Was sich jeweils ändert

what_if-dropped = Wir lassen „{ $name }“ weg.
what_if-pending = Das Ergebnis bei „{ $name }“ steht noch aus.
what_if-stakes = Handeln bringt einen Nutzen von { $benefit }, wenn wir richtigliegen, und sonst einen Schaden von { $harm }.
what_if-stated = { $meaning }: { $new }.
what_if-replaced = { $meaning }: { $new } statt { $old }.
what_if-value = <strong>{ $value }</strong>
what_if-value-ranged = <strong>{ $value }</strong> ({ $low } bis { $high })
what_if-prior = Anfangsverteilung: { $prior }.
what_if-starts = Die Anfangswahrscheinlichkeiten betragen { $starts }.
what_if-start = { $chance } für { $value }
what_if-other-values = Es sind andere Werte möglich, oder sie sind anders gewichtet.

what_if-count-caption = Bezogen auf { $count } { $noun }
what_if-rounded = Diese gerundeten Zahlen ergeben { $sum }.
what_if-odds-caption = Bei jedem Indiz beide Wahrscheinlichkeiten vergleichen, dann multiplizieren
what_if-odds-caption-ratios = Die Chancen bei jedem Indiz mit seinem Faktor multiplizieren
what_if-odds-odds = Chancen
what_if-odds-before = am Anfang
what_if-odds-after = am Ende
what_if-odds-ratio = ×&nbsp;({ $odds })
what_if-odds-each = jeweils { $factor }
what_if-odds-cancel = Die Indizien heben sich auf, und die Chancen stehen wie am Anfang.

what_if-answer-chance = Die Wahrscheinlichkeit, dass { $asked }, beträgt dann { $chance }.
what_if-answer-same = Die Wahrscheinlichkeit, dass { $asked }, beträgt weiterhin { $chance }.
what_if-answer-likeliest = Dann ist am wahrscheinlichsten, dass { $asked }: { $chance }.
what_if-answer-tied = Dann liegen { SPELLED($count) } Möglichkeiten mit je { $chance } gemeinsam vorn.

what_if-main = Ausgangslage
what_if-name = { CAPITAL(STATEMENT($label)) }
what_if-bars-title = Wahrscheinlichkeit, dass { $asked }
what_if-bars-other-question = { $name } (Wahrscheinlichkeit, dass { $asked })
what_if-bars-caption = In jeder Zeile sind die Voraussetzungen andere. Ein voller Balken entspricht 100 %.
what_if-curves-caption = Dieselbe Größe unter anderen Voraussetzungen. Jede Zeile hat ihren eigenen Höhenmaßstab.
what_if-alt-row = { $name }: { $value }.

what_if-groups-start = { NAME($group) }: { $count } von { $crowd }
what_if-groups-alarm-kept = erkannt: { $rate } von { $size }
what_if-groups-alarm-dropped = übersehen: der Rest von { $size }
what_if-groups-alarm-rivals = Fehlalarme: { $rate } der anderen { $size }
what_if-groups-other-kept = passend: { $rate } von { $size }
what_if-groups-other-dropped = nicht passend: der Rest von { $size }
what_if-groups-other-rivals = auch passend: { $rate } der anderen { $size }
what_if-groups-crowd = Jedes Bild bezieht sich auf { $crowd } { $noun }; ein voller Balken steht für { $longest } davon.
what_if-groups-answer = Unter den Balken steht, wie wahrscheinlich es nach der Beobachtung ist, dass { $asked }.
what_if-groups-rounded = Die Anzahlen sind gerundet.
