number-about = environ { $number }
number-over = plus de { $number }
number-under = moins de { $number }
number-in = { $part } sur { $whole }
number-of = { $part } sur { $whole }
number-range = { $low } à { $high }
number-all-but = tous sauf { $share }
number-all = tous
number-none = aucun
number-spelled =
    { $n ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $n }
    }

number-share-exact = { $part } sur { $whole } = { $share }
number-share-rounded = { $part } sur { $whole } ≈ { $share }
number-share-bounded = { $part } sur { $whole } donne { $share }
number-quotient-exact = { $part } ÷ { $whole } = { $share }
number-quotient-rounded = { $part } ÷ { $whole } ≈ { $share }
number-quotient-bounded = { $part } ÷ { $whole } donne { $share }

number-certain = certain ({ $chance })
number-above-99 = quasi certain ({ $chance })
number-above-90 = très probable ({ $chance })
number-above-66 = probable ({ $chance })
number-above-33 = à peu près aussi probable qu’improbable ({ $chance })
number-above-10 = improbable ({ $chance })
number-above-1 = très improbable ({ $chance })
number-above-0 = exceptionnellement improbable ({ $chance })
number-impossible = impossible ({ $chance })
