"""The folder that exports go to, where a scenario's files replace only its own earlier ones."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.site.paths import relative_path
from pelican_bayes.site.render.cache import checksum, checksum_of, digest

from .devices import DEVICE
from .formats import Files, Linked

# Which scenarios each exported file came from.
_ORIGINS = ".origins"
# Past this, a sheet is named after its first scenario alone.
_LONGEST_NAME = 60


class _Entry(NamedTuple):
    name: str
    origin: str
    format: str = ""
    checksum: str = ""

    @classmethod
    def read(cls, line: str) -> "_Entry":
        facts, _, name = line.partition(" ")
        return cls(Path(name).name, *facts.split(":", 2))

    def __str__(self) -> str:
        return f"{self.origin}:{self.format}:{self.checksum} {self.name}\n"


class ExportFolder:
    def __init__(self, path: Path, format: str) -> None:
        self.path, self.format = path, format
        record = path / _ORIGINS
        lines = record.read_text("utf-8", "replace").splitlines() if record.exists() else []
        # In lower case, since some disks ignore it.
        self._earlier = {entry.name.lower(): entry for entry in map(_Entry.read, lines)}
        self._entries = dict(self._earlier)
        self._files: Files = {}
        self._outdated: list[_Entry] = []
        # What the author should know about files that were kept.
        self.notes: list[str] = []

    def add(self, scenarios: Sequence[Path], files: Files | Linked) -> None:
        """Under the first name that no other files have."""
        paths = (Path(relative_path(file.resolve(), self.path.resolve())) for file in scenarios)
        origin = digest("\n".join(map(str, paths)))
        for stem in _stems(scenarios):
            made = files(_portable(f"{stem}-")[:-1]) if callable(files) else files
            named = {_portable(stem + end): data for end, data in made.items()}
            unknown = [name for name, data in named.items() if self._is_unknown(name, data)]
            self.notes += (
                f"{self.path / name}: there is no record of exporting this file, so it is kept and "
                "the new one has another name. To have it replaced, delete it and export again."
                for name in unknown
            )
            if not (unknown or any(self._is_anothers(name, origin) for name in named)):
                break
        for key, entry in list(self._entries.items()):
            if (entry.origin, entry.format) == (origin, self.format) and entry.name not in named:
                self._outdated.append(self._entries.pop(key))
        self._files |= named
        for name, data in named.items():
            self._entries[name.lower()] = _Entry(name, origin, self.format, checksum_of(data))

    def write(self) -> list[Path]:
        """Nothing is replaced or removed until every new file is on the disk."""
        self.path.mkdir(parents=True, exist_ok=True)
        files = self._files | {_ORIGINS: "".join(map(str, self._entries.values())).encode()}
        staged = {name: self.path / f".{os.getpid()}-{n}.partial" for n, name in enumerate(files)}
        with ExitStack() as cleanup:
            for name, data in files.items():
                cleanup.callback(staged[name].unlink, missing_ok=True)
                with self._changing(name):
                    staged[name].write_bytes(data)
            for entry in self._outdated:
                with self._changing(entry.name):
                    self._remove(self.path / entry.name)
            for name, data in files.items():
                with self._changing(name):
                    self._spare_edits(self.path / name, data)
                    staged[name].replace(self.path / name)
        return [self.path / name for name in self._files]

    @contextmanager
    def _changing(self, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Refusal(f"{self.path / name}: cannot save this: {error.strerror}.") from None

    def _remove(self, file: Path) -> None:
        if self._is_edited(file):
            self.notes.append(f"{file}: this is out of date, but is kept since you changed it.")
        else:
            file.unlink(missing_ok=True)

    def _spare_edits(self, file: Path, data: bytes) -> None:
        if self._is_edited(file) and file.read_bytes() != data:
            stems = (f"{file.stem}-edited" + (f"-{n}" if n > 1 else "") for n in count(1))
            aside = next(path for path in map(file.with_stem, stems) if not os.path.lexists(path))
            file.rename(aside)
            self.notes.append(f"{file}: you had changed this, so your version is now {aside}.")

    def _is_edited(self, file: Path) -> bool:
        entry = self._earlier.get(file.name.lower())
        return bool(entry and entry.checksum and file.exists() and checksum(file) != entry.checksum)

    def _is_unknown(self, name: str, data: bytes) -> bool:
        """One that is just what would be written loses nothing by being replaced."""
        file = self.path / name
        if name.lower() in self._entries or not os.path.lexists(file):
            return False
        return not (file.is_file() and file.read_bytes() == data)

    def _is_anothers(self, name: str, origin: str) -> bool:
        entry = self._entries.get(name.lower())
        if not entry or entry.origin == origin:
            return False
        return (self.path / name).exists() or name.lower() in map(str.lower, self._files)


def _portable(name: str) -> str:
    return DEVICE.sub(r"\g<0>_", re.sub(r'[/\\:*?"<>|\x00-\x1f]', "-", name))


def _stems(scenarios: Sequence[Path]) -> Iterator[str]:
    """For b/x.yaml: x, and then b-x, b-x-2 and so on."""
    first, stem = scenarios[0], "-".join(file.stem for file in scenarios)
    if len(stem) > _LONGEST_NAME and len(scenarios) > 1:
        stem = f"{first.stem}-and-{len(scenarios) - 1}-more"
    yield stem
    yield (longer := f"{first.resolve().parent.name}-{stem}")
    yield from (f"{longer}-{number}" for number in count(2))
