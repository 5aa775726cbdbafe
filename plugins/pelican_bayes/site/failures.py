"""Telling an author plainly why Pelican could not write the site."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pelican.generators import PelicanTemplateNotFound
from pelican.writers import FileOverwriteFailedError

from ..scenario.files import read_source
from ..scenario.mistakes import Mistake, Place, Refusal


@contextmanager
def explaining_failures(settings: dict[str, Any]) -> Iterator[None]:
    """Makes a `Refusal` of those that an author can mend. `pelican --debug` keeps the traceback."""
    try:
        yield
    except Exception as error:
        if settings.get("DEBUG") or not (refusal := _as_refusal(error)):
            raise
        raise refusal from None


def described(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    return f"The build failed: {''.join(traceback.format_exception_only(error)).strip()}"


def _as_refusal(error: Exception) -> Refusal | None:
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        # Jinja marks the frames that stand for lines of a template.
        path = Path(frame.f_code.co_filename)
        if "__jinja_exception__" in frame.f_globals and path.is_file():
            mistake = Mistake(f"this template fails: {error}", Place(line))
            return read_source(path).refusal([mistake])
    if isinstance(error, OSError | FileOverwriteFailedError | PelicanTemplateNotFound):
        return Refusal(f"The build failed: {error}")
    return None
