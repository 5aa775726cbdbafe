estimate-unknown = Gesucht ist { $label }.
estimate-values-few = Der Wert beträgt { EITHER($values) }.
estimate-values-grid = Wir lassen { $count } Werte zu: { $low } bis { $high }.
estimate-values-whole = Infrage kommt jede ganze Zahl von { $low } bis { $high }.
estimate-values-between = Infrage kommt jeder Wert von { $low } bis { $high }.
estimate-values-from = Der Wert beträgt mindestens { $low }.
estimate-values-to = Der Wert beträgt höchstens { $high }.
estimate-start-flat = Ohne Daten halten wir alle Werte für gleich wahrscheinlich.
estimate-start-few = Ohne Daten betragen die Wahrscheinlichkeiten dafür { $chances }.
estimate-start-curve = Ohne Daten lautet unser { $level }-Intervall: { $range }.
estimate-start-vague = Ohne Daten geben wir jedem Wert ein Gewicht: { $weight }.
estimate-source-named = Zugrunde liegt diese Verteilung: { $prior }.
estimate-source-borrowed = Wir gewichten die möglichen Werte mit einer Kurve: { $prior }.
estimate-stated-mean-sd = Ohne Daten erwarten wir { $mean }; die Standardabweichung beträgt { $sd }.
estimate-stated-mean-variance = Ohne Daten erwarten wir { $mean }. Wie unsicher das ist, sagt die Varianz, das Quadrat der typischen Abweichung. Sie beträgt { $variance }.
estimate-stated-mean-mode = Ohne Daten erwarten wir im Mittel { $mean }; der wahrscheinlichste Einzelwert ist aber { $mode }.
estimate-stated-mode-sd = Ohne Daten halten wir { $mode } für den wahrscheinlichsten Wert; die Standardabweichung beträgt { $sd }.
estimate-stated-mode-variance = Ohne Daten halten wir { $mode } für den wahrscheinlichsten Wert. Wie unsicher das ist, sagt die Varianz, das Quadrat der typischen Abweichung. Sie beträgt { $variance }.
estimate-stated-between-sure = Ohne Daten sind wir zu { $sure } sicher, dass der Wert im Bereich von { $lower } bis { $upper } liegt.
estimate-stated-median-below-sure = Ohne Daten halten wir mehr als { $median } für ebenso wahrscheinlich wie weniger. Zu { $sure } sind wir sicher, dass der Wert weniger als { $below } beträgt.
estimate-stated-median-above-sure = Ohne Daten halten wir mehr als { $median } für ebenso wahrscheinlich wie weniger. Zu { $sure } sind wir sicher, dass der Wert mehr als { $above } beträgt.
estimate-seen-count = Die Zählung „{ $label }“ ergibt { $count }.
estimate-seen-tries = { CAPITAL($name) }: { $hits } von { $tries }.
estimate-unlabelled = es einen Treffer gibt
    .statement = es gibt einen Treffer
estimate-exposure-counted = { $amount } { $per }
estimate-exposure-multiple = das { $amount }-Fache der Einheit „{ $per }“
estimate-exposure-one = 1 { $per }
estimate-exposure-plain = das { $amount }-Fache der Bezugsgröße
estimate-covers =
    { $counts ->
        [1] Diese Anzahl bezieht sich auf { $exposure }.
       *[other] Jede Anzahl bezieht sich auf { $exposure }.
    }
estimate-reading-error = Der typische Fehler einer Messung (die Standardabweichung) beträgt { $sd }.
estimate-test = Ergebnisse können aber falsch sein. Die Wahrscheinlichkeit, dass { $event }, beträgt bei einem echten Fall { $sensitivity } und sonst { $false }.
estimate-more-data-linked = Die übrigen Daten stehen in der <a href="#inputs">Tabelle der Angaben</a>.
estimate-more-data-unlisted = Dazu kommen weitere Daten.
estimate-serials = Wir nehmen an, dass die Nummern bei 1 beginnen, keine Lücken haben und alle mit derselben Wahrscheinlichkeit auftauchen, auch mehrmals.
estimate-pooled = Wir fassen diese Ergebnisse zusammen. Das setzt voraus, dass hinter allen derselbe Wert steckt.
estimate-total-tries = Zusammen ergibt das { $hits } von { $tries }.
estimate-total-events = Die Anzahlen ergeben zusammen { $count } und beziehen sich insgesamt auf { $exposure }.
estimate-total-readings-alike = Ein Mittelwert schwankt weniger als eine einzelne Messung. Hier beträgt er { $mean }; sein typischer Fehler ist { $sd } ÷ √{ $count }, also etwa { $error }.
estimate-total-readings-mixed = Gib jeder Messung das Gewicht 1 ÷ Fehler². Dann beträgt der Mittelwert { $mean }. Sein typischer Fehler ist 1 ÷ √(Gesamtgewicht), also etwa { $error }.

estimate-curve-title-data = Welcher Wert passt zu den Daten?
estimate-curve-title-none = Was wir bisher vermuten
estimate-no-data = Noch gibt es keine Daten, wir haben also nur unser Vorwissen. Mit jedem Ergebnis werden die Werte wahrscheinlicher, die gut dazu passen, und die übrigen unwahrscheinlicher.
estimate-plan-all = Betrachte die möglichen Werte als konkurrierende Erklärungen.
estimate-plan-few = Tu zunächst so, als wären nur fünf Werte möglich: { $values }.
estimate-plan-starts = In der Abbildung hat jeder eine Anfangswahrscheinlichkeit, die unserem Vorwissen entspricht.
estimate-plan-ask = Wie wahrscheinlich ist unsere Beobachtung bei jedem dieser Werte?
estimate-rule = Multipliziere die Anfangswahrscheinlichkeit jedes Wertes mit der Wahrscheinlichkeit der Daten bei diesem Wert. Teile dann durch die Summe, damit zusammen wieder 100 % herauskommen. Das ist der Satz von Bayes.
estimate-choose = Willst du das selbst machen, so wähle fünf Werte in gleichen Abständen, die den plausiblen Bereich abdecken. Nennt die Frage eine Grenze, sollte sie in der Mitte zwischen zwei Werten liegen.
estimate-to-curve = Mehr Werte bedeuten mehr Rechenarbeit, aber die Idee bleibt dieselbe. Nimmt man alle, verschmelzen die Säulen zu einer Kurve.
estimate-area = Die Wahrscheinlichkeit eines Bereichs ist sein Anteil an der Fläche unter der Kurve.
estimate-credible = Schneide an beiden Enden gleich viel Wahrscheinlichkeit ab, sodass { $level } übrig bleiben. Dieser Bereich heißt <dfn>Glaubwürdigkeitsintervall</dfn>.
estimate-credible-narrowest = Sammle die wahrscheinlichsten Werte, bis sie zusammen { $level } erreichen. Der Bereich, den sie abdecken, heißt <dfn>Glaubwürdigkeitsintervall</dfn>.

estimate-add-beta = Für unsere Anfangsverteilung { $curve } gibt es eine Abkürzung. Addiere die Treffer ({ $alpha }) zum ersten Parameter und die übrigen Versuche ({ $beta }) zum zweiten:
estimate-add-gamma = Für unsere Anfangsverteilung { $curve } gibt es eine Abkürzung. Addiere die Anzahl zum ersten Parameter und den Beobachtungsumfang (Zeit oder Raum) zum zweiten:
estimate-add-normal = Für eine Glockenkurve wie unsere gibt es eine Abkürzung. Vorwissen und Daten bekommen jeweils das Gewicht 1 ÷ (typischer Fehler)²:
estimate-added-beta = Die neue Verteilung ist also <strong>{ $curve }</strong>. Ihr Erwartungswert ist der erste Parameter, geteilt durch die Summe beider:
estimate-added-gamma = Die neue Verteilung ist also <strong>{ $curve }</strong>. Ihr Erwartungswert ist der erste Parameter, geteilt durch den zweiten:
estimate-added-normal = Die Summe der Gewichte ist das Gewicht der neuen Kurve. Ihr Erwartungswert ist das gewichtete Mittel der beiden Werte:
estimate-add-name-alpha = Alpha
estimate-add-name-beta = Beta
estimate-add-name-shape = Form
estimate-add-name-rate = Rate
estimate-add-name-start = Gewicht des Vorwissens
estimate-add-name-data = Gewicht der Daten

estimate-suppose = Nimm an, dass { $label } { $value } beträgt.
estimate-working-test = Echte Fälle und Fehlalarme zählen beide mit: { $share } × { $sensitivity } + { $rest } × { $false } ergibt { $hit }.
estimate-working-try = Dann liegt die Wahrscheinlichkeit, dass { $event }, bei { $hit } und die Gegenwahrscheinlichkeit bei { $miss }.
estimate-working-tries =
    { $orders ->
        [1] Dann liegt in jedem Versuch die Wahrscheinlichkeit, dass { $event }, bei { $hit } und die Gegenwahrscheinlichkeit bei { $miss }. Jeder Versuch liefert einen Faktor:
       *[other] Dann liegt in jedem Versuch die Wahrscheinlichkeit, dass { $event }, bei { $hit } und die Gegenwahrscheinlichkeit bei { $miss }. Jeder Versuch liefert einen Faktor. Dazu kommt der Faktor { $orders }, denn so viele Reihenfolgen gibt es für { $hits } von { $tries }:
    }
estimate-working-tries-many = Dann liegt in jedem Versuch die Wahrscheinlichkeit, dass { $event }, bei { $hit }. Die Wahrscheinlichkeit für genau { $hits } von { $tries } liefert eine Tabellenkalkulation mit <code>{ $call }</code>.
estimate-working-serial = Dann können { $size } Nummern auftauchen, und unsere ist nur eine davon:
estimate-working-serials = Dann können jedes Mal { $size } Nummern auftauchen. Jede der { $count } beobachteten liefert einen Faktor:
estimate-ruled-out = Werte, die kleiner sind als { $largest }, scheiden aus.
estimate-orders-cancel = Der Faktor { $orders } ist für alle Werte gleich. Du kannst ihn also weglassen, ohne dass sich die Antwort ändert.
estimate-working-exposure = Dann erwarten wir als Anzahl { $rate } × { $exposure }, also { $expected }.
estimate-working-events = Treten Ereignisse zufällig auf, so liefert die Poisson-Formel zur erwarteten Anzahl { $expected } die Wahrscheinlichkeit für genau { $count }. Darin kommt die Zahl <i>e</i> vor, etwa { 2.718 }:
estimate-working-events-many = Treten Ereignisse zufällig auf, so liefert eine Tabellenkalkulation die Wahrscheinlichkeit für genau { $count } mit <code>{ $call }</code>.
estimate-working-readings = Dann liegt unser Ergebnis ({ $mean }) um { $gap } daneben; der typische Fehler beträgt { $error }. Teile die Abweichung durch diesen Fehler, quadriere und halbiere: Das ergibt { $power }. Messfehler folgen einer Glockenkurve, deren Höhe du mit der Taste <i>e</i><sup>x</sup> des Taschenrechners findest:
estimate-predicts-times = Beträgt der Wert { $value }, kommt unsere Beobachtung also in { ABOUT($times) } von { $base } Fällen vor.
estimate-predicts-nearly-always = Beträgt der Wert { $value }, kommt unsere Beobachtung also fast immer vor.
estimate-predicts-measurement = Bei dieser Abweichung hat die Glockenkurve also { $chance } ihrer größten Höhe.

estimate-call-binomial = BINOM.VERT({ $arguments })
estimate-call-poisson = POISSON.VERT({ $arguments })
estimate-call-normal = NORM.VERT({ $arguments })
estimate-call-root = WURZEL({ $number })
estimate-call-true = WAHR
estimate-call-false = FALSCH

estimate-answer-title = Die Antwort ablesen
estimate-by-mean = Einen einzelnen Schätzwert erhältst du, indem du jeden Wert mit seiner Wahrscheinlichkeit multiplizierst und alles addierst.
estimate-by-median = Als einzelnen Schätzwert nimmst du den Median: Der wahre Wert liegt mit gleicher Wahrscheinlichkeit darüber wie darunter.
estimate-five-mean = Unsere fünf Werte liefern eine Näherung:
estimate-best = Der Schätzwert beträgt <strong>{ $best }</strong>.
estimate-best-of = Nach unserer Schätzung beträgt { $label } <strong>{ $best }</strong>.
estimate-best-all = Ein Computer macht dasselbe mit allen Werten und kommt auf den Schätzwert <strong>{ $best }</strong>.
estimate-interval-smooth = Mit einer Wahrscheinlichkeit von { $level } liegt der wahre Wert im Bereich von { $range }.
estimate-interval-stepped = Mit einer Wahrscheinlichkeit von mindestens { $level } liegt der wahre Wert im Bereich von { $range }.
estimate-interval-single = Mit einer Wahrscheinlichkeit von mindestens { $level } beträgt der wahre Wert genau { $range }.
estimate-interval-narrowest = Kein schmalerer Bereich ist ebenso wahrscheinlich.
estimate-peak = Der wahrscheinlichste Einzelwert ist { $peak }, aber in die Schätzung gehen auch alle anderen ein.
estimate-by-forecast = Für eine Prognose gehst du genauso vor: Multipliziere die Prognose jedes Wertes mit seiner Wahrscheinlichkeit und addiere.
estimate-by-adding = Für unsere Frage addierst du die Wahrscheinlichkeiten aller Werte, nach denen gefragt ist.
estimate-five-add =
    { $parts ->
        [1] Von unseren fünf Werten zählt nur einer. Als Näherung erhalten wir also { $chance }.
       *[other] Unsere fünf Werte liefern eine Näherung: { $sum } = { $chance }.
    }
estimate-chance = Die Wahrscheinlichkeit, dass { $asked }, beträgt { $chance }.
estimate-one-count = Das gilt auf lange Sicht. Bei einer einzelnen Zählung (1 { $per }) kommt der Zufall hinzu; dann beträgt die Wahrscheinlichkeit { $chance }.
estimate-exact-rates = Dabei gelten die Fehlerquoten des Tests als exakt. Sind auch sie unsicher, kann der Bereich viel zu schmal sein.
estimate-misfit-many = <strong>Die angegebenen Quoten des Tests sind zweifelhaft.</strong> Gezählt haben wir { $count }. Nach diesen Quoten wären aber bei jedem Anteil höchstens { ABOUT($expected) } zu erwarten.
estimate-misfit-few = <strong>Die angegebenen Quoten des Tests sind zweifelhaft.</strong> Gezählt haben wir { $count }. Nach diesen Quoten wären aber bei jedem Anteil mindestens { ABOUT($expected) } zu erwarten.

estimate-steps-title = Was die Daten verändert haben
estimate-steps-chain = Wir können die Ergebnisse auch einzeln einrechnen und jedes Mal vom letzten Stand ausgehen. Am Ende kommt dasselbe heraus.
estimate-steps-change = Ohne Daten lautete das { $level }-Intervall { $before }. Jetzt lautet es { $after }.
estimate-steps-bounded = Ohne Daten war unser Wissen zu vage für ein { $level }-Intervall. Jetzt lautet es { $after }.

estimate-rival-title-matters = Das Vorwissen spielt noch eine Rolle
estimate-rival-title-little = Anderes Vorwissen, fast dasselbe Ergebnis
estimate-rival-none = Wer von anderem Vorwissen ausgeht, kann zu einer anderen Antwort kommen.
estimate-rival-flat = Angenommen, eine andere Person hält anfangs alle Werte für gleich wahrscheinlich.
estimate-rival-peak = Angenommen, eine andere Person hält anfangs { $peak } für am wahrscheinlichsten. Von dort fällt ihre Kurve geradlinig auf null, bis zu den Rändern { $low } und { $high }.
estimate-rival-inverse = Angenommen, eine andere Person hält anfangs die doppelte Größe für halb so wahrscheinlich.
estimate-rival-root = Angenommen, eine andere Person hält anfangs die vierfache Rate für halb so wahrscheinlich.
estimate-rival-bell = Angenommen, eine andere Person geht von einer Glockenkurve aus: Sie erwartet { $mean }, plus oder minus { $sd }.
estimate-rival-starts = Für unsere fünf Werte hat sie die Anfangswahrscheinlichkeiten { $starts }. Damit kommt sie näherungsweise auf { $mean }.
estimate-rival-best = Mit allen Werten gerechnet beträgt ihr Schätzwert <strong>{ $theirs }</strong>, unserer { $ours }.
estimate-rival-chance = Auf unsere Frage antwortet sie mit { $theirs }, wir mit { $ours }.

estimate-range = { $lower } bis { $upper }
estimate-row-range = { $level }-Intervall: { $range }
estimate-figure-title = { CAPITAL($label) }
estimate-figure-few = Erst mit fünf Werten
estimate-figure-many = Dann mit zwanzig Werten
estimate-figure-every = Und mit allen Werten
estimate-figure-value = angenommener Wert
estimate-figure-start = Anfangswahrscheinlichkeit
estimate-figure-likelihood-chance = × Wahrscheinlichkeit der Daten
estimate-figure-likelihood-rare = × Wahrscheinlichkeit der Daten, je { $base }
estimate-figure-likelihood-fit = × Likelihood (Höchstwert: 100 %)
estimate-figure-product = = Produkt
estimate-figure-divided = ÷ Summe ({ $total }) = neue Wahrscheinlichkeit
estimate-figure-result = ÷ Summe = neue Wahrscheinlichkeit
estimate-figure-nearly-none = ≈0
estimate-figure-before = vorher
estimate-figure-after = nachher
estimate-figure-now = bisher
estimate-figure-best = Schätzwert: { $best }
estimate-figure-interval = { $level }-Intervall
estimate-figure-asked = Wahrscheinlichkeit, dass { $asked }
estimate-figure-stage =
    { $pieces ->
        [0] ohne Daten
        [1] nach einem weiteren Ergebnis
       *[other] nach { SPELLED($pieces) } weiteren Ergebnissen
    }

estimate-caption-height = Je höher, desto wahrscheinlicher.
estimate-caption-rows = Je höher, desto wahrscheinlicher. Jede Zeile hat ihren eigenen Höhenmaßstab.
estimate-caption-asked = Kräftig gefärbt sind die Werte, nach denen gefragt ist.
estimate-caption-interval = Kräftig gefärbt ist das Intervall.
estimate-alt-curve = Ein Graph zeigt, welche Werte { $label } mit welcher Wahrscheinlichkeit hat.
estimate-alt-column = Für { $value }: Anfangswahrscheinlichkeit { $start } mal { $likelihood } ergibt { $product }, die neue Wahrscheinlichkeit ist { $after }.
estimate-alt-total = Die Summe der Produkte ist { $total }.
estimate-alt-stage = { CAPITAL($stage) }: Das { $level }-Intervall lautet { $range }.
