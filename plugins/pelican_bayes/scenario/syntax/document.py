"""YAML as raw text with positions. Nothing is turned into a number, a date or a boolean here."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self
from unicodedata import normalize

import yaml

from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted

from .notation import ENGLISH, LocalPlace, Notation
from .yaml_errors import BACKSLASH, ONE_SIDED, QUOTE_IT, TOO_DEEP, explain

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Text pasted from a web page is often indented, and spaced after colons, with no-break spaces.
# YAML also ends a line at some characters for which an editor shows no break.
_SPACE = r" \u00a0\u2000-\u200a\u202f\u3000"
_ODD_SPACES = re.compile(rf"(?m)^[\t{_SPACE}]+$|(?:^|(?<=:))[{_SPACE}]+|[\x85\u2028\u2029]")
_OPEN_CALL = re.compile(r"(?i)(?:beta|gamma|normal|n|uniform) ?\([^()]*")
_SEMICOLON = re.compile(r"\s*;\s*(?=[-−+]?\d[^)]*$)")
_COLON = re.compile(r"\s*:")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# LaTeX commands that double quotes would turn into a tab or a new line.
_LATEX = re.compile(r"(?<!\\)\\t[a-z]|\$[^$]*(?<!\\)\\n(?:e[gq]?|ot|otin|u|abla|mid)(?![a-z])")
# A comment that reads like more of the text: "Test #1", "box # 2", "the # of heads".
_DOUBTFUL_COMMENT = re.compile(r" +#\S.*| # (?:of|\d{1,3})\b.*")
_NUMBERED = re.compile(r"(?m) +#\d.*?(?=\s+#(?!\d)|\s*$)")
# Without a | after the key, so is a Markdown heading on the first line of the text.
_LOST_HEADING = re.compile(r": *\n\s*(#.*)")
# A column or a row pasted from a spreadsheet, which YAML joins into one value.
_CELL = r"[-−+]?\d(?:[\d.,]| \d)*+"
_CELLS = re.compile(rf"(?:[|>]-?\s+)?({_CELL}(?: *[\t\n]\s*{_CELL})+)\s*")


class Text(str):
    place: Place
    # What YAML took for a comment beside it, which may be the "#1" of "Test #1".
    comment: str

    def __new__(cls, value: str, place: Place = Place(), comment: str = "") -> Self:  # noqa: B008
        text = super().__new__(cls, value)
        text.place, text.comment = place, comment
        return text


class Label(Text):
    """A clause that can follow "the chance that". Alone, many languages word it differently."""

    statement: str | None = None
    is_opposite = False
    # The author's labels that stand in the statement, for want of their own.
    unstated: tuple["Label", ...] = ()


class Entries(dict[Text, Any]):
    place = Place()

    @classmethod
    def at(cls, place: Place, entries: Mapping[Text, Any]) -> Self:
        made = cls(entries)
        made.place = place
        return made


class Items(list[Any]):
    place = Place()
    # Which items have only a comma between them and a digit, as the 200 of [1,200] has.
    crowded: Collection[int] = ()

    @classmethod
    def at(cls, place: Place, items: Iterable[Any]) -> Self:
        made = cls(items)
        made.place = place
        return made


Node = Text | Entries | Items


def plain_spaces(text: str) -> str:
    """The text as YAML should see it, with every character still in its place."""
    return _ODD_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)


def read_document(text: str, mistakes: list[Mistake], notation: Notation = ENGLISH) -> Node:
    """Raises the mistake that stops the reading; notes the others in `mistakes`."""
    text = re.sub(r"(?m)^ +$", "", plain_spaces(text))
    try:
        return _NodeReader(text, mistakes, notation).document()
    except yaml.YAMLError as error:
        raise explain(error, text) from None


def numbered(text: str, start: int = 0) -> str:
    """Of what follows an unquoted value, the part that is more of its text, as in "Test #1".

    Only a # with a digit after it is text; any other starts the real comment.
    """
    return found[0] if (found := _NUMBERED.match(text, start)) else ""


def as_list(numbers: Sequence[str]) -> str:
    """How to type them, for a message."""
    shown = [f'"{number}"' if "," in number else number for number in numbers[:12]]
    return f"[{', '.join(shown)}{', ...' if numbers[12:] else ''}]"


def place_of(event: Any) -> Place:
    """Of one of YAML's events or tokens."""
    return Place(event.start_mark.line + 1, event.start_mark.column + 1)


class _NodeReader:
    """Works from the stream of events, so aliases and deep nesting stop before they do harm."""

    def __init__(self, text: str, mistakes: list[Mistake], notation: Notation) -> None:
        self.text, self.mistakes, self.notation = text, mistakes, notation
        self.events: Iterator[Any] = yaml.parse(text, LOADER)
        self.nodes = 0

    def document(self) -> Node:
        found: Node = Text("")
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (node := self.node(event, 1)):
                if found:
                    message = 'a file holds one scenario. Remove the "---" line above this one.'
                    raise Mistake(message, node.place)
                found = node
        return found

    def place(self, event: Any) -> Place:
        if self.notation is ENGLISH:
            return place_of(event)
        place = LocalPlace(*place_of(event))
        place.notation = self.notation
        return place

    def node(self, event: Any, depth: int) -> Node:
        place = self.place(event)
        self.nodes += 1
        if self.nodes > limits.NODES:
            message = f"this file has more than the limit of {limits.NODES:,} keys and values."
            raise Mistake(message, place)
        if event.anchor or event.tag:
            message = "YAML aliases, anchors and tags (*name, &name, !name) are not allowed."
            raise Mistake(f"{message} Write the value out. If this is text, {QUOTE_IT}", place)
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event)
        if depth > limits.NESTING:
            raise Mistake(TOO_DEEP, place)
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(event, depth)
        items, crowded = Items.at(place, ()), set()
        for index, item in enumerate(self.until_end()):
            items.append(self.node(item, depth + 1))
            if self.follows_comma_in_digits(item.start_mark.index):
                crowded.add(index)
        items.crowded = crowded
        return _with_decimal_commas(items) if self.notation.decimal == "," else items

    def follows_comma_in_digits(self, index: int) -> bool:
        return bool(re.fullmatch(r"\d,\d", self.text[index - 2 : index + 1]))

    def until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any) -> Text:
        # An accent may be typed as part of its letter or after it, and ids must match either way.
        value, place = normalize("NFC", event.value), self.place(event)
        start, end = event.start_mark.index, event.end_mark.index
        if event.style == '"' and (_LATEX.search(self.text, start, end) or _CONTROL.search(value)):
            self.mistakes.append(Mistake(BACKSLASH, place))
        # YAML reads ">5" as the heading of an empty block of text.
        if event.style == ">" and not value and self.text[start + 1 : start + 2].isdigit():
            self.mistakes.append(Mistake(ONE_SIDED, place))
        if cells := _CELLS.fullmatch(self.text, start, end):
            listed = as_list(re.split(r",?[\t\n]+", cells[1].replace(" ", "")))
            message = f"these numbers would be read as one. For a list, write {listed}."
            raise Mistake(message, place)
        comment = None if event.style else _DOUBTFUL_COMMENT.match(self.text, end)
        return Text(value, place, comment[0].rstrip() if comment else "")

    def mapping(self, start: Any, depth: int) -> Entries:
        entries = Entries.at(place_of(start), {})
        for event in self.until_end():
            if isinstance(event, yaml.CollectionStartEvent):
                message = f"this starts with a bracket, so it is not read as text: {QUOTE_IT}"
                raise Mistake(message, entries.place)
            key = self.node(event, depth + 1)
            assert isinstance(key, Text)
            value = self.node(next(self.events), depth + 1)
            heading = _LOST_HEADING.match(self.text, event.end_mark.index)
            if heading and isinstance(value, Text) and value:
                value.comment = heading[1]
            if start.flow_style and not _COLON.match(self.text, event.end_mark.index):
                self.rejoin(entries, key, event.start_mark.index)
            elif key in entries:
                first = next(known for known in entries if known == key)
                raise duplicate(first, key)
            else:
                entries[key] = value
        return entries

    def rejoin(self, entries: Entries, stray: Text, index: int) -> None:
        """Inside braces, YAML splits "1 in 100,000" and "Beta(6, 18)" at the comma."""
        key = next(reversed(entries), None)
        before = None if key is None else entries[key]
        if key is not None and isinstance(before, Text) and len(before) < limits.NUMBER_LENGTH:
            in_digits = self.follows_comma_in_digits(index)
            if in_digits or _OPEN_CALL.fullmatch(before):
                comma = "," if in_digits else ", "
                entries[key] = Text(f"{before}{comma}{stray}", before.place, stray.comment)
                return
        advice = (
            "Put a space after the colon."
            if ":" in stray
            else 'Write "key: value", or if it belongs to the text before the comma, '
            "put that whole text in quotes."
        )
        raise Mistake(f"{quoted(stray)} stands alone inside braces. {advice}", stray.place)


def _with_decimal_commas(items: Items) -> Items:
    """Mends [2,5, 3,1], [2,5; 3,1] and [above 2,5]. In [2,5] and [4,6,5] the commas may divide."""
    joined: list[Text] = []
    for index, item in enumerate(items):
        if not isinstance(item, Text):
            return items
        if index in items.crowded:
            before = joined.pop()
            item = Text(f"{before},{item}", before.place)
        joined.append(item)
    parts = [Text(part, text.place) for text in joined for part in _SEMICOLON.split(text)]
    is_list = len(parts) > 1 or any(re.match(r"[^\W\d]+ ", part) for part in parts)
    if not is_list or any(re.search(r"\d,\d+[.,]\d|(?:^|\D)0\.\d+,\d", part) for part in parts):
        return items
    return Items.at(items.place, parts)


def duplicate(first: Text, again: Text) -> Mistake:
    return Mistake(
        f"{quoted(first)} is given twice, here and on line {first.place.line}. "
        "Remove or rename one of them.",
        again.place,
    )
