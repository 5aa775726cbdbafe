"""A figure or a section that an author places in their own prose."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pelican_bayes.kinds import every_kind, figure_names, kind_of, section_names, section_needs
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.mistakes import quoted, suggestion
from pelican_bayes.scenario.syntax.values import keyword

_CALL = re.compile(r"(?is)(?:what_if\.(.+?)\.)?(figure|section)\s*\((.*)\)")
# In quotes of any kind, or bare.
_VALUE = r"""\s*(?:"(.*?)"|'(.*?)'|“(.*?)”|‘(.*?)’|([^,="'“‘]*?))\s*(?:,|$)"""
_ARGUMENT = re.compile(rf"(?s)\s*(?:(\w+)\s*[=:])?{_VALUE}")


class Placement(NamedTuple):
    kind: str
    name: str
    what_if: str | None
    options: tuple[tuple[str, str], ...] = ()


def read_placement(typed: str, report: AnyReport, may_place: tuple[str, ...]) -> Placement | None:
    """None if the placeholder is no call. Raises `ValueError` if it is a faulty one."""
    if not (call := _CALL.fullmatch(typed)):
        return None
    what_if, kind = call[1], call[2].lower()
    if kind not in may_place:
        raise ValueError(f"a {kind} cannot be placed here. Move it to the intro or outro.")
    if what_if and what_if not in report.what_ifs:
        advice = suggestion(what_if, report.what_ifs)
        raise ValueError(f"there is no what-if called {quoted(what_if)}. {advice}")
    report = report.what_ifs[what_if] if what_if else report
    (_, first), *arguments = _arguments(call[3].strip())
    name, known = keyword(first), figure_names if kind == "figure" else section_names
    if name not in known():
        raise ValueError(f"there is no {kind} called {quoted(name)}. {suggestion(name, known())}")
    what = f'the {kind} "{name}"'
    figure = kind_of(report).figures.get(name) if kind == "figure" else None
    allowed = figure.choices(report) if figure else {}
    if kind == "figure" and not figure:
        raise ValueError(f"{what} needs {next(k.key for k in every_kind() if name in k.figures)}.")
    options = tuple(_option(what, *argument, allowed) for argument in arguments)
    if figure:
        view = figure(report, **{key: value for key, value in options if key != "caption"})
        lacking = None if view.applies else view.needs
    else:
        lacking = section_needs(report, name)
    if lacking:
        raise ValueError(f"{what} needs {lacking}.")
    return Placement(kind, name, what_if, options)


def _arguments(typed: str) -> Iterator[tuple[str, str]]:
    """Each name, empty if it has none, with its value."""
    start = 0
    while argument := _ARGUMENT.match(typed, start):
        name, *values = argument.groups()
        yield name or "", " ".join(next(filter(None, values), "").split())
        if (start := argument.end()) == len(typed):
            return
    raise ValueError(f"cannot read {quoted(typed[start:])}. Check its quotation marks and commas.")


def _option(
    what: str, key: str, value: str, allowed: dict[str, list[str] | None]
) -> tuple[str, str]:
    if not allowed:
        raise ValueError(f"{what} takes only its name, so remove {quoted(key or value)}.")
    if not key:
        raise ValueError(f'say what {quoted(value)} is for, as in caption="Your own words".')
    if (key := key.lower()) not in allowed:
        raise ValueError(f"{what} has no argument {quoted(key)}. {suggestion(key, allowed)}")
    if (choices := allowed[key]) and value not in choices:
        raise ValueError(f"{quoted(key)} cannot be {quoted(value)}. {suggestion(value, choices)}")
    return key, value
