## What a pupil is told, besides the numbers.

exercise-independent = Whichever is true, the results are independent of each other.
exercise-independent-given-causes = Once their causes are known, the results are independent of each other.
exercise-factor = The chance that { $event } is { $times } times as high if { $favoured } as if { $other }.
exercise-in-order = Each clue’s numbers already allow for the clues before it, so they can be multiplied.
exercise-ask-which = Which possibility is the likeliest, and what is its chance?

## Working by counting. $noun is the author's word for the crowd, such as "students".

exercise-count = Picture { $count } { $noun }. Split them into groups, and count how many in each group fit the evidence.
exercise-count-rounded =
    Picture { $count } { $noun }. Split them into groups, and count how many in each group fit the evidence.
    You may round the counts.
exercise-count-decimals =
    Picture { $count } { $noun }. Split them into groups, and count how many in each group fit the evidence.
    The counts will need decimals.
exercise-check-count = Check your answer by counting. Picture { $count } { $noun }, and round if you need to.
exercise-check-table = Put the same counts in this table, and add up its columns.
exercise-count-total = How many fit the evidence in all?

## Working by odds.

exercise-odds-start = Write the starting odds that { $asked }: for, and then against.
exercise-odds-multiply = Multiply each side of the odds by each clue’s chance on that side. Only the ratio of the two sides matters, so simplify as you go.
exercise-odds-multiply-repeats = Multiply each side of the odds by each result’s chance on that side, once for each time that it was seen. Only the ratio of the two sides matters, so simplify as you go.
exercise-odds-multiply-given = Write down each clue’s factor, and multiply the odds by it. You may then simplify them.
exercise-odds-share = Turn the odds into a chance: divide the first side by the two sides together.

## Working by a table of products.

exercise-products = For each row, multiply its starting chance by how well it fits each clue. Then add up the products.
exercise-products-repeats =
    For each row, multiply its starting chance by how well it fits each clue. A result that was seen
    several times counts once for each time. Then add up the products.
exercise-products-start = Write down the chance of each row.
exercise-products-caption = Multiply along each row
exercise-products-product = Product
exercise-forecast = Divide each product by the total, to get that row’s chance now. Multiply it by the row’s forecast.
exercise-forecast-start = Multiply each row’s chance by its forecast.
exercise-forecast-caption = Weigh each forecast
exercise-forecast-weight = Chance of this row
exercise-forecast-total = Add up the last column, to get the chance that { $asked }.

## The last steps.

exercise-exact = With no rounding on the way, it is { $chance }.
exercise-not-impossible = That does not make it impossible: this working is too rough to show so small a chance.
exercise-not-certain = That does not make it certain: this working is too rough to show so small a doubt.
exercise-leader = Which possibility has the most?
exercise-part = Add up the rows in which { STATEMENT($asked) }.
exercise-share = Divide to get the chance that { $asked }.
exercise-share-which = Divide its number by the total, to get its chance.
# $terms is such as "43 + 86".
exercise-sum-exact = { $terms } = { $total }
exercise-sum-rounded = { $terms } ≈ { $total }
