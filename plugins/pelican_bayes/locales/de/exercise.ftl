exercise-independent = Steht fest, welche Möglichkeit zutrifft, so sind die Ergebnisse voneinander unabhängig.
exercise-independent-given-causes = Stehen die Ursachen fest, so sind die Ergebnisse voneinander unabhängig.
exercise-factor = Wenn { $favoured }, ist die Wahrscheinlichkeit, dass { $event }, { $times }-mal so groß, wie wenn { $other }.
exercise-in-order = Die Zahlen zu jedem Indiz berücksichtigen schon die Indizien davor. Du darfst sie also multiplizieren.
exercise-ask-which = Welche Möglichkeit ist am wahrscheinlichsten, und wie groß ist ihre Wahrscheinlichkeit?

exercise-count = Stell dir { $count } { $noun } vor. Teile sie in Gruppen auf und berechne, wie viele in jeder Gruppe zur Beobachtung passen.
exercise-count-rounded = Stell dir { $count } { $noun } vor. Teile sie in Gruppen auf und berechne, wie viele in jeder Gruppe zur Beobachtung passen. Du darfst die Anzahlen runden.
exercise-count-decimals = Stell dir { $count } { $noun } vor. Teile sie in Gruppen auf und berechne, wie viele in jeder Gruppe zur Beobachtung passen. Dabei kommen Dezimalzahlen heraus.
exercise-check-count = Mach die Probe durch Abzählen. Stell dir { $count } { $noun } vor und runde, wenn nötig.
exercise-check-table = Trage dieselben Anzahlen in diese Tabelle ein und bilde die Spaltensummen.
exercise-count-total = Wie viele passen insgesamt zur Beobachtung?

exercise-odds-start = Wie stehen anfangs die Chancen, dass { $asked }? Notiere das Verhältnis „dafür : dagegen“.
exercise-odds-multiply = Multipliziere jede Seite des Chancenverhältnisses mit der Wahrscheinlichkeit, die das Indiz auf dieser Seite hat. Es kommt nur auf das Verhältnis an, du darfst also kürzen.
exercise-odds-multiply-repeats = Multipliziere jede Seite des Chancenverhältnisses mit der Wahrscheinlichkeit, die das Ergebnis auf dieser Seite hat, und zwar so oft, wie es beobachtet wurde. Es kommt nur auf das Verhältnis an, du darfst also kürzen.
exercise-odds-multiply-given = Multipliziere das Chancenverhältnis mit den Faktoren der Indizien. Danach darfst du kürzen.
exercise-odds-share = Rechne das Chancenverhältnis in eine Wahrscheinlichkeit um: Teile die erste Zahl durch die Summe beider Zahlen.

exercise-products = Multipliziere in jeder Zeile die Anfangswahrscheinlichkeit mit den Wahrscheinlichkeiten der Indizien. Addiere dann die Produkte.
exercise-products-repeats = Multipliziere in jeder Zeile die Anfangswahrscheinlichkeit mit den Wahrscheinlichkeiten der Indizien. Ein Ergebnis zählt so oft, wie es beobachtet wurde. Addiere dann die Produkte.
exercise-products-start = Notiere zu jeder Zeile die Wahrscheinlichkeit.
exercise-products-caption = Multipliziere zeilenweise
exercise-products-product = Produkt
exercise-forecast = Teile jedes Produkt durch die Summe; das ergibt die neue Wahrscheinlichkeit der Zeile. Multipliziere sie mit der Prognose dieser Zeile.
exercise-forecast-start = Multipliziere in jeder Zeile die Wahrscheinlichkeit mit der Prognose.
exercise-forecast-caption = Gewichte jede Prognose
exercise-forecast-weight = Wahr­schein­lich­keit der Zeile
exercise-forecast-total = Addiere die letzte Spalte. Das ergibt die Wahrscheinlichkeit, dass { $asked }.

exercise-exact = Ohne Runden der Zwischenergebnisse erhält man { $chance }.
exercise-not-impossible = Unmöglich ist es deshalb nicht: Für eine so kleine Wahrscheinlichkeit ist diese Rechnung zu grob.
exercise-not-certain = Sicher ist es deshalb nicht: Für einen so kleinen Restzweifel ist diese Rechnung zu grob.
exercise-leader = Welche Möglichkeit hat den größten Wert?
exercise-part = Addiere die Zeilen, in denen { $asked }.
exercise-share = Berechne als Quotienten die Wahrscheinlichkeit, dass { $asked }.
exercise-share-which = Teile ihren Wert durch die Summe. Das ergibt ihre Wahrscheinlichkeit.
exercise-sum-exact = { $terms } = { $total }
exercise-sum-rounded = { $terms } ≈ { $total }
