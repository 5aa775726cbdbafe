practice-label = Votre réponse
practice-check = Vérifier
practice-step = Voir une étape

practice-reply-right = <strong>C’est juste.</strong>
practice-reply-rough = <strong>Presque.</strong> L’arrondi est trop grossier : donnez plus de chiffres.
practice-reply-close = <strong>Vous y êtes presque.</strong> N’arrondissez qu’à la fin, et au plus proche.
practice-reply-slip = <strong>Ce n’est pas la bonne réponse.</strong>
practice-reply-wrong = <strong>Ce n’est pas la bonne réponse.</strong> Réessayez, ou affichez une étape de la solution.
practice-reply-percent = Si c’est un pourcentage, ajoutez le signe %.
practice-reply-unread-chance = Saisissez une seule probabilité, par exemple 25 % ou 1/4.
practice-reply-unread-amount = Saisissez un seul nombre.

practice-title = Pour s’entraîner
practice-made-up = Ces nombres sont inventés pour l’exercice.
practice-another = Autres nombres
