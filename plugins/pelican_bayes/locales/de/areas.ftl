areas-start = Am Anfang: alle Möglichkeiten
areas-start-crowd = Am Anfang: { $count } { $noun }
areas-fill = Passende Teile färben: { NAME($seen) }
areas-true = Alle Möglichkeiten, maßstabsgetreu
areas-true-crowd = { $count } { $noun }, maßstabsgetreu
areas-lens = Ausschnitt, { $zoom }-fach vergrößert
areas-keep = Nur das kräftig Gefärbte bleibt
areas-keep-crowd =
    { NUMBER($count) ->
        [1] Nur dieser eine Fall bleibt
       *[other] Nur diese { $count } bleiben
    }
areas-play = Abspielen

areas-counted = { COUNTED($group, $count) }
areas-rate = { $rate } von { $size }
areas-rate-with-name = { NAME($group) }: { $rate } von { $size }
areas-lettered = { $letter }: { $area }
areas-solid = kräftige Farbe: { NAME($seen) }
areas-too-thin = manches ist zu schmal, um es hier zu sehen
areas-chance-all = Wahrscheinlichkeit, dass { $asked }
areas-chance-alone = Wahrscheinlichkeit, dass { $asked } (nur mit diesem Indiz)
areas-chance-after_earlier = bisherige Wahrscheinlichkeit, dass { $asked }
areas-chance-supposed = Wahrscheinlichkeit, dass { $asked } (in diesem Fall)
areas-caption = Die Breite einer Säule zeigt die Größe der Gruppe. Kräftig gefärbt ist der Anteil, der zur Beobachtung passt.
areas-caption-solid = Die kräftig gefärbten Teile passen zur Beobachtung.
areas-caption-lettered = Die kräftig gefärbten Teile heißen A (für „{ NAME($a) }“) und B (für „{ NAME($b) }“).
areas-caption-lens = Die Lupe vergrößert nur eine Ecke, aber jede Zahl gilt für den ganzen Streifen.
areas-caption-dots = Im letzten Bild steht jeder Punkt für einen Fall, der übrig bleibt.
areas-alt = Ein Rechteck mit einer Säule für jede Gruppe. Gefärbt ist jeweils der Anteil, der zur Beobachtung passt.

areas-stage-whole = Beginne mit dem Ganzen
areas-stage-halves = Teile es in zwei Spalten
areas-stage-quarters = Unterteile nach dem Indiz
areas-stage-struck = Streiche, was nicht eingetreten ist
areas-everything = alle Möglichkeiten
areas-not-to-scale = nicht maßstabsgetreu
areas-key = A und B: { NAME($seen) }. C und D: { NAME($not_seen) }.
areas-caption-whole = Das Rechteck steht für alle denkbaren Fälle.
areas-caption-halves = Je wahrscheinlicher eine Möglichkeit ist, desto breiter ist ihre Spalte.
areas-caption-quarters = Genau einer der Fälle A, B, C und D liegt vor.
areas-caption-struck = Die Fälle C und D scheiden aus.
areas-alt-sides = Ein zweigeteiltes Rechteck, nicht maßstabsgetreu: links „{ NAME($asked) }“, rechts „{ NAME($rival) }“.

areas-rectangle-title = Vier Fälle sind denkbar
areas-rectangle = Zeichne ein Rechteck, das für alle denkbaren Fälle steht. Teile es in zwei Spalten, je nachdem, ob { $asked }. Unterteile dann jede Spalte danach, ob { $seen }.
areas-rectangle-prior = Eine Wahrscheinlichkeit ist ein Anteil an der Fläche. Vor der Beobachtung ist der Anteil der linken Spalte die A-priori-Wahrscheinlichkeit:

areas-strike-title = Zwei der vier Fälle scheiden aus
areas-learn = Nun erfahren wir, dass { $seen }.
areas-suppose = Angenommen, wir erfahren, dass { $seen }.
areas-strike = Die neue Wahrscheinlichkeit, dass { $asked }, ist also der Anteil von A an dem, was übrig bleibt.
areas-from-stated = Ausmessen müssen wir ihn nicht: Für Fälle mit dieser Beobachtung ist schon ein Wert angegeben, und in ihm steckt die Anfangswahrscheinlichkeit bereits.
areas-from-factor = Wir kennen nur das Verhältnis der Höhen, aber das genügt. Multipliziere jede Breite mit ihrer relativen Höhe:
areas-from-rates = Flächeninhalt ist Breite mal Höhe:
areas-from-later = Um ihn auszurechnen, brauchen wir die wahre Größe von A und B.

areas-scale-title = Jetzt maßstabsgetreu
areas-scale-anew = Dafür brauchen wir ein neues Rechteck mit neuen Feldern A und B.
areas-scale = Die Breite einer Spalte entspricht der Wahrscheinlichkeit ohne dieses Indiz. Die Höhe des gefärbten Teils gibt an, mit welcher Wahrscheinlichkeit das Indiz dort auftritt.
areas-scale-average = Umfasst eine Spalte mehrere Möglichkeiten, so bekommt sie deren mittlere Höhe, gewichtet nach der Breite.
areas-unseen-question = Eine andere Frage: Wie groß ist die Wahrscheinlichkeit, dass { $event }?
areas-unseen = Teile das Rechteck nun nach dieser Frage. Die kräftig gefärbte Fläche ist so groß wie vorher, nur anders aufgeteilt.

areas-notation-title = Das war der Satz von Bayes
areas-notation = { $h } steht dafür, dass { $asked }, { $not_h } für das Gegenereignis und { $e } dafür, dass { $seen }. <i>P</i> bezeichnet die Wahrscheinlichkeit; den senkrechten Strich liest man „unter der Bedingung“.
areas-terms = Das Bild in Symbolen
areas-terms-symbol = Symbol
areas-terms-value = hier
areas-term-prior = Breite von A: a priori
areas-term-likelihood = Höhe von A: Likelihood
areas-term-total = A und B zusammen
areas-term-posterior = Anteil von A: a posteriori
areas-term-unknown = unbekannt
areas-notation-theorem = Der Anteil von A ist Breite mal Höhe, geteilt durch A und B zusammen. Das ist der Satz von Bayes:
areas-notation-total = Im Nenner werden die beiden Flächen addiert:
areas-notation-complement = Für die andere Spalte bleibt die Gegenwahrscheinlichkeit:
