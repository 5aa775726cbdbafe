"""The wrong answers that known mistakes give, in a problem with hypotheses."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import compress

from pelican_bayes.inference.belief import Belief, Column
from pelican_bayes.inference.solution import probability
from pelican_bayes.inference.values import tied_for_most
from pelican_bayes.report.hypotheses.report import MOST_IN_TURN, HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group, Inline, negated_last
from pelican_bayes.topics.causes.columns import Clue, clues_of
from pelican_bayes.topics.causes.witnesses import as_separate

from .answer import Slip


def slips_of(report: HypothesesReport) -> Iterator[Slip]:
    """The commonest first. Some may equal the answer, or each other."""
    # With "which", the name of the side that is asked about is half of the answer.
    named = not report.asks_which
    yield from _reversed(report, named)
    if report.observed:
        yield Slip(name="prior_alone", value=report.prior, feedback=report.say("slip-prior-alone"))
    yield from _prior_ignored(report)
    yield from _separate(report)
    yield from _undivided(report, named)
    yield from _misread(report, named)
    yield from _unfinished(report)
    if named and not report.predicted:
        yield from _clue_reversed(report)


def from_level(report: HypothesesReport) -> Fraction:
    """The answer if the hypotheses had begun level or, for an unseen event, its two sides."""
    model, solution = report.model, report.variant.solution
    if report.groups.asks_about_event and not report.predicted:
        return solution.posterior_from(Fraction(1, 2))
    level = Belief.prior(model, solution.prior.arithmetic, model.events.values())
    return probability(level.after(model.evidence), model.asked)


def among_survivors(report: HypothesesReport) -> Fraction:
    """The answer if the evidence did no more than rule some hypotheses out."""
    left = [one for one in report.ranked if one.posterior.value]
    asked = [one for one in left if one.group.worlds <= report.model.asked]
    top, bottom = (sum((x.prior.rational for x in some), Fraction()) for some in (asked, left))
    return top / bottom


def best_fitting(report: HypothesesReport) -> list[Group]:
    """The hypotheses under which the evidence is likeliest, of those that were possible."""
    possible = [one for one in report.ranked if one.prior.value]
    return tied_for_most({x.group: x.posterior.rational / x.prior.rational for x in possible})


def _joint(report: HypothesesReport) -> Fraction | None:
    """The chance of the question and all the evidence together, if that is known."""
    if not report.observed or any(piece.relative for piece in report.observed):
        return None
    prior = report.variant.solution.prior
    seen = reduce(Column.times, (prior.likelihood(piece.evidence) for piece in report.observed))
    return Fraction(prior.update(seen).total(report.model.asked), prior.total() * seen.certainty)


def _in_words(report: HypothesesReport, named: bool) -> dict[str, Inline | Sequence[Inline]]:
    """Empty if the side must not be named, or there are too many clues to list."""
    seen = negated_last(piece.seen for piece in report.observed)
    fits = named and len(seen) <= MOST_IN_TURN
    return {"seen": seen, "asked": report.groups.sides[0]} if fits else {}


def _reversed(report: HypothesesReport, named: bool) -> Iterator[Slip]:
    if report.predicted or not report.prior.value or (joint := _joint(report)) is None:
        return
    words = _in_words(report, named)
    feedback = report.say("slip-reversed" if words else "slip-reversed-unnamed", **words)
    yield Slip(name="reversed", value=Number(joint / report.prior.rational), feedback=feedback)


def _clue_reversed(report: HypothesesReport) -> Iterator[Slip]:
    """One clue's own rate, and what its rate on the other side leaves."""
    asked, rival = sides = report.groups.sides
    if len(report.observed) > MOST_IN_TURN or not 0 < report.prior.value < 1:
        return
    for piece in report.observed:
        if piece.relative or not piece.stands_alone:
            continue
        rate, other = Clue(piece, piece.observed, piece.seen).rates(report, sides)
        feedback = report.say("slip-reversed", seen=[piece.seen], asked=asked)
        yield Slip(name="reversed", value=Number(rate), feedback=feedback)
        if len(report.observed) == piece.trials == 1 and not (rival.vague or piece.has_outcomes):
            unseen = piece.fails if piece.hits else piece.happens
            feedback = report.say("slip-rival-reversed", unseen=unseen, rival=rival)
            yield Slip(name="reversed", value=Number(1 - other), feedback=feedback)


def _prior_ignored(report: HypothesesReport) -> Iterator[Slip]:
    # Evidence that is stated as a posterior has the prior built in.
    if any(piece.spec.posterior for piece in report.observed) or not 0 < report.prior.value < 1:
        return
    if report.observed or report.predicted:
        feedback = report.say("slip-prior-ignored")
        yield Slip(name="prior_ignored", value=Number(from_level(report)), feedback=feedback)


def _separate(report: HypothesesReport) -> Iterator[Slip]:
    if not report.unseen or report.predicted or not all(p.stands_alone for p in report.observed):
        return
    clues = list(clues_of(report))
    causes = [e for clue in clues for e in report.with_causes(c.id for c in clue.piece.causes)]
    shared = [e for e in report.unseen if causes.count(e) > 1 and e.id not in report.question]
    if not shared:
        return
    feedback = report.say("slip-separate", cause=shared[-1].name)
    several = report.observed if len(report.observed) > 1 else ()
    alone = {chance.value for piece in several if (chance := piece["alone"])}
    # A pupil may keep the hypotheses apart, or count the question's two sides.
    for rows in dict.fromkeys((report.groups.finest, report.groups.sides)):
        kept = as_separate(report, clues, rows).levels[-1]
        asked = compress(kept, (row.worlds <= report.model.asked for row in rows))
        value = sum(asked, Fraction()) / sum(kept)
        # Then it is likelier that the other clues were left out.
        if value not in alone:
            yield Slip(name="separate", value=Number(value), feedback=feedback)


def _undivided(report: HypothesesReport, named: bool) -> Iterator[Slip]:
    if (joint := _joint(report)) is not None:
        words = _in_words(report, named)
        feedback = report.say("slip-undivided" if words else "slip-undivided-unnamed", **words)
        yield Slip(name="undivided", value=Number(joint), feedback=feedback)
        return
    factor = report.number("bayes_factor") if report.observed else None
    if factor and not factor.infinite and (product := report.prior.rational * factor.rational) < 1:
        yield Slip(name="undivided", value=Number(product), feedback=report.say("slip-factor"))


def _misread(report: HypothesesReport, named: bool) -> Iterator[Slip]:
    """The right sums, with the wrong number taken from them."""
    answer, rival = report.posterior.rational, report.groups.sides[1]
    id = "slip-complement" if named and not rival.vague else "slip-complement-unnamed"
    yield Slip(name="complement", value=Number(1 - answer), feedback=report.say(id, rival=rival))
    if answer < 1 - answer:
        odds = Number(answer / (1 - answer))
        yield Slip(name="odds", value=odds, feedback=report.say("slip-odds"))


def _unfinished(report: HypothesesReport) -> Iterator[Slip]:
    say, pieces = report.say, report.observed
    if report.predicted:
        for leader in report.leaders[:MOST_IN_TURN]:
            if value := report.answer_given(leader.group.worlds):
                feedback = say("slip-assumed", group=leader.group)
                yield Slip(name="unfinished", value=value, feedback=feedback)
    struck = any(one.prior.value and not one.posterior.value for one in report.ranked)
    if struck and not report.groups.asks_about_event:
        value = Number(among_survivors(report))
        yield Slip(name="unfinished", value=value, feedback=say("slip-survivors"))
    for piece in pieces if 1 < len(pieces) <= MOST_IN_TURN else ():
        if alone := piece["alone"]:
            feedback = say("slip-one-clue", seen=piece.seen)
            yield Slip(name="unfinished", value=alone, feedback=feedback)
