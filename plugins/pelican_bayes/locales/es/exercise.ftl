exercise-independent = Sea cual sea la posibilidad cierta, los resultados son independientes entre sí.
exercise-independent-given-causes = Una vez conocidas sus causas, los resultados son independientes entre sí.
exercise-factor = La probabilidad de que { $event }, en caso de que { $favoured }, es { $times } veces la que hay en caso de que { $other }.
exercise-in-order = Los números de cada pista ya tienen en cuenta las anteriores, así que se pueden multiplicar.
exercise-ask-which = ¿Qué posibilidad es la más probable y cuál es su probabilidad?

exercise-count =
    Imagina { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }. Forma los grupos y cuenta cuántos casos de cada uno encajan con lo observado.
exercise-count-rounded =
    Imagina { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }. Forma los grupos y cuenta cuántos casos de cada uno encajan con lo observado.
    Puedes redondear.
exercise-count-decimals =
    Imagina { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }. Forma los grupos y cuenta cuántos casos de cada uno encajan con lo observado.
    Te saldrán decimales.
exercise-check-count =
    Comprueba tu respuesta contando. Imagina { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun } y redondea si hace falta.
exercise-check-table = Pasa esas mismas cantidades a esta tabla y suma las columnas.
exercise-count-total = ¿Cuántos casos encajan en total con lo observado?

exercise-odds-start = Escribe la ventaja inicial: primero el número a favor de que { $asked } y luego el número en contra.
exercise-odds-multiply = Multiplica cada término de la ventaja por la probabilidad de cada pista en ese caso. Solo importa la proporción entre los dos, así que puedes simplificar.
exercise-odds-multiply-repeats = Multiplica cada término de la ventaja por la probabilidad de cada resultado en ese caso, tantas veces como se haya observado. Solo importa la proporción entre los dos, así que puedes simplificar.
exercise-odds-multiply-given = Multiplica la ventaja por el factor de cada pista. Después puedes simplificarla.
exercise-odds-share = Convierte la ventaja en probabilidad: divide el primer término entre la suma de los dos.

exercise-products = En cada fila, multiplica la probabilidad inicial por la verosimilitud de cada pista. Después suma los productos.
exercise-products-repeats =
    En cada fila, multiplica la probabilidad inicial por la verosimilitud de cada pista. Un resultado que se repite
    cuenta tantas veces como se haya observado. Después suma los productos.
exercise-products-start = Anota la probabilidad de cada fila.
exercise-products-caption = Multiplica fila por fila
exercise-products-product = Producto
exercise-forecast = Divide cada producto entre el total para obtener la probabilidad actual de su fila. Multiplícala por el pronóstico de la fila.
exercise-forecast-start = Multiplica la probabilidad de cada fila por su pronóstico.
exercise-forecast-caption = Pondera cada pronóstico
exercise-forecast-weight = Probabilidad de la fila
exercise-forecast-total = Suma la última columna para obtener la probabilidad de que { $asked }.

exercise-exact = Sin redondeos intermedios, sale { $chance }.
exercise-not-impossible = Eso no significa que sea imposible: este cálculo no es lo bastante fino para mostrar una probabilidad tan pequeña.
exercise-not-certain = Eso no significa que sea seguro: este cálculo no es lo bastante fino para mostrar una duda tan pequeña.
exercise-leader = ¿Qué posibilidad tiene el número más alto?
exercise-part = Suma las filas favorables a que { $asked }.
exercise-share = Divide para obtener la probabilidad de que { $asked }.
exercise-share-which = Divide su número entre el total para obtener su probabilidad.
exercise-sum-exact = { $terms } = { $total }
exercise-sum-rounded = { $terms } ≈ { $total }
