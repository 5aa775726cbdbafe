## A chance, to stand in a sentence. $one_in is a head count such as "about 1 in 6".

answer-value = <strong>{ $chance }</strong>
answer-value-with-one-in = <strong>{ $chance }</strong>, or { $one_in }

## The answer against the author's threshold.

answer-threshold-above = That is above our threshold of { $threshold }.
answer-threshold-at = That is exactly our threshold of { $threshold }.
answer-threshold-below = That falls short of our threshold of { $threshold }.
# The printed digits cannot show which side it is on.
answer-unrounded-above = Before rounding, that clears our threshold of { $threshold }.
answer-unrounded-below = Before rounding, that falls just short of our threshold of { $threshold }.

## Inputs with ranges.

answer-span = Not every input is known exactly. Between the ends of the stated ranges, the answer runs from { $low } to { $high }.
answer-span-straddles = So it could fall on either side of { $threshold }.

## The section `answer`. $result is one of the values at the top of this file.

answer-clue = So the chance that { $asked } is { $result }.
answer-clues = With all the clues in, the chance that { $asked } is { $result }.
answer-waiting = Until we learn more, the chance that { $asked } stays at { $result }.
answer-which = It is likeliest that { $asked }. The chance is { $result }.
answer-unmoved = The evidence has left it exactly where it started.

## Which of $count possibilities leads.

answer-lead-one =
    { $count ->
        [2] Of the two possibilities, the likelier is that { $leader }, at { $chance }.
       *[other] Of the { SPELLED($count) } possibilities, the likeliest is that { $leader }, at { $chance }.
    }
answer-lead-tied = Of the { SPELLED($count) } possibilities, { SPELLED($leaders) } tie for the lead, at { $chance } each.
answer-lead-named = Of the { SPELLED($count) } possibilities, { $names } tie for the lead, at { $chance } each.
answer-lead-level = The { SPELLED($count) } possibilities are equally likely.

## The section `ranking`.

answer-ranking-title = How the possibilities rank
answer-ranking-title-changed = The favourite has changed
answer-overtaken = At first it was likeliest that { $favourite }. But that predicted the evidence too poorly to keep the lead.
answer-minority = Likeliest does not mean likely: together, the others outweigh the leader.
answer-contested = Across the inputs’ ranges the leaders’ chances overlap, so hold this order lightly.

## The figures `distribution` and `ranking`.

answer-figure-title = The chance of each possibility now
answer-before = before any evidence
answer-bar = { NAME($group) } (began at { $prior })
answer-bar-overtaken = { NAME($group) } (led at { $prior })
answer-key-asked = { NAME($asked) }: { $chance }
answer-key-rest = the rest: { $chance }
answer-ranking-caption = A full bar is 100%. One that passes its mark has gained from the evidence.
answer-alt = A chart of { SPELLED($count) } bars.
answer-alt-bar = { NAME($group) }: { $prior } before, and { $chance } now.
