## The question.

# $seen is a list of what was observed.
article-seen = { CAPITAL(STATEMENT($seen)) }.
article-many-clues = There are { SPELLED($count) } clues.
article-ask = What is the chance that { $asked }?
article-ask-which = Which possibility is the likeliest?

article-try = Try your own numbers

# Heard in a screen reader, on the arrow that ends a footnote.
article-note-back = Back to the mark of note { $number }

article-other-ways = Other ways to the answer
# Heads a fold whose section has no title.
article-more = More
# Heads an exported figure that belongs to a what-if.
article-figure-heading = { $title } (supposing { STATEMENT($what_if) })

## The folds that hold an idea which the reader is assumed to have met.

article-reminder-counting = Why count?
article-reminder-odds = What are odds?
article-reminder-estimates = How does an estimate work?

## Which evidence a section is about, where that is not all of it.

article-scope-supposed = Suppose that { STATEMENT($seen) }.
article-scope-supposed_alone = Set the other clues aside, and suppose that { STATEMENT($seen) }.
article-scope-alone = Take one clue by itself: { STATEMENT($seen) }.
article-scope-after_earlier = Start where the earlier clues leave off, and add this one: { STATEMENT($seen) }.
article-quoted = “{ $name }”
