"""Putting the table that `counts` or `joint` names in its place."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import TypeVar

from pelican_bayes.scenario import limits
from pelican_bayes.scenario.files import on_disk, read_source
from pelican_bayes.scenario.hypotheses.causes import HYPOTHESES, causes, outcomes_of
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal, Source, quoted, suggestion
from pelican_bayes.scenario.schema import Event, Named, Problem
from pelican_bayes.scenario.syntax.document import Entries, Text
from pelican_bayes.scenario.syntax.notation import notation_of
from pelican_bayes.scenario.syntax.quantities import Kind, read_quantity

from .spreadsheet import Axis, TableError, count_cells, read_counts, read_shares
from .table_files import TableFile, table_path

P = TypeVar("P", bound=Problem)
E = TypeVar("E", bound=Event)


class TableLoader:
    def __init__(self, source: Source) -> None:
        self.source = source
        # Each table as YAML, by where its file is named.
        self.inline: dict[Place, str] = {}
        self.files: list[TableFile] = []
        self._cells = 0

    def load(self, problem: P) -> P:
        unseen = {id: self._loaded(event, problem) for id, event in problem.unseen.items()}
        evidence = {id: self._loaded(event, problem) for id, event in problem.evidence.items()}
        return problem.model_copy(update={"unseen": unseen, "evidence": evidence})

    def _loaded(self, event: E, problem: Problem) -> E:
        event = self._from_file(event, problem, "counts", read_counts, "count")
        return self._from_file(event, problem, "joint", read_shares, "probability")

    def _from_file(
        self,
        event: E,
        problem: Problem,
        key: str,
        read: Callable[[Text, Axis, Axis], Mapping[str, Mapping[str, object]]],
        kind: Kind,
    ) -> E:
        name = getattr(event, key)
        if not isinstance(name, Text) or problem.estimate:
            return event
        groups = _groups(event, problem, name.place)
        results = _outcomes(event, "outcome" if event.outcomes else "result", test_words=True)
        own = notation_of(name).headings
        groups, results = replace(groups, in_english=own), replace(results, in_english=own)
        try:
            rows = read(Text(self._text(name), name.place), groups, results)
        except TableError as error:
            raise Mistake(f"in {name}, line {error.line}: {error.message}", name.place) from None
        self.inline[name.place] = json.dumps(rows, ensure_ascii=False)
        table = {Text(id, name.place): _row(row, kind, name.place) for id, row in rows.items()}
        return event.model_copy(update={key: table})

    def _text(self, name: Text) -> str:
        if re.match(r"[/\\]|\w:", name) or ".." in PurePosixPath(name.replace("\\", "/")).parts:
            message = "a table must be beside its scenario, or in a folder there. Move it, and give"
            raise Mistake(f"{message} just its name.", name.place)
        path = table_path(self.source, name)
        try:
            text = read_source(path).text
        except Refusal as refusal:
            raise Mistake(_unreadable(path, name, refusal), name.place) from None
        self.files.append(TableFile.of(name, text))
        self._cells += count_cells(text)
        if self._cells > limits.NODES:
            message = f"the tables have more than the limit of {limits.NODES:,} cells."
            raise Mistake(message, name.place)
        return text


def _unreadable(path: Path, name: str, refusal: Refusal) -> str:
    if not isinstance(refusal.__context__, FileNotFoundError):
        return f"cannot use {quoted(name)}. {refusal}"
    others = sorted(other.name for other in on_disk(path.parent).glob("*.[cCtT][sS][vV]"))
    advice = suggestion(path.name, others) if others else "Save it in the same folder."
    return f"there is no file {quoted(name)} beside this scenario. {advice}"


def _row(cells: Mapping[str, object], kind: Kind, place: Place) -> Entries:
    numbers = {Text(id, place): read_quantity(Text(str(x), place), kind) for id, x in cells.items()}
    return Entries.at(place, numbers)


def _words(named: Named) -> list[str | None]:
    return [named.short, named.label, named.plural]


def _groups(event: Event, problem: Problem, place: Place) -> Axis:
    ids = causes(event, problem)
    if len(ids) != 1:
        message = "a file holds a table with one cause. For any other, type the table here."
        raise Mistake(message, place)
    if ids == [HYPOTHESES]:
        return Axis("hypothesis", {id: _words(h) for id, h in problem.hypotheses.items()})
    return _outcomes(problem.unseen[Text(ids[0])], f"case of {quoted(ids[0])}", test_words=False)


def _outcomes(event: Event, what: str, test_words: bool) -> Axis:
    if outcomes_of(event) == tuple(event.outcomes):
        return Axis(what, {id: _words(outcome) for id, outcome in event.outcomes.items()})
    yes = ["true", *_words(event)]
    no = ["false", event.opposite_short, event.opposite, event.opposite_plural]
    if test_words:
        yes += ["positive", "test positive", "+", "test +", "test+"]
        no += ["negative", "test negative", "-", "test -", "test-"]
    return Axis(what, {"yes": yes, "no": no})
