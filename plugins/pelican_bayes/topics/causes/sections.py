"""Events that nobody saw: one step between, several causes, and explaining away."""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.wording import Message, Tinted
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.formulas import weighted_sum
from pelican_bayes.topics.needs import Need
from pelican_bayes.topics.section import HypothesesSection

from .figures import CausesFigure, RoutesFigure
from .finding import Explanations, counts_through, has_several_causes
from .rivalry import Rivalry
from .routes import Routes, has_routes
from .tables import count_tables, product_of, wrong_tables
from .witnesses import Witnesses


class _NetworkSection(HypothesesSection):
    """The network, and then the count. Where there is none, one clue's routes."""

    def blocks(self) -> Iterator[Block]:
        yield CausesFigure(self.report, part="network")
        if found := counts_through(self.report):
            yield from self._count(found)
            if found.witnesses:
                yield from self._refutation(found.witnesses)
        else:
            yield from self._routes()

    def _count(self, found: Explanations) -> Iterator[Block]:
        say, noun, asked = self.say, self.report.noun, self.report.groups.sides[0]
        start, *clues = found.columns
        yield Paragraph(
            say("causes-picture", count=start.total(), noun=noun),
            say("causes-grouped" if found.grouped else "causes-rows"),
            say(
                "causes-first-row",
                crowd=start.total(),
                factors=product_of(start.factors[0]),
                count=start.first,
            ),
        )
        yield Paragraph(
            say(f"causes-thin-{found.holds}") if clues else None,
            say("causes-rounded") if found.rounded else None,
        )
        if found.run:
            yield from found.run.blocks(say)
        yield from count_tables(self.report, found)
        parts = [part for part in compress(found.columns[-1].kept, found.asked) if part.value]
        subject = self.report.scenario.document.subject if found.holds == "counts" else None
        yield Paragraph(
            say("causes-subject", subject=subject) if subject and clues else None,
            say(
                "causes-add-up" if len(parts) > 1 else "causes-read-off",
                asked=asked,
                parts=" + ".join(part.text for part in parts),
                part=Tinted(found.answer.part, asked.colour),
            ),
            say(
                "causes-share" if found.answer.agrees else "causes-share-rough",
                sum=found.answer.worded(say),
            ),
        )

    def _refutation(self, slip: Witnesses) -> Iterator[Block]:
        say, second = self.say, slip.columns[1]
        assert second.clue
        yield Paragraph(
            say("causes-tempting"),
            say(
                "causes-overall", seen=second.clue.words, first=slip.sides[0], second=slip.sides[1]
            ),
        )
        for mixture, (rate,) in zip(slip.mixtures, second.factors, strict=True):
            yield weighted_sum(mixture.values(), mixture.keys(), rate)
        yield from wrong_tables(self.report, slip)
        source, (group, wrong, true) = slip.source, slip.worst
        yield Paragraph(
            say("causes-wrong", sum=slip.wrong.worded(say)),
            say("causes-miscounted", group=group, wrong=wrong, true=true),
        )
        yield Paragraph(
            say("causes-one-source-outcome", name=source.name)
            if source.has_outcomes
            else say("causes-one-source", event=source.happens),
            say("causes-moral"),
        )

    def _routes(self) -> Iterator[Block]:
        report, say = self.report, self.say
        pieces = (report.explained, *report.observed, *report.evidence)
        piece = next((piece for piece in pieces if piece and has_routes(piece)), None)
        if not (piece and (routes := Routes.of(report, [piece]))):
            yield Paragraph(say("causes-allowed-for"))
            return
        group, ways = first = max(routes.origins, key=lambda origin: len(origin.routes))
        yield Paragraph(
            say("causes-both-routes", event=routes.event.happens),
            say("causes-rate", group=group, seen=routes.seen),
        )
        yield weighted_sum((way.step for way in ways), (way.onward for way in ways), first.chance)
        if len(routes.origins) == 2:
            other = next(origin for origin in routes.origins if origin is not first)
            yield Paragraph(say("causes-other-rate", group=other.group, chance=other.chance))
        yield RoutesFigure(report, evidence=piece.id)


class CausesSection(_NetworkSection):
    needs = Need(has_several_causes, "an event with several causes, or with a prior of its own")

    def title(self) -> Message:
        return self.say("causes-title-several")


class UnseenSection(_NetworkSection):
    needs = Need(lambda r: r.unseen and not has_several_causes(r), "an unseen event with one cause")

    @classmethod
    def teaches(cls, report: HypothesesReport) -> bool:
        return report.groups.asks_about_event or any(piece.parent for piece in report.evidence)

    def title(self) -> Message:
        return self.say("causes-title-unseen")


class ExplainingAwaySection(HypothesesSection):
    needs = Need(Rivalry.of, "another cause that bears on the answer")

    @cached_property
    def rivalry(self) -> Rivalry:
        found = Rivalry.of(self.report)
        assert found
        return found

    def title(self) -> Message:
        return self.say(f"causes-title-{self.rivalry.verdict}")

    def blocks(self) -> Iterator[Block]:
        report, say, rival = self.report, self.say, self.rivalry
        asked, cause = report.groups.sides[0], rival.cause.states["yes"]
        found = Explanations.of(report) if self.shows("causes") and report.observed else None
        blame = found and found.blame(rival)
        share = blame and blame.share and blame.share.worded(say)
        if blame:
            yield Paragraph(
                say(
                    "causes-blame-before" if rival.news else "causes-blame",
                    total=blame.total,
                    own=Tinted(blame.suspect, rival.suspect.colour),
                    suspect=rival.suspect,
                    rival=Tinted(blame.rival, cause.colour),
                    cause=cause,
                    neither=blame.neither,
                ),
                say("causes-answer-then", sum=share) if share and rival.news else None,
            )
        move = {"before": rival.move.before, "after": rival.move.after}
        yield Paragraph(
            say(
                "causes-news" if rival.news else "causes-suppose", cause=cause, asked=asked, **move
            ),
            say("causes-only-those-rows", sum=share) if share and not rival.news else None,
            say("causes-otherwise", chance=rival.otherwise) if rival.otherwise else None,
            say(f"causes-why-{rival.verdict}", effect=rival.effect.name),
        )
        if rival.news:
            yield CausesFigure(report, part="shifts")
