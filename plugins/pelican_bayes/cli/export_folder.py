"""The folder that exports go to, where a scenario's files replace only its own earlier ones."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from pelican_bayes.site.render.cache import digest

# Which scenarios each exported file came from.
_ORIGINS = ".origins"
# Past this, a sheet is named after its first scenario alone.
_LONGEST_NAME = 60

# The contents of some files, by how each one's name ends.
Files = dict[str, bytes]


class ExportFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        record = path / _ORIGINS
        lines = record.read_text("utf-8", "replace").splitlines() if record.exists() else []
        self._origins = {name: key for key, _, name in (line.partition(" ") for line in lines)}
        self._files: Files = {}
        # Files from elsewhere, for whose sake an export took another name.
        self.in_the_way: list[Path] = []

    def add(self, scenarios: Sequence[Path], files: Files) -> None:
        """Under the first name that no other files have."""
        paths = (os.path.relpath(file.resolve(), self.path.resolve()) for file in scenarios)
        origin = digest("\n".join(paths))
        for stem in _stems(scenarios):
            named = {re.sub(r'[/\\:*?"<>|]', "-", stem + end): data for end, data in files.items()}
            unknown = [name for name, data in named.items() if self._is_unknown(name, data)]
            self.in_the_way += (self.path / name for name in unknown)
            if not (unknown or any(self._is_anothers(name, origin) for name in named)):
                break
        self._files |= named
        self._origins |= {name.lower(): origin for name in named}

    def write(self) -> Iterator[Path]:
        self.path.mkdir(parents=True, exist_ok=True)
        record = "".join(f"{key} {name}\n" for name, key in self._origins.items())
        (self.path / _ORIGINS).write_text(record, "utf-8")
        for name, data in self._files.items():
            (self.path / name).write_bytes(data)
            yield self.path / name

    def _is_unknown(self, name: str, data: bytes) -> bool:
        """One that is just what would be written loses nothing by being replaced."""
        file = self.path / name
        if name.lower() in self._origins or not os.path.lexists(file):
            return False
        return not (file.is_file() and file.read_bytes() == data)

    def _is_anothers(self, name: str, origin: str) -> bool:
        if self._origins.get(name.lower(), origin) == origin:
            return False
        return (self.path / name).exists() or name.lower() in map(str.lower, self._files)


def _stems(scenarios: Sequence[Path]) -> Iterator[str]:
    """For b/x.yaml: x, and then b-x, b-x-2 and so on."""
    first, stem = scenarios[0], "-".join(file.stem for file in scenarios)
    if len(stem) > _LONGEST_NAME and len(scenarios) > 1:
        stem = f"{first.stem}-and-{len(scenarios) - 1}-more"
    yield stem
    yield (longer := f"{first.resolve().parent.name}-{stem}")
    yield from (f"{longer}-{number}" for number in count(2))
