repeats-title = Comment la réponse se stabilise
repeats-direct = Chaque nouvel essai compte, alors que la probabilité de départ ne compte qu’une fois.
repeats-indirect = Des répétitions qui dépendent d’un même événement non observé peuvent tout au plus nous rendre sûrs de cet événement.
repeats-people = Prenons trois personnes qui évaluent au départ la probabilité { JOIN("que", $asked) } à { $priors }.
repeats-independent = On suppose ici que, sous chaque hypothèse sur leur cause, les essais sont indépendants.

repeats-same = Après { $count } observations, toutes trois l’évaluent à { $end }.
repeats-agreed = Après { $count } observations, elles sont presque d’accord : { $ends }.
repeats-closer = Après { $count } observations, elles en sont à { $ends } : leur point de départ compte donc encore.
repeats-no_closer = Après { $count } observations, leurs avis ne se sont pas rapprochés : { $ends }.

repeats-axis = observations
repeats-axis-tenfold = observations (échelle logarithmique)
repeats-key = départ à { $prior }
repeats-key-ours = départ à { $prior }, comme ici
repeats-key-observed = ce qui a vraiment été observé
repeats-caption = Seuls les points correspondent à des observations. Entre deux points, on suppose que les résultats se répartissent régulièrement.
repeats-extended = Après le dernier point, elles supposent que cela continue ainsi.
