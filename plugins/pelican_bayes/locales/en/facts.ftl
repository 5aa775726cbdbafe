## Two hypotheses, $first and $second, whose chances or counts are $size and $rest.
## $noun is the author's word for the crowd, such as "students".

facts-start = Before any evidence, the chance that { $first } is { $size }.
facts-start-both = Either { STATEMENT($first) }, or { STATEMENT($second) }. Before any evidence, the chances are { $size } and { $rest }.
facts-start-counts = There are { $total } { $noun }. In { $size } of them { STATEMENT($first) }, and in { $rest } { STATEMENT($second) }.
# The author has given verbs that follow a count. $agreement is 1 where $size is such as "1 in 500".
facts-start-with-verbs = Of all the { $noun }, { $size } { COUNTED($first, $agreement) }, and the rest { COUNTED($second, 2) }.
facts-start-counts-with-verbs = Of { $total } { $noun }, { $size } { COUNTED($first, $size) } and { $rest } { COUNTED($second, $rest) }.

## An event's number in the first of two cases is $rate, and in the second $other.

# These follow facts-start.
facts-if-so = If so, the chance that { $event } is { $rate }. If instead { $second }, it is { $other }.
facts-if-so-repeated = If so, the chance that { $event } is { $rate } each time. If instead { $second }, it is { $other }.
# These follow a start with verbs.
facts-chance-with-verbs = Of those that { COUNTED($group, 2) }, { $rate } { COUNTED($event, 2) }, against { $other } of the rest.
facts-count-with-verbs = Of those that { COUNTED($group, 2) }, { $rate } { COUNTED($event, $rate) }, against { $other } of the rest.
facts-pair = The chance that { $event } is { $rate } if { $first }, and { $other } otherwise.
facts-pair-repeated = Each time, the chance that { $event } is { $rate } if { $first }, and { $other } otherwise.

## Other given numbers.

facts-own = Separately, the chance that { $event } is { $rate }.
facts-factor = The chance that { $event } is { ABOUT($times) } times as high for { NAME($favoured) } as for { NAME($other) }.
facts-answer = If we knew only that { $seen }, the chance for { NAME($group) } would be { $chance }.
facts-many = There are { $count } possibilities, from { NAME($first) } to { NAME($last) }.
facts-members = { CAPITAL(STATEMENT($asked)) } in these cases: { $names }.
facts-middles =
    { $count ->
        [one] One number is known only as a range, and we work with its middle.
       *[other] { CAPITAL(SPELLED($count)) } numbers are known only as ranges, and we work with their middles.
    }

## Tables of given numbers. A case is a hypothesis, or a state of an event's causes.

facts-caption-start = Exactly one of these { SPELLED($count) } is true
facts-caption-chance = The chance of each result, in each case
facts-caption-count = How many give each result
facts-caption-weight = How well each case fits each clue: twice the number means twice as likely
facts-caption-ratio = Likelihood ratios: how many times as likely a result is in one case as in another
facts-long-table = The given numbers, in a table of { $count } rows
facts-possibility = { NAME($group) } <small>{ $group }</small>
facts-result = { CAPITAL(STATEMENT($event)) }
facts-if = if { NAME($group) }
facts-yes = yes
facts-no = no
facts-head-start = Chance at first
facts-head-start-count = All { $noun }
facts-head-chance = If so, the chance that { $event }
facts-head-count = Those where { $event }
facts-note-repeated = <small>each time</small>
facts-note-after_earlier = <small>after the earlier clues</small>
facts-note-awaited = <small>not known yet</small>

## A table of shares of everyone. $whole is such as the 1,000 of "5.3 per 1,000".

facts-joint-caption = Shares of all the { $noun }
facts-joint-caption-per = Out of every { $whole } { $noun }
facts-joint-total = Total
facts-joint-per = { $part } per { $whole }
facts-joint-priors = The totals give the chances before any evidence.
facts-joint-other-priors = Our question starts from other chances than these totals.
facts-joint-scaled = They are rounded and add up to { $total }, so we divide each by that.
facts-joint-rate =
    A share divided by its total is the chance of that result in that case. For { NAME($group) }, { $part } out of
    { $total } is { ABOUT($rate) }.

## The section `inputs`.

facts-inputs-title = Where the numbers come from
facts-inputs-caption = The inputs, from which every other number is computed
facts-inputs-name = Input
facts-inputs-value = Value
facts-inputs-prior = Prior for { $label }
# What was observed: a clause, or data such as "goals: 4, 1, 3".
facts-inputs-seen = { CAPITAL(STATEMENT($seen)) }
facts-inputs-result = The result of ‘{ $name }’
facts-value-range = { $value } <small>range { $low } to { $high }</small>
facts-value-interval = { $value } <small>confidence interval { $low } to { $high }</small>
facts-value-equal = { $value } <small>an equal share</small>
facts-value-implied = { $value } <small>follows from the others</small>
facts-value-observed = observed
facts-value-awaited = not known yet
facts-source = <small class="bayes-source">Source: { $source }</small>
facts-download-scenario = Download the scenario file that this article was made from
facts-download-figures = Download a figure:

## What each figure is called in that list, and in the name of its file.

facts-figure-of-what-if = { $figure }, if { $label }
facts-figure-numbered = { $figure } ({ $number })
facts-figure-area = The cases as areas
facts-figure-causes = What causes what
facts-figure-curves = The curves side by side
facts-figure-decision = When to act
facts-figure-difference = The difference between the two
facts-figure-distribution = Each chance, before and after
facts-figure-estimate = The estimate as a curve
facts-figure-estimate_steps = The estimate, step by step
facts-figure-estimate_table = A few values multiplied out
facts-figure-groups = The groups side by side
facts-figure-halves = The rectangle split in two
facts-figure-icons = The crowd, one by one
facts-figure-ladder = The chance, clue by clue
facts-figure-nomogram = From before to after, along a line
facts-figure-odds = The odds, before and after
facts-figure-outcomes = What each result would mean
facts-figure-forecast = What comes next
facts-figure-prediction = The forecast
facts-figure-prior = The answer from other starts
facts-figure-prior_curve = The answer from every start
facts-figure-quarters = The rectangle split in four
facts-figure-ranking = The possibilities in order
facts-figure-routes = The ways to the evidence
facts-figure-schematic = The rectangle, step by step
facts-figure-settling = How the answer settles
facts-figure-simulation = The simulated answers
facts-figure-struck = The rectangle after the evidence
facts-figure-tornado = Which input matters most
facts-figure-tree = The crowd as a tree
facts-figure-what_ifs = The what-ifs compared
facts-figure-whole = The whole rectangle
