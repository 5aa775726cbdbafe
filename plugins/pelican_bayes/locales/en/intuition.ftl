## The section `guess`.

intuition-guess = Guess before you read on
intuition-guess-check = Check my guess
intuition-guess-right = Your guess was right.
intuition-guess-high = Your guess was too high.
intuition-guess-low = Your guess was too low.
intuition-guess-wrong = Your guess was not the likeliest.
intuition-guess-began = That was the likeliest before the evidence, but it is not now.
intuition-guess-fits = That one fits the evidence best, but it was too unlikely to begin with.
# One of the messages slip-… follows, and says what that number is.
intuition-guess-slip = Were you thinking of { $value }?
intuition-guess-show = Show the answer
intuition-guess-solution = The right choice is “{ $choice }”.
intuition-choice-top = { $low } or more
intuition-choice-between = { $low } to { $high }
intuition-choice-bottom = Under { $high }
intuition-choice-hypothesis = { CAPITAL(STATEMENT($group)) }
intuition-mark-prior = <small>before</small> { $chance }
intuition-mark-lure = <small>tempting</small> { $chance }
intuition-mark-threshold = <small>to act</small> { $chance }
intuition-mark-answer = <small>the answer</small> { $chance }

## The section `intuition`. $lure is the wrong answer that tempts.

intuition-title = Why not { $lure }?

intuition-reversed = The { $lure } answers the reverse question: <em>if</em> { $asked }, what is the chance that { $seen }?
intuition-reversed-with-verbs = The { $lure } answers the reverse question: of those that { COUNTED($asked, 2) }, how many { COUNTED($seen, 2) }?
# $both fit the evidence and the question, $size fit the question, and $kept fit the evidence.
intuition-same-part = That takes { $both } out of { $size }. Our question takes the same { $both } out of the { $kept } that fit the evidence.
intuition-outnumbered = Here a smaller share of a bigger group wins: { $rate } of { $size } is more than { $other_rate } of { $other_size }.

intuition-rival_reversed =
    <em>If</em> { $rival }, the chance that { $seen } is { $rate }.
    It is tempting to turn that round, and take what is left, { $lure }, for our answer.
    But that forgets how likely each side was to begin with.
intuition-rival-count = Among { $size } { $noun }, that rate still gives { ABOUT($kept) }, against { ABOUT($both) } for { NAME($asked) }.

intuition-even =
    { CAPITAL(SPELLED($left)) } possibilities are left, and they began level, so it is tempting to say { $asked } in { $left }.
    But they are level no longer. The chance of what we saw is { $high } for { NAME($best) }, and only { $low } for { NAME($worst) }.

# $rate and $other_rate say how well the question's side, and the other, fit the evidence.
intuition-prior_forgotten =
    It is tempting to weigh only the evidence, { $rate } against { $other_rate }, and answer { $rate } ÷ ({ $rate } + { $other_rate }), which is { ABOUT($lure) }.
    That would be right if the two sides had begun level, but they began at { $prior } and { $other_prior }.

intuition-averaged =
    By itself, one clue gives { $first } and the other { $second }, so it is tempting to go halfway, to { $lure }.
    But both are above the { $prior } that we began with. Each pushes the chance up, and the second starts where the first left off.
intuition-unmoved =
    Either clue by itself gives { $lure }, so the second can seem to add nothing.
    But it starts from there, and not from { $prior }, and it pushes the chance up again.

## Where the author asks for the section, and no one wrong answer tempts.

intuition-start-title = The start matters too
intuition-start = The answer depends on where the chance starts, as well as on the evidence. Here it starts at { $prior }, and ends at { $answer }.
