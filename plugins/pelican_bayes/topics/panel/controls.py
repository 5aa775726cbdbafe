"""The boxes and menus of a panel."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from pelican_bayes.report import formats
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.language.language import in_use
from pelican_bayes.report.numbers import in_full
from pelican_bayes.scenario import limits

# How the script reads a box. "tries" is "3 of 10", and a "choice" is a menu.
Kind = Literal["probability", "count", "ratio", "amount", "tries", "choice"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Control:
    # Its name in the page's address.
    name: str
    label: str
    kind: Kind
    text: str
    # For the script: `exact`, `least`, `most`, `step`, `unit`, `list`, `length` and `always`.
    rules: Mapping[str, Any] = field(default_factory=dict)
    # Of a menu, by value.
    options: Mapping[str, str] = field(default_factory=dict)
    # What to type, where the advice for its kind would not do.
    advice: str = ""

    @property
    def data(self) -> dict[str, Any]:
        return {"kind": self.kind, **self.rules}


def typeable(value: Fraction, kind: Kind) -> str:
    """The value in full, in a spelling that reads back as itself."""
    number = in_full(value, "probability" if kind == "probability" else "amount")
    if not number.exact:
        return formats.exact_fraction(value, 9) or number.text
    return number.text if kind == "count" else in_use().ungrouped(number.text)


def of_input(stated: Stated, label: str) -> Control:
    number = stated.number
    return Control(
        name=".".join(stated.name[1:]),
        label=label,
        kind=number.kind,
        text=stated.working or number.text,
        rules={"exact": str(number.value)},
    )


def of_result(piece: EvidenceReport, say: Catalogue) -> list[Control]:
    """A menu for one try. Repeats have one box, or one for each of several outcomes."""
    name, words, counts = f"{piece.id}.observed", piece.outcome_words, piece.observed.counts
    most = limits.REPEATS
    if piece.trials > 1 and piece.has_outcomes:
        return [
            Control(
                name=f"{name}.{id}",
                label=say.text("panel-times", event=own),
                kind="count",
                text=typeable(Fraction(n), "count"),
                rules={"most": most, "exact": str(n)},
                advice=say.text("panel-advice-tally", most=most),
            )
            for (id, own), n in zip(words.items(), counts, strict=True)
        ]
    if piece.trials > 1:
        return [
            Control(
                name=name,
                label=say.text("panel-times", event=piece.happens),
                kind="tries",
                text=say.text("panel-tries", hits=piece.hits, tries=piece.trials),
                rules={"most": most, "always": piece.relative},
                advice=say.text("panel-advice-always", most=most) if piece.relative else "",
            )
        ]
    if piece.has_outcomes:
        label = say.text("panel-outcome", name=piece.name)
        options = {id: own.short for id, own in words.items()}
    else:
        label = say.text("panel-whether", event=piece.happens)
        options = {"1 of 1": say.text("panel-yes")}
        if not piece.relative:
            options["0 of 1"] = say.text("panel-no")
    text = next((value for value, n in zip(options, counts, strict=False) if n), "0 of 0")
    options["0 of 0"] = say.text("panel-unknown")
    return [Control(name=name, label=label, kind="choice", text=text, options=options)]
