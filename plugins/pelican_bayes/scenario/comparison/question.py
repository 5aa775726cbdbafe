"""What a comparison asks."""

import re
from collections.abc import Mapping
from fractions import Fraction

from pelican_bayes.inference.comparison.model import Best, Difference, Replay, Which
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.scenario.estimates.estimate import EstimateVariant
from pelican_bayes.scenario.estimates.scale import Scale
from pelican_bayes.scenario.mistakes import Mistake, quoted
from pelican_bayes.scenario.questions import question_words, typed_question
from pelican_bayes.scenario.schema import Problem
from pelican_bayes.scenario.syntax.amounts import range_ends
from pelican_bayes.scenario.syntax.comparisons import COMPARING, comparison
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.readings import words_of
from pelican_bayes.scenario.syntax.values import keyword

Things = Mapping[str, EstimateVariant]
_POINTS = re.compile(r" ?(?:% ?|percentage |percent )?(?:points?|pp)\b")


def read_question(spec: Problem, things: Things) -> Best | Which | Difference | Replay:
    if not spec.question:
        return Best(next(iter(things)))
    typed = typed_question(spec.question)
    text, about = Text(", ".join(typed), typed[0].place), spec.question.about
    if about and keyword(about) == "difference":
        _refuse_double(about, {*things, *spec.evidence})
        return Difference(_difference(text, things))
    if about and about in spec.evidence:
        return _replay(about, text, things)
    if not about and keyword(text) == "which":
        _refuse_double(text, {*things})
        if question_words(spec.question):
            message = '"which" takes no words of its own. Give each thing a "label" instead.'
            raise Mistake(message, text.place)
        return Which()
    if not about and text in things:
        return Best(str(text))
    whole = f"{about}: {text}" if about else text
    message = f"cannot read {quoted(whole)} as a question about a comparison. {_forms(things)}"
    raise Mistake(message, (about or text).place)


def _forms(things: Things) -> str:
    first, gap = next(iter(things)), "1%" if _scale(things).is_share else "1"
    return (
        f'Write "question: {first}" for the chance that it is the best, "question: which", '
        f'"question: {{difference: above {gap}}}", or, for two pieces that are "not yet", '
        '"question: {home: above away}" with their ids.'
    )


def _scale(things: Things) -> Scale:
    return next(iter(things.values())).scale


def _refuse_double(word: Text, ids: set[str]) -> None:
    if word in ids:
        message = f"{quoted(word)} could be one of your ids, or the keyword. Change that id."
        raise Mistake(message, word.place)


def _difference(text: Text, things: Things) -> Claim:
    if len(things) > 2:
        message = "a difference is between two things. Compare only two, or ask which is the best."
        raise Mistake(message, text.place)
    scale = _scale(things)

    def read(words: str) -> Fraction:
        size = Text(re.sub("^[-+] ?", "", words), text.place)
        scale.refuse_bare_one(size)
        return scale.read(size) * (-1 if words.startswith("-") else 1)

    words = _POINTS.sub("%", words_of(text)) if scale.is_share else words_of(text)
    if side := comparison(words):
        end = read(side.end)
        return Claim(end, None, side.closed) if side.above else Claim(None, end, side.closed)
    if not (match := re.fullmatch("between (.+) and (.+)", words)):
        gap = "1%" if scale.is_share else "1"
        raise Mistake(
            f'cannot read {quoted(text)} as a question about the difference. Write "above {gap}", '
            f'"below {gap}" or "between -{gap} and {gap}".',
            text.place,
        )
    low, high = map(read, range_ends(match[1], match[2], text, scale.typed_unit, scale.is_share))
    if low >= high:
        raise Mistake("give the lower end first, and then a higher one.", text.place)
    return Claim(low, high)


def _replay(first: Text, text: Text, things: Things) -> Replay:
    pieces = {id: data for thing in things.values() for id, data in thing.model.evidence.items()}
    match = re.fullmatch(f"(?i)({COMPARING}|exactly|equal to) (.+)", " ".join(text.split()))
    if not match or match[2] not in pieces or match[2] == first:
        raise Mistake(
            f'here a result is compared with another that is "not yet", as in "{{{first}: above '
            f'away}}" with its id. Its own forecast is in the names under '
            f"evidence.{first}.forecast.",
            text.place,
        )
    second = match[2]
    if re.fullmatch(r"[-+]?[\d.,]+%?", second):
        message = f"{quoted(second)} could be one of your ids, or a number. Change that id."
        raise Mistake(message, text.place)
    for id in (first, second):
        if pieces[id].trials:
            raise Mistake(
                f'{quoted(id)} has been observed, and only results that are "not yet" can be '
                f"compared. {_forms(things)}",
                first.place,
            )
    side = comparison(f"{match[1].lower()} 0")
    if not side and _scale(things).kind == "measurement":
        message = 'two readings have no chance of being exactly the same. Ask "above" or "below".'
        raise Mistake(message, text.place)
    if not side:
        return Replay(str(first), "exactly", second)
    if side.closed:
        return Replay(str(first), "at least" if side.above else "at most", second)
    return Replay(str(first), "above" if side.above else "below", second)
