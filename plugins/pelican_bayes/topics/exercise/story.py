"""The author's own words, up to where they would give an answer away."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.comments import prose_without_comments
from pelican_bayes.scenario.inputs import TypedInput
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.scenario.schema import Evidence, Labelled
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.quantities import read_quantity
from pelican_bayes.scenario.ways import RATE_KEYS

from .choices import exercised, inputs_of, labels_of, states
from .exercise import AnyExercise
from .numerals import numerals

_PLACEHOLDER = re.compile(r"(?s)\{\{(.*?)\}\}")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?=\s+[^\sa-z])|(?<=[.?!][”\"’)*_])(?=\s)")
# The names that only repeat what the pupil is told.
_GIVEN = re.compile(
    r"(?:prior|prior_odds|population|threshold|inputs|estimate\.(?:prior|interval)|.*\.label"
    rf"|hypotheses\..+\.prior|(?:evidence|unseen)\..+\.(?:likelihood|{'|'.join(RATE_KEYS)}))"
    r"(?:\..*)?"
)
_WORD = r"(?:\d[\d,]*|one|two|three|four|five|six|seven|eight|nine|ten|twenty|hundred|thousand)"
_CHANCE = re.compile(
    rf"(?i)(?<![\w.])(?:\d+/\d+"
    rf"|{_WORD}[ -](?:in|out of|von|de cada|sur)[ -](?:an? |every )?{_WORD}(?: million)?)(?!\w)"
)
# A typed chance this near to an answer, in proportion, would pass for it.
_NEAR = Fraction(1, 12)


class Passage(NamedTuple):
    text: Text
    # The first sentence of each stretch that was left out.
    cut: list[str]


class OwnNumbers:
    """The article's numbers, which its prose and title may have typed out.

    A number can be spelled in too many ways to spot, so words with any number in them are taken
    to be outdated by a version, unless the number is known to be still true.
    """

    def __init__(self, original: AnyReport) -> None:
        self._inputs, spec = inputs_of(original), original.variant.spec
        # As in "two witnesses" and "door 3".
        parts = (spec.hypotheses, spec.evidence, spec.estimate.compare if spec.estimate else ())
        self._fixed = {Fraction(n) for n in (1, *map(len, parts))}
        self._fixed |= {n for label in labels_of(original) for n in numerals(label).values}
        answer = original.number("posterior")
        self._answer = answer.rational if answer else None

    def moved_in(self, version: AnyReport) -> list[TypedInput]:
        kept = {(x.name, x.value) for x in inputs_of(version)}
        return [x for x in self._inputs if (x.name, x.value) not in kept]

    def outdated(self, words: str, moved: Sequence[TypedInput]) -> bool:
        found = numerals(words)
        if not moved or not found.values:
            return False
        if any(states(words, x) for x in moved) or self._answer in found.chances:
            return True
        stayed = (x.value for x in self._inputs if x.kind == "probability" and x not in moved)
        return not found.values <= self._fixed | {y for x in stayed for y in (x, 1 - x)}


class Story:
    def __init__(
        self,
        version: AnyReport,
        original: AnyReport,
        exercise_of: Callable[[AnyReport], AnyExercise],
    ) -> None:
        """A version's numbers differ from the `original` ones, which the prose may have typed."""
        self._version = version
        self._on_sheet = _inputs(version)
        self._own = OwnNumbers(original)
        self._moved = self._own.moved_in(version)
        # A clue stated by where it leads has an answer for its input.
        leads = [p for p in version.pieces if p.spec.posterior]
        self._answer_is_input = bool(leads) and sum(p.trials > 0 for p in version.pieces) == 1
        if self._answer_is_input:
            self._on_sheet.discard(version.posterior.rational)
        answers = [exercise_of(each).answer for each in exercised(version)]
        chances = (x.exact.rational for x in answers if x.exact.kind == "probability")
        self._answers = {side for chance in chances for side in (chance, 1 - chance)}
        amounts = {value for x in answers if x.exact.kind != "probability" for value in x.accepted}
        self._amounts = amounts - {x.value for x in inputs_of(version)}

    def of(self, report: AnyReport) -> list[Passage]:
        """For the version itself, or one of its what-ifs."""
        document, own = report.scenario.document, report.typed
        parts: list[Labelled | None] = [own, own.estimate, *own.hypotheses.values()]
        events = {**own.unseen, **own.evidence}
        told = {*report.variant.spec.unseen, *report.variant.spec.evidence}
        parts += [part for id, part in events.items() if id in told]
        texts = [document.intro if own is document else None]
        texts += [part.story for part in parts if part]
        return [self._passage(text) for text in texts if text]

    def _passage(self, text: Text) -> Passage:
        """What follows an answer is about that answer, so the rest of its paragraph goes too."""
        kept, cut = [], []
        for paragraph in re.split(r"\n\s*\n", prose_without_comments(text)):
            sentences = _SENTENCE_END.split(paragraph)
            end = next((n for n, words in enumerate(sentences) if self._tells(words)), None)
            kept.append("".join(sentences[:end]))
            if end is not None:
                cut.append(" ".join(sentences[end].split()))
                # A lead-in has nothing left to lead to.
                if not end and len(kept) > 1 and kept[-2].rstrip().endswith(":"):
                    kept[-2] = "".join(_SENTENCE_END.split(kept[-2])[:-1])
        return Passage(Text("\n\n".join(filter(None, kept)), text.place), cut)

    def _tells(self, sentence: str) -> bool:
        names = ["".join(name.split()) for name in _PLACEHOLDER.findall(sentence)]
        if self._answer_is_input and any(".posterior." in name for name in names):
            return True
        if not all(_is_given(name, self._version) for name in names):
            return True
        words = _PLACEHOLDER.sub("", sentence)
        # A link's address and a footnote's mark are not read out.
        if self._own.outdated(re.sub(r"\]\([^)]*\)|\[\^[^]]*\]", "", words), self._moved):
            return True
        if self._amounts & numerals(words).values:
            return True
        return any(map(self._is_answer, _chances(words)))

    def _is_answer(self, chance: Fraction) -> bool:
        if chance in self._on_sheet:
            return False
        if 1 - chance in self._on_sheet and chance not in self._answers:
            return False
        slack = (max(_NEAR * min(x, 1 - x), min(x / 3, Fraction(1, 200))) for x in self._answers)
        return any(abs(chance - x) <= most for x, most in zip(self._answers, slack, strict=True))


def _inputs(report: AnyReport) -> set[Fraction]:
    reports = (report, *report.what_ifs.values())
    return {stated.number.rational for r in reports for stated in r.inputs}


def _chances(words: str) -> Iterator[Fraction]:
    yield from (value for value in numerals(words).values if 0 < value < 1)
    for typed in _CHANCE.findall(" ".join(words.split())):
        with suppress(Mistake):
            yield read_quantity(Text(re.sub("von|de cada|sur", "in", typed)), "probability").value


def _is_given(name: str, report: AnyReport) -> bool:
    for id, variant in report.what_ifs.items():
        if name.startswith(f"what_if.{id}."):
            return _is_given(name.removeprefix(f"what_if.{id}."), variant)
    if re.match(r"(?i)prior(?:\.|$)", name):
        # The winner's prior would name the winner.
        return not report.asks_which
    for id, piece in report.variant.spec.evidence.items():
        key = name.removeprefix(f"evidence.{id}.").partition(".")[0]
        if name.startswith(f"evidence.{id}.") and key in _stated_results(piece):
            return True
    return bool(_GIVEN.fullmatch(name.lower()))


def _stated_results(piece: Evidence) -> set[str]:
    """The names that are results of most evidence, but were typed for this piece."""
    stated = {"bayes_factor", "lr_positive", "lr_negative"} & set(piece.places)
    return stated | ({"probability"} if piece.overall else set())
