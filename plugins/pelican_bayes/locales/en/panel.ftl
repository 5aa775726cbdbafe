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

panel-advice-probability = Give a chance from 0% to 100%, such as 6%, 1/3 or 1 in 500.
panel-advice-count = Give a whole number, such as 40.
panel-advice-ratio = Give a number that is not negative, such as 99, 2.5 or 1/2.
panel-advice-amount = Give a number, such as 5.7 or −3.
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
panel-posterior = { $meaning }, had the prior been { $prior }

## With hypotheses: the answer, which a number follows.

panel-chance = The chance that { $asked }:
panel-leader = It is most probable that { $leader }:
panel-tied = It is tied for most probable that { $leader }:

## Why there is no answer.

panel-sum = The marked chances add up to more than 100%. Lower one of them.
panel-empty = The counts cannot all be zero.
panel-impossible = With these numbers, what was observed could not have happened.
panel-long = These numbers have too many digits for so many repeats. Use shorter ones.
panel-given-earlier = A later clue was stated for the earlier results as they were. Leave it out, or put them back.

## The picture.

panel-hint = Drag a handle, or change a box.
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
panel-thickened = Not to scale: thin parts are about { $factor } times as thick.
panel-too-thin = Not to scale: the thinnest parts are drawn thicker.

## Under the controls.

panel-earlier = The picture starts where the earlier clues left off.
panel-predicted = Each column is as wide as its chance now, and as much of it is solid as the chance that { $asked }.
panel-grown = The crowd is enlarged, to keep the numbers whole.
panel-shares = This clue takes the chance that { $asked } from { $before } to { $after }.
# $names is "ill : well".
panel-odds-moved = The odds of { $names } go from { $before } to { $after }.
panel-odds-unmoved = The odds of { $names } stay at { $after }.

## The boxes of an estimate. $name is a piece of evidence.

panel-input-repeats = Observed: how many times { $name }
panel-input-counts = Observed: { $name }
panel-input-measured = Observed: { $name }
panel-input-serials = Observed: { $name }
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
panel-input-peak = Prior: the most likely value
panel-input-mean = Prior: the mean
panel-input-prior_sd = Prior: the standard deviation
panel-input-guess = Prior: your guess beforehand
panel-input-worth = Prior: how many readings that guess is worth (0 is flat)
panel-input-weights = Prior: a weight for each of { $name }
