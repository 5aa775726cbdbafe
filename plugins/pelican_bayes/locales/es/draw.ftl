draw-button = Sacar { $count }

draw-lead = Saca { $noun } al azar.
draw-sifted = Lo que encaja con lo observado se conserva y se dibuja con puntos grandes.
draw-last-kept = Ha salido: { $name }. Encaja.
draw-last-missed = Ha salido: { $name }. No encaja.
draw-counts = Extracciones: { $drawn }. Encajan: { $kept }.
draw-share = Entre los casos que encajan, los favorables a que { $asked }:
draw-answer = A la larga, la proporción es de { $answer }.
draw-earlier = Los casos descartados por una pista anterior no llegan a este dibujo.
draw-latest = Solo se muestran los últimos puntos.

draw-hidden-title = Juega a encontrar un valor oculto
draw-hidden-intro = Hemos elegido un valor secreto para { $label }, al azar y según la curva inicial. Saca algunos resultados y mira cómo la curva se va estrechando a su alrededor.
draw-hidden-reveal = Descubrirlo
draw-hidden-again = Ocultar otro
draw-hidden-none = Aún no hay resultados.
draw-hidden-tries = Casos favorables a que { $event }: { $hits } de { $tries }.
draw-hidden-yeses = Intentos con éxito: { $hits } de { $tries }.
draw-hidden-results = Resultados hasta ahora: { $count }. Lo último que ha salido: { $latest }.
draw-hidden-caught = La línea vertical marca el valor secreto, <strong>{ $value }</strong>. Ha quedado dentro del intervalo.
draw-hidden-missed = La línea vertical marca el valor secreto, <strong>{ $value }</strong>. Ha quedado fuera del intervalo, que solo lo contiene el { $level } de las veces.
