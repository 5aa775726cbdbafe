## What a wrong answer suggests. None gives the right one away.

slip-prior-alone = That is the chance before the evidence.

# $seen is a list of what was observed. $asked is the question's side, and $rival the other.
slip-reversed = That is the chance that { $seen } <em>if</em> { $asked }. The question is the other way round.
slip-reversed-unnamed = That is the chance of the evidence <em>if</em> a possibility is true. The question is the other way round.
# $unseen is the result that did not come.
slip-rival-reversed = That is the chance that { $unseen } <em>if</em> { $rival }. The question starts from what was seen.
slip-prior-ignored = That would be right if the possibilities had been equally likely to begin with, but they were not.
# $cause is the name of an unseen event.
slip-separate = That treats the clues as separate, but they have a cause in common: “{ $cause }”.
slip-undivided = That is the chance that { $asked } <em>and</em> that { $seen }, out of all cases. Only the cases that fit the evidence count now.
slip-undivided-unnamed = That is a share of all cases. Only the cases that fit the evidence count now.
slip-factor = That multiplies the chance by the strength of the evidence. It is the odds that are multiplied.
slip-complement = That is the chance that { $rival }. The question asks for the other side.
slip-complement-unnamed = That is the chance of the opposite of what is asked.
slip-odds = Those are the odds: one side divided by the other. For a chance, divide by both sides together.
slip-assumed = That would be right if we knew that { $group }, but we do not.
slip-survivors = That only crosses out what is impossible. The possibilities that are left do not fit the evidence equally well.
slip-one-clue = That is the chance if we know only that { $seen }. There is more evidence.
