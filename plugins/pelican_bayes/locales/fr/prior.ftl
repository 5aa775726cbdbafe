prior-title = Et avec un autre point de départ ?
prior-multiplies = Quelle que soit la probabilité a priori, ces observations multiplient la cote par { ABOUT($times) }.
prior-divides = Quelle que soit la probabilité a priori, ces observations divisent la cote par { ABOUT($times) }.
prior-none = Ces observations ne favorisent aucune hypothèse : quelle que soit la probabilité a priori, elle reste inchangée.
prior-proves = Cela ne change rien. Quiconque jugeait possible { JOIN("que", $asked) } en est maintenant certain.
prior-rules_out = Cela ne change rien. Quiconque doutait un tant soit peu { JOIN("que", $asked) } peut maintenant l’exclure.
prior-fixed = Au départ, l’hypothèse { CLAUSE("selon laquelle", "que", $asked) } était déjà tranchée pour nous : aucune observation ne pouvait nous faire changer d’avis. Seule une probabilité a priori strictement comprise entre 0 % et 100 % peut évoluer.
prior-forecast = La probabilité { JOIN("que", $asked) } est une prévision, qui n’a pas de valeur a priori propre. Pour partir d’ailleurs, changez les probabilités a priori sur lesquelles elle repose.

prior-caveat-proportions = Cela suppose que, de chaque côté, les hypothèses gardent les mêmes proportions.
prior-caveat-rough = Pour chaque donnée incertaine, nous prenons la valeur retenue dans le calcul.
prior-caveat-strength = Certains indices ont été chiffrés en tenant compte de notre probabilité a priori : nous gardons leur facteur de Bayes inchangé.

prior-factor-from-rates = Pour trouver ce nombre, prenez, sous chaque hypothèse, la probabilité { JOIN("que", $seen) }, et divisez la plus grande par la plus petite :
prior-factor-from-odds = Pour trouver ce nombre, divisez notre cote après les observations par notre cote de départ :
prior-break-even = Le seuil de { $threshold } correspond à une cote { JOIN("de", ABOUT($target)) }. Faites le calcul à l’envers : pour l’atteindre, il faut partir d’une cote { JOIN("de", ABOUT($needed)) } ou plus, soit une probabilité { JOIN("de", $chance) }. Nous sommes partis de { $prior }.
prior-curve-fold = La réponse pour chaque point de départ

prior-figure-title = La probabilité { JOIN("que", $asked) }
prior-bar = départ à { $prior } : la cote { $before } devient { ABOUT($after) }
prior-bar-ours = départ à { $prior }, comme ici
prior-caption = Pour obtenir chaque réponse, divisez le premier nombre de la nouvelle cote par le total. Une barre pleine vaut 100 %.
prior-alt-start = Une probabilité a priori { JOIN("de", $prior) } donne { $answer }.

prior-axis = probabilité a priori
prior-axis-stretched = probabilité a priori (échelle des cotes)
prior-key-ours = ici : { $prior } donne { $answer }
prior-key-threshold = le seuil : { $threshold }
prior-key-break-even = a priori nécessaire : { $chance }
prior-curve-caption = Repérez votre probabilité a priori en abscisse, et lisez votre réponse sur la courbe.
prior-curve-alt = La réponse est une fonction croissante de la probabilité a priori.
