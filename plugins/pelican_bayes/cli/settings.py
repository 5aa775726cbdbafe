"""The site that a command is run in."""

from pathlib import Path
from typing import Any

from ..scenario.mistakes import Refusal

DEFAULT_FILE = Path("pelicanconf.py")


def site_settings(file: Path | None, **overrides: Any) -> dict[str, Any]:
    from pelican.settings import read_settings

    path = file or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)
    if path is None:
        overrides |= {"TIMEZONE": "UTC", "SITEURL": "."}
    try:
        settings: dict[str, Any] = read_settings(path and str(path), override=overrides)
    except Exception as error:  # A settings file is a program, and can fail in any way.
        raise Refusal(f"{path}: cannot read these settings: {error}") from None
    return settings
