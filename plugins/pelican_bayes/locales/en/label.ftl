## Stand-ins where the author gives no label. Each is a clause that can follow "the chance that".
## $name is the id, or the author's `short`.

label-hypothesis = it is ‘{ $name }’
label-happens = ‘{ $name }’ occurs
label-does-not-happen = ‘{ $name }’ does not occur
label-positive = the ‘{ $name }’ result is positive
label-negative = the ‘{ $name }’ result is negative
label-only-test-negative = the result is negative
label-opposite = it is not true that { $label }
label-outcome = ‘{ $event }’ is ‘{ $name }’
label-otherwise = it comes out differently
label-what-if = we take the ‘{ $name }’ variant
# The crowd, where the author names none.
label-cases = cases

## Short names, for figures and tables.

# A label with no statement, where it has to serve as a name in a table or a figure.
label-alone = { $label }
label-short-only-positive = positive
label-short-only-negative = negative
label-short-positive = { $name } positive
label-short-negative = { $name } negative
label-short-does-not-happen = { $name } (no)
label-short-otherwise = otherwise

## Repeats.

label-repeats-all =
    { $tries ->
        [2] { $label } both times
       *[other] { $label } all { $tries } times
    }
label-repeats =
    { $hits ->
        [1] { $label } once out of { $tries } times
       *[other] { $label } { $hits } times out of { $tries }
    }
label-short-repeats = { $name }, { $hits } of { $tries }
# $results is a list of the next message.
label-tally = the results are { $results }
label-times =
    { $times ->
        [1] “{ $name }” once
       *[other] “{ $name }” { $times } times
    }
label-short-times = { $times } × { $name }

## Several hypotheses or events taken together.

label-all = { $labels }
label-any = { EITHER($labels) }
label-any-of-many = one of the { $count } hypotheses asked about is true
label-any-of-run = one of the hypotheses from ‘{ $first }’ to ‘{ $last }’ is true
label-others = one of the other possibilities is true
label-short-any-of-many = any of these
label-short-any-of-run = { $first } to { $last }
label-short-others = others

## What each input means, in the table of inputs and the panel.

label-input-prior = Chance that { $given }, before any evidence
label-input-count = Number of cases where { $given }
label-input-joint = Share of all cases where { $given } and { $event }
label-input-rate = Chance that { $event }, if { $given }
label-input-own_prior = Chance that { $event }, before any evidence
label-input-sensitivity = Chance that { $event }, if { $given } (sensitivity)
label-input-false_negative_rate = Chance that { $opposite }, if { $given } (false negative rate)
label-input-false_positive_rate = Chance that { $event }, if { $given } (false positive rate)
label-input-specificity = Chance that { $opposite }, if { $given } (specificity)
label-input-lr_positive = Likelihood ratio when { $event }
label-input-lr_negative = Likelihood ratio when { $opposite }
label-input-overall = Overall chance that { $event }
label-input-bayes_factor = Factor for the case that { $given }, when { $event }
label-input-posterior = Chance that { $given }, knowing only that { $event }

## The answer in one sentence.

label-answer-chance = The chance that { $label } is { $chance }.
label-answer-which = It is most probable that { $label }, with a chance of { $chance }.
label-answer-tied = There is a tie for first place. The chance that { $label } is { $chance }.
