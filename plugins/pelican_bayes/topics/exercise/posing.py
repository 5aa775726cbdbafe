"""A variant as a pupil meets it: with a result to work from, and no name that is unexplained."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pelican_bayes.inference.distributions import Relative
from pelican_bayes.inference.inputs import ONE, Cell
from pelican_bayes.inference.model import Evidence
from pelican_bayes.report.hypotheses.groups import Groups
from pelican_bayes.report.hypotheses.report import MOST_IN_TURN, HypothesesReport
from pelican_bayes.report.wording import Group, Wording, negated_last
from pelican_bayes.scenario.schema import Event, Named
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.topics.blocks import Block, Bullets, Paragraph, Story
from pelican_bayes.topics.facts.question import QuestionSection

from .products import unseen_in_play

_STEM = 4


def with_a_result(report: HypothesesReport) -> HypothesesReport:
    """If nothing has been observed yet, it supposes the result that the article does."""
    piece, network = report.explained, report.variant.network
    # An exercise that takes the results away must not bring one back.
    if not piece or report.observed or report.what_if or report.predicted or report.asks_which:
        return report
    evidence = tuple(
        replace(one, observed=piece.table.observed) if one.id == piece.id else one
        for one in network.evidence
    )
    return _with_evidence(report, evidence)


def with_ratios(report: HypothesesReport) -> HypothesesReport:
    """A test's likelihood ratios stay as they were given. The rates that follow are unwieldy."""
    network, specs = report.variant.network, report.variant.spec.evidence

    def as_given(piece: Evidence) -> Evidence:
        spec, seen, table = specs[Text(piece.id)], piece.observed, piece.distribution
        # The facts give the ratio of one kind of result.
        is_uniform = seen.trials == 1 or (seen.yes and not seen.no)
        if not (spec.lr_positive and spec.lr_negative and is_uniform):
            return piece
        ratios = tuple(Cell(x.value) for x in (spec.lr_positive, spec.lr_negative))
        rows = {case: ratios if case[0] in piece.detects else (ONE, ONE) for case in table.rows}
        return replace(piece, distribution=Relative(table.parents, rows))

    evidence = tuple(map(as_given, network.evidence))
    return report if evidence == network.evidence else _with_evidence(report, evidence)


def _with_evidence(report: HypothesesReport, evidence: tuple[Evidence, ...]) -> HypothesesReport:
    variant = replace(report.variant, network=replace(report.variant.network, evidence=evidence))
    return HypothesesReport(report.scenario, report.say, variant, report.what_if)


def is_known(words: Wording, spec: Named) -> bool:
    """A short name that is only an id means nothing to a pupil, unless the label has it too."""
    # A longer one may have an ending there, as "nest" has in "nested".
    word = rf"\b{re.escape(words.short)}" + (r"\b" if len(words.short) < _STEM else "")
    return bool(spec.short or re.search(word, words.label, re.IGNORECASE))


class _PupilGroups(Groups):
    @cached_property
    def hypotheses(self) -> dict[str, Group]:
        groups, specs = super().hypotheses, self.variant.spec.hypotheses
        # More than two are introduced by name, in a table.
        if len(groups) > 2 or all(is_known(groups[id], spec) for id, spec in specs.items()):
            return groups
        return {
            id: replace(group, short=self.say.alone(group.label)) for id, group in groups.items()
        }

    def event_words(self, id: str, spec: Event) -> tuple[Wording, Wording]:
        happens, fails = super().event_words(id, spec)
        if is_known(happens, spec) and not (spec.opposite or spec.opposite_short):
            # With no words of the author's, its failing is named after it.
            return happens, fails
        return self._explained(happens, spec), self._explained(fails, spec)

    def outcome_words(self, id: str, spec: Event) -> dict[str, Wording]:
        words = super().outcome_words(id, spec)
        return words | {key: self._explained(words[key], own) for key, own in spec.outcomes.items()}

    def _explained(self, words: Wording, spec: Named) -> Wording:
        return words if is_known(words, spec) else replace(words, short=self.say.alone(words.label))


class PupilReport(HypothesesReport):
    @cached_property
    def groups(self) -> Groups:
        return _PupilGroups(self.variant, self.say)


@dataclass(frozen=True)
class PupilFacts(QuestionSection):
    """The article's facts without its stories, and then what was seen."""

    supposed: bool

    for_pupil = True

    def blocks(self) -> Iterator[Block]:
        report, say = self.report, self.say
        yield from (block for block in super().blocks() if not isinstance(block, Story))
        results = sum(piece.trials for piece in report.observed) + bool(report.predicted)
        if not all(piece.stands_alone for piece in report.evidence):
            yield Paragraph(say("exercise-in-order"))
        elif results > 1:
            causes = "-given-causes" if unseen_in_play(report) else ""
            yield Paragraph(say(f"exercise-independent{causes}"))
        seen = negated_last(piece.seen for piece in report.observed)
        if len(seen) > MOST_IN_TURN:
            yield Paragraph(say("article-many-clues", count=len(seen)), style="seen")
            yield Bullets([Paragraph(say("article-seen", seen=[words])) for words in seen])
        elif seen:
            id = "article-scope-supposed" if self.supposed else "article-seen"
            yield Paragraph(say(id, seen=seen), style="seen")
