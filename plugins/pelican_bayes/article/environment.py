"""The Jinja environment that the wording templates run in."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import comb
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..figures import (
    area,
    curve,
    distribution,
    icons,
    ladder,
    nomogram,
    odds,
    schematic,
    settling,
    simulation,
    tornado,
    tree,
)
from ..inference.work import DRAWS
from ..report import changes, formats, guess, inputs, numbers
from ..report.settling import Settling
from . import mathml, outline, panel

TEMPLATES = Path(__file__).with_name("templates")

_GLOBALS: dict[str, Any] = {
    "m": mathml,
    "draw": {
        module.__name__.rpartition(".")[2]: module
        for module in (
            *(area, curve, distribution, icons, ladder, nomogram, odds, schematic),
            *(settling, simulation, tornado, tree),
        )
    },
    "DRAWS": DRAWS,
    "Fraction": Fraction,
    "Number": numbers.Number,
    "Settling": Settling,
    "ratio": numbers.ratio,
    "column_sum": numbers.column_sum,
    "OddsVector": numbers.OddsVector,
    "exact_fraction": formats.exact_fraction,
    "changes": changes.changes,
    "guess": guess,
    "outline": outline,
    "panel": panel,
    "stated_inputs": inputs.stated_inputs,
    "comb": comb,
    "zip": zip,
}


def _capital(text: str) -> str:
    """Only for sentences that start with the template's own words, never with a label."""
    return text[:1].upper() + text[1:]


def _joined(items: Iterable[Any]) -> Markup:
    *others, final = items
    return Markup(" and ").join([Markup(", ").join(others), final] if others else [final])


def environment(overrides: Path | None, compiled: BytecodeCache | None = None) -> Environment:
    env = Environment(
        loader=FileSystemLoader([overrides, TEMPLATES] if overrides else TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.do"],
        bytecode_cache=compiled,
        auto_reload=False,
        # Folding constants takes longer than it saves.
        optimized=False,
    )
    env.filters |= {"capital": _capital, "joined": _joined, "commas": "{:,}".format}
    env.tests["search"] = lambda text, pattern: bool(re.search(pattern, text))
    env.globals |= _GLOBALS
    env.globals["say"] = env.get_template("macros.html").module
    return env
