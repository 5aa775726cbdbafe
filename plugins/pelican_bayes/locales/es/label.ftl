label-hypothesis = se trate de «{ $name }»
    .statement = se trata de «{ $name }»
label-happens = ocurra «{ $name }»
    .statement = ocurre «{ $name }»
label-does-not-happen = no ocurra «{ $name }»
    .statement = no ocurre «{ $name }»
label-positive = el resultado de «{ $name }» sea positivo
    .statement = el resultado de «{ $name }» es positivo
label-negative = el resultado de «{ $name }» sea negativo
    .statement = el resultado de «{ $name }» es negativo
label-only-test-negative = el resultado sea negativo
    .statement = el resultado es negativo
label-opposite = no sea cierto que { $label }
    .statement = no es cierto que { $label }
label-outcome = el resultado de «{ $event }» sea «{ $name }»
    .statement = el resultado de «{ $event }» es «{ $name }»
label-otherwise = el resultado sea otro
    .statement = el resultado es otro
label-what-if = tomemos la variante «{ $name }»
    .statement = tomamos la variante «{ $name }»
label-cases = casos

label-alone = que { $label }
label-short-only-positive = positivo
label-short-only-negative = negativo
label-short-positive = { $name }: positivo
label-short-negative = { $name }: negativo
label-short-does-not-happen = { $name } (no)
label-short-otherwise = otro caso

label-repeats-all =
    { $tries ->
        [2] { $label } las dos veces
       *[other] { $label } las { $tries } veces
    }
    .statement =
        { $tries ->
            [2] { STATEMENT($label) } las dos veces
           *[other] { STATEMENT($label) } las { $tries } veces
        }
label-repeats =
    { $hits ->
        [1] { $label } una vez de { $tries }
       *[other] { $label } { $hits } veces de { $tries }
    }
    .statement =
        { $hits ->
            [1] { STATEMENT($label) } una vez de { $tries }
           *[other] { STATEMENT($label) } { $hits } veces de { $tries }
        }
label-short-repeats = { $name }, { $hits } de { $tries }
label-tally = se obtenga { $results }
    .statement = se obtiene { $results }
label-times =
    { $times ->
        [1] una vez «{ $name }»
       *[other] { $times } veces «{ $name }»
    }
label-short-times = { $times } × { $name }

label-all = { $labels }
    .statement = { STATEMENT($labels) }
label-any = { EITHER($labels) }
    .statement = { EITHER(STATEMENT($labels)) }
label-any-of-many = se cumpla alguna de las { $count } hipótesis de la pregunta
    .statement = se cumple alguna de las { $count } hipótesis de la pregunta
label-any-of-run = se cumpla alguna de las hipótesis que van de «{ $first }» a «{ $last }»
    .statement = se cumple alguna de las hipótesis que van de «{ $first }» a «{ $last }»
label-others = se cumpla alguna de las otras posibilidades
    .statement = se cumple alguna de las otras posibilidades
label-short-any-of-many = alguna de estas
label-short-any-of-run = { $first } – { $last }
label-short-others = las demás

label-input-prior = Probabilidad inicial de que { $given }
label-input-count = Número de casos favorables a que { $given }
label-input-joint = Proporción del total que corresponde a que { $given } y, además, { $event }
label-input-rate = Probabilidad de que { $event }, en caso de que { $given }
label-input-own_prior = Probabilidad inicial de que { $event }
label-input-sensitivity = Probabilidad de que { $event }, en caso de que { $given } (sensibilidad)
label-input-false_negative_rate = Probabilidad de que { $opposite }, en caso de que { $given } (tasa de falsos negativos)
label-input-false_positive_rate = Probabilidad de que { $event }, en caso de que { $given } (tasa de falsos positivos)
label-input-specificity = Probabilidad de que { $opposite }, en caso de que { $given } (especificidad)
label-input-lr_positive = Razón de verosimilitud en caso de que { $event }
label-input-lr_negative = Razón de verosimilitud en caso de que { $opposite }
label-input-overall = Probabilidad total de que { $event }
label-input-bayes_factor = Factor para la hipótesis de que { $given }, en caso de que { $event }
label-input-posterior = Probabilidad de que { $given }, en caso de que { $event } y sin más pistas

label-answer-chance = La probabilidad de que { $label } es { ARTICLE("de", $chance) }.
label-answer-which = Lo más probable es que { $label }. La probabilidad es { ARTICLE("de", $chance) }.
label-answer-tied = Hay empate en el primer puesto. La probabilidad de que { $label } es { ARTICLE("de", $chance) }.
