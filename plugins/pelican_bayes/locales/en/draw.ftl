## Drawing cases at random, in the panel. "Draw" as from a hat.

# A button. $count is 1, 10, or enough to settle the answer.
draw-button = Draw { $count }
