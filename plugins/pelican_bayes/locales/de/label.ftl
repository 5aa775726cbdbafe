label-hypothesis = „{ $name }“ zutrifft
    .statement = „{ $name }“ trifft zu
label-happens = „{ $name }“ eintritt
    .statement = „{ $name }“ tritt ein
label-does-not-happen = „{ $name }“ nicht eintritt
    .statement = „{ $name }“ tritt nicht ein
label-positive = „{ $name }“ positiv ausfällt
    .statement = „{ $name }“ fällt positiv aus
label-negative = „{ $name }“ negativ ausfällt
    .statement = „{ $name }“ fällt negativ aus
label-only-test-negative = das Ergebnis negativ ist
    .statement = das Ergebnis ist negativ
label-opposite = es nicht der Fall ist, dass { $label }
    .statement = es ist nicht der Fall, dass { $label }
label-outcome = „{ $event }“ das Ergebnis „{ $name }“ hat
    .statement = „{ $event }“ hat das Ergebnis „{ $name }“
label-otherwise = es anders ausgeht
    .statement = es geht anders aus
label-what-if = die Variante „{ $name }“ gilt
    .statement = es gilt die Variante „{ $name }“
label-cases = Fälle

label-alone = dass { $label }
label-short-only-positive = positiv
label-short-only-negative = negativ
label-short-positive = { $name } positiv
label-short-negative = { $name } negativ
label-short-does-not-happen = { $name } (nein)
label-short-otherwise = sonst

label-repeats-all =
    { $tries ->
        [2] { $label }, und zwar beide Male
       *[other] { $label }, und zwar alle { $tries } Male
    }
    .statement =
        { $tries ->
            [2] { STATEMENT($label) }, und zwar beide Male
           *[other] { STATEMENT($label) }, und zwar alle { $tries } Male
        }
label-repeats =
    { $hits ->
        [0] es in keinem von { $tries } Versuchen vorkommt, dass { $label }
        [1] bei { $tries } Versuchen genau einmal beobachtet wird, dass { $label }
       *[other] bei { $tries } Versuchen genau { $hits }-mal beobachtet wird, dass { $label }
    }
    .statement = in { $hits } von { $tries } Versuchen wird beobachtet, dass { $label }
label-short-repeats = { $name }, { $hits } von { $tries }
label-tally = { $results } herauskommt
    .statement = das Ergebnis lautet: { $results }
label-times =
    { $times ->
        [1] einmal „{ $name }“
       *[other] { $times }-mal „{ $name }“
    }
label-short-times = { $times } × { $name }

label-all = { $labels }
    .statement = { STATEMENT($labels) }
label-any = { EITHER($labels) }
    .statement = { EITHER(STATEMENT($labels)) }
label-any-of-many = eine der { $count } gefragten Hypothesen zutrifft
    .statement = eine der { $count } gefragten Hypothesen trifft zu
label-any-of-run = eine der Hypothesen von „{ $first }“ bis „{ $last }“ zutrifft
    .statement = eine der Hypothesen von „{ $first }“ bis „{ $last }“ trifft zu
label-others = eine der anderen Möglichkeiten zutrifft
    .statement = eine der anderen Möglichkeiten trifft zu
label-short-any-of-many = eine davon
label-short-any-of-run = { $first } bis { $last }
label-short-others = Rest

label-input-prior = Anfangswahrscheinlichkeit, dass { $given }
label-input-count = Anzahl der Fälle, in denen { $given }
label-input-joint = Anteil aller Fälle, in denen { $given } und { $event }
label-input-rate = Wahrscheinlichkeit, dass { $event }, wenn { $given }
label-input-own_prior = Anfangswahrscheinlichkeit, dass { $event }
label-input-sensitivity = Wahrscheinlichkeit, dass { $event }, wenn { $given } (Sensitivität)
label-input-false_negative_rate = Wahrscheinlichkeit, dass { $opposite }, wenn { $given } (Falsch-negativ-Rate)
label-input-false_positive_rate = Wahrscheinlichkeit, dass { $event }, wenn { $given } (Falsch-positiv-Rate)
label-input-specificity = Wahrscheinlichkeit, dass { $opposite }, wenn { $given } (Spezifität)
label-input-lr_positive = Likelihood-Quotient, wenn { $event }
label-input-lr_negative = Likelihood-Quotient, wenn { $opposite }
label-input-overall = Totale Wahrscheinlichkeit, dass { $event }
label-input-bayes_factor = Faktor für den Fall, dass { $given }, wenn { $event }
label-input-posterior = Wahrscheinlichkeit, dass { $given }, wenn man nur weiß, dass { $event }

label-answer-chance = Die Wahrscheinlichkeit, dass { $label }, beträgt { $chance }.
label-answer-which = Am wahrscheinlichsten ist, dass { $label } ({ $chance }).
label-answer-tied = An der Spitze herrscht Gleichstand. Die Wahrscheinlichkeit, dass { $label }, beträgt { $chance }.
