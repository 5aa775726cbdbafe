repeats-title = Wie sich die Antwort einpendelt
repeats-direct = Jeder Versuch zählt aufs Neue, die Anfangswahrscheinlichkeit aber nur einmal.
repeats-indirect = Hängen alle Wiederholungen an einem unbeobachteten Ereignis, können sie höchstens über dieses Ereignis Gewissheit bringen.
repeats-people = Drei Personen schätzen die Wahrscheinlichkeit, dass { $asked }, anfangs auf { $priors }.
repeats-independent = Das setzt voraus, dass kein Versuch etwas über den nächsten verrät, wenn feststeht, was dahintersteckt.

repeats-same = Nach { $count } Beobachtungen kommen alle drei auf { $end }.
repeats-agreed = Nach { $count } Beobachtungen sind sie sich fast einig: { $ends }.
repeats-closer = Nach { $count } Beobachtungen lauten ihre Werte { $ends }. Der Anfangswert spielt also noch eine Rolle.
repeats-no_closer = Nach { $count } Beobachtungen sind sie einander nicht nähergekommen: { $ends }.

repeats-axis = Beobachtungen
repeats-axis-tenfold = Beobachtungen (logarithmische Skala)
repeats-key = anfangs { $prior }
repeats-key-ours = anfangs { $prior }, wie hier
repeats-key-observed = tatsächlich beobachtet
repeats-caption = Beobachtet wurden nur die Punkte. Für die Kurven ist angenommen, dass die Ergebnisse bis zu jedem Punkt in gleichbleibendem Verhältnis auftraten.
repeats-extended = Hinter dem letzten Punkt ist angenommen, dass es so weitergeht.
