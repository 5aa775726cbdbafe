"""The routes through an unseen event to what was seen."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import NamedTuple

from pelican_bayes.figures.charts.bars import Bar
from pelican_bayes.figures.diagrams import routes
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EventReport, EvidenceReport
from pelican_bayes.report.labels import Group, Wording
from pelican_bayes.report.numbers import Number
from pelican_bayes.views.figures.hypotheses import hypothesis_groups, rates_by_group
from pelican_bayes.views.figures.view import FigureView, Words, piece_named


class Route(NamedTuple):
    origin: Group
    through: Wording
    # The chances of the origin, of the unseen step from there, and then of what was seen.
    steps: tuple[Number, Number, Number]
    chance: Number

    @property
    def exact(self) -> bool:
        return all(number.exact for number in (*self.steps, self.chance))


@frozen
class RoutesView(FigureView):
    evidence: str | None = None

    template = "routes"
    needs = "evidence with known rates that depends on an unseen event"
    options = ("evidence",)

    @cached_property
    def pieces(self) -> list[EvidenceReport]:
        """Where the routes end: the piece named, or all that hang on one unseen event."""
        report = self.report
        named = piece_named(report, self.evidence)
        pieces = [named] if named else report.observed or report.evidence[:1]
        hanging = [p for p in pieces if p.parent and not p.relative and p.stands_alone]
        return [piece for piece in hanging if piece.parent == hanging[0].parent]

    @property
    def has_needs(self) -> bool:
        return bool(self.pieces)

    @property
    def event(self) -> EventReport:
        return next(event for event in self.report.unseen if event.id == self.pieces[0].parent)

    @cached_property
    def origins(self) -> Sequence[Group]:
        return hypothesis_groups(self.report)

    @cached_property
    def routes(self) -> list[Route]:
        """Those that can be taken."""
        tables = [piece.area for piece in self.pieces]
        onward = [prod(table.rows[side].likelihood.value for table in tables) for side in (0, 1)]
        found = []
        for origin, rate in rates_by_group(self.report, self.origins, self.event):
            prior = self.report.chance_of(origin)
            ways = (self.event.happens, self.event.fails), (rate, rate.complement), onward
            for through, step, last in zip(*ways, strict=True):
                if joint := prior.value * step.value:
                    steps = prior, step, Number(Fraction(last))
                    found.append(Route(origin, through, steps, Number(joint * Fraction(last))))
        return found

    @property
    def total(self) -> Number:
        """The chance of what was seen, by any route."""
        return Number(sum(route.chance.value for route in self.routes))

    @property
    def asked_part(self) -> Number | None:
        """What the routes on the question's side supply; None if the routes do not settle it."""
        if not self.report.groups.asks_about_event:
            own = (route for route in self.routes if route.origin.worlds <= self.asked.worlds)
        elif self.asked.ids == (self.event.id,):
            own = (route for route in self.routes if route.through is self.event.happens)
        else:
            return None
        return Number(sum((route.chance.value for route in own), Fraction()))

    def draw(self, words: Words) -> Figure:
        total = self.total.value

        def drawn(route: Route) -> routes.Route:
            bar = Bar(
                label=words("through", route),
                value=route.chance.text,
                length=float(route.chance.value / total),
                hue=route.origin.colour,
            )
            return routes.Route(bar=bar, working=words("working", route))

        origins = [
            routes.Origin(name=words("origin", origin), hue=origin.colour, routes=own)
            for origin in self.origins
            if (own := [drawn(route) for route in self.routes if route.origin is origin])
        ]
        return routes.Routes(title=words("title"), origins=origins, note=words("note")).draw()
