## An exercise on an estimate, a forecast or a comparison. $label is a noun, and $claimed and $asked
## are clauses. $curve is one of `quantity-curve-…`.

estimating-ask-mean = What is the best estimate of { $label }? Use the mean: the average of its possible values, with the likelier ones counting for more.
estimating-ask-median = What is the best estimate of { $label }? Use the median: the value that it is as likely to be above as below.
estimating-guess = Where will the best estimate fall?
# $prior is one of `quantity-prior-…`.
estimating-start-curve = Before any data, our belief is a standard curve: { $prior }.
estimating-unit = Its unit is “{ $unit }”.
estimating-largest = The highest number seen is { $largest }.
estimating-computer = This one takes a computer.
estimating-exact = A computer, with every value and no rounding, gets { $exact }.

## Steps with a named curve.

estimating-add-beta = The starting belief is the curve { $curve }. Add the tries that counted to its first number, and the other tries to its second.
estimating-add-gamma = The starting belief is the curve { $curve }. Add the count to its first number, and the time or space that the count covers to its second.
estimating-add-normal = Give the start and the data each a weight, of 1 ÷ its typical error squared.
estimating-mean-beta = Find the curve’s mean, which is the first number’s share of the two.
estimating-mean-gamma = Find the curve’s mean, which is the first number divided by the second.
estimating-mean-normal = Find the new mean, which is the weighted average of the start and the data.
estimating-spread = Find the new spread, which is 1 ÷ √(the total weight).
estimating-bell-start = Write down the mean and the spread of the belief.
estimating-bell-data = With a flat start, the data have the only say. Write down their mean and its typical error.
estimating-bell = The belief is a bell curve with a mean of { $mean } and a spread of { $spread }.
estimating-widen = A result adds luck of its own. For its spread, add the squares and take the root:
estimating-one-try = For a single try, the chance is just that mean.
estimating-chance-is = So the chance that { $asked } is { $key }.
estimating-one-test = True cases and false alarms both count. Multiply each share by its chance, and add up.
estimating-results-beta = Go try by try. Each chance is one of the curve’s numbers over their total, and that number then grows by 1. Multiply them, and then by how many orders give the count.
estimating-results-gamma = Find the chance of no events. Divide the second number by itself plus the time or space to come, and raise that to the power of the first.
estimating-count-of = For a count of { $count }:
estimating-results-asked = Add up those chances.
estimating-results-others = Those are the results that we do not want, so take them from 100%.

## Steps with a table of the normal curve.

estimating-score = Find <i>z</i>: how many spreads the question’s line is from the mean.
estimating-area-below = Round <i>z</i>, and look it up in a table of the normal curve, to find the share that lies below it.
estimating-area-above = Round <i>z</i>, and look it up in a table of the normal curve. Take the share that lies below it from 100%.
estimating-area-between = Round each <i>z</i>, and look it up in a table of the normal curve. Take the smaller share from the larger.
estimating-area = The share below { $score } is { $area }.

## Steps with a few values.

estimating-use = Work as if only these values were possible: { $values }.
estimating-few = Work as if only the values in the table were possible.
estimating-rounded = The forecasts in the table are rounded, so 0% need not mean impossible, nor 100% certain.
estimating-updated = Their weights are read off the curve that the data lead to.
estimating-bands = Work with only the values in the table. Each stands for a band of its neighbours, and a wider band counts for more.
estimating-predict = See how well one value predicts the data.
estimating-multiply-own = Do the same for every value. Multiply each result by the starting chance to get a weight, and add up the weights.
estimating-multiply-given = Multiply each value’s starting chance by how well it predicts, to get a weight, and add up the weights.
estimating-base = The chances of the data are small, so each is written as so many in { $base }.
estimating-total = Add up the weights of all the values.
estimating-asked = Add up the weights of the values for which { $claimed }, and divide by the total.
estimating-values = Multiply each value by its weight, and add up.
estimating-forecast-try = For a single try, each value is its own forecast. Multiply it by its weight, and add up.
estimating-forecast-test = Find each value’s forecast, counting both true cases and false alarms. Multiply it by the weight, and add up.
estimating-forecast-own = Find each value’s forecast, as in this example. Multiply it by the weight, and add up.
estimating-forecast-given = Multiply each value’s forecast by its weight, and add up.
estimating-divide = Divide that sum by the total of the weights.
estimating-table-given = The values to work with
estimating-table-multiplied = Bayes’ rule, value by value
estimating-table-mean = Each value, times its weight
estimating-table-forecasts = Each forecast, times its weight
estimating-head-start = starting chance
estimating-head-likelihood = how well it predicts
estimating-head-own = its forecast
estimating-head-fit = × how well it predicts
estimating-head-weight = weight
estimating-head-times = value × weight
estimating-head-forecast = × its forecast
estimating-head-gives = gives

## Steps of a comparison. $thing, $first and $second are the things compared.

estimating-each = Update each one’s belief with its own data.
estimating-alike = They have the same start and the same data, so each is as likely as any other to come out ahead.
estimating-for = For { $thing }:
estimating-gap = Take the second mean from the first. For the spread of that difference, add the squares of the spreads and take the root.
estimating-gap-results = Take the second mean from the first. For the spread of that difference, add the squares of the spreads and of each result’s own error, and take the root.
estimating-slices-values = After the data, these equally likely values can stand for each belief.
estimating-slices-results = After the data, these equally likely results can stand for each forecast.
estimating-ways = Count the ways to take one value from each column of the table.
estimating-table-slices = Equally likely values
estimating-pairs = Take each value in the column “{ $first }” in turn. Count the values in the column “{ $second }” with which { $claimed }, and add up.
estimating-line-ups = Take each value in the column “{ $thing }” in turn. Count how many of each rival’s values it beats, multiply those counts, and add up.
estimating-table-pairs = The pairs that count
estimating-head-pairs = pairs
estimating-share = Divide the ways that count by all the ways.
estimating-listed = Take each value for { $first } in turn. Which values for { $second } would then mean that { $claimed }? Add up their weights, and multiply by the weight of the value that you took. Then add up the rows.
estimating-head-rival = × the other’s weights that count
estimating-divide-both = Divide that sum by both totals of the weights.

## What a wrong answer suggests. None gives the right one away.

estimating-slip-raw-share = That is the share in the data alone. The starting belief has a say too.
estimating-slip-raw-tested = That is the share in the data alone, as if no result could be wrong.
estimating-slip-raw-rate = That is the rate in the data alone. The starting belief has a say too.
estimating-slip-raw-measurement = That is the mean of the data alone. The starting belief has a say too.
estimating-slip-raw-size = That is the highest number seen. There may well be higher ones.
estimating-slip-start = That is the best estimate before the data.
estimating-slip-before = That is the chance before the data.
estimating-slip-best-alone = That is the forecast if the best estimate were exactly right. Other values are possible too.
estimating-slip-long-run = That is the chance for the average in the long run. A single result adds luck of its own.
estimating-slip-one-count = That is the chance for a single count. The question is about the average in the long run.
estimating-slip-ratio = That is one best estimate as a share of them all. Ask how often one value beats another.
