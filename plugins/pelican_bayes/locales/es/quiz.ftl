quiz-version = { $name }, versión { $number }
quiz-exercise = Ejercicio: en caso de que { $label }

quiz-give-chance = Da tu respuesta en porcentaje, con al menos { SPELLED($digits) } cifras significativas.
quiz-give-amount = Da tu respuesta con al menos { SPELLED($digits) } cifras significativas y sin separador de miles.
quiz-type-plain = Escribe solo el número; por ejemplo, { $number }.
quiz-type-unit = Escribe solo el número: para { $example }, escribe { $number }.
quiz-scale = La casilla no admite tantos decimales como necesita esta respuesta, así que multiplica tu número por { $factor } antes de escribirlo.

quiz-slip = ¿Te ha salido { $value }?
quiz-decimal = Esa es la respuesta en forma decimal. Multiplícala por 100 para obtener el porcentaje.
quiz-wrong = Revisa tus cuentas y cómo has escrito la respuesta.
quiz-answer = <strong>La respuesta es { ABOUT($value) }.</strong>
