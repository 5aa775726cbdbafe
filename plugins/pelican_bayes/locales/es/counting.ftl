counting-title = Contemos { $noun }
counting-world-title = Todos los casos en un dibujo
counting-start =
    Partimos de { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }.
counting-picture =
    Imagina { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }.
counting-picture-more =
    Un grupo de { $stated } es demasiado pequeño para estas probabilidades, así que imagina { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }.
counting-split =
    { NUMBER($size) ->
        [1] La probabilidad inicial es { ARTICLE("de", $prior) }, así que al grupo «{ NAME($group) }» le corresponde { $size }.
       *[other] La probabilidad inicial es { ARTICLE("de", $prior) }, así que al grupo «{ NAME($group) }» le corresponden { $size }.
    }
counting-split-verb = La probabilidad inicial es { ARTICLE("de", $prior) }, así que { $size } { COUNTED($group, $size) }.
counting-method = Ahora cuenta cuántos casos de cada grupo encajan con lo observado.
counting-method-in-turn = Ahora toma las pistas una a una y quédate cada vez solo con los casos que encajan.

counting-run =
    Para hallar la probabilidad de que { $seen }, multiplica las probabilidades de todos los intentos.
    En el grupo «{ NAME($group) }»:
counting-run-in-any-order =
    Para hallar la probabilidad de que { $seen }, multiplica las probabilidades de todos los intentos. Después multiplica el resultado por las { $orders } maneras de ordenarlos. En el grupo «{ NAME($group) }»:

counting-table-caption = Cuántos casos encajan con lo observado
counting-table-caption-in-turn = Cuántos casos quedan tras cada pista
counting-table-kept = encajan
counting-table-all = total
counting-table-share = { NAME($group) } ÷ total
counting-table-exact = <small>× { $rate }</small> = { $kept }
counting-table-rounded = <small>× { $rate }</small> ≈ { $kept }

counting-conclusion-labels =
    En total, { $kept } { $noun } encajan con lo observado. De ese total, { NUMBER($both) ->
        [1] { $both } caso es favorable
       *[other] { $both } son casos favorables
    } a que { $asked }.
counting-conclusion-seen-verb =
    En total, { $kept } { $noun } { COUNTED($seen, $kept) }. De esos casos, { NUMBER($both) ->
        [1] { $both } es favorable
       *[other] { $both } son favorables
    } a que { $asked }.
counting-conclusion-asked-verb =
    De { $kept } { $noun } que encajan con lo observado, { $both } { COUNTED($asked, $both) }.
counting-conclusion-verbs =
    De { $kept } { $noun } que { COUNTED($seen, $kept) }, { $both } { COUNTED($asked, $both) }.
counting-conclusion-bare = Lo observado deja un total de { $kept }, con { $both } en el grupo «{ NAME($asked) }».
counting-subject = { CAPITAL($subject) } es uno de esos { $kept } casos.

counting-pooled = La fila «{ NAME($group) }» reúne varias posibilidades, cada una con su propio porcentaje.
counting-shifted =
    Las pistas anteriores han cambiado la probabilidad de que { $seen }. Sin ellas, sería { ARTICLE("de", $alone) } en el
    grupo «{ NAME($group) }».
counting-decimals = Con un grupo de { $count } no salen números enteros, así que estos son promedios de muchos grupos así.
counting-rounding-harmless = Las cantidades están redondeadas.
counting-rounding-shifts = Las cantidades están redondeadas y dan { $sum }. Sin redondear, la probabilidad es { ARTICLE("de", $true) }.

counting-why = Contar funciona porque nuestro caso podría ser cualquiera de los que encajan.
counting-terms =
    La proporción de la que partimos, { $prior }, se llama <em>probabilidad a priori</em>. Los porcentajes de la tabla son las
    <em>verosimilitudes</em>, y la proporción a la que llegamos es la <em>probabilidad a posteriori</em>.

counting-tree-title = Con un diagrama de árbol
counting-tree-method = Separa los casos primero según la hipótesis que cumplen y después según lo observado. Multiplica a lo largo de cada rama.
counting-two-way = Lo mismo en una tabla de contingencia
counting-two-way-many = Lo mismo en una tabla de contingencia

counting-crowd =
    { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun }
counting-named-count = { NAME($name) }: { $count }
counting-counted = { $count } { COUNTED($name, $count) }
counting-branch = { NAME($result) } ({ $rate })
counting-icons-group = { $group } ({ $fit })
counting-icons-keep =
    { NUMBER($count) ->
        [1] Solo el caso que encaja
       *[other] Solo los { $count } casos que encajan
    }
counting-icons-scale = cada punto vale por { $count }
counting-icons-scale-rare = cada punto vale por { $count }; un grupo menor también lleva uno

counting-tree-caption = Junta las ramas que encajan con lo observado y olvida las demás.
counting-tree-alt = Un diagrama de árbol separa los casos según la hipótesis que cumplen y, después, según lo observado.
counting-icons-caption-crowd = Antes de esta pista, nuestro caso podría ser cualquiera de estos.
counting-icons-caption-groups = El color intenso marca los casos favorables a que { $seen }.
counting-icons-caption-both = Lo observado descarta los casos de color pálido. El nuestro es uno de los demás.
counting-icons-caption-kept =
    Entre { NUMBER($count) ->
        [many] { $count } de
       *[other] { $count }
    } { $noun } hay tan pocos casos que encajen con lo observado que solo se dibujan esos.
counting-icons-alt = Los casos aparecen como filas de pequeñas marcas.
counting-alt-size = { NAME($group) }: { $size }.
counting-alt-part = { NAME($group) }: { $size }; { ARTICLE("encaja", $rate) }, es decir, { $kept }.
counting-alt-answer = La respuesta es { $sum }.
