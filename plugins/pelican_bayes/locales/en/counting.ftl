## The sections `heads` and `world`. $noun is the author's word for the crowd, such as "students".

counting-title = Count the { $noun }
counting-world-title = The whole crowd in one picture
counting-start = Start with { $count } { $noun }.
counting-picture = Picture { $count } { $noun }.
# $stated is the size that the author asked for.
counting-picture-more = A crowd of { $stated } is too small for these chances, so picture { $count } { $noun }.
# $prior is "15%" or "1 in 500".
counting-split = The starting chance is { $prior }, so { $size } of them go in the row { NAME($group) }.
counting-split-verb = The starting chance is { $prior }, so { $size } of them { COUNTED($group, $size) }.
counting-method = Now count how many in each group fit the evidence.
counting-method-in-turn = Now take the clues in turn, and each time keep only those that fit.

# A formula follows each of these. $seen is a run of results, such as 3 heads in 5 tosses.
counting-run =
    To get the chance that { $seen }, multiply the chances of the separate tries.
    For the group { NAME($group) }:
counting-run-in-any-order =
    To get the chance that { $seen }, multiply the chances of the separate tries, and then multiply
    by the { $orders } orders that they could come in. For the group { NAME($group) }:

counting-table-caption = How many fit the evidence
counting-table-caption-in-turn = How many are left after each clue
# Heads the column of counts, beside that of the shares.
counting-table-kept = which is
counting-table-all = all
# Names the row that gives one group's share of each column.
counting-table-share = { NAME($group) } ÷ all
counting-table-exact = <small>× { $rate }</small> = { $kept }
counting-table-rounded = <small>× { $rate }</small> ≈ { $kept }

## $kept fit the evidence, and $both of those are on the side that is asked about. A "verb" is what
## the author says follows a count, such as "test positive" or "have the virus".

counting-conclusion-labels =
    In all, { $kept } { $noun } fit the evidence, and in { $both } of them { STATEMENT($asked) }.
counting-conclusion-seen-verb =
    In all, { $kept } { $noun } { COUNTED($seen, $kept) }, and in { $both } of them { STATEMENT($asked) }.
counting-conclusion-asked-verb =
    Of the { $kept } { $noun } that fit the evidence, { $both } { COUNTED($asked, $both) }.
counting-conclusion-verbs =
    Of the { $kept } { $noun } that { COUNTED($seen, $kept) }, { $both } { COUNTED($asked, $both) }.
# For counts such as 0, 1 and 0.4.
counting-conclusion-bare = In all, the evidence leaves { $kept }, with { $both } in the group { NAME($asked) }.
# $subject is the case in the story, such as "Jones" or "our Vermeer".
counting-subject = { CAPITAL($subject) } is one of these { $kept }.

## Notes on a count.

counting-pooled = The row { NAME($group) } pools several possibilities, each at its own rate.
counting-shifted =
    What came earlier has changed the chance that { $seen }. By itself, it would be { $alone } in the
    group { NAME($group) }.
counting-decimals = A crowd of { $count } is too small for whole numbers, so these are averages over many such crowds.
counting-rounding-harmless = The counts are rounded.
# $sum is "43 of 129 ≈ 33%".
counting-rounding-shifts = The counts are rounded, and give { $sum }. Without rounding, the chance is { $true }.

## The idea of counting, which `assumes: [counting]` folds away.

counting-why = Counting works because the case in front of us could be any of those that fit.
counting-terms =
    The share that we start with, { $prior }, is called the <em>prior</em>. The rates in the table are
    <em>likelihoods</em>, and the share that we end with is the <em>posterior</em>.

## The section `tree`.

counting-tree-title = As a tree
counting-tree-method = Split the crowd by what is true, and then by the evidence. Multiply along each branch.
counting-two-way = The same in a two-way table
# With three rows or more, for which some languages have another name.
counting-two-way-many = The same in a two-way table

## Labels in figures.

counting-crowd = { $count } { $noun }
counting-named-count = { NAME($name) }: { $count }
counting-counted = { $count } { COUNTED($name, $count) }
counting-branch = { NAME($result) } ({ $rate })
# $group and $fit are each one of the two counts above: "5 have a cold (4 sneeze)".
counting-icons-group = { $group } ({ $fit })
counting-icons-keep = Keep only the { $count } that fit
counting-icons-scale = one dot stands for { $count }
counting-icons-scale-rare = one dot stands for { $count }; a smaller group still gets one

## Captions and text alternatives.

counting-tree-caption = Gather the branches that fit the evidence, and ignore the rest.
counting-tree-alt = A tree divides the crowd by what is true, and then by the evidence.
counting-icons-caption-crowd = Before this evidence, ours could be any of these.
counting-icons-caption-groups = The strong colour marks those where { STATEMENT($seen) }.
counting-icons-caption-both = The evidence rules out the faded ones. Ours is one of the rest.
counting-icons-caption-kept = Of all { $count } { $noun }, so few fit the evidence that only they are drawn.
counting-icons-alt = The crowd is drawn as rows of small marks.
counting-alt-size = { NAME($group) }: { $size }.
counting-alt-part = { NAME($group) }: { $size }, of which { $rate } fit, which is { $kept }.
counting-alt-answer = The answer is { $sum }.
