"""One crowd, sorted by everything that is unknown and then thinned out clue by clue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise, product
from operator import and_
from typing import Literal, Self

from pelican_bayes.inference.heads import crowd_size
from pelican_bayes.inference.solution import probability
from pelican_bayes.report.hypotheses.crowd import pinned_size
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.labels import overlap, together
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.share import ROUGH_DIGITS, Share
from pelican_bayes.report.wording import Group
from pelican_bayes.topics.counting.run import LONGEST_RUN, Run

from .columns import Clue, Column, clues_of, tree_of, with_enough_digits
from .rivalry import Rivalry
from .witnesses import Witnesses, as_separate, tempting_source, witnesses_of

MOST_ROWS, MOST_CLUES = 8, 6


def has_several_causes(report: HypothesesReport) -> bool:
    """Whether the events make more than a tree of yeses and noes."""
    events = (*report.unseen, *report.evidence)
    return any(len(e.causes) != 1 or (e.causes[0].id and not e.parent) for e in events)


@dataclass(frozen=True, kw_only=True)
class Blame:
    """Who is left before any news of a rival cause, by what accounts for them."""

    total: Number
    suspect: Number
    # Those with the rival, and without the suspect.
    rival: Number
    neither: Number
    # The answer before that news or, with none, among those with the rival.
    share: Share | None


@dataclass(frozen=True, kw_only=True)
class Explanations:
    # One for each way that the unknowns can go together.
    rows: list[Group]
    parts: list[Sequence[Group]]
    asked: list[bool]
    # Whether there were too many, so that the rows tell apart only the question and its rival.
    grouped: bool
    # A Bayes factor leaves weights, which are no longer head counts.
    holds: Literal["counts", "weights"]
    columns: list[Column]
    answer: Share
    witnesses: Witnesses | None

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, report: HypothesesReport) -> Self | None:
        """None if the unseen events play no part, or no crowd can be followed."""
        clues = list(clues_of(report))
        if len(clues) > MOST_CLUES or not (unknowns := _unknowns(report)):
            return None
        # Such a clue has no rate that a reader was given.
        if any(clue.piece.spec.posterior for clue in clues):
            return None
        grouped = len(_ways(report, unknowns)) > MOST_ROWS
        ways = _ways(report, _question_and_rival(report, unknowns) if grouped else unknowns)
        rows = list(ways)
        asked = [row.worlds <= report.model.asked for row in rows]
        rates = list(_rates_in_turn(report, clues, rows))
        source = tempting_source(report, clues)
        tree, pinned = tree_of(report, rows, rates), pinned_size(report.variant)
        crowd = crowd_size(tree, report.crowd_size() or pinned, bool(pinned))
        if crowd and source:
            crowd = crowd_size(as_separate(report, clues), crowd, bool(pinned))
        if not crowd:
            return None
        chains = (_chain(report, parts) for parts in ways.values())
        start = Column(
            clue=None,
            factors=[with_enough_digits(crowd, chain, "probability") for chain in chains],
            counts=tree.counts(crowd)[0],
            rounded=any(crowd * share % 1 for share in tree.levels[0]),
            unit=Fraction(pinned or crowd, crowd),
        )
        columns = [start]
        for clue, column in zip(clues, rates, strict=True):
            columns.append(columns[-1].times(clue, column))
        return cls(
            rows=rows,
            parts=list(ways.values()),
            asked=asked,
            grouped=grouped,
            holds="weights" if any(clue.piece.relative for clue in clues) else "counts",
            columns=columns,
            answer=Share.of(columns[-1].total(asked), columns[-1].total(), report.posterior),
            witnesses=witnesses_of(report, source, clues, rows, columns) if source else None,
        )

    @property
    def rounded(self) -> bool:
        return any(column.rounded for column in self.columns)

    @property
    def run(self) -> Run | None:
        """The first that makes an example: its row has stated chances, and no certainty."""
        for column in self.columns:
            clue = column.clue
            if not clue or clue.piece.relative or not 1 < clue.observed.trials <= LONGEST_RUN:
                continue
            rates = zip(self.rows, column.factors, strict=True)
            for (row, (rate,)), stated in product(rates, clue.piece.rows):
                if row.worlds <= stated.given.worlds and 0 < rate.value < 1:
                    return Run(
                        seen=clue.words,
                        group=row,
                        chances=list(stated.chances.values()),
                        observed=clue.observed,
                        rate=rate,
                    )
        return None

    def blame(self, rival: Rivalry) -> Blame | None:
        """None unless the rows tell the rival apart, and count heads."""
        happens = rival.cause.states["yes"].worlds
        if self.holds != "counts" or any(
            r.worlds & happens and r.worlds - happens for r in self.rows
        ):
            return None
        column = [c for c in self.columns if not (c.clue and c.clue.piece is rival.news)][-1]
        caused = [row.worlds <= happens for row in self.rows]
        suspected = [row.worlds <= rival.suspect.worlds for row in self.rows]
        kinds = list(zip(suspected, caused, strict=True))
        among = [True] * len(caused) if rival.news else caused
        part, whole = column.total(list(map(and_, among, self.asked))), column.total(among)
        true = rival.move.before if rival.news else rival.move.after
        return Blame(
            total=column.total(),
            suspect=column.total(suspected),
            rival=column.total([kind == (False, True) for kind in kinds]),
            neither=column.total([kind == (False, False) for kind in kinds]),
            share=_share_if_near(part, whole, true),
        )


def _share_if_near(part: Number, whole: Number, true: Number) -> Share | None:
    """The crowd was chosen to give the answer, and may be too small for a few of its rows."""
    if not whole.value:
        return None
    share = Share.of(part, whole, true)
    near = share.agrees or share.value.text == Number(true.value, digits=ROUGH_DIGITS).text
    return share if near else None


def _unknowns(report: HypothesesReport) -> list[Sequence[Group]]:
    """The states of all that the question and the clues hang on. Empty if nothing unseen is."""
    predicted = [report.predicted] if report.predicted else []
    ids = [cause.id for piece in (*report.observed, *predicted) for cause in piece.causes]
    question = report.model.question if report.groups.asks_about_event else ()
    if not (events := report.with_causes([*ids, *question])):
        return []
    states = (list(event.states.values()) for event in (*events, *predicted))
    return [list(report.groups.hypotheses.values()), *states]


def _ways(
    report: HypothesesReport, unknowns: Sequence[Sequence[Group]]
) -> dict[Group, Sequence[Group]]:
    """Each possible combination, with its parts. It stops as soon as there are too many."""
    found: dict[Group, Sequence[Group]] = {}
    prior, model = report.variant.solution.prior, report.model
    for parts in product(*unknowns):
        worlds = frozenset.intersection(*(part.worlds for part in parts))
        if prior.total(worlds):
            found[overlap(parts, model.everywhere, report.say)] = parts
        if len(found) > MOST_ROWS:
            break
    return found


def _question_and_rival(
    report: HypothesesReport, unknowns: Sequence[Sequence[Group]]
) -> list[Sequence[Group]]:
    """With no rival cause, the unknown that the clues have shifted most stands in for one."""
    sides = report.groups.sides
    if rivalry := Rivalry.of(report):
        return [sides, list(rivalry.cause.states.values())]

    def shift(state: Group) -> Fraction:
        return abs(report.posterior_of(state.worlds).rational - report.chance_of(state).rational)

    def is_question(states: Sequence[Group]) -> bool:
        return all(any(state.worlds <= side.worlds for side in sides) for state in states)

    others = [states for states in unknowns if not is_question(states)]
    states = max(others, key=lambda states: max(map(shift, states)))
    chief = max(states, key=shift)
    rest = together([state for state in states if state is not chief], False, report.say)
    return [sides, states if len(states) == 2 else [chief, rest]]


def _chain(report: HypothesesReport, parts: Sequence[Group]) -> list[Fraction]:
    """The chance of each part, given those before it."""
    so_far = accumulate((part.worlds for part in parts), and_, initial=report.model.everywhere)
    shares = [probability(report.variant.solution.prior, worlds) for worlds in so_far]
    return [after / before for before, after in pairwise(shares)]


def _rates_in_turn(
    report: HypothesesReport, clues: Sequence[Clue], rows: Sequence[Group]
) -> Iterator[list[Fraction]]:
    belief = report.variant.solution.prior
    for clue in clues:
        yield clue.rates_after(report, rows, belief)
        belief = belief.update(belief.likelihood(clue.piece.evidence, clue.observed))


def counts_through(report: HypothesesReport) -> Explanations | None:
    """The count, where it is how this article reaches its answer.

    A long walk-through only needs one clue's rates, unless they cannot lead to the answer.
    """
    found = Explanations.of(report)
    if not found or has_several_causes(report):
        return found
    needed = found.witnesses or report.groups.asks_about_event
    return found if needed or report.scenario.walkthrough == "brief" else None
