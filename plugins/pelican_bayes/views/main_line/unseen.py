"""Following both routes through an event that nobody saw."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EventReport, EvidenceReport, Rate
from pelican_bayes.report.groups import MOST_GROUPS
from pelican_bayes.report.report import Report
from pelican_bayes.views.formulas import weighted_sum
from pelican_bayes.views.section import InView, Need, SectionView
from pelican_bayes.views.wider.causes import has_several_causes


@frozen
class Unseen(SectionView):
    needs = Need(lambda r: r.unseen and not has_several_causes(r), "an unseen event with one cause")

    event: EventReport
    is_question: bool
    # A piece that hangs on it, and that piece's chance under each hypothesis by all routes.
    piece: EvidenceReport | None
    rates: list[Rate]
    # How the first of those is worked out.
    working: Markup | None

    @classmethod
    def teaches(cls, report: Report) -> bool:
        return any(piece.parent for piece in report.evidence)

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        pieces = (
            report.evidence if len(report.counted) > 1 else (report.explained, *report.evidence)
        )
        piece = next(
            (p for p in pieces if p and p.parent and not (p.relative or p.has_outcomes)), None
        )
        event = next((e for e in report.unseen if piece and e.id == piece.parent), report.unseen[0])
        few = len(report.groups.hypotheses) <= MOST_GROUPS
        rates = list(report.rates_within(piece)) if piece and few else []
        working = None
        if piece and rates:
            happens = next(report.rates_within(event)).chance
            chances = (rate.chance for rate in piece.rates)
            working = weighted_sum((happens, happens.complement), chances, rates[0].chance)
        return cls(event, event.id in report.groups.sides[0].ids, piece, rates, working)
