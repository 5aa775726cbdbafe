"""Every way of stating an event's strength, turned into one rate for each branch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeVar

from ..inference.model import Cell, Input, Name
from .document import Text, duplicate
from .ids import all_known, known, listed
from .mistakes import Mistake, quoted
from .priors import as_input, percent
from .quantities import Quantity
from .schema import Evidence, Unseen
from .values import SWITCHES, keyword

T = TypeVar("T")

RATE_KEYS = ("sensitivity", "false_negative_rate", "false_positive_rate", "specificity")
# The keys that belong to each way.
WAYS = {
    "likelihood": ("likelihood", "overall"),
    "test": RATE_KEYS,
    "ratios": ("lr_positive", "lr_negative"),
    "counts": ("counts",),
    "bayes_factor": ("bayes_factor",),
    "posterior": ("posterior",),
}


class Basis(NamedTuple):
    """The priors and counts at which a number becomes a likelihood."""

    # Of each hypothesis, and of each unseen event so far.
    priors: Mapping[str, Fraction]
    counts: Mapping[Text, Quantity]


def ways_of(spec: Unseen) -> list[str]:
    return [way for way, keys in WAYS.items() if any(getattr(spec, key, None) for key in keys)]


@dataclass(frozen=True)
class Statement:
    """One event as the author stated it."""

    name: Name
    spec: Unseen
    hypotheses: tuple[str, ...]
    basis_of: Callable[[Quantity], Basis]

    @property
    def branches(self) -> tuple[str, ...]:
        return ("yes", "no") if self.spec.depends_on else self.hypotheses

    def rates(self, way: str) -> tuple[Cell, ...]:
        readers = {
            "likelihood": self._likelihood,
            "test": self._test,
            "ratios": self._ratios,
            "counts": self._counts,
            "bayes_factor": self._bayes_factor,
            "posterior": self._posterior,
        }
        cells = readers[way]()
        return tuple(cells[branch] for branch in self.branches)

    def detected(self) -> tuple[Text, ...]:
        ids = all_known(self.spec.detects, self.hypotheses, "hypothesis")
        if len(ids) == len(self.hypotheses):
            raise Mistake("a test cannot detect every hypothesis.", self.spec.place("detects"))
        return ids

    def _likelihood(self) -> dict[str, Cell]:
        stated = self._by_branch(self.spec.likelihood)
        cells = {id: self._cell(number, "likelihood", id) for id, number in stated.items()}
        missing = [id for id in self.branches if id not in stated]
        if self.spec.overall is None:
            advice = ', or give the "overall" chance of the event' if len(missing) == 1 else ""
            self._need(missing, "likelihood", advice)
            return cells
        if len(missing) != 1:
            message = '"overall" stands in for exactly one likelihood. '
            advice = f"Add all but one of {listed(missing)}." if missing else "Remove one of them."
            raise Mistake(message + advice, self.spec.place("overall"))
        rate = self._from_overall(self.spec.overall, stated, missing[0])
        return cells | {missing[0]: self._derived(rate, "likelihood", missing[0])}

    def _from_overall(self, overall: Quantity, stated: dict[str, Quantity], id: str) -> Fraction:
        priors = self.basis_of(overall).priors
        if parent := self.spec.depends_on:
            priors = {"yes": priors[parent], "no": 1 - priors[parent]}
        least = sum((priors[other] * rate.value for other, rate in stated.items()), Fraction())
        if not priors[id]:
            message = f'"overall" says nothing about {quoted(id)}, whose prior is 0.'
            raise Mistake(f"{message} Give its likelihood instead.", overall.place)
        if not least <= overall.value <= least + priors[id]:
            raise Mistake(
                f'with these priors and likelihoods, "overall" must lie between {percent(least)} '
                f"and {percent(least + priors[id])}, but it is {overall.typed}.",
                overall.place,
            )
        return (overall.value - least) / priors[id]

    def _test(self) -> dict[str, Cell]:
        hit = self._either("sensitivity", "false_negative_rate")
        return self._by_detection(hit, self._either("false_positive_rate", "specificity"))

    def _either(self, rate: str, complement: str) -> Cell:
        direct, opposite = getattr(self.spec, rate), getattr(self.spec, complement)
        if direct and opposite:
            message = f'"{rate}" and "{complement}" state the same rate. Keep one of them.'
            raise Mistake(message, max(self.spec.place(rate), self.spec.place(complement)))
        if not (direct or opposite):
            message = f'this test also needs "{rate}" or "{complement}".'
            raise Mistake(message, self.spec.place("detects"))
        return self._cell(direct, rate) if direct else self._cell(opposite, complement).complement

    def _ratios(self) -> dict[str, Cell]:
        place = self.spec.place("lr_positive", "lr_negative")
        if self.spec.lr_positive is None or self.spec.lr_negative is None:
            message = 'give both "lr_positive" and "lr_negative", or the one as a "bayes_factor".'
            raise Mistake(message, place)
        positive, negative = self.spec.lr_positive.value, self.spec.lr_negative.value
        if (positive - 1) * (negative - 1) >= 0:
            raise Mistake(
                "no test has these two likelihood ratios: one must be above 1 and the other "
                f"below, but they are {self.spec.lr_positive.typed} and "
                f"{self.spec.lr_negative.typed}.",
                place,
            )
        false_alarm = (1 - negative) / (positive - negative)
        return self._by_detection(
            self._derived(positive * false_alarm, "sensitivity"),
            self._derived(false_alarm, "false_positive_rate"),
        )

    def _by_detection(self, hit: Cell, false_alarm: Cell) -> dict[str, Cell]:
        detected = self.detected()
        return {id: hit if id in detected else false_alarm for id in self.hypotheses}

    def _counts(self) -> dict[str, Cell]:
        rows = self._by_branch(self.spec.counts)
        self._need([id for id in self.branches if id not in rows], "counts", ", even if it is 0")
        cells = {}
        for id, (yes, no) in rows.items():
            group = self.basis_of(yes).counts.get(Text(id))
            if no is not None:
                size = yes.value + no.value
            elif group and not self.spec.depends_on:
                size = group.value
            else:
                raise Mistake(
                    f"{yes.typed} out of how many? Give the hypothesis {quoted(id)} a count, "
                    f"or write the whole row: {{yes: {yes.typed}, no: ...}}.",
                    yes.place,
                )
            if yes.high > size:
                message = f"{yes.high} is more than the {size} in the {quoted(id)} group."
                raise Mistake(f"{message} Count only those that show the event.", yes.place)
            if not size:
                message = f"the {quoted(id)} group is empty, so it gives no rate."
                raise Mistake(f'{message} State this evidence with "likelihood".', yes.place)
            typed = (
                f"{yes.value} of {size}" if yes.value.denominator == size.denominator == 1 else ""
            )
            ends = (end / size for end in (yes.value, yes.low, yes.high))
            value, low, high = ends
            name = (*self.name, "counts", id)
            cells[id] = Cell.of(Input(name, typed, value, low, high, yes.peaked))
        return cells

    def _bayes_factor(self) -> dict[str, Cell]:
        assert isinstance(self.spec, Evidence)
        stated = self._by_branch(self.spec.bayes_factor)
        cells = {id: self._cell(number, "bayes_factor", id) for id, number in stated.items()}
        return dict.fromkeys(self.branches, Cell(Fraction(1))) | cells

    def _posterior(self) -> dict[str, Cell]:
        assert isinstance(self.spec, Evidence)
        place = self.spec.place("posterior")
        if len(self.hypotheses) != 2 or self.spec.depends_on:
            message = '"posterior" works only directly on exactly two hypotheses.'
            raise Mistake(f'{message} Use "likelihood" or "bayes_factor".', place)
        (id, share), *more = self._by_branch(self.spec.posterior).items()
        if more and (share.value + more[0][1].value != 1 or more[0][1].ranged):
            raise Mistake("give the share for one hypothesis; the other has the rest.", place)
        prior = self.basis_of(share).priors[id]
        if prior in (0, 1):
            raise Mistake('"posterior" needs a prior above 0% and below 100%.', place)
        cell = self._cell(share, "posterior", id)
        other = cell.complement.times(1 / (1 - prior))
        return dict.fromkeys(self.hypotheses, other) | {id: cell.times(1 / prior)}

    def _by_branch(self, stated: Mapping[Text, T]) -> dict[str, T]:
        parent = self.spec.depends_on
        if not parent:
            return {known(id, self.hypotheses, "hypothesis"): x for id, x in stated.items()}
        typed: dict[str, Text] = {}
        for id in stated:
            if keyword(id) not in SWITCHES:
                message = f"this event depends on {quoted(parent)}, so its entries are yes and no"
                raise Mistake(f"{message}, not {quoted(id)}.", id.place)
            if (first := typed.setdefault(branch_key(id), id)) is not id:
                raise duplicate(first, id)
        return {branch: stated[id] for branch, id in typed.items()}

    def _need(self, missing: list[str], key: str, advice: str) -> None:
        if missing:
            message = f'"{key}" has no entry for {listed(missing)}. Add it{advice}.'
            raise Mistake(message, self.spec.place(key))

    def _cell(self, number: Quantity, *keys: str) -> Cell:
        return Cell.of(as_input((*self.name, *keys), number))

    def _derived(self, value: Fraction, *keys: str) -> Cell:
        return Cell.of(Input((*self.name, *keys), "", value, value, value))


def branch_key(id: Text) -> Text:
    """Yes and no, however they were typed."""
    answer = SWITCHES.get(keyword(id))
    return id if answer is None else Text("yes" if answer else "no", id.place)
