theorem-notation = P bezeichnet die Wahrscheinlichkeit; den senkrechten Strich liest man „unter der Bedingung“.
theorem-letters = H bedeutet, dass { $asked }, und E, dass { $seen }.
theorem-and = und

theorem-table-caption = Zeilenweise multiplizieren, dann addieren
theorem-prior = a priori
theorem-likelihood = Likelihood
theorem-product = Produkt
theorem-overall = Summe
theorem-rounded = ≈ { $total }

theorem-title = Mit dem Satz von Bayes
theorem-lead = Der Satz von Bayes kommt ohne Anzahlen aus. Er braucht nur Wahrscheinlichkeiten.
theorem-parts = Im Zähler steht die <dfn>A-priori-Wahrscheinlichkeit</dfn> { $prior }, die vor der Beobachtung gilt. Die <dfn>Likelihood</dfn> { $likelihood } gibt an, wie wahrscheinlich das Indiz ist, wenn diese Möglichkeit zutrifft. Im Nenner steht { $overall }: die totale Wahrscheinlichkeit, dass { $seen }, aus welchem Grund auch immer.

theorem-rule-title = Die Regel hat drei Schritte
theorem-rule-prior = Beginne mit der <dfn>A-priori-Wahrscheinlichkeit</dfn>: Wie wahrscheinlich ist es vor der Beobachtung, dass { $asked }?
theorem-rule-likelihood = Multipliziere mit der <dfn>Likelihood</dfn>: Wie wahrscheinlich ist es, dass { $seen }, wenn { $asked }?
theorem-rule-overall = Teile durch die <dfn>totale Wahrscheinlichkeit</dfn>: Wie wahrscheinlich ist das Indiz überhaupt?
theorem-rule-shares = Wir betrachten die ganze Gruppe ({ $noun }). In { ABOUT($both) } der Fälle tritt das Indiz auf, und zugleich gilt, dass { $asked }. Insgesamt tritt es in { ABOUT($total) } der Fälle auf. Dividiere den Teil durch das Ganze:
theorem-rule-shares-with-verbs = Bezogen auf die ganze Gruppe ({ $noun }) heißt das: { CAPITAL(ABOUT($both)) } { COUNTED($asked, 2) } und { COUNTED($seen, 2) }. Insgesamt passen { ABOUT($total) } zur Beobachtung. Dividiere den Teil durch das Ganze:
theorem-rule-named = Das ist der Satz von Bayes.

theorem-terms-title = Was die Teile der Formel bedeuten
theorem-terms-prior = <strong>Die A-priori-Wahrscheinlichkeit</strong> ist wichtig, denn je seltener etwas ist, desto weniger beweist dasselbe Indiz.
theorem-terms-likelihood = <strong>Die Likelihood</strong> ist wichtig, denn für eine Vermutung spricht nur, was sie auch erwarten lässt. Schließt sie das beobachtete Indiz aus, so ist sie widerlegt.
theorem-terms-overall = <strong>Die totale Wahrscheinlichkeit</strong> ist wichtig, denn ein Indiz verrät wenig, wenn es überall auftritt. Läge sie bei nur 1 % und das Produkt im Zähler ebenfalls, könntest du sicher sein: Nichts anderes würde zu diesem Indiz führen.

theorem-check-title = Die Probe durch Abzählen
theorem-check-parts = Die A-priori-Wahrscheinlichkeit ist { ABOUT($group) } von { $whole }, die Likelihood { ABOUT($both) } von { $group } und die totale Wahrscheinlichkeit { ABOUT($fit) } von { $whole }. Vergleiche das Abzählen mit der Formel:
theorem-check-cancels = Die { $group } kürzt sich weg, die { $whole } ebenfalls. Auf beiden Seiten bleibt { $both } von { $fit }.
theorem-check-empty = Die gefragte Gruppe ist leer. Abzählen und Formel ergeben also beide null.

theorem-proof-title = Warum das immer funktioniert
theorem-proof-ways = Wie wahrscheinlich ist es, dass { $asked } <em>und</em> { $seen }? Du kannst mit dem einen anfangen oder mit dem anderen.
theorem-proof-equal = Beide Wege erfassen dieselben Fälle, egal mit welchen Zahlen. Die Ergebnisse sind also gleich:
theorem-proof-divide = Teile beide Seiten durch { $overall }, und schon steht der Satz von Bayes da.
