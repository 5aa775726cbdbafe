practice-label = Deine Antwort
practice-check = Prüfen
practice-step = Einen Schritt zeigen
practice-reply-right = <strong>Richtig.</strong>
practice-reply-rough = <strong>Fast.</strong> Das stimmt, ist aber zu grob gerundet. Gib mehr Stellen an.
practice-reply-close = <strong>Knapp daneben.</strong> Runde erst am Schluss und beachte die Rundungsregel.
practice-reply-slip = <strong>Noch nicht richtig.</strong>
practice-reply-wrong = <strong>Noch nicht richtig.</strong> Versuch es noch einmal oder sieh dir einen Schritt an.
practice-reply-percent = Falls du Prozent meinst, schreib das Prozentzeichen dazu.
practice-reply-unread-chance = Gib eine einzelne Wahrscheinlichkeit ein, zum Beispiel 25 % oder 1/4.
practice-reply-unread-amount = Gib eine einzelne Zahl ein.

practice-title = Zum Üben
practice-made-up = Die Zahlen in diesen Aufgaben sind ausgedacht.
practice-another = Neue Zahlen
