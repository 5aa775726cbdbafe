## “Try your own numbers”. The script fills most blanks as the reader types, so no plural can be chosen by them.

panel-without-script = With JavaScript on, you can put in your own numbers here.
panel-more = More inputs
panel-reset = Reset
panel-address = This page’s address keeps your numbers, to share.
# $box is a box's label.
panel-unreadable = No answer until this box is put right: { $box }
# $parts is a piece of the address.
panel-damaged-link = Part of this link could not be used: { $parts }
panel-slider = Slider: { $label }

## What to type in a box.

panel-advice-probability = Give a chance from 0% to 100%, such as { 0.5 }% or 1 in 200.
panel-advice-count = Give a whole number, such as 40.
panel-advice-ratio = Give a number that is not negative, such as 99, { 2.5 } or 1/2.
panel-advice-amount = Give a number, such as { 5.7 } or −3.
panel-advice-choice = Choose one of these.
panel-advice-tries = Give a count such as 3 of 10, up to { $most }.
panel-advice-always = Give a count such as 3 of 3, with both numbers the same, up to { $most }.
panel-advice-tally = Give a whole number, up to { $most }.

## Labels of boxes and menus.

panel-whether = Observed: whether { $event }
panel-times = Observed: how many times { $event }
panel-outcome = Observed: { $name }
# What a box holds, and must read back.
panel-tries = { $hits } of { $tries }
panel-yes = Yes
panel-no = No
panel-unknown = Not known
# $meaning is the box's label.
panel-posterior = { $meaning }, had the prior been { $prior }

## The few boxes that stand beside the picture have short names.

panel-short-prior = Chance at the start: { NAME($given) }
panel-short-count = How many: { NAME($given) }
panel-short-rate = Chance of “{ NAME($event) }”, given “{ NAME($given) }”
panel-short-joint = Share of all: “{ NAME($given) }” and “{ NAME($event) }”
panel-short-bayes_factor = Factor for “{ NAME($given) }”, given “{ NAME($event) }”
panel-short-posterior = Chance of “{ NAME($given) }”, given only “{ NAME($event) }”

## With hypotheses: the answer, which a number follows.

panel-chance = The chance that { $asked }:
# Fills $leader here and below, and $asked in `panel-shares` and `draw-share`. The script may swap it,
# so a word that is joined to the label (“qu’il pleuve”) goes here, and not in those messages.
panel-clause = { $label }
panel-leader = It is most probable that { $leader }:
panel-tied = It is tied for most probable that { $leader }:

## Why there is no answer.

panel-sum = The marked chances add up to more than 100%. Lower one of them.
panel-shortfall = The marked chances add up to less than 100%. Raise one of them.
panel-empty = The marked numbers cannot all be zero.
panel-impossible = With these numbers, what was observed could not have happened.
panel-long = These numbers have too many digits for so many repeats. Use shorter ones.
panel-given-earlier = A later clue was stated for the earlier results as they were. Leave it out, or put them back.

## The picture.

panel-clue = The picture shows
panel-step = Step { $step } of { $steps }: { $name }
panel-title = Solid colour: { NAME($seen) }
panel-title-relative = Solid colour, in proportion only: { NAME($seen) }
panel-title-unknown = Not known: { $name }
panel-title-prior = Before any evidence
# Stands for NAME($seen) above, where a clue is repeated.
panel-as-observed = the results as observed
panel-other = other
panel-result-so-far = after this clue
panel-result-predicted = is solid, all told
panel-result-leader = that { $leader }
panel-too-thin = The thinnest parts are even thinner than drawn.

## Under the controls.

panel-earlier = The picture starts where the earlier clues left off.
panel-predicted = Each column is as wide as its chance now, and as much of it is solid as the chance that { $asked }.
panel-grown = The crowd is enlarged, to keep the numbers whole.
panel-shares = This clue takes the chance that { $asked } from { $before } to { $after }.
# $names is "ill : well".
panel-odds-moved = Overall, the odds of { $names } go from { $before } to { $after }.
panel-odds-unmoved = Overall, the odds of { $names } stay at { $after }.

## An estimate or a comparison. $label is a noun for the quantity, and a number follows a colon.

panel-mean = The best estimate of { $label }:
panel-median = The middle value of { $label }:
# In a picture's key, for the shaded part.
panel-key-asked = that chance
panel-no-total = The marked prior is too vague for these data. Change it, or add data.
panel-no-curve = No one curve fits the marked numbers. Change one of them.
panel-beyond = These numbers are too extreme to work out here.

## Their boxes. $name is a piece of evidence, or a thing that is compared.

panel-input-copies = More data: how many times to repeat these results
panel-input-over = Time or space that each count covers ({ $name })
panel-input-over-per = Time or space that each count covers, in units of { $per } ({ $name })
panel-input-sd = Standard deviation of one reading ({ $name })
panel-input-readings = Readings averaged in each number ({ $name })
panel-input-sensitivity = Chance of a yes when it really is so ({ $name })
panel-input-false_positive_rate = Chance of a yes when it really is not ({ $name })
panel-input-alpha = Prior: weight towards a high share (alpha)
panel-input-beta = Prior: weight towards a low share (beta)
panel-input-shape = Prior: the gamma curve’s shape
panel-input-rate = Prior: the gamma curve’s rate
panel-input-power = Prior: lean to small values (below 0) or large ones (above 0)
panel-input-peak = Prior: the likeliest value
panel-input-mode = Prior: the likeliest value
panel-input-mean = Prior: the mean
panel-input-median = Prior: the middle value
panel-input-prior_sd = Prior: the standard deviation
panel-input-variance = Prior: the variance
panel-input-lower = Prior: probably above
panel-input-upper = Prior: probably below
panel-input-above = Prior: probably above
panel-input-below = Prior: probably below
panel-input-sure = Prior: how sure of that
panel-input-guess = Prior: your guess beforehand
panel-input-worth = Prior: how many readings that guess is worth (0 is flat)
panel-input-weights = Prior: a weight for each of { $values }
# $label is one of the labels above, or a thing's name.
panel-input-of = { $label } ({ $name })

panel-advice-positive = Give a number above 0.
panel-advice-from-one = Give a whole number from 1 up.
panel-advice-between = Give a value from { $least } to { $most }.
panel-advice-whole = Give a whole number from { $least } to { $most }.
panel-advice-serials = Give a whole number from 1 to { $most }, the largest size that this story allows. For several, put a comma and a space between them.
panel-advice-counts = Give a whole number up to { $most }, or several with a space after each comma: 4, 6, 5.
panel-advice-readings = Give a number, or several with a space after each comma: { 5.7 }, { 6.1 }.
panel-advice-weights = Give { $count } numbers, none negative, with a comma and a space between them.
