"""Finding the scenario that a translation names."""

import re
from pathlib import Path, PurePosixPath

from .files import on_disk
from .mistakes import Source

# How far above its own folder a translation looks: scenarios/de/course is two below scenarios.
_FOLDERS = 3
_HEADER = r"""(?im)^{}[ \t]*:[ \t]*["']?([^"'#\n]*[^"'#\s])"""


def original_path(source: Source, name: str) -> Path | None:
    """The nearest scenario of that name, beside the translation or in a folder above it."""
    path = PurePosixPath(re.sub(r"(?i)\.ya?ml$", "", name.replace("\\", "/")))
    if path.is_absolute() or ".." in path.parts:
        return None
    own = Path(source.path).absolute()
    files = (
        on_disk(folder / f"{path}{suffix}")
        for folder in own.parents[:_FOLDERS]
        for suffix in (".yaml", ".yml")
    )
    return next((file for file in files if file != own and file.is_file()), None)


def translated_from(source: Source) -> tuple[Path, str | None] | None:
    """A translation's original and its own `lang`, without the cost of reading it in full."""
    name, lang = (re.search(_HEADER.format(key), source.text) for key in ("translates", "lang"))
    original = original_path(source, name[1]) if name else None
    return (original, lang[1] if lang else None) if original else None
