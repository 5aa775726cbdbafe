draw-button = { $count } ziehen

draw-lead = Ziehe { $noun } nach dem Zufallsprinzip.
draw-sifted = Was zur Beobachtung passt, bleibt als großer Punkt stehen.
draw-last-kept = Gerade gezogen: { $name }. Das passt.
draw-last-missed = Gerade gezogen: { $name }. Das passt nicht.
draw-counts = Gezogen: { $drawn }. Passend: { $kept }.
draw-share = Anteil der Fälle, in denen { $asked }, an allen passenden:
draw-answer = Auf lange Sicht beträgt er { $answer }.
draw-earlier = Was schon durch ein früheres Indiz ausscheidet, kommt in diesem Bild nicht vor.
draw-latest = Nur die neuesten Punkte sind zu sehen.

draw-hidden-title = Spiel: Finde den versteckten Wert
draw-hidden-intro = Gesucht ist { $label }. Wir haben den Wert gemäß der Anfangsverteilung zufällig gezogen und versteckt. Ziehe ein paar Ergebnisse und sieh zu, wie die Kurve ihn einkreist.
draw-hidden-reveal = Aufdecken
draw-hidden-again = Neu verstecken
draw-hidden-none = Noch keine Ergebnisse.
draw-hidden-tries = Versuche, bei denen { $event }: { $hits } von { $tries }.
draw-hidden-yeses = Treffer: { $hits } von { $tries }.
draw-hidden-results = Bisherige Ergebnisse: { $count }. Zuletzt: { $latest }.
draw-hidden-caught = Die senkrechte Linie zeigt den versteckten Wert: <strong>{ $value }</strong>. Er liegt im Intervall.
draw-hidden-missed = Die senkrechte Linie zeigt den versteckten Wert: <strong>{ $value }</strong>. Er liegt nicht im Intervall. Das kommt vor, denn das Intervall enthält ihn nur in { $level } der Fälle.
