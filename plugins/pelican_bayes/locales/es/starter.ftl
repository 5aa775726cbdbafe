starter-site-name = Mis explicaciones
starter-site-subtitle = El teorema de Bayes, historia a historia
starter-example = Una prueba que da positivo
starter-about-title = Acerca de este sitio
starter-about =
    Cada artículo de este sitio resuelve una pregunta con el teorema de Bayes. Sus números y sus figuras
    se calculan a partir de unos pocos datos, que aparecen al final junto con sus fuentes.
