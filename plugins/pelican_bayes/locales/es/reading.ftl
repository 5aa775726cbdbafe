reading-in = de cada, entre, entre cada, en, en cada
reading-of = de, sobre
reading-per = por, por cada, cada, al
reading-to = a, al, hasta
reading-from = de, del, desde
reading-between = entre
reading-and = y
reading-about = aproximadamente, aprox., alrededor de, alrededor del, cerca de, cerca del, unos, unas
reading-exactly = exactamente
reading-times = veces, vez
reading-percent = por ciento
reading-per-mille = ‰
reading-before-noun = de
reading-power-2 = cien
reading-power-3 = mil
reading-power-6 = millón, millon, millones
reading-power-9 = millardo, millardos
reading-power-12 = billón, billon, billones
reading-power-18 = trillón, trillon, trillones
reading-numbers =
    0 cero, 1 uno un una, 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve,
    10 diez, 11 once, 12 doce, 20 veinte, 50 cincuenta
reading-heading-total = total, totales, suma, total general
reading-heading-yes = sí, si
reading-heading-no = no
reading-heading-positive = positivo, positiva, positivos
reading-heading-negative = negativo, negativa, negativos
