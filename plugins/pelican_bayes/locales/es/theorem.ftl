theorem-notation = P se lee «probabilidad de», y la barra vertical, «condicionada a».
theorem-letters = H es el suceso «que { $asked }», y E, el suceso «que { $seen }».
theorem-and = ∩

theorem-table-caption = Multiplica en cada fila y después suma
theorem-prior = a priori
theorem-likelihood = verosimilitud
theorem-product = producto
theorem-overall = total
theorem-rounded = ≈ { $total }

theorem-title = Con el teorema de Bayes
theorem-lead = Con el teorema de Bayes (o regla de Bayes) no hace falta contar casos: bastan las probabilidades.
theorem-parts =
    En el numerador, la <dfn>probabilidad a priori</dfn> { $prior } es la que había antes de la pista, y la
    <dfn>verosimilitud</dfn> { $likelihood } indica lo bien que esa posibilidad predice la pista.
    En el denominador, { $overall } es la probabilidad total de que { $seen }, por la causa que sea.

theorem-rule-title = La regla tiene tres pasos
theorem-rule-prior = Empieza con la <dfn>probabilidad a priori</dfn>: la de que { $asked }, antes de la pista.
theorem-rule-likelihood = Multiplica por la <dfn>verosimilitud</dfn>: la probabilidad de que { $seen }, suponiendo que { $asked }.
theorem-rule-overall = Divide entre la <dfn>probabilidad total</dfn> de esa pista, venga de donde venga.
theorem-rule-shares =
    En el conjunto de { $noun }, la probabilidad de que aparezca la pista y, además, { $asked } es { ARTICLE("de", ABOUT($both)) }.
    La probabilidad total de la pista es { ARTICLE("de", ABOUT($total)) }. Divide la parte entre el todo:
theorem-rule-shares-with-verbs =
    Así, la proporción de { $noun } que { COUNTED($asked, 2) } y, además, { COUNTED($seen, 2) } es { ARTICLE("de", ABOUT($both)) }.
    La proporción total de { $noun } que { COUNTED($seen, 2) } es { ARTICLE("de", ABOUT($total)) }. Divide la parte entre el todo:
theorem-rule-named = Esa es la regla de Bayes.

theorem-terms-title = Para qué sirve cada parte
theorem-terms-prior = <strong>La probabilidad a priori</strong> importa porque la misma pista demuestra menos cuando lo que buscas escasea.
theorem-terms-likelihood =
    <strong>La verosimilitud</strong> importa porque una hipótesis solo gana crédito por lo que predice.
    Si la pista fuera imposible con esa hipótesis, bastaría observarla para descartar la hipótesis.
theorem-terms-overall =
    <strong>La probabilidad total</strong> importa porque una pista que aparece en todas partes dice muy poco.
    Si fuera solo del 1 %, y el producto de la probabilidad a priori y la verosimilitud fuera también del 1 %, no habría duda:
    la pista no tendría ninguna otra explicación.

theorem-check-title = Compruébalo contando
theorem-check-parts =
    La probabilidad a priori es { ABOUT($group) } de { $whole }; la verosimilitud, { ABOUT($both) } de { $group };
    y la probabilidad total, { ABOUT($fit) } de { $whole }. Compara el recuento con la regla:
theorem-check-cancels = El { $group } se simplifica, y el { $whole } también. En los dos miembros queda { $both } de { $fit }.
theorem-check-empty = El grupo por el que preguntamos está vacío, así que tanto el recuento como la regla dan cero.

theorem-proof-title = Por qué funciona siempre
theorem-proof-ways =
    Para hallar la probabilidad de que { $asked } <em>y además</em> { $seen }, puedes empezar por cualquiera de los dos sucesos.
theorem-proof-equal = Sean cuales sean los números, los dos productos cuentan los mismos casos, así que son iguales:
theorem-proof-divide = Divide los dos miembros entre { $overall } y tendrás la regla de Bayes.
