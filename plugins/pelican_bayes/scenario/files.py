"""Finding scenario files and reading their text."""

import json
import os
import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatch
from pathlib import Path

from . import limits
from .mistakes import Mistake, Place, Refusal, Source

_SUFFIXES = (".yaml", ".yml")
# What an editor or a slip of the fingers makes of the suffix. Backups are another matter.
_MISNAMED = re.compile(r"(?i)\.ya?ml(?:\.(?:txt|rtf|docx?|md)|\s+|\.)$|\.(?:yam|ymal|yalm|yamll)$")


def scenario_files(folder: Path, ignored: Collection[str] = ()) -> list[Path]:
    """Hidden files, such as an editor's backups, are passed over, as are those `ignored`."""
    return [path for path in _files(folder, ignored) if path.suffix.lower() in _SUFFIXES]


def misnamed_files(folder: Path, ignored: Collection[str] = ()) -> list[str]:
    """A message for each file that seems meant as a scenario, but is not named as one."""
    return [
        f'{shown_path(path)}:1:1: this is passed over, since its name does not end in ".yaml".'
        for path in _files(folder, ignored)
        if _MISNAMED.search(path.name)
        or (path.suffix in ("", ".txt") and path.is_file() and _reads_like_a_scenario(path))
    ]


def _reads_like_a_scenario(path: Path) -> bool:
    # Without its zero bytes, a key in UTF-16 is as it is in UTF-8.
    data = path.read_bytes().replace(b"\0", b"").lower()
    keys = set(re.findall(rb"(hypotheses|estimate|evidence) *:", data))
    return b"hypotheses" in keys or {b"estimate", b"evidence"} <= keys


def _files(folder: Path, ignored: Collection[str], above: Collection[Path] = ()) -> Iterator[Path]:
    """Through links too. What cannot be reached is refused, or its pages would be cleared away."""
    if not os.path.lexists(folder) or folder.resolve() in above:
        return
    _check_link(folder)
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise Refusal(f"{shown_path(folder)}: cannot read this folder: {error.strerror}.") from None
    for path in entries:
        if path.name.startswith(".") or any(fnmatch(path.name, pattern) for pattern in ignored):
            continue
        if path.is_dir():
            yield from _files(path, ignored, {*above, folder.resolve()})
        else:
            _check_link(path)
            yield path


def _check_link(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise Refusal(
            f"{shown_path(path)}: this is a link to {path.readlink()}, which is not there. "
            "Mend the link, or remove it."
        )


def shown_path(path: Path) -> str:
    return str(path).removeprefix(os.getcwd() + os.sep)  # noqa: PTH109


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
        mistake = Mistake(
            'this file is not saved as UTF-8. Use "Save as" and choose the encoding UTF-8.',
            Place.after(error.object[: error.start].decode(error.encoding, "replace")),
        )
        raise Source(name, "").refusal([mistake]) from None
    return Source(name, text.replace("\r\n", "\n").replace("\r", "\n"))
