"""Putting the output folder back as it was when a build fails."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Self

from pelican.utils import clean_output_dir

ASIDE = ".previous-"


class Undo:
    """Files are moved to `store` before they are replaced, which is cheaper than copying them."""

    def __init__(self, output: Path, store: Path) -> None:
        self.output, self.store = output, store
        self._steps = ExitStack()
        self._seen: set[str] = set()
        self._numbers = count()

    def __enter__(self) -> Self:
        if not self.output.exists():
            self.on_failure(shutil.rmtree, self.output, True)
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            self._steps.close()
        if "_aside" in vars(self):
            shutil.rmtree(self._aside, ignore_errors=True)
        # Builds that were killed leave theirs behind.
        for left in self.store.glob(f"{ASIDE}*"):
            if not left.name.startswith(f"{ASIDE}{os.getpid()}-"):
                shutil.rmtree(left, ignore_errors=True)
        with suppress(OSError):
            self.store.rmdir()

    def on_failure(self, step: Callable[..., object], *arguments: object) -> None:
        self._steps.callback(step, *arguments)

    def before_writing(self, file: str) -> None:
        if file in self._seen:
            return
        self._seen.add(file)
        if (path := Path(file)).is_file():
            self._set_aside(path)
        elif not path.exists():
            self.on_failure(delete, [path], self.output)

    def empty(self, retained: list[str]) -> None:
        """As `pelican -d` would."""
        for entry in list(self.output.iterdir()):
            if entry.name not in retained:
                self._set_aside(entry)
        self.on_failure(clean_output_dir, str(self.output), retained)

    def _set_aside(self, path: Path) -> None:
        saved = self._aside / str(next(self._numbers))
        self.on_failure(_put_back, saved, path)
        shutil.move(path, saved)

    @cached_property
    def _aside(self) -> Path:
        prefix = f"{ASIDE}{os.getpid()}-"
        with suppress(OSError):
            self.store.mkdir(parents=True, exist_ok=True)
            return Path(tempfile.mkdtemp(prefix=prefix, dir=self.store))
        return Path(tempfile.mkdtemp(prefix=prefix))


def _put_back(saved: Path, path: Path) -> None:
    if os.path.lexists(saved):
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(saved, path)


def delete(paths: Iterable[Path], output: Path) -> None:
    """Along with any folders within the output that this empties."""
    for path in paths:
        path.unlink(missing_ok=True)
        with suppress(OSError):
            while output in (path := path.parent).parents:
                path.rmdir()
