## The box in which a reader answers an exercise.

practice-label = Your answer
practice-check = Check
practice-step = Show a step

practice-reply-right = <strong>Right.</strong>
practice-reply-rough = <strong>Nearly.</strong> That is right, but too roughly rounded. Give more digits.
practice-reply-close = <strong>Close.</strong> Round only at the end, and to the nearest.
# One of the messages slip-… follows.
practice-reply-slip = <strong>Not yet.</strong>
practice-reply-wrong = <strong>Not yet.</strong> Try again, or look at a step.
practice-reply-percent = If that is a percentage, add the % sign.
practice-reply-unread-chance = Type one chance, such as 25% or 1/4.
practice-reply-unread-amount = Type one number.

## The section `practice`.

practice-title = Practice
practice-made-up = The numbers here are made up, for practice.
practice-another = New numbers
