quantity-share = der Anteil
quantity-size = die Größe
quantity-rate = die Rate
quantity-measurement = die Messgröße
quantity-ask = Wie groß ist { $label }?
quantity-meaning = Damit ist gemeint, dass { $claimed }.
quantity-long-run = Es geht um den Durchschnitt auf lange Sicht, nicht um eine einzelne Zählung.

quantity-above = { $label } größer als { $low } ist
    .statement = { $label } ist größer als { $low }
quantity-below = { $label } kleiner als { $high } ist
    .statement = { $label } ist kleiner als { $high }
quantity-at-least = { $label } mindestens { $low } ist
    .statement = { $label } ist mindestens { $low }
quantity-at-most = { $label } höchstens { $high } ist
    .statement = { $label } ist höchstens { $high }
quantity-exactly = { $label } genau { $low } ist
    .statement = { $label } ist genau { $low }
quantity-from-to = { $label } mindestens { $low } und höchstens { $high } ist
    .statement = { $label } ist mindestens { $low } und höchstens { $high }
quantity-between = { $label } im Bereich von { $low } bis { $high } liegt
    .statement = { $label } liegt im Bereich von { $low } bis { $high }

quantity-seen-numbers = die Daten zu „{ $label }“ so lauten: { $numbers }
    .statement = { $label }: { $numbers }
quantity-seen-mean = { $count } Messungen bei „{ $label }“ im Mittel { $mean } ergeben haben
    .statement = { $label }: Mittelwert { $mean } aus { $count } Messungen
quantity-seen-many = die { $count } Werte bei „{ $label }“ im Mittel { $mean } ergeben haben
    .statement = { $label }: { $count } Werte mit dem Mittelwert { $mean }

quantity-prior-flat = Gleichverteilung
quantity-prior-peak = Dreiecksverteilung mit dem Gipfel { $peak }
quantity-prior-beta = Betaverteilung mit Alpha { $alpha } und Beta { $beta }
quantity-prior-gamma = Gammaverteilung mit Formparameter { $shape } und Ratenparameter { $rate }
quantity-prior-gamma-scale = Gammaverteilung mit Formparameter { $shape } und Skalenparameter { $scale }, also Ratenparameter { $rate }
quantity-prior-normal = Normalverteilung mit Erwartungswert { $mean } und Standardabweichung { $sd }
quantity-prior-power = Wert hoch { $power }
quantity-prior-listed = ein Gewicht für jeden Wert
quantity-curve-beta = Beta({ $alpha }; { $beta })
quantity-curve-gamma = Gamma({ $shape }; { $rate })
quantity-curve-normal = Normal(μ = { $mean }; σ = { $sd })
quantity-stated-mean-sd = { $curve }, passend zum Erwartungswert { $mean } und zur Standardabweichung { $sd }
quantity-stated-mean-variance = { $curve }, passend zum Erwartungswert { $mean } und zur Varianz { $variance }
quantity-stated-mean-mode = { $curve }, passend zum Erwartungswert { $mean } und zum wahrscheinlichsten Wert { $mode }
quantity-stated-mode-sd = { $curve }, passend zum wahrscheinlichsten Wert { $mode } und zur Standardabweichung { $sd }
quantity-stated-mode-variance = { $curve }, passend zum wahrscheinlichsten Wert { $mode } und zur Varianz { $variance }
quantity-stated-between-sure = { $curve }, so gewählt, dass { $sure } der Fläche im Bereich von { $lower } bis { $upper } liegen
quantity-stated-median-below-sure = { $curve }, so gewählt, dass die halbe Fläche unter dem Wert { $median } liegt und { $sure } unter dem Wert { $below }
quantity-stated-median-above-sure = { $curve }, so gewählt, dass die halbe Fläche über dem Wert { $median } liegt und { $sure } über dem Wert { $above }

quantity-input-from = Kleinster Wert, den { $given } haben kann
quantity-input-to = Größter Wert, den { $given } haben kann
quantity-input-step = Abstand zwischen zwei möglichen Werten
quantity-input-over = Beobachtungsumfang je Zählung bei „{ $event }“
quantity-input-sd = Standardabweichung einer Messung bei „{ $event }“
quantity-input-readings = Zahl der gemittelten Messungen bei „{ $event }“
quantity-input-tries = Zahl der ausstehenden Versuche (ein Treffer liegt vor, wenn { $event })
quantity-true-case = ein echter Fall vorliegt
    .statement = es liegt ein echter Fall vor
quantity-other-case = kein echter Fall vorliegt
    .statement = es liegt kein echter Fall vor

quantity-answer-mean = { CAPITAL($label) } hat den Erwartungswert { $value }; das { $level }-Intervall lautet { $lower } bis { $upper }.
quantity-answer-median = { CAPITAL($label) } hat den Median { $value }; das { $level }-Intervall lautet { $lower } bis { $upper }.
