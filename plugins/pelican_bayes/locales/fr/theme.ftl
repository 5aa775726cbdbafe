theme-site-menu = Site
theme-topics = Thèmes
theme-feed = S’abonner au flux
theme-draft = Brouillon
theme-contents-menu = Sommaire
theme-contents = Dans cet article
theme-order-menu = Ordre de lecture
theme-next = À suivre
theme-last = C’était le dernier
theme-see-all = Voir tous les articles
theme-previous = Précédent : { $title }
theme-work-it-out = Faire le calcul
theme-start = ou commencer par le début
theme-unordered = À lire aussi
theme-ordered = Dans l’ordre
theme-pages-menu = Autres articles
theme-earlier-page = Retour
theme-later-page = Suite
theme-newer = Plus récents
theme-older = Plus anciens
theme-page = Page { $page } sur { $pages }
theme-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
theme-not-found = Page introuvable
theme-not-found-advice = Il n’y a rien à cette adresse. C’est l’indice d’un lien mal saisi, ou d’une page déplacée. <a href="{ $home }">La page d’accueil</a> présente tout le contenu du site.
theme-articles =
    { $count ->
        [one] { $count } article
       *[other] { $count } articles
    }
theme-default-topic = explications
theme-tag = Thème : { $name }
theme-author = Par { $name }
