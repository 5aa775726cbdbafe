number-about = etwa { $number }
number-over = über { $number }
number-under = unter { $number }
number-in = { $part } von { $whole }
number-of = { $part } von { $whole }
number-range = { $low } bis { $high }
number-all-but = alle bis auf { $share }
number-all = alle
number-none = keine
number-spelled =
    { $n ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $n }
    }

number-share-exact = { $part } von { $whole } = { $share }
number-share-rounded = { $part } von { $whole } ≈ { $share }
number-share-bounded = { $part } von { $whole } ergibt { $share }
number-quotient-exact = { $part } ÷ { $whole } = { $share }
number-quotient-rounded = { $part } ÷ { $whole } ≈ { $share }
number-quotient-bounded = { $part } ÷ { $whole } ergibt { $share }

number-certain = sicher ({ $chance })
number-above-99 = so gut wie sicher ({ $chance })
number-above-90 = sehr wahrscheinlich ({ $chance })
number-above-66 = wahrscheinlich ({ $chance })
number-above-33 = etwa ebenso wahrscheinlich wie nicht ({ $chance })
number-above-10 = unwahrscheinlich ({ $chance })
number-above-1 = sehr unwahrscheinlich ({ $chance })
number-above-0 = äußerst unwahrscheinlich ({ $chance })
number-impossible = unmöglich ({ $chance })
