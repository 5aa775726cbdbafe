decision-title-act = Suficiente para actuar
decision-title-hold = No basta para actuar
decision-title-wait = El resultado puede ser decisivo
decision-title-open = La decisión, por ahora

decision-action = Hay que decidir si { $action } o no; hacerlo es lo que llamaremos «actuar».
decision-threshold = Para actuar hace falta una probabilidad { ARTICLE("de", $threshold) }.
decision-stakes = Si actuamos, ganamos { $benefit } en caso de que { $asked } y perdemos { $harm } en caso contrario.
decision-balance =
    Multiplica cada cantidad por su probabilidad. La ganancia y la pérdida se igualan cuando la probabilidad es { $harm }&nbsp;÷&nbsp;({ $harm }&nbsp;+&nbsp;{ $benefit }),
    es decir, { ABOUT($threshold) }:

decision-act = { ARTICLE("Con", $chance) } alcanzamos ese umbral, así que <strong>actuamos</strong>.
decision-hold = { ARTICLE("Con", $chance) } no llegamos a ese umbral, así que <strong>no actuamos</strong>.
decision-act-for-now = Por ahora la probabilidad es { ARTICLE("de", $chance) }, suficiente para actuar.
decision-hold-for-now = Por ahora la probabilidad es { ARTICLE("de", $chance) }, que no basta para actuar.
decision-from-odds = El resultado que falta multiplicará o dividirá nuestra ventaja, que es de { ABOUT($odds) }.
decision-shaky = Algunos datos son aproximados y, dentro de sus márgenes, la decisión podría ser una u otra.

decision-find_out =
    El resultado pendiente («{ $name }») podría cambiar la decisión, así que <strong>conviene averiguarlo antes</strong>, salvo que cueste demasiado.
decision-only_together =
    Ningún resultado cambiaría la decisión por sí solo, pero juntos podrían llevar la probabilidad hasta <strong>{ $chance }</strong>.
decision-needless = Nada de lo que falta por saber podría cambiar la decisión, así que no hace falta esperar.
decision-unsure = Con estos números, ningún resultado cambiaría la decisión por sí solo.
decision-unweighed = Todavía falta el resultado de «{ $name }».
decision-mattered = Con otro resultado de «{ $name }», la decisión habría sido distinta.
decision-did_not_matter = Con estos números, ningún otro resultado de «{ $name }» habría cambiado la decisión.
decision-alone = Tomemos ese resultado por separado.
decision-rule-act = La regla es actuar solo en caso de que { EITHER($results) }.
decision-rule-hold = La regla es actuar, salvo que { EITHER($results) }.
decision-rule-act-named = La regla es actuar solo si el resultado es { EITHER($results) }.
decision-rule-hold-named = La regla es actuar, salvo que el resultado sea { EITHER($results) }.

decision-line = Qué hacer según la probabilidad
decision-line-before = Antes del resultado: ¿puede influir?
decision-line-after = Después del resultado: qué hacer
decision-zone-hold = no actuar
decision-zone-test = averiguar
decision-zone-act = actuar
decision-extent = de&nbsp;{ $low } a&nbsp;{ $high }
decision-pin-before = antes
decision-pin-now = ahora
decision-pin-result = con «{ NAME($result) }»
decision-axis = probabilidad de que { $asked }
decision-caption = La línea va del 0 % al 100 %, y la decisión cambia { ARTICLE("en", $threshold) }.
decision-caption-test = Un resultado solo puede hacernos cruzar ese umbral si partimos de un valor { ARTICLE("entre", $low) } { ARTICLE("y", $high) }.
decision-caption-examples = Como ejemplo, se marcan un resultado bajo y uno alto de «{ $name }».
decision-alt-pin = { CAPITAL($name) }: { $chance }.
