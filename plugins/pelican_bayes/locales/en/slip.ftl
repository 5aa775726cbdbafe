## What a wrong answer suggests. None gives the right one away.

slip-prior-alone = That is the chance before the evidence.
