"""The wording templates' options and filters. Only Jinja is imported: see hatch_build.py."""

import re
from collections.abc import Iterable, MutableMapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from pelican_bayes.precompiled import Precompiled

TEMPLATES = Path(__file__).with_name("templates")

# A first word with capitals of its own, such as pH, is left as the author wrote it.
_FIRST_WORD = re.compile(r"^(\s*(?:<[^>]*>)*)([^\W\d_]+)")


def _capital(text: str) -> Markup:
    def raised(start: re.Match[str]) -> str:
        return start[1] + (start[2].capitalize() if start[2].islower() else start[2])

    return Markup(_FIRST_WORD.sub(raised, str(escape(text))))


def _uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def _joined(items: Iterable[Any], last: str = " and ") -> Markup:
    *others, final = items
    return Markup(last).join([Markup(", ").join(others), final] if others else [final])


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of them is slow to copy, and is copied for each use of a template."""
        return self.globals


def bare_environment(overrides: Path | None = None) -> Environment:
    """With the filters, but none of the globals."""
    env = _Environment(
        loader=FileSystemLoader([overrides, TEMPLATES] if overrides else TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.do"],
        bytecode_cache=Precompiled(),
        auto_reload=False,
    )
    env.filters |= {
        "capital": _capital,
        "uncapital": _uncapital,
        "joined": _joined,
        "commas": "{:,}".format,
    }
    return env
