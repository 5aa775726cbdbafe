worksheet-title = { $titles }
worksheet-title-key = { $titles } : corrigé
worksheet-scenario = { $title }
worksheet-scenario-numbered = { $number }. { $title }
worksheet-version = Version { $number }
worksheet-name = Nom : { $blank }
worksheet-key = Corrigé
worksheet-spare = Place pour les calculs
worksheet-number = { $number }.

worksheet-guess = Avant de calculer, notez la réponse que vous suggère votre intuition.
worksheet-any-guess = réponse libre
worksheet-act = Supposons que nous n’agissions que si la probabilité est d’au moins { $threshold }. Est-ce le cas ?
worksheet-act-named = On fixe cette règle : { CLAUSE("", "", $action) } seulement si la probabilité est d’au moins { $threshold }. Est-ce le cas ?
worksheet-yes = Oui
worksheet-no = Non
worksheet-mistake = Un camarade affirme que la réponse est { $value }. Quelle erreur a-t-il commise ?

worksheet-overview = Les réponses finales
worksheet-overview-question = Question { $number }
