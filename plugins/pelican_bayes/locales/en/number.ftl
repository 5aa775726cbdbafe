## Words round numbers.

number-about = about { $number }
# These two have a no-break space.
number-over = over { $number }
number-under = under { $number }
# As an author may have typed them: "231 of 258", "6% to 13%".
number-of = { $part } of { $whole }
number-range = { $low } to { $high }
# A chance as a small head count: "1 in 500".
number-in = { $part } in { $whole }
# $share is the message above.
number-all-but = all but { $share }
# The same for chances of 100% and 0%.
number-all = all
number-none = none
number-spelled =
    { $n ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $n }
    }

## A share worked out, as in "99 of 598 ≈ 16.6%".

number-share-exact = { $part } of { $whole } = { $share }
number-share-rounded = { $part } of { $whole } ≈ { $share }
# $share is "over 99.9999%".
number-share-bounded = { $part } of { $whole } is { $share }
# The same where "of" could be taken for a multiplication: "3.9% ÷ 50.9% ≈ 7.66%".
number-quotient-exact = { $part } ÷ { $whole } = { $share }
number-quotient-rounded = { $part } ÷ { $whole } ≈ { $share }
number-quotient-bounded = { $part } ÷ { $whole } is { $share }

## The form `words`: the IPCC's scale of likelihood, with its two ends added.

number-certain = certain ({ $chance })
number-above-99 = virtually certain ({ $chance })
number-above-90 = very likely ({ $chance })
number-above-66 = likely ({ $chance })
number-above-33 = about as likely as not ({ $chance })
number-above-10 = unlikely ({ $chance })
number-above-1 = very unlikely ({ $chance })
number-above-0 = exceptionally unlikely ({ $chance })
number-impossible = impossible ({ $chance })
