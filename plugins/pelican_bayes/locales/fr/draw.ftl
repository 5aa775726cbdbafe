draw-button = En tirer { $count }

draw-lead = Tirez des { $noun } au hasard.
draw-sifted = Les cas compatibles avec l’observation sont conservés : ce sont les gros points.
draw-last-kept = Dernier tirage : { $name }. Ce cas est conservé.
draw-last-missed = Dernier tirage : { $name }. Ce cas est écarté.
draw-counts = Cas tirés : { $drawn }. Cas conservés : { $kept }.
draw-share = Estimation, sur les cas conservés, de la probabilité { $asked } :
draw-answer = À la longue, on trouve { $answer }.
draw-earlier = Les cas éliminés par un indice précédent ne figurent pas sur ce dessin.
draw-latest = Seuls les derniers points sont affichés.

draw-hidden-title = Jeu : trouvez la valeur cachée
draw-hidden-intro = Nous avons tiré au hasard, selon la courbe de départ, une valeur secrète pour { $label }. Tirez des résultats, et regardez la courbe se resserrer autour d’elle.
draw-hidden-reveal = La dévoiler
draw-hidden-again = En cacher une autre
draw-hidden-none = Pas encore de résultat.
draw-hidden-tries = Nombre d’essais { CLAUSE("où", "tels que", $event) } : { $hits } sur { $tries }.
draw-hidden-yeses = Nombre de succès : { $hits } sur { $tries }.
draw-hidden-results = Résultats obtenus : { $count }. Les derniers : { $latest }.
draw-hidden-caught = Le trait vertical marque la valeur secrète, <strong>{ $value }</strong>. Elle est bien dans l’intervalle.
draw-hidden-missed = Le trait vertical marque la valeur secrète, <strong>{ $value }</strong>. Elle est hors de l’intervalle : celui-ci ne la contient que dans { $level } des cas.
