worksheet-title = { $titles }
worksheet-title-key = { $titles }: soluciones
worksheet-scenario = { $title }
worksheet-scenario-numbered = { $number }. { $title }
worksheet-version = Versión { $number }
worksheet-name = Nombre { $blank }
worksheet-key = Soluciones
worksheet-spare = Espacio para las cuentas
worksheet-number = { $number }.

worksheet-guess = Antes de calcular, anota lo que crees que saldrá.
worksheet-any-guess = respuesta libre
worksheet-act = Supón que solo actuamos si la probabilidad llega { ARTICLE("a", $threshold) }. ¿Es así en este caso?
worksheet-act-named = Supón que { $action } solo si la probabilidad llega { ARTICLE("a", $threshold) }. ¿Es así en este caso?
worksheet-yes = Sí
worksheet-no = No
worksheet-mistake = Alguien de tu clase dice que la respuesta { ARTICLE("es", $value) }. ¿En qué se ha equivocado?

worksheet-overview = Resultados finales
worksheet-overview-question = Pregunta { $number }
