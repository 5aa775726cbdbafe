prediction-title = Jede Möglichkeit stimmt mit ab
prediction-update = Zuerst lernen wir aus der Beobachtung. Multipliziere die Wahrscheinlichkeit jeder Möglichkeit damit, wie gut sie die Beobachtung vorhersagt. Ihr Anteil an der Summe ist ihre neue Wahrscheinlichkeit.
prediction-each-clue = Die Rechnung, Indiz für Indiz
prediction-table = { CAPITAL(CLAUSE("", "wir erfahren, dass", $seen)) }
prediction-table-before = vorher
prediction-table-times = mal
prediction-table-product = ergibt
prediction-table-after = nachher
prediction-table-total = Summe
prediction-weigh = Jede Möglichkeit liefert ihre eigene Prognose, und wir wissen nicht, welche zutrifft. Multipliziere deshalb jede Prognose mit der Wahrscheinlichkeit ihrer Möglichkeit und addiere.
prediction-lure = Am wahrscheinlichsten ist, dass { $leader }. Es liegt nahe, einfach davon auszugehen und mit { $chance } zu antworten. Aber die anderen Möglichkeiten stimmen auch mit ab.

prediction-fill = Wahrscheinlichkeit, dass { $event }
prediction-total = insgesamt { ABOUT($total) }
prediction-caption = Die Breite einer Säule ist die Wahrscheinlichkeit der Möglichkeit, die kräftig gefärbte Höhe ihre Prognose.
prediction-alt = Ein Rechteck mit einer Säule für jede Möglichkeit. Die gefärbten Teile ergeben zusammen { $total }.
prediction-alt-part = { NAME($group) }: { $chance } von { $weight } ergibt { $adds }.
