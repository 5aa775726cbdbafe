"""YAML's own errors, retold for people who are not programmers."""

import re

import yaml

from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, Place

QUOTE_IT = "put the whole text in quotes, or write | after the colon and the text on the next line."
BACKSLASH = "inside double quotes a backslash changes the letter after it. Use 'single quotes'."
ONE_SIDED = (
    "a value cannot start with >. For a number, write a range like 99% to 100%; "
    "if it is text, put it in quotes."
)
TOO_DEEP = f"the nesting is deeper than the limit of {limits.NESTING}."
_KEY_AND_VALUE = re.compile(r"[^:#{]+:[ \t]+(?P<value>.*)")


def explain(error: yaml.YAMLError, text: str) -> Mistake:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        unreadable = yaml.reader.Reader.NON_PRINTABLE.search(text)
        return Mistake(
            "there is an invisible control character here. Delete it, or retype the line.",
            Place.after(text[: unreadable.start()]) if unreadable else Place(),
        )
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    row = min(mark.line, len(lines) - 1)
    if tab := re.match(r" *\t", lines[row]):
        message = "this line is indented with a tab. Use spaces instead, two for each level."
        return Mistake(message, Place(row + 1, tab.end()))
    # These are noticed only further on; the cause is where the construct began.
    if error.context_mark and re.search("simple key|quoted scalar|flow (mapping|seq)", context):
        mark = error.context_mark
        row = mark.line
    line, place = lines[row], Place(row + 1, mark.column + 1)
    if cause := _within_line(problem, context, line, mark.column):
        return Mistake(cause, place)
    above = next((n for n in reversed(range(row)) if re.match(r"\s*[^#\s]", lines[n])), None)
    if "mapping values" in problem and above is not None:
        return _runs_on(lines[above], above + 1, place)
    if "block" in context or "document start" in problem:
        return Mistake(_misaligned(line), place)
    return Mistake(f"this cannot be read as it stands. If it is text, {QUOTE_IT}", place)


def _within_line(problem: str, context: str, line: str, column: int) -> str | None:
    pair = _KEY_AND_VALUE.match(line)
    # Trouble before the value starts is not the value's fault.
    value = pair["value"].strip() if pair and column >= pair.start("value") else ""
    if line.lstrip().startswith("```"):
        return "this line of backticks came along with a pasted example. Delete it."
    if odds := re.search(
        r"\b(\d[\d.,]{0,20})(?: +: *|: +)(\d[\d.,]*\d|\d)(?= *(?:$|[,}#]))", value
    ):
        return f"write odds with no spaces round the colon: {odds[1]}:{odds[2]}."
    if "nesting" in problem:
        return TOO_DEEP
    if "escape" in problem or "hex" in problem:
        return BACKSLASH
    if "quoted scalar" in context:
        return "the quotation mark here is never closed. Add the closing one."
    if "simple key" in context:
        return _not_a_key(line) + " If it carries on the text above, indent it further."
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
    if re.match(r"> ?[\d.]", value):
        return ONE_SIDED
    if re.match(r"[*&!@`%,\[\]{}]|[>|].|[-?]( |$)", value):
        return f"text that starts with {value[0]} has a special meaning in YAML: {QUOTE_IT}"
    if "mapping values" in problem and value:
        if value.count("}") > value.count("{"):
            return "there is a closing } on this line but no opening {. Add it after the name."
        return f"this text holds a colon, which YAML takes for a new key: {QUOTE_IT}"
    return None


def _not_a_key(line: str) -> str:
    if re.match(r"[\w -]+:\S", line):
        return "put a space after the colon."
    return 'this line needs a key, a colon and a space, as in "prior: 5%".'


def _runs_on(above: str, number: int, place: Place) -> Mistake:
    """YAML has joined two lines into one text, and then met a colon."""
    if not re.search(r":(\s|$)", above):
        message = f"{_not_a_key(above)} If it and the next line are one text, {QUOTE_IT}"
        return Mistake(message, Place(number, len(above) - len(above.lstrip()) + 1))
    return Mistake(
        f"this line is indented further than line {number}, so it is read as more of that line's "
        f"value. Start both in the same column or, if they are one text, {QUOTE_IT}",
        place,
    )


def _misaligned(line: str) -> str:
    if line.lstrip().startswith("- "):
        return "keys are not a list. Remove the dash, and line this up with its neighbours."
    if not re.search(r":(\s|$)", line):
        return (
            "this text is cut off from the text above it. Write | after the key's colon, and "
            "indent every line of the text by the same amount."
        )
    return (
        "this line is not indented like its neighbours. Keys that belong together start in "
        "the same column, two spaces further in than their heading."
    )
