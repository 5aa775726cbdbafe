outcomes-factor-multiplies = ×&nbsp;{ $times }
outcomes-factor-divides = ÷&nbsp;{ $times }
outcomes-factor-none = ×&nbsp;1
outcomes-factor-proves = lo confirma
outcomes-factor-rules_out = ×&nbsp;0
outcomes-threshold = umbral: { $threshold }

outcomes-scope-none = Dejemos a un lado las demás pistas.
outcomes-scope-earlier = Partamos de donde nos dejaron las pistas anteriores.
outcomes-start = Antes del resultado, la probabilidad de que { $asked } es { ARTICLE("de", $chance) }, lo que equivale a una ventaja de { ABOUT($odds) }.
outcomes-no-difference = Ningún resultado cambiaría la respuesta.

outcomes-table-caption = Con qué frecuencia se da cada resultado y cómo cambia la ventaja
outcomes-table-caption-ratios = Cómo cambia la ventaja con cada resultado
outcomes-table-factor = factor
outcomes-table-after = después
outcomes-table-answer = <strong>{ $chance }</strong> <small>{ ABOUT($odds) }</small>

outcomes-title = Cada resultado tiene su peso
outcomes-compare = Para saber cuánto pesa un resultado, compara su frecuencia cuando la hipótesis es cierta y cuando es falsa.
outcomes-ratios = Cada resultado multiplica esa ventaja por su propia razón de verosimilitud.
outcomes-ratios-averaged =
    Cada resultado multiplica esa ventaja por su propio factor: su razón media cuando la hipótesis es cierta, dividida entre su razón media cuando no lo es.
outcomes-example-multiplies =
    Para «{ NAME($result) }» { ARTICLE("tenemos", $pro) } frente { ARTICLE("a", $con) }, lo que multiplica la ventaja por { ABOUT($times) }.
outcomes-example-divides =
    Para «{ NAME($result) }» { ARTICLE("tenemos", $pro) } frente { ARTICLE("a", $con) }, lo que divide la ventaja entre { ABOUT($times) }.
outcomes-example-proves = Para «{ NAME($result) }» { ARTICLE("tenemos", $pro) } frente a cero, lo que resuelve la duda.
outcomes-example-rules_out = Para «{ NAME($result) }» tenemos cero frente { ARTICLE("a", $con) }, lo que anula la probabilidad.

outcomes-rates = Frecuencia de cada resultado
outcomes-answers = Tras cada uno, probabilidad de que { $asked }
outcomes-label = { NAME($result) }
outcomes-label-ours = { NAME($result) }, como aquí
outcomes-label-counted = { NAME($result) } (veces: { $times })
outcomes-step = { NAME($result) }: { $factor } da { ABOUT($odds) }
outcomes-key = antes: { $chance }, o { ABOUT($odds) }
outcomes-caption = Cada fila es un resultado. Una barra completa es el 100 %.
outcomes-caption-none = No se tienen en cuenta las demás pistas.
outcomes-caption-earlier = Se tienen en cuenta las pistas anteriores, pero no las posteriores.
outcomes-left-out = Resultados menos frecuentes que no se muestran: { $count }.
outcomes-left-out-ratios = Otros resultados que no se muestran: { $count }.
outcomes-alt-ratio = { CAPITAL($step) }, con una probabilidad { ARTICLE("de", $chance) }.
outcomes-alt = { CAPITAL($result) }: { $rates }, lo que deja la probabilidad { ARTICLE("en", $chance) }.
outcomes-alt-rate = { $rate } para «{ NAME($group) }»

outcomes-ahead-title = Qué podría cambiar el próximo resultado
outcomes-ahead-more = Lo que aún falta por saber
outcomes-ahead-result = Todavía no conocemos el resultado de «{ $name }».
outcomes-ahead-whether = Puede que { $event } y puede que no: todavía no lo sabemos.
outcomes-ahead-upset = En caso de que { $result }, lo más probable pasa a ser que { $leader }, { ARTICLE("con", $chance) }.
outcomes-ahead-tie = En caso de que { $result }, ninguna posibilidad supera a la de que { $leader }, { ARTICLE("con", $chance) }.

outcomes-test-title = Qué significarían un positivo y un negativo
outcomes-test-named = Fijémonos en el resultado de «{ $name }».
outcomes-test-wrong =
    La tasa de falsos positivos, { $rate }, no es la probabilidad de que un positivo sea erróneo. La probabilidad de que sea correcto es { ARTICLE("de", $right) }, así que la de que sea erróneo es { ARTICLE("de", $wrong) }.
outcomes-test-measures = Los indicadores habituales de la prueba
outcomes-test-caption = La prueba, en cifras
outcomes-test-measure = Indicador
outcomes-test-value = Valor
outcomes-measure-sensitivity = Sensibilidad: probabilidad de un positivo en caso de que { $target }
outcomes-measure-specificity = Especificidad: probabilidad de un negativo en caso contrario
outcomes-measure-ppv = Valor predictivo positivo: probabilidad de que un positivo sea correcto
outcomes-measure-npv = Valor predictivo negativo: probabilidad de que un negativo sea correcto
outcomes-measure-lr_positive = Razón de verosimilitud positiva: por cuánto multiplica la ventaja un positivo
outcomes-measure-lr_negative = Razón de verosimilitud negativa: por cuánto multiplica la ventaja un negativo

outcomes-nomogram-before = Antes
outcomes-nomogram-ratio = Razón de verosimilitud
outcomes-nomogram-after = Después
outcomes-nomogram-yes = positivo ({ $factor }): { $chance }
outcomes-nomogram-no = negativo ({ $factor }): { $chance }
outcomes-nomogram-caption =
    La probabilidad de que { $asked } empieza { ARTICLE("en", $chance) }. La recta que pasa por la razón de un resultado termina en la nueva probabilidad.
outcomes-nomogram-certain = Un resultado que da certeza queda fuera del gráfico.
outcomes-nomogram-alt = Los resultados son { $results }.
