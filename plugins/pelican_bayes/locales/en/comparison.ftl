## $label is a noun for the quantity: "the share of readers who click". $thing, $other, $first and
## $second are nouns for the things compared: "the plain email".

# The unit of a gap between two shares.
comparison-points = percentage points

## The question, as a clause or a sentence.

comparison-better-higher = { $label } is higher for { $thing } than for { $other }
comparison-better-lower = { $label } is lower for { $thing } than for { $other }
comparison-best-higher = { $label } is highest for { $thing }
comparison-best-lower = { $label } is lowest for { $thing }
comparison-difference-above = the difference, { $first } minus { $second }, is above { $low }
comparison-difference-below = the difference, { $first } minus { $second }, is below { $high }
comparison-difference-at-least = the difference, { $first } minus { $second }, is at least { $low }
comparison-difference-at-most = the difference, { $first } minus { $second }, is at most { $high }
comparison-difference-between = the difference, { $first } minus { $second }, is between { $low } and { $high }
# In the clauses after these two, $first and $second are each one of them.
comparison-next = the next result for { $thing }
comparison-next-named = the result for “{ $name }”
comparison-replay-above = { $first } is above { $second }
comparison-replay-below = { $first } is below { $second }
comparison-replay-at-least = { $first } is at least as high as { $second }
comparison-replay-at-most = { $first } is no higher than { $second }
comparison-replay-exactly = { $first } is the same as { $second }
comparison-ask-pair-higher = For which of the two is { $label } higher?
comparison-ask-pair-lower = For which of the two is { $label } lower?
comparison-ask-many-higher = For which of them is { $label } highest?
comparison-ask-many-lower = For which of them is { $label } lowest?

## The section `question`, and the data elsewhere.

comparison-unknown = We compare { $things }. For each, we do not know { $label }.
# Sentences about its data follow.
comparison-heading = Here are the data for { $thing }.
comparison-seen-nothing = { CAPITAL($thing) }: no data yet.
comparison-seen-tries = { CAPITAL($thing) }: { $hits } out of { $tries }.
comparison-seen-counts =
    { $tries ->
        [1] { CAPITAL($thing) }: a count of { $counts }.
       *[other] { CAPITAL($thing) }: counts of { $counts }.
    }
comparison-seen = for { $thing }, { $seen }
# $prior is one of `quantity-prior-…`.
comparison-prior = The prior for { $thing } is { $prior }.

## The section `curve`. A sum follows those that end in a colon.

comparison-curves-title = Estimate each one
comparison-curves-each = Luck plays a part in any result, so each one gets a curve of the values that it could really have.
comparison-curves-rule = To draw it, multiply each value’s starting chance by how well it predicts the data, and divide by the total. That is Bayes’ rule.
comparison-add-example = Take { $thing } as an example.
comparison-add-tries = Here there is a short cut. For { $thing }, our starting belief counts as { $count } out of { $over }. Add the data to get the best estimate:
comparison-add-events = Here there is a short cut. For { $thing }, our starting belief is worth a count of { $count } over a time or space of { $over }. Add the data to get the best estimate:

## The section `pairs`. $claimed is one of the clauses above, and $share a sum: "24 of 25 = 96%".

comparison-pairs-title = Set them against each other
comparison-five-values = Cut each curve into five slices of equal chance, and let the middle value of each slice stand for it.
comparison-five-results = A single result adds luck of its own. So for each, forecast five results that stand for equal slices of the chance, from a low one to a high one.
comparison-step-pair = Each of the first five could go with each of the second five, which makes 25 equally likely pairs.
comparison-step-line-up = To be the best, a value must beat all its rivals at once. So count how many of each rival’s five it beats, and multiply.
comparison-pairs-caption = { CAPITAL($first) } (down the side) minus { $second } (along the top)
comparison-pairs-caption-in = { CAPITAL($first) } (down the side) minus { $second } (along the top). Unit: { $unit }
comparison-cell-counts = <strong>{ $gap }</strong>
comparison-pairs-marked = The bold pairs are those in which { $claimed }.
comparison-five-caption = Five equally likely values of each
comparison-beaten-caption = How many of each rival’s values are beaten by { $thing }
comparison-head-product = multiplied
comparison-line-ups = With five values for each of { SPELLED($things) }, there are { $count } ways to take one of each.
comparison-rough = So a rough answer is { $share }.
comparison-rough-edge = But five values cannot show a very small chance.
comparison-yourself-title = Find the five values yourself
comparison-yourself = For a bell-shaped curve, start at the best estimate. Then go { 0.5 } and { 1.3 } times the curve’s spread to each side.
comparison-yourself-share = With plenty of data, a share’s spread is about √(share&nbsp;×&nbsp;(1&nbsp;−&nbsp;share) ÷&nbsp;tries).
comparison-yourself-rate = With plenty of data, a rate’s spread is about the rate ÷ √(the total count).
comparison-yourself-measurement = With plenty of data, the spread is about one reading’s error ÷ √(the number of readings).
comparison-spreads-caption = The middle and the spread of each curve
comparison-head-typical = best estimate
comparison-head-spread = spread

## The sections `answer` and `difference`.

comparison-every-value = A computer does the same with every value.
comparison-likeliest = It is likeliest that { $claimed }, with a chance of { $chance }.
comparison-tied = There is a tie for first place.
comparison-long-run = The long run is another question. The chance that { $claimed } is { $chance }.
comparison-gap-title = By how much?
comparison-not-much = “Better” need not mean “much better”.
comparison-gap = Our best estimate of the difference, { $first } minus { $second }, is <strong>{ $gap }</strong>.
comparison-gap-either = That range includes zero, so the two may be equal.
comparison-loss = Whichever we choose, we may miss the best. Multiply each possible shortfall by its chance and add up, to get the <dfn>expected loss</dfn>.
comparison-loss-rough = For a rough one, add up how far it falls behind in each of the 25 pairs, with 0 where it does not, and divide by 25.
comparison-loss-caption = What each choice risks
comparison-loss-caption-in = What each choice risks. Unit of loss: { $unit }
comparison-head-best = chance that it is best
comparison-head-loss = expected loss

## The figures. $range is `estimate-range`.

comparison-figure-key = { $name }: { $best } ({ $lower } to { $upper })
comparison-curves-caption = Taller means likelier. The key gives each best estimate and its { $level } interval.
comparison-curves-alt = { CAPITAL($thing) }: the best estimate is { $best }, and the { $level } interval is { $range }.
comparison-figure-difference = { CAPITAL($first) } minus { $second }
comparison-figure-curve = difference
comparison-difference-caption = The stronger colour marks the differences that our question asks about.
