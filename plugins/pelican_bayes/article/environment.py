"""The Jinja environment that the templates run in."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pelican_bayes.report.labels import parts_of

from . import TEMPLATES, script


def environment(overrides: Path | None) -> Environment:
    env = Environment(
        loader=FileSystemLoader([overrides, TEMPLATES] if overrides else TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.do"],
        auto_reload=False,
    )
    env.globals |= {"script": script, "parts_of": parts_of}
    return env
