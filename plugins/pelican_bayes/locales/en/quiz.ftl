## Names, for the teacher. $name is a scenario's title, or the name of one of its exercises.

quiz-version = { $name }, version { $number }
quiz-exercise = Exercise: { STATEMENT($label) }

## How to give the answer. $number is an example, and $example the same with its unit.

quiz-give-chance = Give your answer as a percentage, to { SPELLED($digits) } significant figures or more.
quiz-give-amount = Give your answer to { SPELLED($digits) } significant figures or more, with no thousands separator.
quiz-type-plain = Type only the number, as in { $number }.
quiz-type-unit = Type only the number: for { $example }, type { $number }.
quiz-scale = The box keeps too few decimal places for this answer, so multiply your number by { $factor } before you type it.

## Feedback.

# One of the messages slip-… follows.
quiz-slip = Did you get { $value }?
quiz-decimal = That is the answer as a decimal. Multiply it by 100 to get a percentage.
quiz-wrong = Check your working, and how you typed the answer.
quiz-answer = <strong>The answer is { ABOUT($value) }.</strong>
