"""What to do, and whether a result could change that."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.threshold import Decision
from pelican_bayes.report.wording import Wording

NEEDS = 'a "threshold", and a question other than "which"'
MOST_NAMED = 3

Advice = Literal[
    # This result, which is still to come, can change the choice.
    "find_out",
    # None can alone, but all those to come could.
    "only_together",
    # Nothing to come could, anywhere within the inputs' ranges.
    "needless",
    # None can alone on the working numbers, and no more is known.
    "unsure",
    # We cannot tell what it could do.
    "unweighed",
    # Of a result that has come.
    "mattered",
    "did_not_matter",
]


def has_choice(report: AnyReport) -> bool:
    return bool(report.decision and report.number("posterior"))


class Branch(NamedTuple):
    """One result, and where it would leave the answer."""

    words: Wording
    answer: Number


def decides(decision: Decision, branches: list[Branch]) -> bool:
    return len({decision.acts_at(branch.answer) for branch in branches}) > 1


@dataclass(frozen=True, kw_only=True)
class Worth:
    """What one piece of evidence is worth to the choice."""

    name: str
    advice: Advice
    branches: list[Branch]
    # Whether those are only examples of the results that it can have.
    examples: bool = False
    # The chance without it.
    before: Number
    # For a yes-or-no piece: the chances beforehand between which it decides.
    between: tuple[Number, Number] | None = None
    # For "only_together": the furthest that they could take the chance.
    together: Number | None = None


class Rule(NamedTuple):
    """What to do on these results. On any other, we do the opposite."""

    course: Literal["act", "hold"]
    results: list[Wording]


@dataclass(frozen=True, kw_only=True)
class Choice:
    decision: Decision
    chance: Number
    # How many results are still to come.
    pending: int
    worth: Worth | None
    # Whether the choice would be another somewhere within the inputs' ranges.
    shaky: bool = False

    @property
    def course(self) -> Literal["act", "hold"]:
        """On the evidence so far."""
        return "act" if self.decision.acts_at(self.chance) else "hold"

    @property
    def settled(self) -> bool:
        """Whether there is nothing to wait for."""
        return not self.pending or bool(self.worth and self.worth.advice == "needless")

    @property
    def status(self) -> Literal["act", "hold", "wait", "open"]:
        if self.settled:
            return self.course
        return "wait" if self.worth and self.worth.advice == "find_out" else "open"

    @property
    def rule(self) -> Rule | None:
        """If the result decides, and one side has few enough results to name."""
        branches = self.worth.branches if self.worth and not self.worth.examples else []
        acting = [x.words for x in branches if self.decision.acts_at(x.answer)]
        holding = [x.words for x in branches if not self.decision.acts_at(x.answer)]
        rules = (Rule("act", acting), Rule("hold", holding)) if acting and holding else ()
        plain = (rule for rule in rules if not any(words.vague for words in rule.results))
        shortest = min(plain, key=lambda rule: len(rule.results), default=None)
        return shortest if shortest and len(shortest.results) <= MOST_NAMED else None


def useful_range(report: HypothesesReport, piece: EvidenceReport) -> tuple[Number, Number] | None:
    """For a yes-or-no piece: the chances beforehand between which its result decides."""
    # Those chances cannot move unless the strength of the test moves with them.
    if report.predicted:
        return None
    # The range of a piece that is listed early takes no account of what was seen after it.
    if not piece.trials and piece.before != report.posterior:
        return None
    low, high = piece["useful_from"], piece["useful_to"]
    return (low, high) if low and high and low.value < high.value else None
