prediction-title = Cuentan todas las posibilidades
prediction-update =
    Primero, actualiza las probabilidades. Multiplica la de cada posibilidad por la que esa posibilidad asigna a lo observado.
    Al dividir cada producto entre el total, obtienes la nueva probabilidad.
prediction-each-clue = Las cuentas, pista a pista
prediction-table = { CAPITAL(CLAUSE("", "en caso de que", $seen)) }
prediction-table-before = antes
prediction-table-times = verosimilitud
prediction-table-product = producto
prediction-table-after = después
prediction-table-total = total
prediction-weigh =
    Cada posibilidad hace su propio pronóstico, y no sabemos cuál es la cierta. Así que multiplica cada
    pronóstico por la probabilidad de su posibilidad, y suma.
prediction-lure = Como lo más probable es que { $leader }, es tentador darlo por hecho y responder { $chance }. Pero las demás posibilidades también cuentan.

prediction-fill = Probabilidad de que { $event }
prediction-total = { ABOUT($total) } en total
prediction-caption = El ancho de cada columna es la probabilidad de esa posibilidad, y la altura del color intenso, su pronóstico.
prediction-alt = Un rectángulo con una columna por posibilidad. Las partes coloreadas suman { $total }.
prediction-alt-part = { NAME($group) }: { $chance } de { $weight } aporta { $adds }.
