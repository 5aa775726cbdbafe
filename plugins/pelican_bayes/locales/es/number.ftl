number-about = aproximadamente { $number }
number-over = más de { $number }
number-under = menos de { $number }
number-in = { $part } de cada { $whole }
number-of = { $part } de { $whole }
number-range = { $low } a { $high }
number-all-but = todos salvo { $share }
number-all = todos
number-none = ninguno
number-spelled =
    { $n ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $n }
    }

number-share-exact = { $part } de { $whole } = { $share }
number-share-rounded = { $part } de { $whole } ≈ { $share }
number-share-bounded = { $part } de { $whole } da { $share }
number-quotient-exact = { $part } ÷ { $whole } = { $share }
number-quotient-rounded = { $part } ÷ { $whole } ≈ { $share }
number-quotient-bounded = { $part } ÷ { $whole } da { $share }

number-certain = seguro ({ $chance })
number-above-99 = prácticamente seguro ({ $chance })
number-above-90 = muy probable ({ $chance })
number-above-66 = probable ({ $chance })
number-above-33 = tan probable como improbable ({ $chance })
number-above-10 = improbable ({ $chance })
number-above-1 = muy improbable ({ $chance })
number-above-0 = excepcionalmente improbable ({ $chance })
number-impossible = imposible ({ $chance })
