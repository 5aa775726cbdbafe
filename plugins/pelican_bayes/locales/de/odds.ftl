odds-title = Von der Wahrscheinlichkeit zu den Chancen
odds-definition = Eine Wahrscheinlichkeit vergleicht einen Teil mit dem Ganzen. Ein <dfn>Chancenverhältnis</dfn> vergleicht die Teile miteinander: Bei 50 % stehen die Chancen 1 : 1, bei 75 % stehen sie 3 : 1. Wie bei einem Bruch darfst du kürzen und erweitern.
odds-bayes-factor = Bei jedem Indiz wird das Chancenverhältnis mit dem <dfn>Bayes-Faktor</dfn> multipliziert. Man erhält ihn, indem man die Wahrscheinlichkeit für das Indiz im ersten Fall durch die im zweiten teilt.
odds-start = Die Chancen („{ NAME($asked) }“ zu „{ NAME($rival) }“) stehen anfangs { $pro } zu { $con }, also { ABOUT($odds) }.
odds-start-explained = Ein <dfn>Chancenverhältnis</dfn> vergleicht zwei Fälle, hier „{ NAME($asked) }“ und „{ NAME($rival) }“. Anfangs stehen die Chancen { $pro } zu { $con }, also { ABOUT($odds) }.
odds-start-list = Anfangs stehen die Chancen { ABOUT($odds) } (der Reihe nach: { $names }).
odds-start-list-explained = Im <dfn>Chancenverhältnis</dfn> bekommt jede Möglichkeit eine Zahl, die proportional zu ihrer Wahrscheinlichkeit ist. Anfangs stehen die Chancen { ABOUT($odds) } (der Reihe nach: { $names }).
odds-end = Nach der Beobachtung stehen sie { ABOUT($odds) }.
odds-growth-multiplies = Die Wahrscheinlichkeit war { $part } von { $whole } und ist jetzt { $new_part } von { $new_whole }. Sie wurde also mit { ABOUT($growth) } multipliziert, und diese Zahl hängt vom Anfangswert ab. Das Chancenverhältnis wurde mit <strong>{ ABOUT($times) }</strong> multipliziert.
odds-growth-divides = Die Wahrscheinlichkeit war { $part } von { $whole } und ist jetzt { $new_part } von { $new_whole }. Sie wurde also durch { ABOUT($growth) } geteilt, und diese Zahl hängt vom Anfangswert ab. Das Chancenverhältnis wurde durch <strong>{ ABOUT($times) }</strong> geteilt.

odds-rule-title = Die Chancen multiplizieren
odds-rule-title-counted = Kürzer geht es mit Chancen
odds-evidence-title = Jedes Indiz liefert einen Faktor
odds-list-rule = Multipliziere jede Zahl mit der Wahrscheinlichkeit, die unsere Beobachtung bei dieser Möglichkeit hat.
odds-each-clue = Bei jedem Indiz wird das Chancenverhältnis mit dem Quotienten der beiden bedingten Wahrscheinlichkeiten multipliziert.
odds-cancel = Schreibe den Satz von Bayes für beide Fälle auf und bilde den Quotienten. Beide Brüche haben denselben Nenner, er kürzt sich also weg:
odds-cancelled = Übrig bleiben zwei Brüche. Der erste ist das Chancenverhältnis vom Anfang, der zweite heißt <dfn>Bayes-Faktor</dfn>.
odds-term-before = Chancen vorher
odds-term-after = Chancen nachher
odds-term-factor = Bayes-Faktor

odds-chances-multiplies = Die Wahrscheinlichkeit, dass { $seen }, beträgt { $pro } bei „{ NAME($asked) }“ und { $con } bei „{ NAME($rival) }“. Das Chancenverhältnis wird also mit <strong>{ ABOUT($times) }</strong> multipliziert.
odds-chances-divides = Die Wahrscheinlichkeit, dass { $seen }, beträgt { $pro } bei „{ NAME($asked) }“ und { $con } bei „{ NAME($rival) }“. Das Chancenverhältnis wird also durch <strong>{ ABOUT($times) }</strong> geteilt.
odds-each-multiplies = Jedes Mal, wenn { $result }, wird das Chancenverhältnis mit <strong>{ ABOUT($times) }</strong> multipliziert.
odds-each-divides = Jedes Mal, wenn { $result }, wird das Chancenverhältnis durch <strong>{ ABOUT($times) }</strong> geteilt.
odds-each-other-multiplies = Bei jedem der anderen Versuche wird es mit <strong>{ ABOUT($times) }</strong> multipliziert.
odds-each-other-divides = Bei jedem der anderen Versuche wird es durch <strong>{ ABOUT($times) }</strong> geteilt.
odds-effect-multiplies = Erfahren wir, dass { $seen }, wird das Chancenverhältnis mit <strong>{ ABOUT($times) }</strong> multipliziert.
odds-effect-divides = Erfahren wir, dass { $seen }, wird das Chancenverhältnis durch <strong>{ ABOUT($times) }</strong> geteilt.
odds-turns = Für sich allein führt dieses Indiz zur Wahrscheinlichkeit { $chance }, also zu Chancen von { ABOUT($after) }. Den Faktor erhältst du, indem du dieses Verhältnis durch das anfängliche teilst: ({ $new_pro } ÷ { $new_con }) ÷ ({ $pro } ÷ { $con }).
odds-effect-none = Dass { $seen }, ist in beiden Fällen gleich wahrscheinlich. Die Chancen ändern sich also nicht.
odds-effect-proves = Erfahren wir, dass { $seen }, scheidet „{ NAME($rival) }“ bei diesen Zahlen aus: Diese Seite wird mit null multipliziert.
odds-effect-rules_out = Erfahren wir, dass { $seen }, scheidet „{ NAME($asked) }“ bei diesen Zahlen aus: Diese Seite wird mit null multipliziert.
odds-effect-moot = Eine Seite steht schon bei null. Dass { $seen }, ändert daher nichts mehr.
odds-and-so-on = Mit den anderen Indizien geht es genauso.
odds-independent = Das setzt voraus, dass die Indizien <dfn>bedingt unabhängig</dfn> sind: Steht fest, welche Möglichkeit zutrifft, verrät kein Indiz etwas über ein anderes.
odds-linked = Im Folgenden berücksichtigen die Wahrscheinlichkeiten bei jedem Indiz schon die Indizien davor. So wird nichts doppelt gezählt.

odds-vector-title = Ganz ohne Formel
odds-vector = Teile jede Gruppe danach auf, ob { $seen }, und schreibe alle Teile als <dfn>Verhältniskette</dfn> hintereinander: { ABOUT($entries) }.
odds-vector-zeroed = Setze für alles, was nicht eingetreten ist, eine Null: <strong>{ ABOUT($entries) }</strong>.

odds-vector-panel = Was ausscheidet, wird null
odds-product-panel = Multipliziere spaltenweise
odds-before = Chancen vorher
odds-after = Chancen nachher
odds-line =
    { $times ->
        [1] { NAME($result) }
       *[other] { NAME($result) }, { $times }-mal
    }
odds-line-chances =
    { $times ->
        [1] { NAME($result) }: { $chances }
       *[other] { NAME($result) }, { $times }-mal: { $chances }
    }
odds-other-clues = die anderen { SPELLED($count) } Indizien
odds-vector-stops = Das erste Bild lässt einige Indizien weg und endet bei „{ NAME($seen) }“.
odds-powers = Der Exponent gibt an, wie oft multipliziert wird.
odds-to-chance = Zurück zur Wahrscheinlichkeit kommst du, indem du eine Zahl des Verhältnisses durch die Summe aller teilst.
odds-to-chance-worked = Zurück zur Wahrscheinlichkeit kommst du, indem du eine Zahl des Verhältnisses durch die Summe aller teilst: { $sum }.
odds-scaled = Es kommt nur auf die Verhältnisse an. Deshalb sind die Produkte so umgerechnet, dass sie zusammen 100 % ergeben.
odds-simplified = Es kommt nur auf das Verhältnis an. Deshalb wurde es gekürzt oder erweitert.
odds-alt-line = Multipliziere mit { ABOUT($odds) } ({ $line }).

odds-ladder-summary = Die Wahrscheinlichkeit nach jedem Indiz
odds-chance-title = Wahrscheinlichkeit, dass { $asked }
odds-ladder-start = am Anfang
odds-ladder-none = unverändert
odds-ladder-proves = sicher
odds-ladder-rules_out = unmöglich
odds-ladder-caption = Jeder Pfeil steht für eine Multiplikation oder Division des Chancenverhältnisses. Gleiche Faktoren ergeben gleich lange Schritte.
odds-ladder-certainty = Gewissheit liegt außerhalb der Skala.
odds-ladder-alt = { CAPITAL($step) }: { $chance }.
