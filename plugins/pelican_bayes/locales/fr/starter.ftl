starter-site-name = Mes explications
starter-site-subtitle = La formule de Bayes, une histoire à la fois
starter-example = Un test positif
starter-about-title = À propos
starter-about = Chaque article de ce site traite une question avec la formule de Bayes. Ses nombres et ses figures sont calculés à partir de quelques données, indiquées à la fin avec leurs sources.
