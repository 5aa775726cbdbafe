"""The plugin's files in the output folder: writing them, and clearing away only its own."""

import os
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from ..article.assets import FOLDER
from .undo import Undo, delete

_PENDING = "pending"


class Ledger:
    """Which output files exist because of a scenario, and what each held.

    It is published with the site, so it holds hashes of the paths and gives away no draft's
    address. A file is entered before it is written, so an interrupted build loses track of none.
    """

    def __init__(self, undo: Undo) -> None:
        self.undo, self.output = undo, undo.output
        self.file = self.output / FOLDER / ".ledger"
        self.ours: dict[str, bytes | None] = {}

    def enter(self, files: Mapping[str, bytes | None]) -> None:
        """By path within the output, with their contents if these are known already."""
        if not files:
            return
        if not self.ours:
            self._open()
        self.ours |= files
        with self.file.open("a") as ledger:
            ledger.write("".join(f"\n{_hashed(path)} {_PENDING}" for path in files))

    def write_assets(self, assets: Mapping[str, bytes]) -> None:
        self.enter({f"{FOLDER}/{name}": data for name, data in assets.items()})
        if assets:
            # A name holds the hash of the content, so a whole file of that name is the right one.
            folder = self.output / FOLDER
            sizes = {entry.name: entry.stat().st_size for entry in os.scandir(folder)}
            new = [folder / name for name in assets.keys() - sizes.keys()]
            self.undo.on_failure(delete, new, self.output)
            for name, data in assets.items():
                if sizes.get(name) != len(data):
                    (folder / name).write_bytes(data)

    def close(self, others: Iterable[str]) -> None:
        """Removes what earlier builds wrote and this one did not; `others` are not ours now."""
        if not self.file.exists():
            return
        lines = self.file.read_text("ascii", "replace").splitlines()
        stale = dict(line.partition(" ")[::2] for line in lines if line)
        current = {_hashed(path): self._checksum(path, data) for path, data in self.ours.items()}
        for key in (*current, *map(_hashed, others)):
            stale.pop(key, None)
        if stale:
            self._remove(stale)
        if current:
            self.file.write_text("\n".join(f"{key} {current[key]}" for key in sorted(current)))
        else:
            delete([self.file], self.output)

    def _open(self) -> None:
        if self.file.exists():
            self.undo.on_failure(os.truncate, self.file, self.file.stat().st_size)
        else:
            self.undo.on_failure(delete, [self.file], self.output)
            self.file.parent.mkdir(parents=True, exist_ok=True)

    def _remove(self, stale: dict[str, str]) -> None:
        for folder, _, names in os.walk(self.output):
            within = Path(folder).relative_to(self.output).as_posix()
            for name in names:
                path = f"{within}/{name}".removeprefix("./")
                # If it holds something else by now, then someone else has written it.
                if (held := stale.get(_hashed(path))) and held in (_PENDING, self._checksum(path)):
                    delete([self.output / path], self.output)

    def _checksum(self, path: str, data: bytes | None = None) -> str:
        try:
            return f"{crc32((self.output / path).read_bytes() if data is None else data):08x}"
        except OSError:
            return _PENDING


def _hashed(path: str) -> str:
    return sha256(os.fsencode(path)).hexdigest()[:20]
