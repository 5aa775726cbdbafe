"""Looking up a name, for placeholders and claims, and writing them all as JSON."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.numbers import Number, OddsVector
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.typed import as_typed
from pelican_bayes.scenario.mistakes import quoted, suggestion
from pelican_bayes.scenario.syntax.values import keyword

from .branches import Tree
from .name_tree import name_tree

Leaf = Number | OddsVector | str

_FORMS = ("text", "about", "whole", "decimal", "fraction", "low", "high")
_MORE_FORMS = {
    "probability": ("odds", "one_in", "words", "complement"),
    "ratio": ("odds", "inverse"),
    "count": ("odds", "inverse"),
    "amount": (),
}
# The branches whose keys are the author's ids, which are matched as typed.
_BY_ID = {
    "hypotheses",
    "unseen",
    "evidence",
    "what_if",
    "likelihood",
    "joint",
    "of",
    "counts",
    "outcomes",
}


class UnknownNameError(LookupError):
    pass


class Names:
    def __init__(self, report: AnyReport) -> None:
        self.report, self.tree = report, name_tree(report)

    def lookup(self, name: str) -> Leaf:
        node: Any = self.tree
        path: list[str] = []
        parts = [part.strip() for part in name.split(".")]
        while parts and node is not None:
            branches = self._branches(node)
            # An id may itself hold dots, as "0.5" does, so try the longest first.
            options = [(".".join(parts[:n]), n) for n in range(min(len(parts), 8), 0, -1)]
            if not path or path[-1] not in _BY_ID:
                options.append((keyword(parts[0]), 1))
            key, used = next((o for o in options if o[0] in branches), (parts[0], 0))
            if not used:
                where = f" in {quoted('.'.join(path))}" if path else ""
                advice = suggestion(key, branches)
                raise UnknownNameError(f"there is no name {quoted(key)}{where}. {advice}")
            node, parts = _forced(branches[key]), parts[used:]
            path.append(key)
        if node is None:
            raise UnknownNameError(
                f"{quoted('.'.join(path))} is undefined for this scenario's numbers. "
                'Run "pelican-bayes solve --json" to see which names have a value.'
            )
        if isinstance(node, Mapping):
            message = f"{quoted(name)} is not one number. Add a dot and one of its names."
            raise UnknownNameError(f"{message} {suggestion('', node)}")
        assert isinstance(node, Leaf)
        return node

    def as_json(self) -> Any:
        reports = (self.report, *self.report.what_ifs.values())
        return _json(self.tree, any(report.results.ranged for report in reports))

    def _branches(self, node: Any) -> Tree:
        if isinstance(node, Mapping):
            return node
        if not isinstance(node, Number):
            return {}
        # A difference between shares can be negative, and then has no odds.
        forms = _FORMS + (_MORE_FORMS[node.kind] if node.value >= 0 else ())
        branches = {form: partial(getattr, node, form) for form in forms}
        if "words" in branches:
            branches["words"] = partial(_in_words, node, self.report.say)
        return branches | ({"typed": partial(as_typed, node)} if node.typed else {})


def _in_words(chance: Number, say: Catalogue) -> str:
    """A word for a probability never goes without its number."""
    if chance.value in (0, 1):
        return say.text("number-certain" if chance.value else "number-impossible", chance=chance)
    floor = next(at for at in (99, 90, 66, 33, 10, 1, 0) if chance.shown >= Fraction(at, 100))
    return say.text(f"number-above-{floor}", chance=chance)


def _forced(node: Any) -> Any:
    return node() if callable(node) else node


def _json(node: Any, with_bounds: bool) -> Any:
    node = _forced(node)
    if isinstance(node, Number):
        return node.as_json(with_bounds)
    if isinstance(node, OddsVector):
        return [entry.as_json(False) for entry in node.entries]
    if node is None or isinstance(node, str):
        return node
    # Labels are the author's own words, not results. An id may also be called "label".
    results = {k: v for k, v in node.items() if not (k == "label" and isinstance(v, str))}
    return {key: _json(value, with_bounds) for key, value in results.items()}
