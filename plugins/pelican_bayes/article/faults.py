"""A slip in a site's own template, told as a mistake like any other."""

import traceback
from pathlib import Path

from ..scenario.files import read_source
from ..scenario.mistakes import Mistake, Place, Refusal


def blame_template(error: Exception, within: Path | None = None) -> Refusal | None:
    """Points at the innermost template that the error came from, in that folder if given."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        path = Path(frame.f_code.co_filename)
        # Jinja marks the frames that stand for lines of a template.
        is_template = "__jinja_exception__" in frame.f_globals and path.is_file()
        if is_template and (within is None or path.is_relative_to(within)):
            mistake = Mistake(f"this template fails: {error}", Place(line))
            return read_source(path).refusal([mistake])
    return None
