starter-site-name = Einfach erklärt
starter-site-subtitle = Der Satz von Bayes in Geschichten
starter-example = Ein positiver Test
starter-about-title = Über diese Website
starter-about = Jeder Artikel auf dieser Website beantwortet eine Frage mit dem Satz von Bayes. Zahlen und Abbildungen sind aus wenigen Angaben berechnet, die mit ihren Quellen am Ende stehen.
