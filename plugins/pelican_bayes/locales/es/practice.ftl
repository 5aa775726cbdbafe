practice-label = Tu respuesta
practice-check = Comprobar
practice-step = Ver un paso

practice-reply-right = <strong>Correcto.</strong>
practice-reply-rough = <strong>Casi.</strong> Vas bien, pero has redondeado demasiado. Usa más cifras decimales.
practice-reply-close = <strong>Estás cerca.</strong> Redondea solo al final, y al valor más próximo.
practice-reply-slip = <strong>Todavía no.</strong>
practice-reply-wrong = <strong>Todavía no.</strong> Vuelve a intentarlo o consulta un paso de la solución.
practice-reply-percent = Si es un porcentaje, añade el signo %.
practice-reply-unread-chance = Escribe una sola probabilidad, como 25 % o 1/4.
practice-reply-unread-amount = Escribe un solo número.

practice-title = Para practicar
practice-made-up = Estos números son inventados, para practicar.
practice-another = Otros números
