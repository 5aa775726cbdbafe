"""A slip in a site's own template, told as a mistake like any other."""

import re
import traceback
from collections.abc import Iterator
from pathlib import Path

from jinja2 import TemplateAssertionError, TemplateNotFound, UndefinedError

from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal

_UPGRADE = 'put its wording in a .ftl file instead. "pelican-bayes messages FILE" lists the ids.'
# A name, a filter or a template is missing.
_MAY_BE_OUTDATED = (UndefinedError, TemplateAssertionError, TemplateNotFound)
# A site's copies of these would be passed over in silence.
_RETIRED = (
    "phrases.toml",
    "figures/*.html",
    "figure_file.html",
    "what_if.html",
    "counting.html",
    "macros.html",
    "frames.html",
    "worksheet.html",
    "worksheet/*.html",
    "panel/*.html",
)


def check_retired(folder: Path) -> None:
    files = sorted(file for pattern in _RETIRED for file in folder.glob(pattern))
    mistake = Mistake(f"this file is no longer read. Delete it, and {_UPGRADE}", Place(1))
    if files:
        raise Refusal("\n".join(str(read_source(file).refusal([mistake])) for file in files))


def blame_template(error: Exception, within: Path | None = None) -> Refusal | None:
    """Points at the innermost template that the error came from, in that folder if given."""
    lines = [*reversed(list(_template_lines(error))), *_mentions(error, within)]
    for path, line in lines:
        if path.is_file() and (within is None or path.is_relative_to(within)):
            # Jinja names the class of an object, which means nothing to an author.
            problem = re.sub(r"'[\w.]+ object' has no attribute", "there is no", str(error))
            message = f"this template fails: {problem.rstrip('.')}"
            if within and isinstance(error, _MAY_BE_OUTDATED):
                message += f". If it is a copy from an earlier version, {_UPGRADE}"
            mistake = Mistake(message, Place(line))
            return read_source(path).refusal([mistake])
    return None


def _template_lines(error: Exception) -> Iterator[tuple[Path, int]]:
    for frame, line in traceback.walk_tb(error.__traceback__):
        # Jinja puts the template's own line in a traceback only when `render` is on the stack.
        if template := frame.f_globals.get("__jinja_template__"):
            yield Path(template.filename or ""), template.get_corresponding_lineno(line)
        elif "__jinja_exception__" in frame.f_globals:
            yield Path(frame.f_code.co_filename), line


def _mentions(error: Exception, within: Path | None) -> Iterator[tuple[Path, int]]:
    """An undefined value that one template sets fails only when another uses it."""
    if within and isinstance(error, UndefinedError):
        name = re.findall(r"'(\w+)'", str(error))[-1:]
        for path in sorted(within.rglob("*.html")) if name else ():
            for number, line in enumerate(read_source(path).text.split("\n"), 1):
                if re.search(rf"\{{[{{%].*\b{name[0]}\b", line):
                    yield path, number
