"""A question about how a piece that is still to come will turn out."""

import re
from collections.abc import Mapping
from fractions import Fraction

from pelican_bayes.inference.estimation.likelihoods import Binomial, Gaussian, Likelihood
from pelican_bayes.inference.estimation.model import Claim, ResultClaim
from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, quoted
from pelican_bayes.scenario.syntax.amounts import range_ends, read_amount
from pelican_bayes.scenario.syntax.comparisons import comparison
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.ids import known
from pelican_bayes.scenario.syntax.numerals import SCALES
from pelican_bayes.scenario.syntax.quantities import PERCENT, counted
from pelican_bayes.scenario.syntax.readings import words_of

from .scale import Scale, exactly

# As in "20 voters", but not "20 million" or "20 or more".
_NOUN = rf"(?<=\d) (?!(?:{'|'.join(SCALES)}|dozen|percent|cent|[kmb]n?)s?\b)[^\W\d_]+$"


def read_result_claim(
    id: Text, text: Text, evidence: Mapping[str, Likelihood], scale: Scale
) -> ResultClaim:
    data = evidence[known(id, evidence, "piece of evidence")]
    if data.trials:
        message = f'{quoted(id)} has been observed. Only a piece with "observed: not yet" can be'
        raise Mistake(f"{message} forecast.", id.place)

    def read(words: str) -> Fraction:
        end = Text(words, text.place)
        return scale.read(end) if isinstance(data, Gaussian) else _count(end, id, data, scale)

    words = words_of(text)
    if side := comparison(words):
        end = read(side.end)
        claim = Claim(end, None, side.closed) if side.above else Claim(None, end, side.closed)
    elif match := re.fullmatch("exactly (.+)", words):
        if isinstance(data, Gaussian):
            message = "a reading has no chance of being exactly one number. Ask about a range, as"
            raise Mistake(f'{message} in "{id}: between 2 and 8".', text.place)
        if (end := read(match[1])).denominator != 1:
            raise Mistake("a count is a whole number.", text.place)
        claim = Claim(end, end, closed=True)
    elif match := re.fullmatch("between (.+) and (.+)|(?:from )?(.+) to (.+)", words):
        ends = range_ends(match[1] or match[3], match[2] or match[4], text, scale.typed_unit, False)
        low, high = map(read, ends)
        if low >= high:
            raise Mistake("give the lower end first, and then a higher one.", text.place)
        claim = Claim(low, high, closed=not match[1])
        if match[1] and not isinstance(data, Gaussian) and low // 1 + 1 >= high:
            message = '"between" leaves out its ends, so no count is left. To include them, write'
            raise Mistake(f'{message} "from {match[1]} to {match[2]}".', text.place)
    else:
        raise Mistake(
            f'cannot read {quoted(text)} as a question about {quoted(id)}. Write "at least 2", '
            '"at most 8", "above 2", "below 8", "exactly 3" or "from 2 to 8".',
            text.place,
        )
    return ResultClaim(id, claim)


def _count(text: Text, id: Text, data: Likelihood, scale: Scale) -> Fraction:
    """A count, or a line between two, as in "above 2.5". Of tries, also a percentage."""
    tries = data.planned if isinstance(data, Binomial) else None
    advice = "Write a count, like 20."
    if len(text) <= limits.NUMBER_LENGTH:
        text = Text(re.sub(_NOUN, "", re.sub(" (?:of|in) the next ", " of ", text)), text.place)
        if tries and PERCENT.fullmatch(text):
            return tries * exactly(text, "probability")
        if tries and (both := counted(Text(re.sub(" in | ?/ ?", " of ", text), text.place))):
            if both[1] != tries:
                message = f'{quoted(id)} has "tries: {tries}". Change that, or give only the count.'
                raise Mistake(message, text.place)
            text = Text(str(both[0]), text.place)
    count = read_amount(text, "money", None if tries else scale.typed_unit, advice).value
    if not 0 <= count <= limits.COUNT:
        raise Mistake(f"a count is from 0 up to the limit of {limits.COUNT:,}.", text.place)
    if tries and 0 < count < 1:
        message = f"{quoted(text)} is no count. For a share of the tries, write a percentage."
        raise Mistake(message, text.place)
    if tries and count > tries:
        message = f'that is more than the "tries" of {quoted(id)}, which are {tries:,}.'
        raise Mistake(f"{message} Say there how many tries are to come.", text.place)
    return count
