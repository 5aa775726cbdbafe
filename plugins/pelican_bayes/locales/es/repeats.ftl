repeats-title = Cómo se estabiliza la respuesta
repeats-direct = Cada intento vuelve a contar, mientras que la probabilidad inicial cuenta una sola vez.
repeats-indirect = Si las repeticiones dependen de un mismo suceso que no vemos, como mucho pueden darnos certeza sobre ese suceso.
repeats-people = Imagina a tres personas para las que, al principio, la probabilidad de que { $asked } es de { $priors }, respectivamente.
repeats-independent =
    Estamos suponiendo que, conocida su causa, los intentos son independientes: ninguno dice nada sobre el siguiente.

repeats-same = Tras { $count } observaciones, las tres la sitúan { ARTICLE("en", $end) }.
repeats-agreed = Tras { $count } observaciones, casi coinciden: { $ends }.
repeats-closer = Tras { $count } observaciones, la sitúan en { $ends }, así que el punto de partida aún importa.
repeats-no_closer = Tras { $count } observaciones, no se han acercado: { $ends }.

repeats-axis = observaciones
repeats-axis-tenfold = observaciones, en escala logarítmica
repeats-key = partiendo { ARTICLE("de", $prior) }
repeats-key-ours = partiendo { ARTICLE("de", $prior) }, como aquí
repeats-key-observed = lo observado en realidad
repeats-caption =
    Solo se han observado los puntos. Las curvas suponen que, hasta llegar a cada punto, los resultados fueron saliendo en
    una proporción constante.
repeats-extended = Después del último punto, suponen que todo sigue igual.
