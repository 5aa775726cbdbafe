## The figure `area`: the titles of its panels. $noun is the author's word for the crowd.

areas-start = Start with every possibility
areas-start-crowd = Start with { $count } { $noun }
areas-fill = Fill in what fits: { NAME($seen) }
areas-true = Every possibility, true to scale
areas-true-crowd = { $count } { $noun }, true to scale
areas-lens = The lens: { $zoom } times closer
areas-keep = Keep only the solid parts
areas-keep-crowd =
    { NUMBER($count) ->
        [1] Keep only that one
       *[other] Keep only those { $count }
    }

# The button that sets it moving.
areas-play = Watch it happen

## Its labels.

# Stands under a head count: "have the virus".
areas-counted = { COUNTED($group, $count) }
areas-rate = { $rate } of { $size }
areas-rate-with-name = { NAME($group) }: { $rate } of { $size }
areas-lettered = { $letter }: { $area }
areas-solid = solid colour: { NAME($seen) }
areas-too-thin = some of it is too thin to see at this size
areas-chance-all = the chance that { $asked }
areas-chance-alone = the chance that { $asked }, on this clue alone
areas-chance-after_earlier = the chance that { $asked }, so far
areas-chance-supposed = the chance that { $asked }, in that case

areas-caption = Each column is as wide as its group, and solid as far up as it fits the evidence.
areas-caption-solid = The parts in strong colour fit the evidence.
areas-caption-lettered = The solid parts are A, for { NAME($a) }, and B, for { NAME($b) }.
areas-caption-lens = The lens magnifies one corner, but each number counts a whole strip.
areas-caption-dots = The last picture has a dot for each one that is kept.
areas-alt = A rectangle has a column for each group, filled as far as it fits the evidence.

## The figure `schematic`, and each of its stages alone.

areas-stage-whole = Start with everything
areas-stage-halves = Split it by the question
areas-stage-quarters = Split each side by the evidence
areas-stage-struck = Strike out what did not happen
areas-everything = every possibility
areas-not-to-scale = not to scale
areas-key = A and B: { NAME($seen) }. C and D: { NAME($not_seen) }.
areas-caption-whole = Whatever is true lies somewhere in this rectangle.
areas-caption-halves = The likelier a side is, the wider it is.
areas-caption-quarters = The truth lies in exactly one of A, B, C and D.
areas-caption-struck = The truth cannot lie in C or D.
areas-alt-sides = A rectangle is split in two, not to scale: { NAME($asked) } on the left, and { NAME($rival) } on the right.

## The section `rectangle`.

areas-rectangle-title = Four ways it could be
areas-rectangle =
    Draw a rectangle to hold every way that things could be. Cut it in two, by whether { $asked }.
    Then cut each side again, by whether { $seen }.
areas-rectangle-prior = A chance is a share of the area. Before any evidence, the left side’s share is the prior:

## The section `strike`.

areas-strike-title = Rule out two of the four
areas-learn = Now we learn that { $seen }.
areas-suppose = Suppose we learn that { $seen }.
areas-strike = So the new chance that { $asked } is A’s share of what is left.
areas-from-stated = There is no need to measure it. We were given a figure for cases with this evidence, and that already allows for the prior.
areas-from-factor = We know only how the heights compare, but that is enough. Multiply each width by its relative height:
areas-from-rates = Area is width times height:
areas-from-later = To put a number on it, we need the true sizes of A and B.

## The section `scale`.

areas-scale-title = Draw it to scale
areas-scale-anew = It needs a new rectangle, with a new A and B.
areas-scale = Make each side as wide as its chance before this clue. Then fill it as high as its chance of producing the clue.
areas-scale-average = A side that holds several possibilities has their average height, weighted by their widths.
areas-unseen-question = Another question: what is the chance that { $event }?
areas-unseen = Cut the rectangle by that question instead. The solid area is as large as before, but it divides differently.

## The section `notation`. $h, $not_h and $e are the symbols H, ¬H and E.

areas-notation-title = That was Bayes’ theorem
areas-notation =
    Write { $h } for “{ STATEMENT($asked) }”, { $not_h } for its opposite, and { $e } for “{ STATEMENT($seen) }”.
    Read <i>P</i> as “the chance of”, and the upright bar as “given”.
areas-terms = The picture in symbols
areas-terms-symbol = symbol
areas-terms-value = here
areas-term-prior = A’s width: the prior
areas-term-likelihood = A’s height: the likelihood
areas-term-total = A and B together
areas-term-posterior = A’s share: the posterior
areas-term-unknown = unknown
areas-notation-theorem = A’s share is its width times its height, over A and B together. That is Bayes’ theorem:
areas-notation-total = The bottom of the fraction adds the two areas:
areas-notation-complement = The other side gets whatever chance is left:
