"""A table of counts or shares from a CSV file, as a spreadsheet saves it, either way round."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import NamedTuple, TypeVar

from pelican_bayes.scenario.mistakes import Mistake, Place, quoted, suggestion
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.ids import listed
from pelican_bayes.scenario.syntax.notation import notation_of
from pelican_bayes.scenario.syntax.numerals import tidy
from pelican_bayes.scenario.syntax.quantities import Kind, Quantity, read_quantity
from pelican_bayes.scenario.syntax.rounding import percent, unrounded_total
from pelican_bayes.scenario.syntax.values import keyword

from .separators import Separators

_DELIMITERS = ",;\t|"
# Stands among an axis's ids for its row or column of totals. No author can type it.
_TOTAL = ""
_TOTAL_WORDS = re.compile(
    r"(?:(?:grand|row|col|column)_)?(?:totals?|sum)(?:_(?:result|sum|count|n|\(n\)))?|(?:over)?all"
    r"|[σς∑]"
)
_ABBREVIATIONS = {
    "positive": re.compile(r"(?:test_)?(?:pos\.?|\+ve)"),
    "negative": re.compile(r"(?:test_)?neg\.?|(?:test)?_ve"),
}
# Only for columns: down the side, these may be the numbers of the rows.
_CODES = {"1": "yes", "0": "no"}
_NOTE = re.compile(r"(?i)(?:sources?|notes?) *(?::|$)|[#*†] ")
_YEAR_OR_DATE = re.compile(r"\W*(?:(?:19|20)\d\d|\d+([-/])\d+\1[\d :]+)\W*")
_MOST_TITLES = 50

# The ids of a cell's row and column.
_Key = tuple[str, str]
T = TypeVar("T")


class TableError(ValueError):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class _Line(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class _Cell(NamedTuple):
    text: str
    line: int
    heading: str

    def error(self, message: str) -> TableError:
        return TableError(self.line, f"under {quoted(self.heading)}, {message}")


@dataclass(frozen=True)
class Axis:
    """The ids along one side of the table, each with the other words that may head it."""

    what: str
    headings: Mapping[str, Sequence[str | None]]
    # The English for such headings as "Summe".
    in_english: Mapping[str, str] = field(default_factory=dict)

    def identify(self, heading: str) -> str | None:
        plain = _plain(heading)
        if id := self._ids.get(heading) or self._ids.get(plain):
            return id
        if id := self._ids.get(plain := self.in_english.get(plain, plain)):
            return id
        for word, short in _ABBREVIATIONS.items():
            if short.fullmatch(plain):
                return self._ids.get(word)
        return _TOTAL if _TOTAL_WORDS.fullmatch(plain) else None

    def named(self, cells: Iterable[str]) -> int:
        """How many of the ids these cells name."""
        return len(set(map(self.identify, cells)) - {None, _TOTAL})

    @cached_property
    def _ids(self) -> dict[str, str]:
        """Ids as typed come first. A heading that could be either of two is left out."""
        found: dict[str, set[str]] = {}
        for id, others in self.headings.items():
            for words in filter(None, (id, *others)):
                found.setdefault(_plain(words), set()).add(id)
        loose = {words: min(ids) for words, ids in found.items() if len(ids) == 1}
        return loose | {id: id for id in self.headings}


class _Layout(NamedTuple):
    header: _Line
    body: list[_Line]
    delimiter: str
    across: Axis
    down: Axis
    # The column that names the rows.
    side: int

    @property
    def fit(self) -> float:
        """The share of the columns that are named, plus that of the rows."""
        columns = self.across.named(self.header.cells) / len(self.across.headings)
        rows = self.down.named(line.cell(self.side) for line in self.body) / len(self.down.headings)
        return columns + rows


def count_cells(text: str) -> int:
    """Without the empty ones that a spreadsheet saves below a table and to its right."""
    lines = (line.rstrip(f'{_DELIMITERS}" ') for line in text.split("\n"))
    return sum(1 + sum(map(line.count, _DELIMITERS)) for line in lines if line)


def read_counts(text: Text, groups: Axis, outcomes: Axis) -> dict[str, dict[str, int]]:
    """Each group's count of each outcome."""
    return _read(text, groups, outcomes, partial(_counts, whole=text))


def read_shares(text: Text, groups: Axis, outcomes: Axis) -> dict[str, dict[str, str]]:
    """The share of everyone that is in each group and has each outcome, as it was typed."""
    return _read(text, groups, outcomes, lambda cells, _: _shares(cells, text.place))


def _read(
    text: str,
    groups: Axis,
    outcomes: Axis,
    numbers: Callable[[dict[_Key, _Cell], str], dict[_Key, T]],
) -> dict[str, dict[str, T]]:
    # R divides cells with spaces, unless it is told otherwise.
    marks = [mark for mark in _DELIMITERS if mark in text] or [" "]
    layouts = [
        layout
        for mark, lines in ((mark, _lines(text, mark)) for mark in marks)
        for across, down in ((outcomes, groups), (groups, outcomes))
        if (layout := _layout(lines, mark, across, down))
    ]
    layouts.sort(key=lambda layout: -layout.fit)
    if not layouts:
        raise TableError(
            1,
            f"no row has the headings of the columns. One row must name each {outcomes.what} "
            f"({listed(outcomes.headings)}), or else each {groups.what} "
            f"({listed(groups.headings)}), with the others down the first column.",
        )
    readings, errors = [], []
    for layout in layouts:
        try:
            table = _table(layout, numbers)
        except TableError as error:
            errors.append(error)
            continue
        turned = layout.across is groups
        readings.append(
            {
                group: {
                    id: table[id][group] if turned else table[group][id] for id in outcomes.headings
                }
                for group in groups.headings
            }
        )
    if not readings:
        raise errors[0]
    if any(reading != readings[0] for reading in readings):
        raise TableError(
            layouts[0].header.number,
            "the rows and the columns have the same headings, so the table could be either way "
            'round. Head the results "positive" and "negative", or use their short names.',
        )
    return readings[0]


@lru_cache(maxsize=4096)
def _plain(words: str) -> str:
    return keyword(tidy(words).rstrip(":"))


def _lines(text: str, delimiter: str) -> list[_Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [_Line(reader.line_num, cells) for cells in map(_trimmed, reader) if cells]
    except csv.Error as error:
        raise TableError(reader.line_num, f"this is not a CSV file ({error}).") from None


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return [cell.strip() for cell in cells]


def _layout(lines: list[_Line], delimiter: str, across: Axis, down: Axis) -> _Layout | None:
    """The header is the line that names most of the ids. Titles may stand above it."""
    top = lines[:_MOST_TITLES]
    named = [across.named(line.cells) for line in top]
    if max(named, default=0) > 1:
        start = named.index(max(named)) + 1
    else:
        # Its headings are unknown, but it stands above the first row.
        is_row = [down.named(line.cells) and any(map(_is_numeric, line.cells)) for line in top]
        start = is_row.index(True) if any(is_row) else 0
    if not start:
        return None
    body = lines[start:]
    return _Layout(
        header=lines[start - 1],
        body=body,
        delimiter=delimiter,
        across=across,
        down=down,
        side=_side(body, down),
    )


def _table(
    layout: _Layout, numbers: Callable[[dict[_Key, _Cell], str], dict[_Key, T]]
) -> dict[str, dict[str, T]]:
    side, down = layout.side, layout.down
    counted = {down.identify(x.cell(side)) for x in layout.body if any(map(_is_numeric, x.cells))}
    rows = [line for line in layout.body if not _is_note(line, layout, counted)]
    header = _with_corner(layout, rows)
    columns = _columns(header, rows, side, layout.across)
    lines: dict[str, _Line] = {}
    for line in rows:
        if not (name := line.cell(side)):
            message = f"this row has numbers but no name. Start it with its {down.what}"
            raise TableError(line.number, f'{message}, or with "Total".')
        is_extra = lines.keys() >= down.headings.keys()
        advice = ' If this line is a note, start it with "Note:".' if is_extra else ""
        lines[_new_id(name, down, lines, line.number, advice)] = line
    _require_all(lines, down, "row", header.number)
    cells = {
        (row, column): _Cell(line.cell(at), line.number, header.cell(at))
        for row, line in lines.items()
        for column, at in columns.items()
        if line.cell(at) or _TOTAL not in (row, column)
    }
    found = numbers(cells, layout.delimiter)
    return {row: {id: found[row, id] for id in columns if id} for row in lines if row}


def _is_note(line: _Line, layout: _Layout, counted: Collection[str | None]) -> bool:
    """A row that is merely misnamed must not pass for one, or its counts would be lost."""
    side, down = layout.side, layout.down
    numbers = [cell for at, cell in enumerate(line.cells) if at != side and _is_numeric(cell)]
    if (id := down.identify(line.cell(side))) is not None:
        # A key to the table may name a row again.
        return not numbers and (id == _TOTAL or id in counted)
    if len(numbers) <= 1 and all(map(_YEAR_OR_DATE.fullmatch, numbers)):
        return True
    return bool(_NOTE.match(next(filter(None, line.cells))))


def _with_corner(layout: _Layout, rows: Sequence[_Line]) -> _Line:
    """R leaves out the corner, so each of its headings stands one column too far left."""
    header, across = layout.header, layout.across
    is_short = all(_is_numeric(line.cell(len(header.cells))) for line in rows)
    # With a corner, a row is too long because of a comma in a number.
    has_corner = across.named(header.cells[layout.side + 1 :]) == len(across.headings)
    if is_short and header.cell(0) and not has_corner:
        return header._replace(cells=["", *header.cells])
    return header


def _side(body: Sequence[_Line], down: Axis) -> int:
    """The column that names the rows. It may follow blank columns, or one of row numbers."""
    found = {(c, down.identify(cell)) for line in body for c, cell in enumerate(line.cells)}
    named = Counter(column for column, id in found if id)
    return max(sorted(named), key=named.__getitem__, default=0)


def _columns(header: _Line, rows: Sequence[_Line], side: int, across: Axis) -> dict[str, int]:
    numeric = {
        column: line.number
        for line in reversed(rows)
        for column, cell in enumerate(line.cells)
        if column > side and _is_numeric(cell)
    }
    named = {c for c, cell in enumerate(header.cells) if across.identify(cell) is not None}
    columns: dict[str, int] = {}
    for column in sorted({*numeric, *named} - {side}):
        if not (heading := header.cell(column)):
            message = "this row has a number with no heading above it. Put a number such as"
            raise TableError(numeric[column], f'{message} "1,332" in quotes, or write 1332.')
        if across.headings.keys() == {*_CODES.values()}:
            heading = _CODES.get(heading, heading)
        columns[_new_id(heading, across, columns, header.number)] = column
    _require_all(columns, across, "column", header.number)
    return columns


def _is_numeric(cell: str) -> bool:
    return bool(re.fullmatch(r"\W*\d[\d\W]*", cell))


def _new_id(
    heading: str, axis: Axis, taken: Mapping[str, object], line: int, more: str = ""
) -> str:
    id = axis.identify(heading)
    if id is None:
        advice = suggestion(heading, axis.headings) + more
        raise TableError(line, f"there is no {axis.what} called {quoted(heading)}. {advice}")
    if id in taken:
        raise TableError(line, f"{quoted(heading)} is there twice. Keep one.")
    return id


def _require_all(found: Mapping[str, object], axis: Axis, what: str, line: int) -> None:
    if missing := [id for id in axis.headings if id not in found]:
        raise TableError(
            line, f"there is no {what} for {listed(missing)}. Add it, even if it is 0."
        )


def _counts(cells: Mapping[_Key, _Cell], delimiter: str, whole: Text) -> dict[_Key, int]:
    separators = Separators([cell.text for cell in cells.values()], delimiter, notation_of(whole))
    counts = {
        key: int(_number(cell, Text(separators.plain(cell.text), whole.place), "count").value)
        for key, cell in cells.items()
    }
    doubts = {key: n for key, cell in cells.items() if (n := separators.other_reading(cell.text))}
    # Totals that add up in only one way settle it.
    if doubts and not _wrong_totals({**counts, **doubts}):
        key, small = next(iter(doubts.items()))
        raise cells[key].error(
            f"{quoted(cells[key].text)} could mean {counts[key]} or {float(small):g}. "
            f"Write each count as a whole number with no comma or point, like {counts[key]}."
        )
    for (row, column), total in _wrong_totals(counts).items():
        what = f"for {quoted(row or column)} " if row or column else ""
        message = (
            f"the counts {what}add up to {total:,}, but the total says {counts[row, column]:,}."
        )
        raise TableError(cells[row, column].line, message)
    return counts


def _shares(cells: Mapping[_Key, _Cell], place: Place) -> dict[_Key, str]:
    shares = {
        key: _number(cell, Text(cell.text, place), "probability") for key, cell in cells.items()
    }
    for key, parts in _totalled(shares).items():
        total = shares[key]
        (low, high), (least, most) = unrounded_total(parts), unrounded_total([total])
        if high < least or most < low:
            found = percent(sum((share.value for share in parts), Fraction()))
            message = f"the shares add up to {found}, but the total says {total.typed}."
            raise cells[key].error(message)
    return {key: share.typed for key, share in shares.items()}


def _number(cell: _Cell, text: Text, kind: Kind) -> Quantity:
    if not cell.text:
        raise cell.error("the cell is empty. Write 0 if there were none.")
    try:
        number = read_quantity(text, kind)
    except Mistake as mistake:
        raise cell.error(mistake.message) from None
    if number.ranged:
        raise cell.error(f"give one {kind}, not a range.")
    return number


def _wrong_totals(counts: Mapping[_Key, int | Fraction]) -> dict[_Key, int | Fraction]:
    """The true sum for each total that says otherwise."""
    sums = {key: sum(parts) for key, parts in _totalled(counts).items()}
    return {key: total for key, total in sums.items() if total != counts[key]}


def _totalled(numbers: Mapping[_Key, T]) -> dict[_Key, list[T]]:
    """For each total in the table, the numbers that it adds up."""
    parts: dict[_Key, list[T]] = {key: [] for key in numbers if _TOTAL in key}
    for (row, column), number in numbers.items():
        if _TOTAL not in (row, column):
            for key in parts.keys() & {(row, _TOTAL), (_TOTAL, column), (_TOTAL, _TOTAL)}:
                parts[key].append(number)
    return parts
