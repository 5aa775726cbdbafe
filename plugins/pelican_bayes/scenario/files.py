"""Finding scenario files and reading their text."""

import json
from pathlib import Path

from . import limits
from .mistakes import Mistake, Place, Refusal, Source


def scenario_files(folder: Path) -> list[Path]:
    """Hidden files, such as an editor's backups, are passed over."""
    return sorted(
        path
        for path in folder.rglob("*.[yY]*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.parts[len(folder.parts) :])
    )


def shown_path(path: Path) -> str:
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_source(path: Path) -> Source:
    name = shown_path(path)
    try:
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size or limits.FILE_BYTES, limits.FILE_BYTES) + 1)
    except OSError as error:
        raise Refusal(f"{name}:1:1: cannot read this file: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"{name}:1:1: this file is larger than the limit of 1 MB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        lines = data[: error.start].split(b"\n")
        mistake = Mistake(
            'this file is not saved as UTF-8. Use "Save as" and choose the encoding UTF-8.',
            Place(len(lines), len(lines[-1]) + 1),
        )
        raise Source(name, "").refusal([mistake]) from None
    return Source(name, text.replace("\r\n", "\n").replace("\r", "\n"))
