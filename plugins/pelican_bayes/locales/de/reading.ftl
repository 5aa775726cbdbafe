reading-in = von je, unter
reading-of = von, aus
reading-per = pro, je, auf
reading-to = bis
reading-from = von
reading-between = zwischen
reading-and = und
reading-about = etwa, ungefähr, rund, circa, zirka, ca.
reading-exactly = genau, exakt
reading-times = mal, fach
reading-percent = Prozent
reading-per-mille = Promille
reading-before-noun = von
reading-power-2 = hundert
reading-power-3 = tausend, Tsd., Tsd
reading-power-6 = Million, Millionen, Mio., Mio
reading-power-9 = Milliarde, Milliarden, Mrd., Mrd
reading-power-12 = Billion, Billionen
reading-power-18 = Trillion, Trillionen
reading-numbers =
    0 null, 1 eins ein eine einer einem eines, 2 zwei, 3 drei, 4 vier, 5 fünf, 6 sechs, 7 sieben,
    8 acht, 9 neun, 10 zehn, 11 elf, 12 zwölf, 20 zwanzig, 50 fünfzig, 100 einhundert,
    1000 eintausend, 10000 zehntausend, 100000 hunderttausend
reading-heading-total = Summe, Gesamt, insgesamt, Gesamtergebnis
reading-heading-yes = ja
reading-heading-no = nein
reading-heading-positive = positiv
reading-heading-negative = negativ
