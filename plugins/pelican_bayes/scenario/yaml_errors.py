"""YAML's own errors, retold for people who are not programmers."""

import re

import yaml

from .mistakes import Mistake, Place

QUOTE_IT = "put the whole text in quotes, or write | after the colon and the text on the next line."
_KEY_AND_VALUE = re.compile(r"\s*(?:- )?[^:#{]+:[ \t]+(?P<value>.*)")


def explain(error: yaml.YAMLError, text: str) -> Mistake:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        unreadable = yaml.reader.Reader.NON_PRINTABLE.search(text)
        before = text[: unreadable.start() if unreadable else 0].split("\n")
        return Mistake(
            "there is an invisible control character here. Delete it, or retype the line.",
            Place(len(before), len(before[-1]) + 1),
        )
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    line = lines[min(mark.line, len(lines) - 1)]
    if tab := re.match(r" *\t", line):
        message = "this line is indented with a tab. Use spaces instead, two for each level."
        return Mistake(message, Place(mark.line + 1, tab.end()))
    # These are noticed only further on; the cause is where the construct began.
    if error.context_mark and re.search("simple key|quoted scalar|flow (mapping|seq)", context):
        mark = error.context_mark
        line = lines[mark.line]
    place = Place(min(mark.line + 1, len(lines)), mark.column + 1)
    return Mistake(_cause(problem, context, line, lines[: mark.line]), place)


def _cause(problem: str, context: str, line: str, above: list[str]) -> str:
    pair = _KEY_AND_VALUE.match(line)
    value = pair["value"].strip() if pair else ""
    if odds := re.search(r"(\d[\d.,]*)(?: +: *|: +)(\d[\d.,]*\d|\d)(?=\s*(?:$|[,}#]))", value):
        return f"write odds with no spaces round the colon: {odds[1]}:{odds[2]}."
    if "escape" in problem or "hex" in problem:
        return "inside double quotes a backslash changes the letter after it. Use 'single quotes'."
    if "quoted scalar" in context:
        return "the quotation mark here is never closed. Add the closing one."
    if "simple key" in context:
        return 'this line needs a key, a colon and a space, as in "prior: 5%".'
    if "flow" in context:
        return (
            "the bracket here is not closed as expected. Check for a missing } or ], or a missing "
            "comma between entries; put text that holds a colon, comma, # or bracket in quotes."
        )
    if value[:1] in ("'", '"'):
        return (
            "the text goes on after its closing quotation mark. "
            "Put the whole text in the other kind of quotes."
        )
    if re.match(r"[*&!@`%\[{]|[>|].|[-?] ", value):
        return f"text that starts with {value[0]} has a special meaning in YAML: {QUOTE_IT}"
    if "mapping values" in problem and re.search(r":(\s|$)", value):
        return f"this text holds a colon, which YAML takes for a new key: {QUOTE_IT}"
    previous = next((earlier for earlier in reversed(above) if earlier.strip()), "")
    if "mapping values" in problem and previous and ": " not in previous:
        return (
            f'the line above ("{previous.strip()[:40]}") needs a colon and a space after its key. '
            f"If both lines are one text, {QUOTE_IT}"
        )
    if "mapping values" in problem or "block" in context or "document start" in problem:
        return (
            "this line is not indented like its neighbours. Keys that belong together start in "
            "the same column, two spaces further in than their heading."
        )
    return f"this cannot be read as YAML ({problem}). If it is text, {QUOTE_IT}"
