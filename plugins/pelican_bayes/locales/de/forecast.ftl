forecast-result-tries =
    { NUMBER($planned) ->
        [1] die Trefferzahl im nächsten Versuch
       *[other] die Trefferzahl in den nächsten { $planned } Versuchen
    }
forecast-result-events = die nächste Anzahl
forecast-result-readings =
    { NUMBER($planned) ->
        [1] der nächste Messwert
       *[other] der Mittelwert der nächsten { $planned } Messungen
    }
forecast-result-serial = die nächste Nummer

forecast-coming-tries =
    { NUMBER($planned) ->
        [1] Ein Versuch steht noch aus. Ein Treffer liegt vor, wenn { $event }.
       *[other] Es stehen noch { $planned } Versuche aus. Ein Treffer liegt vor, wenn { $event }.
    }
forecast-coming-unlabelled =
    { NUMBER($planned) ->
        [1] Ein Versuch steht noch aus.
       *[other] Es stehen noch { $planned } Versuche aus.
    }
forecast-coming-events = Die Zählung „{ $name }“ steht noch aus.
forecast-coming-other = Das Ergebnis bei „{ $name }“ steht noch aus.
forecast-estimate-title = Den Schätzwert ablesen

forecast-title = Was kommt als Nächstes?
forecast-suppose = Nimm an, der wahre Wert beträgt genau { $best }.
forecast-by-hand =
    { $orders ->
        [1] Zur Wahrscheinlichkeit, dass { $claimed }, liefert jeder Versuch einen Faktor:
       *[other] Zur Wahrscheinlichkeit, dass { $claimed }, liefert jeder Versuch einen Faktor. Dazu kommt der Faktor { $orders } für die möglichen Reihenfolgen:
    }
forecast-by-poisson = Dann erwarten wir als Anzahl { $expected }. Daraus liefert die Poisson-Formel die Wahrscheinlichkeit, dass { $claimed }:
forecast-by-call = Dann bleibt nur noch der Zufall, und die Wahrscheinlichkeit, dass { $claimed }, liegt bei { ABOUT($chance) }. Eine Tabellenkalkulation berechnet sie mit <code>{ $call }</code>.
forecast-by-counting = Dann liegt die Wahrscheinlichkeit, dass { $claimed }, bei { ABOUT($chance) }, denn das gilt für { $fitting } der Nummern.
forecast-doubt = Sicher kennen wir den Wert aber nicht.
forecast-rule = Berechne deshalb genauso für jeden Wert eine eigene Prognose. Multipliziere sie mit der Wahrscheinlichkeit des Wertes und addiere.
forecast-table = Die Prognose jedes Wertes, gewichtet mit seiner Wahrscheinlichkeit
forecast-head-value = Wert
forecast-head-weight = Wahr­schein­lich­keit
forecast-head-forecast = × Prognose
forecast-head-product = ergibt
forecast-total = Summe
forecast-every = Mit allen Werten kommt ein Computer auf { ABOUT($chance) }.
forecast-range-smooth = Mit einer Wahrscheinlichkeit von { $level } liegt { $label } im Bereich von { $range }.
forecast-range-stepped = Mit einer Wahrscheinlichkeit von mindestens { $level } liegt { $label } im Bereich von { $range }.
forecast-range-single = Mit einer Wahrscheinlichkeit von mindestens { $level } beträgt { $label } genau { $range }.
forecast-spread-wider = Durch den Zufall allein würde das Ergebnis typischerweise um { $alone } schwanken. Weil der Wert unsicher ist, steigt das auf { $full }.
forecast-spread-alike = Neben dem Zufall fällt die Unsicherheit über den Wert hier kaum ins Gewicht.
forecast-spread-endless = Weil der Wert unsicher ist, lassen sich sehr hohe Ergebnisse kaum ausschließen.

forecast-figure-alone = Nur mit dem Schätzwert
forecast-figure-full = Mit allen Werten
forecast-caption-one = Jede Säule zeigt die Wahrscheinlichkeit eines Ergebnisses.
forecast-caption-run = Jede Säule fasst die Wahrscheinlichkeiten von { $width } benachbarten Ergebnissen zusammen.
forecast-caption-range = Jede Säule zeigt die Wahrscheinlichkeit eines Bereichs der Breite { $width }.
forecast-caption-asked = Die Linie unter den Säulen markiert die Ergebnisse, bei denen { $claimed }.
forecast-alt = Zwei Säulendiagramme zeigen, wie { $label } ausfallen kann.
forecast-alt-alone = Nur mit dem Schätzwert lautet das { $level }-Intervall { $range }, und die Wahrscheinlichkeit, dass { $claimed }, beträgt { $chance }.
forecast-alt-full = Mit allen Werten lautet das { $level }-Intervall { $range }, und diese Wahrscheinlichkeit beträgt { $chance }.
