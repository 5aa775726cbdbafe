"""Compiling and loading the wording templates. It needs only Jinja, so an installer can run it."""

import re
from collections.abc import Iterable, MutableMapping
from hashlib import sha256
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from jinja2.bccache import bc_version
from markupsafe import Markup, escape

TEMPLATES = Path(__file__).with_name("templates")
# The built-in templates as Python, made when the package is built. They take long to compile.
COMPILED = Path(__file__).with_name("compiled")

# A first word with capitals of its own, such as pH, is left as the author wrote it.
_FIRST_WORD = re.compile(r"^(\s*(?:<[^>]*>)*)([^\W\d_]+)")
# All but a template's own text that its compiled form depends on.
_COMPILER = f"{bc_version}".encode() + Path(__file__).read_bytes()


def _capital(text: str) -> Markup:
    def raised(start: re.Match[str]) -> str:
        return start[1] + (start[2].capitalize() if start[2].islower() else start[2])

    return Markup(_FIRST_WORD.sub(raised, str(escape(text))))


def _uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def _joined(items: Iterable[Any], last: str = " and ") -> Markup:
    *others, final = items
    return Markup(last).join([Markup(", ").join(others), final] if others else [final])


def bare_environment(overrides: Path | None = None) -> Environment:
    """With the filters, but none of the globals."""
    env = Environment(
        loader=_Loader([overrides, TEMPLATES] if overrides else TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.do"],
        auto_reload=False,
    )
    env.filters |= {
        "capital": _capital,
        "uncapital": _uncapital,
        "joined": _joined,
        "commas": "{:,}".format,
    }
    return env


def compile_templates(folder: Path) -> None:
    env, loader = bare_environment(), _Loader(TEMPLATES)
    folder.mkdir(exist_ok=True)
    for name in loader.list_templates():
        source, _, _ = loader.get_source(env, name)
        python = env.compile(source, name, raw=True)
        (folder / _compiled_name(name, source)).write_text(python, encoding="utf-8")


def _compiled_name(name: str, source: str) -> str:
    """By content, so that an edited template is never taken for the one that was compiled."""
    return f"t{sha256(_COMPILER + f'{name}:{source}'.encode()).hexdigest()[:16]}.py"


class _Loader(FileSystemLoader):
    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        source, filename, _ = self.get_source(environment, name)
        file = COMPILED / _compiled_name(name, source)
        if file.exists() and (code := SourceFileLoader(name, str(file)).get_code(name)):
            code = code.replace(co_filename=filename)
        else:
            code = environment.compile(source, name, filename)
        # Jinja's own chain of globals is slow to copy, and is copied for each use of a template.
        return Template.from_code(environment, code, environment.globals)
