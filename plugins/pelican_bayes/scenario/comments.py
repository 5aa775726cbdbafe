"""A scenario's text without its author's notes, for readers to download."""

import re
from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from .reader import Scenario, read_scenario
from .syntax.document import LOADER, Text, numbered, place_of, plain_spaces
from .syntax.records import Record
from .syntax.values import keyword

_PROSE_KEYS = {"story", "intro", "outro", "summary", "before", "after", "instead"}
_YAML_COMMENT = re.compile(r"(?m)^[ \t]*#.*\n?|[ \t]*#.*")
_MARKDOWN_COMMENT = re.compile(
    r"""(?msx)
      (?P<kept>
        ^(?P<fence>```+|~~~+).*?^(?P=fence)
      | (?<![`\\])(?P<ticks>`+)(?:[^\n]|\n(?!\n))+?(?<!`)(?P=ticks)(?!`)
      # Other plugins cut a summary at these.
      | <!--\ ?(?:more|PELICAN_(?:BEGIN|END)_SUMMARY)\ ?-->
      )
    | ^\ *<!--(?:(?!-->).)*-->\ *\n | <!--.*?(?:-->|\Z)
    # A link definition that leads nowhere, which is how Markdown itself is commented.
    | ^\ {0,3}\[[^\]\n]*\]:\ *(?:\#|<>)(?:\s+(?:\(.*?\)|".*?"|'.*?'))?\ *$
    """
)


class _Scalar(NamedTuple):
    token: Any
    # None for a key, and for an item of a list.
    key: Any
    in_braces: bool


def prose_without_comments(markdown: str) -> str:
    return _MARKDOWN_COMMENT.sub(lambda match: match["kept"] or "", markdown).rstrip()


def without_comments(scenario: Scenario) -> str:
    """The file as its author laid it out, less YAML's comments and those within its prose.

    A translation would not work by itself, so it gives its original.
    """
    if scenario.original:
        scenario = read_scenario(scenario.original, lambda _: scenario.notation)
    typed = scenario.source.text
    if not (scenario.inline_tables or "#" in typed or "<!--" in typed or "<>" in typed):
        return typed
    text = plain_spaces(typed)
    # Where the reader kept a # that YAML would take for a comment.
    kept = {read.place for read in _texts(scenario.document) if re.search(r"(?<!\S)#", read)}
    parts, done = [], 0
    for scalar in _scalars(text):
        token = scalar.token
        start, end = token.start_mark.index, token.end_mark.index
        place, value = place_of(token), token.value
        if not token.style and place in kept:
            rest = numbered(text, end)
            value, end = value + rest, end + len(rest)
        # A table from another file is written out, so that the download works by itself.
        written = scenario.inline_tables.get(place) or _written(scalar, value, text[start:end])
        if text.endswith(":", 0, start) and written.startswith(("|", "'")):
            written = f" {written}"
        parts += [_between(text, done, start), written]
        done = end
    return ("".join(parts) + _between(text, done, len(text))).lstrip("\n")


def _between(text: str, start: int, end: int) -> str:
    """Outside the keys and values, every # starts a comment."""
    parts = []
    for comment in _YAML_COMMENT.finditer(text, start, end):
        parts.append(text[start : comment.start()])
        start = comment.end()
    return "".join(parts) + text[start:end]


def _written(scalar: _Scalar, value: str, typed: str) -> str:
    is_prose = scalar.key and keyword(scalar.key.value) in _PROSE_KEYS
    if is_prose and (public := prose_without_comments(value)) != value.rstrip():
        # Emptied, the text would count as left out, and `instead` would no longer replace.
        public = public.strip() or "<!-- -->"
        margin = " " * (scalar.key.start_mark.column + 2)
        ending = "\n" * (len(typed) - len(typed.rstrip("\n")))
        if scalar.in_braces:
            return "'" + re.sub(r"\n+", rf"\g<0>\n{margin}", public.replace("'", "''")) + "'"
        return f"|\n{indent(public, margin)}{ending}"
    if scalar.token.style in ("|", ">"):
        return re.sub(r"\A(\S+?)[ \t]*#.*", r"\1", typed)
    return typed


def _scalars(text: str) -> Iterator[_Scalar]:
    key, depth = None, 0
    before: Any = None
    for token in yaml.scan(text, LOADER):
        end: Any = token.end_mark
        if isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken):
            depth += 1
        elif isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken):
            depth -= 1
        elif isinstance(token, yaml.ScalarToken):
            yield _Scalar(token, key if isinstance(before, yaml.ValueToken) else None, depth > 0)
            key = token
        elif isinstance(token, yaml.ValueToken) and numbered(text, end.index):
            # There is no token for the empty value that YAML sees in "title: #1 fan".
            yield _Scalar(yaml.ScalarToken("", True, end, end), key, depth > 0)
        before = token


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Record):
        yield from _texts(vars(value))
    elif isinstance(value, Mapping):
        yield from _texts(tuple(value.items()))
    elif isinstance(value, tuple):
        for part in value:
            yield from _texts(part)
