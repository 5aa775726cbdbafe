## Words that authors and readers may type in a number. Nobody sees these messages: each lists
## the spellings of one word, with commas between them. The English ones are always understood.

# "1 in 50"
reading-in = in
# "231 of 258". A word may be listed for both.
reading-of = of
# "5 per 1000", and "goals per game" as a unit
reading-per = per
# "2 to 8", "from 2 to 8" and "between 2 and 8"
reading-to = to
reading-from = from
reading-between = between
reading-and = and
reading-about = about
# "exactly 1000 women"
reading-exactly = exactly
# "3 times", as a factor
reading-times = times
reading-percent = percent
reading-per-mille = per mille
# What stands between "2 million" and a noun, as in "2 millones de personas".
reading-before-noun = of
# 10², 10³, 10⁶, 10⁹, 10¹² and 10¹⁸. In German, 10⁹ is "Milliarde" and 10¹² is "Billion".
reading-power-2 = hundred
reading-power-3 = thousand
reading-power-6 = million
reading-power-9 = billion
reading-power-12 = trillion
reading-power-18 = quintillion
# Each number, and then its spellings.
reading-numbers = 0 zero, 1 one, 2 two
# Headings in a CSV file.
reading-heading-total = total
reading-heading-yes = yes
reading-heading-no = no
reading-heading-positive = positive
reading-heading-negative = negative
