theme-site-menu = Sitio
theme-topics = Temas
theme-feed = Suscribirse al canal
theme-draft = Borrador
theme-contents-menu = Índice
theme-contents = En este artículo
theme-order-menu = Orden de lectura
theme-next = Siguiente
theme-last = Este era el último
theme-see-all = Ver todos los artículos
theme-previous = Anterior: { $title }
theme-work-it-out = Resuélvelo
theme-start = o empieza por el principio
theme-unordered = Más lecturas
theme-ordered = En orden
theme-pages-menu = Más artículos
theme-earlier-page = Atrás
theme-later-page = Más
theme-newer = Más recientes
theme-older = Más antiguos
theme-page = Página { $page } de { $pages }
theme-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
theme-not-found = Página no encontrada
theme-not-found-advice =
    En esta dirección no hay nada. Es un indicio de que el enlace está mal escrito o de que la página
    ha cambiado de lugar. En <a href="{ $home }">la portada</a> encontrarás todo lo que hay.
theme-articles =
    { $count ->
        [one] { $count } artículo
       *[other] { $count } artículos
    }
theme-default-topic = explicaciones
theme-tag = Tema: { $name }
theme-author = Por { $name }
