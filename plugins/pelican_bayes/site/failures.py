"""Telling an author plainly why Pelican could not write the site."""

import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from jinja2 import UndefinedError
from pelican.generators import PelicanTemplateNotFound
from pelican.writers import FileOverwriteFailedError

from pelican_bayes import THEME
from pelican_bayes.article.faults import blame_template
from pelican_bayes.scenario.mistakes import Refusal


@contextmanager
def explaining_failures(settings: dict[str, Any]) -> Iterator[None]:
    """Makes a `Refusal` of those that an author can mend. `pelican --debug` keeps the traceback."""
    try:
        yield
    except Exception as error:
        if _may_be_outdated_theme(error, settings):
            error.add_note(f"If you copied a template of the theme, copy it again from {THEME}")
        if settings.get("DEBUG") or not (refusal := _as_refusal(error)):
            raise
        raise refusal from None


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Being told to stop, or losing the terminal, unwinds the program as Ctrl+C does."""

    def stop(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
                if signal.getsignal(number) == signal.SIG_DFL:
                    stack.callback(signal.signal, number, signal.signal(number, stop))
        yield


def described(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    return f"The build failed: {''.join(traceback.format_exception_only(error)).strip()}"


def _may_be_outdated_theme(error: Exception, settings: dict[str, Any]) -> bool:
    is_changed = settings["THEME_TEMPLATES_OVERRIDES"] and Path(settings["THEME"]) == Path(THEME)
    return isinstance(error, UndefinedError) and bool(is_changed or "'bayes_" in str(error))


def _as_refusal(error: Exception) -> Refusal | None:
    if refusal := blame_template(error):
        return Refusal("\n".join([str(refusal), *getattr(error, "__notes__", ())]))
    if isinstance(error, OSError | FileOverwriteFailedError | PelicanTemplateNotFound):
        return Refusal(f"The build failed: {error}")
    return None
