"""One crowd, followed through one clue or through each in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from pelican_bayes.report.hypotheses.bayes_table import BayesTable
from pelican_bayes.report.hypotheses.crowd import stated_size
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number, head_count
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Group

from .finding import Part, Tally
from .run import Run


class Shift(NamedTuple):
    """The rate that an earlier clue has changed the most."""

    part: Part
    alone: Number

    @classmethod
    def of(cls, piece: EvidenceReport, tally: Tally) -> Self | None:
        if not piece.stands_alone or tally.scope != "after_earlier":
            return None
        pairs = zip(tally.parts, piece.table.folded().rows, strict=True)
        shifts = [
            cls(part, row.likelihood)
            for part, row in pairs
            if part.size.value and Number(part.rate.value).text != row.likelihood.text
        ]
        return min(shifts, key=cls._likeness, default=None)

    def _likeness(self) -> Fraction:
        low, high = sorted((self.part.rate.rational, self.alone.rational))
        return low / high


@dataclass(frozen=True, kw_only=True)
class Step:
    table: BayesTable
    tally: Tally
    run: Run | None
    shift: Shift | None


@dataclass(frozen=True, kw_only=True)
class Count:
    steps: list[Step]
    crowd: Number
    # The author's size, if it was too small to give the answer.
    outgrown: Number | None
    # Whether the sizes of the groups are the author's own counts.
    sizes_given: bool
    # Whether all the counts are.
    all_given: bool
    # The row that stands for several hypotheses, if there is one.
    pooled: Group | None

    @classmethod
    def of(cls, report: HypothesesReport, tables: Sequence[BayesTable]) -> Self:
        pieces = {piece.id: piece for piece in report.evidence}
        steps = []
        for table in tables:
            piece, tally = pieces[table.id], Tally.of(report, table)
            run, shift = Run.of(piece, tally), Shift.of(piece, tally)
            steps.append(Step(table=table, tally=tally, run=run, shift=shift))
        first, piece = steps[0].tally, pieces[tables[0].id]
        assert first.crowd
        stated = None if tables[0].previous else stated_size(report.variant)
        priors = report.variant.priors
        given = priors.from_counts and first.crowd.value == stated
        given &= stated == sum(count.value for count in priors.counts.values())
        given &= not report.groups.asks_about_event
        plain = bool(piece.spec.counts) and piece.trials <= 1 and first.rounding == "none"
        return cls(
            steps=steps,
            crowd=first.crowd,
            outgrown=head_count(stated) if stated and stated < first.crowd.value else None,
            sizes_given=given,
            all_given=given and plain and len(steps) == 1,
            pooled=next((p.group for p in first.parts[::-1] if len(p.group.ids) > 1), None),
        )

    @property
    def tallies(self) -> list[Tally]:
        return [step.tally for step in self.steps]

    @property
    def rows(self) -> list[tuple[Part, ...]]:
        """Each group that has anyone in it, at every step."""
        rows = zip(*(tally.parts for tally in self.tallies), strict=True)
        return [row for row in rows if row[0].prior.value]

    @property
    def example(self) -> Part:
        """The group whose size is worked out in words."""
        return max((row[0] for row in self.rows), key=lambda part: part.asked)

    @property
    def holds_our_case(self) -> bool:
        """Whether the story's own case can be called one of several that are left."""
        last = self.steps[-1]
        return last.tally.kept.value > 1 and not (last.table.supposed or last.tally.has_decimals)

    @property
    def start(self) -> Share:
        """The asked side's share of the crowd."""
        asked = self.tallies[0].asked
        return Share.of(asked.size, self.crowd, Number(asked.prior.value))
