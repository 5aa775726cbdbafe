practice-label = Votre réponse
practice-check = Vérifier
practice-step = Voir une étape

practice-reply-right = <strong>C’est juste.</strong>
practice-reply-rough = <strong>Presque.</strong> C’est juste, mais l’arrondi est trop grossier. Donnez plus de chiffres.
practice-reply-close = <strong>Vous y êtes presque.</strong> N’arrondissez qu’à la fin, et au plus proche.
practice-reply-slip = <strong>Pas encore.</strong>
practice-reply-wrong = <strong>Pas encore.</strong> Réessayez, ou regardez une étape.
practice-reply-percent = Si c’est un pourcentage, ajoutez le signe %.
practice-reply-unread-chance = Saisissez une seule probabilité, par exemple 25 % ou 1/4.
practice-reply-unread-amount = Saisissez un seul nombre.

practice-title = Pour s’entraîner
practice-made-up = Ces nombres sont inventés pour l’exercice.
practice-another = Autres nombres
