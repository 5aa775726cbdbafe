"""`observed`: what happened."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeGuard

from pelican_bayes.inference.variables import NO, NOT_YET, YES, Observation

from . import limits
from .mistakes import Mistake, Place, quoted
from .syntax.document import Entries, Items, Node, Text
from .syntax.ids import known, split
from .syntax.lists import phrases
from .syntax.notation import notation_of
from .syntax.numerals import NotANumberError, NumberError
from .syntax.quantities import PERCENT, SHARE, count, probability, read_quantity
from .syntax.readings import one_reading, words_of
from .syntax.values import RESULTS, TEST_RESULTS, keyword, single


def is_awaited(node: Node | None) -> TypeGuard[Text]:
    return isinstance(node, Text) and keyword(node) in ("not_yet", "pending")


def yes_or_no(node: Node, is_test: bool, most: int = limits.REPEATS) -> Observation:
    advice = "Write yes, no, not yet, or repeats like 3 of 10; for a test, positive or negative."
    if isinstance(node, Items):
        return _in_all([yes_or_no(one, is_test, most) for one in results(node)], most, node.place)
    if not isinstance(node, Text):
        raise Mistake(f"this event happens or does not, so it takes no tally. {advice}", node.place)
    word = keyword(node)
    if word in TEST_RESULTS and not is_test:
        raise Mistake(
            f'"{word}" is only for a test stated with "detects" or with its two rates. '
            "Write yes if the event in the label happened, and no if it did not.",
            node.place,
        )
    if word in RESULTS:
        return YES if RESULTS[word] else NO
    if is_awaited(node):
        return NOT_YET
    try:
        if len(node) > limits.NUMBER_LENGTH:
            raise NotANumberError
        (yes, trials), _ = one_reading(_yeses_and_trials, words_of(node), notation_of(node))
    except NotANumberError:
        raise Mistake(f"cannot read {quoted(node)} as a result. {advice}", node.place) from None
    except NumberError as error:
        raise Mistake(f"cannot use {quoted(node)}: {error}", node.place) from None
    if yes > trials:
        message = f"{yes} is more than the {trials} repeats. Put the smaller number first."
        raise Mistake(message, node.place)
    _check_trials(trials, most, node.place)
    return Observation((yes, trials - yes))


def _yeses_and_trials(words: str) -> tuple[int, int]:
    if not (share := SHARE.fullmatch(words)):
        if PERCENT.fullmatch(words):
            raise NumberError(f'say how many were tried, as in "{words} of 1000".')
        raise NotANumberError
    trials = int(count(share[2]))
    yes = _share_of(share[1], trials) if PERCENT.fullmatch(share[1]) else int(count(share[1]))
    return yes, trials


def results(node: Items) -> tuple[Text, ...]:
    """Those in a list of tries, where 1 and 0 may stand for yes and no."""
    if all(item in ("1", "0") for item in node):
        return tuple(Text("yes" if item == "1" else "no", item.place) for item in node)
    return phrases(node)


def _in_all(tries: Sequence[Observation], most: int, place: Place) -> Observation:
    if NOT_YET in tries:
        raise Mistake("give a result that is still to come an entry of its own.", place)
    _check_trials(sum(one.trials for one in tries), most, place)
    return Observation((sum(one.yes for one in tries), sum(one.no for one in tries)))


def _share_of(percentage: str, trials: int) -> int:
    """As in "52% of 1,000"."""
    part = probability(percentage) * trials
    if part.denominator > 1:
        raise NumberError(
            f'that is no whole number. Give the count, as in "{round(part)} of {trials}".'
        )
    return int(part)


def among(node: Node, outcomes: Sequence[str]) -> Observation:
    """One outcome, a list of draws in order, or a tally."""
    times: Counter[str] = Counter()
    if isinstance(node, Entries):
        for id, typed in node.items():
            if (number := read_quantity(single(typed), "count")).ranged:
                raise Mistake("give the number of times that it came up, not a range.", typed.place)
            times[known(id, outcomes, "outcome")] = int(number.value)
    elif is_awaited(node) and keyword(node) not in map(keyword, outcomes):
        return Observation((0,) * len(outcomes))
    else:
        draws = split(map(single, node) if isinstance(node, Items) else [node], outcomes)
        times.update(known(id, outcomes, "outcome", also=["not yet"]) for id in draws)
    _check_trials(times.total(), limits.REPEATS, node.place)
    ordered = times.total() > 1 and not isinstance(node, Entries)
    return Observation(tuple(times[id] for id in outcomes), ordered)


def _check_trials(trials: int, most: int, place: Place) -> None:
    if trials > most:
        raise Mistake(f"that is more than the limit of {most:,} repeats.", place)
    if not trials:
        raise Mistake('there are no repeats here. Write "not yet" instead.', place)
