"""From a file's text to a solved scenario."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from os.path import relpath
from pathlib import Path
from typing import TypeVar

from pelican_bayes.inference.model import ImpossibleEvidenceError

from .budget import spend
from .comparison.hints import refuse_comparing
from .comparison.variant import ComparisonVariant, read_comparison
from .estimates.data import refused_keys
from .estimates.estimate import EstimateVariant, read_estimate
from .hypotheses.counts import ignored_counts
from .hypotheses.variant import Variant, read_variant
from .inputs import typed_inputs
from .mistakes import Mistake, Place, Source, noted, quoted
from .schema import Document, Problem
from .spreadsheets.table_files import TableFile
from .spreadsheets.table_loader import TableLoader
from .syntax.document import Entries, Text, read_document
from .syntax.ids import known
from .syntax.notation import ENGLISH, Notation, notation_of
from .syntax.records import read_record
from .syntax.values import keyword
from .translation import Translation, original_of
from .vary import read_vary
from .ways import ONLY_ESTIMATES
from .what_if import merge

T = TypeVar("T")
AnyVariant = Variant | EstimateVariant | ComparisonVariant
# How numbers are written in a scenario with this `lang`.
Notations = Callable[[str | None], Notation]


@dataclass(frozen=True)
class Scenario:
    source: Source
    document: Document
    base: AnyVariant
    what_ifs: dict[Text, AnyVariant]
    # Each table that was read from another file, as YAML, by where that file is named.
    inline_tables: dict[Place, str]
    table_files: list[TableFile]
    # That of its numbers.
    notation: Notation
    # For a translation, the file that holds the numbers and claims, and the words that it lacks.
    original: Source | None = None
    untranslated: Sequence[Mistake] = ()

    @property
    def numbers_source(self) -> Source:
        return self.original or self.source

    @property
    def walkthrough(self) -> str:
        return self.document.walkthrough or "brief"


def read_scenario(source: Source, notations: Notations = lambda _: ENGLISH) -> Scenario:
    """Raises a `Refusal` that lists every mistake found."""
    document = _refusing(source, partial(_document, source, notations))
    if document.translates:
        return _refusing(source, partial(_translated, source, document, notations))
    return _refusing(source, partial(_read, source, document))


def _refusing(source: Source, read: Callable[[list[Mistake]], T | None]) -> T:
    mistakes: list[Mistake] = []
    with noted(mistakes):
        if (result := read(mistakes)) and not mistakes:
            return result
    raise source.refusal(mistakes)


def _translated(
    source: Source, words: Document, notations: Notations, mistakes: list[Mistake]
) -> Scenario | None:
    assert words.translates
    original = original_of(source, words.translates)
    numbers = _refusing(original, partial(_document, original, notations))
    translation = Translation(numbers, words, mistakes)
    if mistakes:
        return None
    scenario = _refusing(original, partial(_read, original, translation.document))
    # It is made again when its original changes, as it is when a table does.
    path = Path(relpath(original.path, Path(source.path).parent))
    tables = (table._replace(name=str(path.parent / table.name)) for table in scenario.table_files)
    return replace(
        scenario,
        source=source,
        table_files=[TableFile.of(str(path), original.text), *tables],
        original=original,
        notation=notation_of(numbers.title),
        untranslated=translation.gaps,
    )


def _read(source: Source, document: Document, mistakes: list[Mistake]) -> Scenario | None:
    tables = TableLoader(source)
    base = read_any_variant(tables.load(document), None, mistakes)
    if not base:
        return None
    if document.walkthrough == "counts" and base.only_factors:
        message = "Bayes factors alone give no head counts to walk through. Use odds or areas."
        mistakes.append(Mistake(message, document.place("walkthrough")))
    if document.explain:
        with noted(mistakes):
            known(document.explain, document.evidence, "evidence")

    budget = spend(base.work, document.place("evidence"))
    what_ifs = {}
    for id, change in document.what_if.items():
        found: list[Mistake] = []
        variant = None
        with noted(found):
            variant = read_any_variant(tables.load(merge(base.spec, change)), base, found)
        mistakes += (Mistake(f"in the what-if {quoted(id)}, {m.message}", m.place) for m in found)
        # A faulty what-if took time to read too, and once mended would cost about this much.
        budget = spend((variant or base).work, id.place, budget)
        if variant:
            what_ifs[id] = variant

    if isinstance(base, Variant) and not mistakes:
        mistakes += ignored_counts(base, [v for v in what_ifs.values() if isinstance(v, Variant)])

    if document.vary and not mistakes:
        inputs = typed_inputs(base.spec, {id: variant.spec for id, variant in what_ifs.items()})
        read_vary(document.vary, base.spec, inputs, mistakes)

    _solve(base, None)
    for id, variant in what_ifs.items():
        with noted(mistakes):
            _solve(variant, id)
    return Scenario(
        source=source,
        document=document,
        base=base,
        what_ifs=what_ifs,
        inline_tables=tables.inline,
        table_files=tables.files,
        notation=notation_of(document.title),
    )


def _document(source: Source, notations: Notations, mistakes: list[Mistake]) -> Document | None:
    usual = notations(None)
    node = read_document(source.text, mistakes, usual)
    if isinstance(node, Entries):
        lang = next((value for key, value in node.items() if keyword(key) == "lang"), None)
        if isinstance(lang, Text) and (own := notations(lang)) is not usual:
            node = read_document(source.text, [], own)
    if not isinstance(node, Entries) or not node:
        state = "is not a scenario" if node else "is empty"
        message = f'this file {state}. It needs "title:", "hypotheses:" and "evidence:", each with'
        raise Mistake(f'{message} a space after the colon. Try "pelican-bayes new".', Place())
    mistakes += _stray_label(node)
    return read_record(Document, node, mistakes, _unfit_keys(node))


def _stray_label(node: Entries) -> Iterator[Mistake]:
    """A `label` straight after an entry that has none has most likely lost its indentation."""
    for (above, block), (key, _) in pairwise(node.items()):
        if keyword(key) != "label" or not isinstance(block, Entries):
            continue
        if keyword(above) in ("hypotheses", "unseen", "evidence", "what_if") and block:
            above, block = [*block.items()][-1]
        elif keyword(above) not in ("estimate", "question"):
            continue
        if not (isinstance(block, Entries) and "label" in map(keyword, block)):
            yield Mistake(
                f'if this "label" belongs to {quoted(above)}, indent it further. If it names the '
                'whole scenario, move it up to the line after "title".',
                key.place,
            )


def _unfit_keys(node: Entries) -> set[str]:
    """Those that this kind of scenario refuses, as far as its unread text shows."""
    if "translates" in map(keyword, node):
        return {"hypotheses", "evidence", "ask"}
    estimate = next((value for key, value in node.items() if keyword(key) == "estimate"), None)
    if not isinstance(estimate, Entries):
        return set(ONLY_ESTIMATES)
    kind = next((value for key, value in estimate.items() if keyword(key) == "kind"), "")
    return {"hypotheses", "unseen", *refused_keys(keyword(str(kind)))}


def read_any_variant(
    spec: Problem, base: AnyVariant | None, mistakes: list[Mistake]
) -> AnyVariant | None:
    if spec.estimate and spec.estimate.compare:
        return read_comparison(spec, spec.estimate, mistakes)
    refuse_comparing(spec)
    if spec.estimate:
        return read_estimate(spec, spec.estimate, mistakes)
    assert base is None or isinstance(base, Variant)
    return read_variant(spec, base, mistakes)


def _solve(variant: AnyVariant, what_if: Text | None) -> None:
    try:
        _ = variant.solution
    except ImpossibleEvidenceError as error:
        id = next(id for id in variant.spec.evidence if id == error.id)
        raise Mistake(
            (f"in the what-if {quoted(what_if)}, " if what_if else "")
            + f"no {variant.possibility} allows what was observed for {quoted(id)}: its "
            f"chance is 0 under every one that is still possible. {variant.if_impossible}",
            (what_if or id).place,
        ) from None
