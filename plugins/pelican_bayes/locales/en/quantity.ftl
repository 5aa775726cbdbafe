## What an estimate and its parts are called.

quantity-share = the share
quantity-size = the size
quantity-rate = the rate
quantity-measurement = the measurement

quantity-ask = What is { $label }?
# After a question in the author's own words. $claimed is one of the clauses below.
quantity-meaning = By that we mean that { $claimed }.
quantity-long-run = This is about the average in the long run, and not any one count.

## The question, as a clause.

quantity-above = { $label } is above { $low }
quantity-below = { $label } is below { $high }
quantity-at-least = { $label } is at least { $low }
quantity-at-most = { $label } is at most { $high }
quantity-exactly = { $label } is exactly { $low }
# Of whole numbers, with both ends.
quantity-from-to = { $label } is from { $low } to { $high }
quantity-between = { $label } is between { $low } and { $high }

## The data.

quantity-seen-numbers = { $label }: { $numbers }
quantity-seen-mean = { $label }: a mean of { $mean } over { $count } readings
quantity-seen-many = { $label }: { $count } numbers, with a mean of { $mean }

## The prior.

quantity-prior-flat = flat
quantity-prior-peak = a triangle with its peak at { $peak }
quantity-prior-beta = beta, with alpha { $alpha } and beta { $beta }
quantity-prior-gamma = gamma, with shape { $shape } and rate { $rate }
quantity-prior-gamma-scale = gamma, with shape { $shape } and scale { $scale }, which is a rate of { $rate }
quantity-prior-normal = normal, with mean { $mean } and standard deviation { $sd }
quantity-prior-power = the value to the power { $power }
quantity-prior-listed = a weight for each value

# The name of a curve. Its numbers have no separator between thousands. With decimal commas, part them by a semicolon.
quantity-curve-beta = Beta({ $alpha }, { $beta })
quantity-curve-gamma = Gamma({ $shape }, { $rate })
quantity-curve-normal = Normal(mean { $mean }, sd { $sd })

# A prior as the author stated it. $curve is one of `quantity-curve-…`.
quantity-stated-mean-sd = { $curve }, chosen to have a mean of { $mean } and a standard deviation of { $sd }
quantity-stated-mean-variance = { $curve }, chosen to have a mean of { $mean } and a variance of { $variance }
quantity-stated-mean-mode = { $curve }, chosen to have a mean of { $mean } and its peak at { $mode }
quantity-stated-mode-sd = { $curve }, chosen to have its peak at { $mode } and a standard deviation of { $sd }
quantity-stated-mode-variance = { $curve }, chosen to have its peak at { $mode } and a variance of { $variance }
quantity-stated-between-sure = { $curve }, chosen to have { $sure } of its area between { $lower } and { $upper }
quantity-stated-median-below-sure = { $curve }, chosen to have half of its area below { $median }, and { $sure } below { $below }
quantity-stated-median-above-sure = { $curve }, chosen to have half of its area above { $median }, and { $sure } above { $above }

## What each input means.

quantity-input-from = Least possible value of { $given }
quantity-input-to = Greatest possible value of { $given }
quantity-input-step = Gap between one possible value and the next
quantity-input-over = Time or space that each count covers, for “{ $event }”
quantity-input-sd = Standard deviation of one reading, for “{ $event }”
quantity-input-readings = Number of readings averaged, for “{ $event }”
quantity-input-tries = Number of tries to come, for “{ $event }”
quantity-true-case = it is a true case
quantity-other-case = it is not a true case

## The answer in one sentence.

quantity-answer-mean = The mean for { $label } is { $value }, and its { $level } interval is { $lower } to { $upper }.
quantity-answer-median = The median for { $label } is { $value }, and its { $level } interval is { $lower } to { $upper }.
