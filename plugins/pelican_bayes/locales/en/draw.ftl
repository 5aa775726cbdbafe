## Drawing cases at random, in the panel. "Draw" as from a hat.

# A button. $count is 1, 10, or enough to settle the answer.
draw-button = Draw { $count }

## With hypotheses. The script fills the numbers, so no plural can be chosen by them.

# $noun is the author's word for the crowd: "students".
draw-lead = Draw { $noun } at random.
draw-sifted = Any that fit the evidence are kept, as large dots.
# $name is the short name of its column.
draw-last-kept = This one: { $name }. It is kept.
draw-last-missed = This one: { $name }. It does not fit.
draw-counts = Drawn: { $drawn }. Kept: { $kept }.
# "50 of 301 ≈ 16.6%" follows.
draw-share = Of those kept, the share in which { $asked }:
draw-answer = In the long run, it is { $answer }.
draw-earlier = Cases that an earlier clue rules out are not shown.
draw-latest = Only the latest dots are shown.

## For an estimate, whose value is hidden. $label is a noun: "the share of water".

draw-hidden-title = Play: find a hidden value
draw-hidden-intro = We have picked a secret value for { $label }, at random from the starting curve. Draw some results and watch the curve close in on it.
draw-hidden-reveal = Reveal it
draw-hidden-again = Hide another
draw-hidden-none = No results yet.
draw-hidden-tries = How many times { $event }: { $hits } of { $tries }.
draw-hidden-yeses = How many tries gave a yes: { $hits } of { $tries }.
# $latest is up to three numbers.
draw-hidden-results = Results so far: { $count }. The latest: { $latest }.
draw-hidden-caught = The upright line shows the secret value, <strong>{ $value }</strong>. The interval caught it.
draw-hidden-missed = The upright line shows the secret value, <strong>{ $value }</strong>. The interval missed it: it only promises to be right { $level } of the time.
