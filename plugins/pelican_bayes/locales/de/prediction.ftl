prediction-title = Jede Möglichkeit trägt zur Prognose bei
prediction-update = Zuerst lernen wir aus der Beobachtung. Multipliziere die Wahrscheinlichkeit jeder Möglichkeit mit der bedingten Wahrscheinlichkeit der Beobachtung. Der Anteil des Produkts an der Summe ist die neue Wahrscheinlichkeit.
prediction-each-clue = Die Rechnung, Indiz für Indiz
prediction-table = { CAPITAL(CLAUSE("", "wir erfahren, dass", $seen)) }
prediction-table-before = vorher
prediction-table-times = mal
prediction-table-product = ergibt
prediction-table-after = nachher
prediction-table-total = Summe
prediction-weigh = Jede Möglichkeit liefert ihre eigene Prognose, und wir wissen nicht, welche zutrifft. Multipliziere deshalb jede Prognose mit der Wahrscheinlichkeit ihrer Möglichkeit und addiere.
prediction-lure = Am wahrscheinlichsten ist, dass { $leader }. Es liegt nahe, einfach davon auszugehen und mit { $chance } zu antworten. Aber auch die anderen Möglichkeiten müssen berücksichtigt werden.

prediction-fill = Wahrscheinlichkeit, dass { $event }
prediction-total = insgesamt { ABOUT($total) }
prediction-caption = Die Breite einer Säule ist die Wahrscheinlichkeit der Möglichkeit, die kräftig gefärbte Höhe ihre Prognose.
prediction-alt = Ein Rechteck mit einer Säule für jede Möglichkeit. Die gefärbten Teile ergeben zusammen { $total }.
prediction-alt-part = { NAME($group) }: { $chance } von { $weight } ergibt { $adds }.
