"""Striking out the regions that the evidence excludes."""

from typing import Literal, Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.judgements import Strength
from pelican_bayes.views.section import EVIDENCE, InView, SectionView

SHARE = m.over(m.name("A"), m.plus(m.name("A"), m.name("B")))


@frozen
class Strike(SectionView):
    needs = EVIDENCE

    table: BayesTable
    # How A's share is known: it was stated, it follows from a factor, or the areas give it.
    known_from: Literal["statement", "factor", "areas", "later"]
    strength: Strength
    share: Markup

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        piece = report.first
        assert piece
        table, strength = piece.table, Strength.of(piece.table.factor)
        if piece is report.explained and not piece.relative and "scale" in in_view:
            return cls(table, "later", strength, m.equation(SHARE))
        share = m.equation(SHARE, m.written(table.asked.posterior))
        if tuple(piece.spec.posterior) == report.model.question:
            return cls(table, "statement", strength, share)
        return cls(table, "factor" if piece.relative else "areas", strength, share)
