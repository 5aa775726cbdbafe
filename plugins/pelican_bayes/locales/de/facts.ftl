facts-start = Anfangs liegt die Wahrscheinlichkeit, dass { $first }, bei { $size }.
facts-start-both = Es gibt zwei Möglichkeiten: dass { $first } oder dass { $second }. Anfangs betragen die Wahrscheinlichkeiten dafür { $size } und { $rest }.
facts-start-counts = Wir betrachten { $total } { $noun }. Für { $size } davon trifft zu, dass { $first }, und für { $rest }, dass { $second }.
facts-start-with-verbs = Wir betrachten { $noun }: { $size } { COUNTED($first, $agreement) }, die übrigen { COUNTED($second, 2) }.
facts-start-counts-with-verbs = Wir betrachten { $total } { $noun }: { $size } { COUNTED($first, $size) }, { $rest } { COUNTED($second, $rest) }.

facts-if-so = Trifft das zu, liegt die Wahrscheinlichkeit, dass { $event }, bei { $rate }. Wenn { $second }, liegt sie dagegen bei { $other }.
facts-if-so-repeated = Trifft das zu, liegt die Wahrscheinlichkeit, dass { $event }, jedes Mal bei { $rate }. Wenn { $second }, liegt sie dagegen bei { $other }.
facts-chance-with-verbs = Für die Gruppe „{ NAME($group) }“ gilt: { $rate } { COUNTED($event, 2) }. Bei den übrigen beträgt dieser Anteil { $other }.
facts-count-with-verbs = Für die Gruppe „{ NAME($group) }“ gilt: { $rate } { COUNTED($event, $rate) }. Bei den übrigen trifft das auf { $other } zu.
facts-pair = Die Wahrscheinlichkeit, dass { $event }, beträgt { $rate }, wenn { $first }, und sonst { $other }.
facts-pair-repeated = Die Wahrscheinlichkeit, dass { $event }, beträgt jedes Mal { $rate }, wenn { $first }, und sonst { $other }.

facts-own = Unabhängig davon liegt die Wahrscheinlichkeit, dass { $event }, bei { $rate }.
facts-factor = Die Wahrscheinlichkeit, dass { $event }, ist bei „{ NAME($favoured) }“ { ABOUT($times) }-mal so groß wie bei „{ NAME($other) }“.
facts-answer = Wüssten wir nur, dass { $seen }, so läge die Wahrscheinlichkeit für „{ NAME($group) }“ bei { $chance }.
facts-many = Es gibt { $count } Möglichkeiten, von „{ NAME($first) }“ bis „{ NAME($last) }“.
facts-members = Dass { $asked }, gilt in diesen Fällen: { $names }.
facts-middles =
    { $count ->
        [one] Für eine Zahl ist nur eine Spanne bekannt. Wir rechnen mit deren Mitte.
       *[other] Für { SPELLED($count) } Zahlen sind nur Spannen bekannt. Wir rechnen jeweils mit der Mitte.
    }

facts-caption-start = Genau eine dieser { SPELLED($count) } Möglichkeiten trifft zu
facts-caption-chance = Bedingte Wahrscheinlichkeiten der Ergebnisse
facts-caption-count = Wie oft jedes Ergebnis vorkommt
facts-caption-weight = Wie gut jeder Fall zu jedem Indiz passt: Die doppelte Zahl heißt doppelt so wahrscheinlich
facts-caption-ratio = Likelihood-Quotienten: wievielmal so wahrscheinlich ein Ergebnis im einen Fall ist wie im anderen
facts-long-table = Die gegebenen Zahlen in einer Tabelle mit { $count } Zeilen
facts-possibility = { NAME($group) } <small>{ CLAUSE("", "steht dafür, dass", $group) }</small>
facts-result = { CAPITAL(CLAUSE("", "dass", $event)) }
facts-if = bei „{ NAME($group) }“
facts-yes = ja
facts-no = nein
facts-head-start = Wahr­schein­lich­keit am Anfang
facts-head-start-count = { CAPITAL($noun) } insgesamt
facts-head-chance = Bedingte Wahr­schein­lich­keit, dass { $event }
facts-head-count = Fälle, in denen { $event }
facts-note-repeated = <small>jedes Mal</small>
facts-note-after_earlier = <small>nach den früheren Indizien</small>
facts-note-awaited = <small>noch offen</small>

facts-joint-caption = { CAPITAL($noun) }: Anteile an der Gesamtheit
facts-joint-caption-per = Bezogen auf je { $whole } { $noun }
facts-joint-total = Summe
facts-joint-per = { $part } je { $whole }
facts-joint-priors = Die Summen sind die Wahrscheinlichkeiten vor der Beobachtung.
facts-joint-other-priors = Unsere Frage geht nicht von diesen Summen aus, sondern von anderen Wahrscheinlichkeiten.
facts-joint-scaled = Sie sind gerundet und ergeben zusammen { $total }. Deshalb teilen wir jede durch diesen Wert.
facts-joint-rate = Teilt man einen Anteil durch die zugehörige Summe, erhält man die bedingte Wahrscheinlichkeit des Ergebnisses. Für „{ NAME($group) }“: { $part } geteilt durch { $total } ergibt { ABOUT($rate) }.

facts-inputs-title = Woher die Zahlen stammen
facts-inputs-caption = Aus diesen Angaben sind alle anderen Zahlen berechnet
facts-inputs-name = Angabe
facts-inputs-value = Wert
facts-inputs-prior = Anfangsverteilung: { $label }
facts-inputs-seen = { CAPITAL(CLAUSE("", "dass", $seen)) }
facts-inputs-result = Das Ergebnis bei „{ $name }“
facts-value-range = { $value } <small>Spanne: { $low } bis { $high }</small>
facts-value-interval = { $value } <small>Konfidenzintervall: { $low } bis { $high }</small>
facts-value-equal = { $value } <small>zu gleichen Teilen</small>
facts-value-implied = { $value } <small>folgt aus den anderen</small>
facts-value-observed = beobachtet
facts-value-awaited = noch offen
facts-source = <small class="bayes-source">Quelle: { $source }</small>
facts-download-scenario = Die Szenario-Datei zu diesem Artikel herunterladen
facts-download-figures = Eine Abbildung herunterladen:

facts-figure-of-what-if = { $figure }, wenn { $label }
facts-figure-numbered = { $figure } ({ $number })
facts-figure-area = Die Fälle als Flächen
facts-figure-causes = Ursachen und Wirkungen
facts-figure-curves = Die Kurven im Vergleich
facts-figure-decision = Wann man handelt
facts-figure-difference = Die Differenz der beiden
facts-figure-distribution = Die Wahrscheinlichkeiten vorher und nachher
facts-figure-estimate = Die Schätzung als Kurve
facts-figure-estimate_steps = Die Schätzung, Schritt für Schritt
facts-figure-estimate_table = Einige Werte, durchgerechnet
facts-figure-groups = Die Gruppen im Vergleich
facts-figure-halves = Das Rechteck in zwei Teilen
facts-figure-icons = Alle Fälle einzeln
facts-figure-ladder = Die Wahrscheinlichkeit, Indiz für Indiz
facts-figure-nomogram = Das Nomogramm
facts-figure-odds = Die Chancen vorher und nachher
facts-figure-outcomes = Was jedes Ergebnis bedeuten würde
facts-figure-forecast = Was als Nächstes kommt
facts-figure-prediction = Die Prognose
facts-figure-prior = Die Antwort bei anderen Anfangswerten
facts-figure-prior_curve = Die Antwort bei jedem Anfangswert
facts-figure-quarters = Das Rechteck in vier Teilen
facts-figure-ranking = Die Rangfolge der Möglichkeiten
facts-figure-routes = Die Pfade zur Beobachtung
facts-figure-schematic = Das Rechteck, Schritt für Schritt
facts-figure-settling = Wie sich die Antwort einpendelt
facts-figure-simulation = Die simulierten Antworten
facts-figure-struck = Das Rechteck nach der Beobachtung
facts-figure-tornado = Der Einfluss der einzelnen Angaben
facts-figure-tree = Das Baumdiagramm
facts-figure-what_ifs = Die Varianten im Vergleich
facts-figure-whole = Das ganze Rechteck
