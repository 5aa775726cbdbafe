"""The opening of a comparison, and its table of inputs."""

from collections.abc import Iterator

from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.comparison.things import Thing
from pelican_bayes.report.wording import Message, Tinted
from pelican_bayes.topics.blocks import Block, Paragraph, Story
from pelican_bayes.topics.estimate.facts import MOST_TOLD, ExactFacts
from pelican_bayes.topics.facts.inputs import InputsSection, Row
from pelican_bayes.topics.section import SectionView, Setting

from .finding import shares_prior


class _ThingFacts(ExactFacts):
    """The sentences with which an estimate opens, for one of the things."""

    def belief(self, exact: bool) -> list[Message]:
        return [*(self.start() if exact else self._start())]

    def data(self, thing: Thing, exact: bool) -> Iterator[Message | None]:
        pieces, heading = thing.estimate.observed, Tinted(thing.words.label, thing.colour)
        if not pieces:
            yield self.say("comparison-seen-nothing", thing=heading)
            return
        first = pieces[0]
        most = len(pieces) if exact else MOST_TOLD
        told = [line for piece in pieces[:most] for line in self._piece(piece)]
        # A lone count needs no name of its own beside the thing's.
        if len(pieces) == 1 and not first.spec.label and first.hits is not None:
            form = "tries" if thing.estimate.kind == "share" else "counts"
            counts = first.numbers if first.trials <= MOST_TOLD else []
            if form == "tries" or counts:
                values = {"hits": first.hits, "tries": first.trials}
                yield self.say(f"comparison-seen-{form}", thing=heading, counts=counts, **values)
                told = told[1:]
            else:
                yield self.say("comparison-heading", thing=heading)
        else:
            yield self.say("comparison-heading", thing=heading)
        yield from told
        if len(pieces) > most:
            yield self.say("estimate-more-data-unlisted")
        yield from self._together()


class ThingsSection(SectionView[ComparisonReport]):
    def blocks(self) -> Iterator[Block]:
        return self.told(exact=False)

    def told(self, exact: bool) -> Iterator[Block]:
        report, say = self.report, self.say
        facts = {x: _ThingFacts(x.report, self.setting) for x in report.things.values()}
        shared = shares_prior(report)
        yield Story(report.variant.estimate.story)
        yield Paragraph(
            say("comparison-unknown", things=[x.words for x in facts], label=report.quantity.label),
            *(next(iter(facts.values())).belief(exact) if shared else ()),
        )
        for thing, own in facts.items():
            yield Story(thing.spec.story)
            yield from (Story(piece.spec.story) for piece in thing.estimate.evidence)
            yield Paragraph(
                *own.data(thing, exact),
                None if shared else say("estimate-unknown", label=report.quantity.label),
                *(() if shared else own.belief(exact)),
                *own.coming(report.awaited),
            )


def exact_facts(report: ComparisonReport) -> Iterator[Block]:
    """For an exercise: every number, and none of the author's prose."""
    blocks = ThingsSection(report, Setting()).told(exact=True)
    return (block for block in blocks if not isinstance(block, Story))


class ComparisonInputsSection(InputsSection[ComparisonReport]):
    def numbers(self) -> Iterator[Row]:
        yield from super().numbers()
        for thing in self.report.things.values():
            yield self.say("facts-inputs-prior", label=thing.words), thing.estimate.prior_words
