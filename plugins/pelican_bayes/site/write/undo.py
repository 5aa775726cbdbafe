"""Putting the output folder back as it was when a build fails, or after one was killed."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Self

from pelican.utils import clean_output_dir

from pelican_bayes.site.paths import relative_path
from pelican_bayes.site.render.cache import checksum, checksum_of, digest

ASIDE = ".previous-"
# In the journal, in place of a checksum, until the file has been written in full.
_BEGUN = "begun"


class Undo:
    """Files are moved aside before they are replaced, which is cheaper than copying them.

    They are kept under their own paths, beside a journal of what was written in their place.
    That is all that the next build needs, should this one be killed.
    """

    def __init__(self, output: Path, store: Path) -> None:
        self.output, self.store = output, store
        self._folder = store / f"{ASIDE}{digest(relative_path(output, store))}"
        self._touched: set[Path] = set()
        self._emptied: dict[Path, list[str]] = {}

    def recover(self) -> None:
        """Puts back what a killed build left undone."""
        journal = self._folder / "journal"
        if journal.exists():
            written: dict[str, str | None] = {}
            # The last line may have been cut short.
            with suppress(ValueError):
                written.update(map(json.loads, journal.read_text().splitlines()))
            for path, held in written.items():
                # If it holds something else by now, then someone else has written it.
                if held in (_BEGUN, checksum(self.output / path)):
                    delete(self.output / path, self.output)
        self._put_back()

    def __enter__(self) -> Self:
        self._existed = self.output.exists()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if not failure:
            self._discard()
            return
        for path in self._touched:
            delete(path, self.output)
        for folder, retained in self._emptied.items():
            clean_output_dir(str(folder), retained)
        self._put_back()
        if not self._existed:
            shutil.rmtree(self.output, ignore_errors=True)

    @contextmanager
    def replacing(self, path: Path) -> Iterator[None]:
        """The caller writes the file, or else leaves it removed."""
        self._clear(path)
        self._note({path: _BEGUN})
        yield
        self._note({path: checksum(path)})

    def write(self, files: Mapping[Path, bytes]) -> None:
        for path in files:
            self._clear(path)
        self._note(dict.fromkeys(files, _BEGUN))
        for folder in {path.parent for path in files}:
            folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.write_bytes(data)
        self._note({path: checksum_of(data) for path, data in files.items()})

    def remove(self, path: Path) -> None:
        with self.replacing(path):
            delete(path, self.output)

    def empty(self, folder: Path, retained: list[str]) -> None:
        """As `pelican -d` would."""
        for entry in list(folder.iterdir()):
            if entry.name not in retained:
                self._set_aside(entry)
        self._emptied[folder] = retained

    def _clear(self, path: Path) -> None:
        if path not in self._touched:
            if os.path.lexists(path):
                if path.is_dir():
                    return
                self._set_aside(path)
            self._touched.add(path)

    def _note(self, checksums: Mapping[Path, str | None]) -> None:
        top = f"{self.output}{os.sep}"
        lines = (json.dumps([str(path).removeprefix(top), x]) for path, x in checksums.items())
        with (self._ready / "journal").open("a") as journal:
            journal.writelines(f"{line}\n" for line in lines)

    def _set_aside(self, path: Path) -> None:
        for folder, retained in self._emptied.items():
            if path.is_relative_to(folder) and path.relative_to(folder).parts[0] not in retained:
                return
        saved = self._ready / "files" / path.relative_to(self.output)
        saved.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, saved)

    @cached_property
    def _ready(self) -> Path:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            self._folder = Path(tempfile.mkdtemp(prefix=ASIDE))
        return self._folder

    def _put_back(self) -> None:
        if (self._folder / "journal").exists():
            (self._folder / "journal").unlink()
        if (self._folder / "files").is_dir():
            self.output.mkdir(parents=True, exist_ok=True)
            _merge(self._folder / "files", self.output)
        self._discard()

    def _discard(self) -> None:
        # Renamed first, since half of the last site must never be put back.
        spent = self._folder.with_name(f"{self._folder.name}-spent")
        shutil.rmtree(spent, ignore_errors=True)
        with suppress(OSError):
            self._folder.rename(spent)
            shutil.rmtree(spent)
            self.store.rmdir()


def _merge(saved: Path, path: Path) -> None:
    """What stands at a path already is newer than the saved file, and stays."""
    if not os.path.lexists(path):
        shutil.move(saved, path)
    elif saved.is_dir() and not saved.is_symlink() and path.is_dir():
        for entry in list(saved.iterdir()):
            _merge(entry, path / entry.name)


def delete(path: Path, output: Path) -> None:
    """Along with any folders within the output that this empties."""
    with suppress(OSError):
        path.unlink(missing_ok=True)
        while output in (path := path.parent).parents:
            path.rmdir()
