## The section `question`. $label is a noun: "the size of the fleet". Of several values, only the
## last has the unit. $range is `estimate-range`, and $level is the interval's, such as 90%.

estimate-unknown = We do not know { $label }.
estimate-values-few = It is { EITHER($values) }.
estimate-values-grid = We allow it { $count } values, from { $low } to { $high }.
estimate-values-whole = It could be any whole number from { $low } to { $high }.
estimate-values-between = It could be anything from { $low } to { $high }.
estimate-values-from = It is at least { $low }.
estimate-values-to = It is at most { $high }.
estimate-start-flat = Before any data, we treat every value as equally likely.
estimate-start-few = Before any data, their chances are { $chances }.
estimate-start-curve = Before any data, our { $level } range for it is { $range }.
# $weight is one of `quantity-prior-…`.
estimate-start-vague = Before any data, we give each value a weight: { $weight }.
# $prior is one of `quantity-prior-…` or `quantity-stated-…`.
estimate-source-named = That belief is a standard curve: { $prior }.
estimate-source-borrowed = We weigh the possible values by a curve: { $prior }.

# The start in the author's own terms.
estimate-stated-mean-sd = Before any data, we expect { $mean }, give or take a standard deviation of { $sd }.
estimate-stated-mean-variance = Before any data, we expect { $mean }. Our doubt is a variance of { $variance }, which is the typical miss, squared.
estimate-stated-mean-mode = Before any data, we expect { $mean } on average, though the single likeliest value is { $mode }.
estimate-stated-mode-sd = Before any data, we think { $mode } the likeliest value, give or take a standard deviation of { $sd }.
estimate-stated-mode-variance = Before any data, we think { $mode } the likeliest value. Our doubt is a variance of { $variance }, which is the typical miss, squared.
estimate-stated-between-sure = Before any data, we are { $sure } sure that it is between { $lower } and { $upper }.
estimate-stated-median-below-sure = Before any data, we think it as likely to be above { $median } as below, and we are { $sure } sure that it is below { $below }.
estimate-stated-median-above-sure = Before any data, we think it as likely to be above { $median } as below, and we are { $sure } sure that it is above { $above }.

# Here $label may be a noun or a clause.
estimate-seen-count = { CAPITAL($label) }: a count of { $count }.
# For a count of tries that has no label. $name is its id.
estimate-seen-tries = { CAPITAL($name) }: { $hits } out of { $tries }.
estimate-unlabelled = it adds to the count
# How much time or space. $per is what the rate is stated for: "game", or "bed days".
estimate-exposure-counted = { $amount } { $per }
estimate-exposure-multiple = { $amount } × one { $per }
estimate-exposure-one = one { $per }
estimate-exposure-plain = { $amount } × the rate’s unit of time or space
estimate-covers =
    { $counts ->
        [1] That count covers { $exposure }.
       *[other] Each count covers { $exposure }.
    }
estimate-reading-error = A single reading is typically off by { $sd }.
estimate-test = But results can be wrong. The chance that { $event } is { $sensitivity } for a true case, and { $false } for any other.
estimate-more-data-linked = The <a href="#inputs">table of inputs</a> has the rest of the data.
estimate-more-data-unlisted = There are more data besides.
estimate-serials = We suppose that the numbers run from 1 upwards with no gaps, and that each is as likely to turn up as any other, even if it has turned up before.
estimate-pooled = We pool these results, which supposes that one and the same value lies behind them all.
estimate-total-tries = Together they make { $hits } out of { $tries }.
estimate-total-events = The counts add up to { $count }, and together they cover { $exposure }.
estimate-total-readings-alike = A mean is steadier than one reading. Ours, { $mean }, is typically off by { $sd } ÷ √{ $count }, or about { $error }.
estimate-total-readings-mixed = Give each reading a weight of 1 ÷ its error squared, and their mean is { $mean }. Its typical error is 1 ÷ √(the total weight), or about { $error }.

## The section `curve`.

estimate-curve-title-data = Let the values compete
estimate-curve-title-none = What we believe so far
estimate-no-data = There are no data yet, so all that we have is the starting belief. Each result will raise the values that predict it well, and lower the rest.
estimate-plan-all = Treat the possible values as rival explanations.
estimate-plan-few = Pretend for now that only five values are possible: { $values }.
estimate-plan-starts = The figure gives each a starting chance, in proportion to our first belief in it.
estimate-plan-ask = How well does each predict what we saw?
estimate-rule = Multiply each value’s starting chance by how well it predicts. Then divide by the total, so that the chances add up to 100%. That is Bayes’ rule.
estimate-choose = To do this yourself, choose five evenly spaced values that cover the plausible range. If a question draws a line, let it fall midway between two of them.
estimate-to-curve = More values take more sums, but no new idea. With all of them, the bars melt into a curve.
estimate-area = The chance of any range is its share of the area under the curve.
estimate-credible = Trim the same chance from each end, keeping { $level }, and the range that is left is called a <dfn>credible interval</dfn>.
estimate-credible-narrowest = Keep the likeliest values until their chances reach { $level }, and the range that they cover is called a <dfn>credible interval</dfn>.

## The update as an addition. $curve is one of `quantity-curve-…`, and sums follow each colon.

# Here $alpha and $beta are the tries that went each way.
estimate-add-beta = Our starting curve, { $curve }, has a shortcut. Add the { $alpha } that we counted to its first number, and the other { $beta } to its second:
estimate-add-gamma = Our starting curve, { $curve }, has a shortcut. Add the count to its first number, and the time or space that the count covers to its second:
estimate-add-normal = A bell curve like ours has a shortcut. Give the start and the data each a weight, of 1 ÷ its typical error squared:
estimate-added-beta = So the curve is now <strong>{ $curve }</strong>. Its mean is the first number’s share of the two:
estimate-added-gamma = So the curve is now <strong>{ $curve }</strong>. Its mean is the first number divided by the second:
estimate-added-normal = The weights add up to that of the new curve. Its mean is the weighted average of the two:
estimate-add-name-alpha = alpha
estimate-add-name-beta = beta
estimate-add-name-shape = shape
estimate-add-name-rate = rate
estimate-add-name-start = the start’s weight
estimate-add-name-data = the data’s weight

## One value's likelihood, worked out. A sum follows those that end in a colon.

estimate-suppose = Say that { $label } is { $value }.
estimate-working-test = True cases and false alarms both count: { $share } × { $sensitivity } + { $rest } × { $false } is { $hit }.
estimate-working-try = Then the chance that { $event } is { $hit }, which leaves { $miss } for the other result.
estimate-working-tries =
    { $orders ->
        [1] Then on each try the chance that { $event } is { $hit }, which leaves { $miss } for the other result. Multiply, once for each try:
       *[other] Then on each try the chance that { $event } is { $hit }, which leaves { $miss } for the other result. Multiply, once for each try, and then by the { $orders } orders in which { $hits } out of { $tries } can come:
    }
# $call is a spreadsheet's formula.
estimate-working-tries-many = Then on each try the chance that { $event } is { $hit }. A spreadsheet finds the chance of just { $hits } out of { $tries } with <code>{ $call }</code>.
estimate-working-serial = Then there are { $size } numbers that could turn up, and ours is just one of them:
estimate-working-serials = Then there are { $size } numbers that could turn up each time. Multiply, once for each of the { $count } that we saw:
estimate-ruled-out = Anything below { $largest } could never give it.
estimate-orders-cancel = The { $orders } is the same for every value, so leaving it out would change no answer.
estimate-working-exposure = Then we expect a count of { $rate } × { $exposure }, which is { $expected }.
estimate-working-events = For events that come at random, Poisson’s formula turns the count that we expect, { $expected }, into the chance of exactly { $count }. It uses the number <i>e</i>, about { 2.718 }:
estimate-working-events-many = For events that come at random, a spreadsheet finds the chance of exactly { $count } with <code>{ $call }</code>.
estimate-working-readings = Then our result of { $mean } is off by { $gap }, where { $error } is typical. Divide the one by the other, square it and halve it, to get { $power }. Errors follow a bell curve, and a calculator’s <i>e</i><sup>x</sup> key gives its height:
estimate-predicts-times =
    { NUMBER($times) ->
        [1] So a value of { $value } gives what we saw { ABOUT($times) } time in { $base }.
       *[other] So a value of { $value } gives what we saw { ABOUT($times) } times in { $base }.
    }
estimate-predicts-nearly-always = So a value of { $value } nearly always gives what we saw.
estimate-predicts-measurement = So such a miss is { $chance } as likely as a perfect match.

## A spreadsheet's formulas, by the names that Excel has in your language.

estimate-call-binomial = BINOM.DIST({ $arguments })
estimate-call-poisson = POISSON.DIST({ $arguments })
estimate-call-normal = NORM.DIST({ $arguments })
estimate-call-root = SQRT({ $number })
estimate-call-true = TRUE
estimate-call-false = FALSE

## The section `answer`, and what any belief comes to.

estimate-answer-title = Read off the answer
estimate-by-mean = For one best estimate, multiply each value by its chance, and add up.
estimate-by-median = For one best estimate, take the middle value: the truth is as likely to be above it as below.
estimate-five-mean = Our five values give a rough one:
estimate-best = The best estimate is <strong>{ $best }</strong>.
estimate-best-of = The best estimate of { $label } is <strong>{ $best }</strong>.
estimate-best-all = A computer does the same with every value, and gets a best estimate of <strong>{ $best }</strong>.
estimate-interval-smooth = We can be { $level } sure that the truth is in the range { $range }.
# Listed values cannot be cut at just that level.
estimate-interval-stepped = We can be at least { $level } sure that the truth is in the range { $range }.
estimate-interval-single = We can be at least { $level } sure that the truth is exactly { $range }.
estimate-interval-narrowest = No narrower range holds as much of our belief.
estimate-peak = The single likeliest value is { $peak }, but the estimate gives all the others their say too.
estimate-by-forecast = To predict, do the same with each value’s forecast: multiply it by that value’s chance, and add up.
estimate-by-adding = For our question, add up the chances of the values that it asks about.
estimate-five-add =
    { $parts ->
        [1] Just one of our five counts, so a rough answer is { $chance }.
       *[other] Our five give a rough answer: { $sum } = { $chance }.
    }
estimate-chance = The chance that { $asked } is { $chance }.
estimate-one-count = That is for the long run. Ask the same of the count in a single { $per }, where luck plays a part too, and the chance is { $chance }.
estimate-exact-rates = This takes the test’s error rates as exact. If they are uncertain too, the range could be far too narrow.
estimate-misfit-many = <strong>Doubt the test’s stated rates.</strong> We counted { $count }, but whatever the share, they lead us to expect no more than { ABOUT($expected) }.
estimate-misfit-few = <strong>Doubt the test’s stated rates.</strong> We counted { $count }, but whatever the share, they lead us to expect at least { ABOUT($expected) }.

## The section `narrowing`.

estimate-steps-title = What the data changed
estimate-steps-chain = We can also take the results one at a time, each starting where the last left off. The end is the same.
estimate-steps-change = Before the data, the { $level } interval was { $before }. Now it is { $after }.
estimate-steps-bounded = Before the data, our belief was too vague to have a { $level } interval. Now it is { $after }.

## The section `prior`: someone else's start.

estimate-rival-title-matters = The start still matters
estimate-rival-title-little = Another start gives nearly the same
estimate-rival-none = Someone who starts from another belief may reach another answer.
estimate-rival-flat = Suppose that someone else starts with every value equally likely.
estimate-rival-peak = Suppose that someone else starts with a belief that peaks at { $peak }, and falls in straight lines to nothing at { $low } and { $high }.
estimate-rival-inverse = Suppose that someone else starts by thinking that twice the size is half as likely.
estimate-rival-root = Suppose that someone else starts by thinking that four times the rate is half as likely.
estimate-rival-bell = Suppose that someone else starts with a bell curve: they expect { $mean }, give or take { $sd }.
estimate-rival-starts = For our five values, their starting chances are { $starts }, which lead to a rough estimate of { $mean }.
estimate-rival-best = Using every value, their best estimate is <strong>{ $theirs }</strong>, where ours is { $ours }.
estimate-rival-chance = They answer our question with { $theirs }, and we with { $ours }.

## Labels in figures.

estimate-range = { $lower } to { $upper }
estimate-row-range = { $level } interval: { $range }
estimate-figure-title = { CAPITAL($label) }
estimate-figure-few = Try five values
estimate-figure-many = The same with twenty
estimate-figure-every = And with every value
estimate-figure-value = if the value is
estimate-figure-start = starting chance
estimate-figure-likelihood-chance = × chance of what we saw
estimate-figure-likelihood-rare = × chance of what we saw, in { $base }
estimate-figure-likelihood-fit = × how well it fits, beside a perfect match
estimate-figure-product = = the two multiplied
estimate-figure-divided = ÷ their total, { $total }, gives the chance now
estimate-figure-result = = the chance now, once divided by the total
estimate-figure-nearly-none = ≈0
estimate-figure-before = before
estimate-figure-after = after
estimate-figure-now = so far
estimate-figure-best = best estimate: { $best }
estimate-figure-interval = { $level } interval
estimate-figure-asked = the chance that { $asked }
estimate-figure-stage =
    { $pieces ->
        [0] before any data
       *[other] after { SPELLED($pieces) } more results
    }

## Captions and text alternatives.

estimate-caption-height = Taller means likelier.
estimate-caption-rows = Taller means likelier, and each row is drawn to its own height.
estimate-caption-asked = The stronger colour marks the values that our question asks about.
estimate-caption-interval = The stronger colour marks the interval.
estimate-alt-curve = A graph of the belief about { $label }.
estimate-alt-column = For { $value }, a start of { $start } times { $likelihood } gives { $product }, and a chance now of { $after }.
estimate-alt-total = The products add up to { $total }.
estimate-alt-stage = { CAPITAL($stage) }: the { $level } interval is { $range }.
