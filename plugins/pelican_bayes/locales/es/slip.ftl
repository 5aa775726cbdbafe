slip-prior-alone = Esa es la probabilidad inicial, sin tener en cuenta lo observado.

slip-reversed = Esa es la probabilidad de que { $seen } <em>suponiendo</em> que { $asked }. La pregunta es la inversa.
slip-reversed-unnamed = Esa es la probabilidad de lo observado <em>suponiendo</em> cierta una de las posibilidades. La pregunta es la inversa.
slip-rival-reversed = Esa es la probabilidad de que { $unseen } <em>suponiendo</em> que { $rival }. Aquí la condición es lo que se ha observado.
slip-prior-ignored = Ese sería el resultado si al principio todas las hipótesis fueran igual de probables, pero no lo son.
slip-separate = Ese cálculo supone que las pistas son independientes, pero tienen una causa común: «{ $cause }».
slip-undivided = Esa es la probabilidad de que { $asked } <em>y además</em> { $seen }. Falta dividirla entre la probabilidad de lo observado.
slip-undivided-unnamed = Esa es una proporción del total de casos. Ahora solo cuentan los que encajan con lo observado.
slip-factor = Eso sale de multiplicar la probabilidad por la fuerza de la pista. Lo que se multiplica es la ventaja.
slip-complement = Esa es la probabilidad de que { $rival }. Se pide la del suceso contrario.
slip-complement-unnamed = Esa es la probabilidad del suceso contrario al que se pide.
slip-odds = Esa es la ventaja: un término dividido entre el otro. Para obtener una probabilidad, divide entre la suma de los dos.
slip-assumed = Sería correcto suponiendo que { $group }, pero eso no lo sabemos.
slip-survivors = Así solo se tacha lo imposible. Las posibilidades que quedan no encajan igual de bien con lo observado.
slip-one-clue = Esa es la probabilidad si solo se tiene en cuenta el hecho de que { $seen }. Hay más pistas.
