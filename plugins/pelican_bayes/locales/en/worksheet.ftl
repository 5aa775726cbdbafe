## Headings. $title is the author's, and $titles a list of them.

worksheet-title = { $titles }
worksheet-title-key = { $titles }: answer key
worksheet-scenario = { $title }
# One of several scenarios.
worksheet-scenario-numbered = { $number }. { $title }
worksheet-version = Version { $number }
# $blank is a line to write on.
worksheet-name = Name { $blank }
worksheet-key = Answer key
worksheet-spare = Room for working
worksheet-number = { $number }.

## The questions round the working.

worksheet-guess = Before you work it out, write down a guess.
worksheet-any-guess = any guess
worksheet-act = Suppose that we act only if the chance is at least { $threshold }. Is it?
worksheet-act-named = Suppose that { STATEMENT($action) } only if the chance is at least { $threshold }. Is it?
worksheet-yes = Yes
worksheet-no = No
worksheet-mistake = A friend says that the answer is { $value }. What has your friend got wrong?

## The key.

worksheet-overview = The final answers
worksheet-overview-question = Question { $number }
