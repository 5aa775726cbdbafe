theorem-notation = P steht für „Wahrscheinlichkeit von“, der senkrechte Strich für „unter der Bedingung“.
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
theorem-parts = Im Zähler steht die <dfn>A-priori-Wahrscheinlichkeit</dfn> { $prior }, die vor dem Indiz gilt. Die <dfn>Likelihood</dfn> { $likelihood } gibt an, wie gut diese Möglichkeit das Indiz vorhersagt. Im Nenner steht { $overall }: die totale Wahrscheinlichkeit, dass { $seen }, aus welchem Grund auch immer.

theorem-rule-title = Die Regel hat drei Schritte
theorem-rule-prior = Beginne mit der <dfn>A-priori-Wahrscheinlichkeit</dfn>: Wie wahrscheinlich ist es vor dem Indiz, dass { $asked }?
theorem-rule-likelihood = Multipliziere mit der <dfn>Likelihood</dfn>: Wie wahrscheinlich ist es, dass { $seen }, wenn { $asked }?
theorem-rule-overall = Teile durch die <dfn>totale Wahrscheinlichkeit</dfn>: Wie wahrscheinlich ist das Indiz überhaupt?
theorem-rule-shares = Wir betrachten { $noun }: In { ABOUT($both) } der Fälle tritt das Indiz auf, und zugleich gilt, dass { $asked }. Insgesamt tritt es in { ABOUT($total) } der Fälle auf. Dividiere den Teil durch das Ganze:
theorem-rule-shares-with-verbs = Für { $noun } gilt hier also: { CAPITAL(ABOUT($both)) } { COUNTED($asked, 2) } und { COUNTED($seen, 2) }. Zählt man alle mit dem Indiz, sind es { ABOUT($total) }. Dividiere den Teil durch das Ganze:
theorem-rule-named = Das ist der Satz von Bayes.

theorem-terms-title = Wozu jeder Teil gut ist
theorem-terms-prior = <strong>Die A-priori-Wahrscheinlichkeit</strong> zählt, weil dasselbe Indiz weniger beweist, wo etwas selten ist.
theorem-terms-likelihood = <strong>Die Likelihood</strong> zählt, weil für eine Vermutung nur spricht, was sie auch vorhersagt. Könnte das Indiz bei ihr nie auftreten, ist sie widerlegt.
theorem-terms-overall = <strong>Die totale Wahrscheinlichkeit</strong> zählt, weil ein Indiz wenig verrät, wenn es überall auftritt. Läge sie bei nur 1 % und das Produkt im Zähler ebenfalls, könntest du sicher sein: Nichts anderes würde zu diesem Indiz führen.

theorem-check-title = Die Probe durch Abzählen
theorem-check-parts = Die A-priori-Wahrscheinlichkeit ist { ABOUT($group) } von { $whole }, die Likelihood { ABOUT($both) } von { $group } und die totale Wahrscheinlichkeit { ABOUT($fit) } von { $whole }. Vergleiche das Abzählen mit der Formel:
theorem-check-cancels = Die { $group } kürzt sich weg, die { $whole } ebenfalls. Auf beiden Seiten bleibt { $both } von { $fit }.
theorem-check-empty = Die gefragte Gruppe ist leer. Abzählen und Formel ergeben also beide null.

theorem-proof-title = Warum das immer funktioniert
theorem-proof-ways = Wie wahrscheinlich ist es, dass { $asked } <em>und</em> { $seen }? Du kannst mit dem einen anfangen oder mit dem anderen.
theorem-proof-equal = Beide Wege erfassen dieselben Fälle, egal mit welchen Zahlen. Die Ergebnisse sind also gleich:
theorem-proof-divide = Teile beide Seiten durch { $overall }, und schon steht der Satz von Bayes da.
