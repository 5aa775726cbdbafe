theme-site-menu = Website
theme-topics = Themen
theme-feed = Feed abonnieren
theme-draft = Entwurf
theme-contents-menu = Inhalt
theme-contents = In diesem Artikel
theme-order-menu = Lesereihenfolge
theme-next = Weiter
theme-last = Das war der letzte Artikel
theme-see-all = Alle Artikel ansehen
theme-previous = Zurück: { $title }
theme-work-it-out = Rechne mit
theme-start = oder fang von vorn an
theme-unordered = Zum Weiterlesen
theme-ordered = Der Reihe nach
theme-pages-menu = Weitere Artikel
theme-earlier-page = Zurück
theme-later-page = Weiter
theme-newer = Neuere
theme-older = Ältere
theme-page = Seite { $page } von { $pages }
theme-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
theme-not-found = Seite nicht gefunden
theme-not-found-advice = Unter dieser Adresse gibt es nichts. Das ist ein Indiz für einen Tippfehler im Link oder für eine Seite, die umgezogen ist. Auf der <a href="{ $home }">Startseite</a> findest du alle Artikel.
theme-articles = { $count } Artikel
theme-default-topic = Erklärungen
theme-tag = Thema: { $name }
theme-author = Von { $name }
