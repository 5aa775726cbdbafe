"""The network of causes, and how the evidence shifts belief among them."""

from functools import cached_property
from typing import NamedTuple

from pelican_bayes.figures.charts.bars import Bar, Cluster, Clusters
from pelican_bayes.figures.diagrams.network import Network, Node
from pelican_bayes.figures.kit.canvas import strip
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.report.events import EventReport, EvidenceReport
from pelican_bayes.report.labels import Group
from pelican_bayes.report.numbers import Number
from pelican_bayes.views.figures.view import FigureView, Words

MOST_PIECES = 6


class Unknown(NamedTuple):
    """A hypothesis or an unseen event, with its chance at first and after each piece shown."""

    group: Group
    event: EventReport | None
    chances: list[Number]


class ExplainingAway(NamedTuple):
    piece: EvidenceReport
    rises: Group
    falls: Group
    # The chance of the one that falls, before this piece and after it.
    peak: Number
    end: Number


class CausesView(FigureView):
    template = "causes"
    needs = "an unseen event"

    @property
    def has_needs(self) -> bool:
        return bool(self.report.unseen)

    @property
    def pieces(self) -> list[EvidenceReport]:
        """Of very many, the first few."""
        return self.report.evidence[:MOST_PIECES]

    @cached_property
    def steps(self) -> list[EvidenceReport]:
        """The observed pieces; of very many, the first few and the last."""
        observed = self.report.observed
        return [*observed[:-1][: MOST_PIECES - 1], *observed[-1:]]

    @cached_property
    def unknowns(self) -> list[Unknown]:
        report, groups = self.report, self.report.groups
        lead = next(iter(groups.hypotheses.values())) if groups.asks_about_event else self.asked
        states = (next(iter(event.states.values())) for event in report.unseen)
        return [
            Unknown(group, event, [report.chance_of(group, upto) for upto in (None, *self.steps)])
            for group, event in [(lead, None), *zip(states, report.unseen, strict=True)]
        ]

    @property
    def rivals(self) -> list[Unknown]:
        """Those with no cause of their own."""
        return [one for one in self.unknowns if not (one.event and one.event.causes)]

    @property
    def explaining_away(self) -> ExplainingAway | None:
        """A piece that makes one such cause likelier, and another, which had risen, less so."""
        for n, piece in enumerate(self.steps[: MOST_PIECES - 1], 1):
            rises = [g for g, _, c in self.rivals if c[n].value > c[n - 1].value]
            falls = [
                (g, c[n - 1], c[n])
                for g, _, c in self.rivals
                if max(c[0].value, c[n].value) < c[n - 1].value
            ]
            if rises and falls:
                return ExplainingAway(piece, rises[0], *falls[0])
        return None

    def draw(self, words: Words) -> Figure:
        ids = [None, *(event.id for event in self.report.unseen)]

        def causes(event: EventReport | None) -> list[int]:
            return [ids.index(cause.id) for cause in event.causes] if event else []

        nodes = [
            Node(
                name=group.short,
                value=chances[-1].text,
                detail=words("was", chances[0]),
                causes=causes(event),
                hue=group.colour,
            )
            for group, event, chances in self.unknowns
        ]
        nodes += [
            Node(
                name=words("piece", p),
                value="",
                detail=words("status", p),
                causes=causes(p),
                hue=None,
            )
            for p in self.pieces
        ]
        network = Network(title=words("network"), nodes=nodes)
        if len(self.rivals) < 2 or not self.steps:
            return strip(network)
        clusters = [
            Cluster(
                label=words("step", piece),
                bars=[
                    Bar(
                        label=group.short,
                        value=chances[n].text,
                        length=float(chances[n].value),
                        hue=group.colour,
                    )
                    for group, _, chances in self.rivals
                ],
            )
            for n, piece in enumerate((None, *self.steps))
        ]
        return strip(network, Clusters(title=words("steps"), clusters=clusters))
