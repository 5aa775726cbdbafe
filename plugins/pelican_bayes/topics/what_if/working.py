"""How a variant's answer is reached: in one small table, and as an exercise's steps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pelican_bayes.report.hypotheses.groups import MOST_GROUPS
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import OddsVector
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Inline, Message, Tinted, Worked, name_of
from pelican_bayes.topics.blocks import Block, Box, Branch, Paragraph, Table, Tree
from pelican_bayes.topics.causes.finding import Explanations, counts_through
from pelican_bayes.topics.causes.tables import count_tables
from pelican_bayes.topics.counting.finding import Tally
from pelican_bayes.topics.exercise.exercise import Step
from pelican_bayes.topics.exercise.steps import (
    addition,
    beyond_calculator,
    blanks,
    division,
    result,
    to_answer,
)
from pelican_bayes.topics.facts.finding import exactly, is_short
from pelican_bayes.topics.judgements import is_uncertain
from pelican_bayes.topics.odds.figures import OddsFigure
from pelican_bayes.topics.odds.finding import Multiplication
from pelican_bayes.topics.outcomes.finding import factor_label
from pelican_bayes.topics.prediction.figures import PredictionFigure

MOST_CLUES = 16


class Working(NamedTuple):
    shown: Block
    # The last step, from what is shown to the answer.
    share: Share | None = None
    remark: Message | None = None
    # The same for a pupil. Empty if it uses numbers that a pupil is not given.
    steps: Sequence[Step] = ()


def working_of(report: HypothesesReport) -> Working | None:
    """By counting, unless there are several results or the article has turned to odds."""
    pieces, scenario = report.observed, report.scenario
    if counted := counts_through(report):
        return _explained(report, counted)
    if report.predicted:
        return Working(PredictionFigure(report))
    if not (pieces and is_uncertain(report.prior)):
        return None
    knows_odds = "odds" in scenario.document.assumes or scenario.walkthrough == "odds"
    # With a table of counts, the odds would only lead back to two of its entries.
    by_odds = knows_odds and len(report.groups.finest) == 2 and not _is_counted(report)
    if len(pieces) == 1 == pieces[0].trials and pieces[0].table.heads and not by_odds:
        return by_counting(report, Tally.of(report, pieces[0].table))
    found = Multiplication.of_all(report, MOST_CLUES)
    if found.several:
        return Working(OddsFigure(report, part="product"))
    return _multiplied(report, found)


def _is_counted(report: HypothesesReport) -> bool:
    return report.variant.priors.from_counts and bool(report.observed[0].spec.counts)


def _rates_are_given(report: HypothesesReport) -> bool:
    """Whether each group is a hypothesis, and each clue has its chances stated for those."""
    direct = all(cause.id is None for piece in report.observed for cause in piece.causes)
    return direct and not report.groups.asks_about_event


def _explained(report: HypothesesReport, found: Explanations) -> Working:
    tables, last = count_tables(report, found), found.columns[-1]
    working = Working(Box("count", tables), found.answer)
    runs = any(column.clue and column.clue.observed.trials > 1 for column in found.columns)
    if found.grouped or found.holds != "counts" or runs:
        return working
    form = "-decimals" if last.unit != 1 else "-rounded" if found.rounded else ""
    task = report.say(f"exercise-count{form}", count=found.columns[0].total(), noun=report.noun)
    first = Step(task, [Box("count", [_to_fill_in(table) for table in tables])])
    return working._replace(steps=[first, *to_answer(report, last.kept, found.asked, found.answer)])


def by_counting(report: HypothesesReport, tally: Tally) -> Working:
    say, crowd, parts = report.say, tally.crowd or 0, tally.parts
    table = Table(
        caption=say("what_if-count-caption", count=crowd, noun=report.noun),
        head=["", report.noun, tally.seen.short, say("counting-table-kept")],
        rows=[
            [name_of(one.group), one.size, one.rate.readable, Tinted(one.kept, one.group.colour)]
            for one in parts
        ],
        foot=[say("counting-table-all"), crowd, "", tally.kept],
    )
    if not _rates_are_given(report) or len(report.groups.finest) > MOST_GROUPS:
        return Working(table, tally.answer)

    other = say("label-short-otherwise") if tally.not_seen.vague else tally.not_seen.short
    branches = [
        Branch(
            name_of(one.group),
            Worked(one.size),
            [Branch(tally.seen.short, Worked(one.kept)), Branch(other, Worked(one.dropped))],
        )
        for one in parts
    ]
    tree = Tree(**vars(_to_fill_in(table)), root=Branch(report.noun, crowd, branches))
    form = "-decimals" if tally.has_decimals else "" if tally.rounding == "none" else "-rounded"
    kept = [one.kept for one in parts]
    steps = [
        Step(say(f"exercise-count{form}", count=crowd, noun=report.noun), [tree]),
        Step(say("exercise-count-total"), [addition(say, kept, tally.kept)]),
        *to_answer(report, kept, [one.asked for one in parts], tally.answer),
    ]
    return Working(table, tally.answer, steps=steps)


def _multiplied(report: HypothesesReport, found: Multiplication) -> Working:
    say, blank = report.say, ["", ""]
    factors = [(clue, factor) for clue in found.clues for factor in clue.factors]
    moves = any(factor.strength.times for _, factor in factors)
    cancels = moves and report.posterior.value == report.prior.value

    priors = found.sizes(counted=False) or blank
    rows: list[list[Inline]] = [[say("what_if-odds-before"), *priors, say.about(found.before)]]
    for clue, factor in factors:
        name = say("odds-other-clues", count=clue.pieces)
        if factor.result:
            name = say("odds-line", result=factor.result, times=factor.times)
        label = factor_label(factor.strength, say)
        times = factor.strength.times
        # A rounded factor would not lead to the exact odds, least of all when it is repeated.
        is_rough = times and times.rounded and factor.times > 1
        if is_rough or (times and found.ending == "product" and _has_two_terms(factor.odds)):
            label = say("what_if-odds-ratio", odds=factor.odds)
        if factor.times > 1:
            label = say("what_if-odds-each", factor=label)
        are_short = all(map(is_short, factor.chances))
        chances = [*map(exactly, factor.chances)] if are_short else factor.written_chances
        rows.append([name, *(chances or blank), label])
    after = found.before if cancels else found.after
    rows.append([say("what_if-odds-after"), *blank, say.about(after)])

    head: list[Inline] = ["", *(name_of(x.group) for x in found.first), say("what_if-odds-odds")]
    has_chances = all(factor.chances for _, factor in factors)
    caption = say("what_if-odds-caption" if has_chances else "what_if-odds-caption-ratios")
    table = Table(caption=caption, head=head, rows=rows)
    remark = say("what_if-odds-cancel") if cancels else None
    working = Working(table, None if cancels else found.answer, remark)

    pairs = zip(report.observed, found.clues, strict=False)
    lumped = any(x.pieces > 1 or (piece.trials > 1 and x.source != "tries") for piece, x in pairs)
    # The odds put the question first, which would give away the likeliest.
    if lumped or report.asks_which or len(report.groups.finest) > 2 or not _rates_are_given(report):
        return working
    odds = [(found.before, 1), *((factor.odds, factor.times) for _, factor in factors)]
    sides = ((x.entries[0].rational, x.entries[1].rational, times) for x, times in odds)
    if beyond_calculator([(pro / con if con else con, times) for pro, con, times in sides]):
        return working
    start = say("exercise-odds-start", asked=found.first[0].group)
    last = [result(say, report.posterior)]
    if share := working.share:
        last = [addition(say, found.after.entries, share.whole), division(say, share)]
    form = "-repeats" if found.has_powers else "" if has_chances else "-given"
    said = [Paragraph(remark, style="remark")] if remark else []
    steps = [
        Step(start, [result(say, say.about(found.before))]),
        Step(say(f"exercise-odds-multiply{form}"), [_to_fill_in(table), *said]),
        Step(say("exercise-odds-share"), last),
    ]
    return working._replace(steps=steps)


def _has_two_terms(odds: OddsVector) -> bool:
    """Whether multiplying by them changes both sides."""
    return all(entry.value != 1 for entry in odds.entries)


def _to_fill_in(table: Table) -> Table:
    foot = blanks(table.foot) if table.foot else ()
    return replace(table, rows=[blanks(row) for row in table.rows], foot=foot)
