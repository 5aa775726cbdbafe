"""A cache keyed by content. Whatever is missing, damaged or unwritable is simply made again."""

import os
import pickle
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from jinja2.bccache import Bucket, BytecodeCache

from pelican_bayes import PACKAGE
from pelican_bayes.article import TEMPLATES

if TYPE_CHECKING:
    from pelican_bayes.site.options import Options

_LIBRARIES = (
    "matplotlib",
    "numpy",
    "scipy",
    "pillow",
    "markdown",
    "jinja2",
    "math-core",
    "pyyaml",
    "pydantic",
    "fluent.runtime",
    "babel",
)
_ENTRY = re.compile(r"[0-9a-f]{16}-(article|shared|template)-[0-9a-f]{32}")


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()[:32]


def checksum_of(data: bytes) -> str:
    return f"{crc32(data):08x}"


def checksum(path: Path) -> str | None:
    try:
        return checksum_of(path.read_bytes()) if path.is_file() else None
    except OSError:
        return None


def _contents(top: Path, suffixes: str | tuple[str, ...] = "") -> str:
    total = sha256()
    for folder, within, names in os.walk(top, followlinks=True):
        within[:] = sorted(n for n in within if n != "__pycache__")
        for file in (Path(folder, name) for name in sorted(names) if name.endswith(suffixes)):
            if file.is_file():
                total.update(f"{str(file).removeprefix(str(top))}\0".encode() + file.read_bytes())
    return total.hexdigest()


@cache
def _code() -> str:
    """Once for the process, since edited code does not run until the next one."""
    code = _contents(PACKAGE, (".py", ".ftl"))
    return digest(sys.version, [version(name) for name in _LIBRARIES], code)


def fingerprint(options: "Options") -> str:
    """Of everything but the scenario that an article depends on."""
    folders = (TEMPLATES, PACKAGE / "article" / "static", options.templates)
    contents = [folder and _contents(folder) for folder in folders]
    return digest(_code(), options.colours, options.language, contents)[:16]


class Cache(NamedTuple):
    """Rendered articles and posts, the files that they share, and compiled templates."""

    folder: Path
    fingerprint: str

    def get(self, key: str) -> Any:
        name = self._name(key)
        with suppress(OSError):
            data = (self.folder / name).read_bytes()
            body = memoryview(data)[4:]
            if data[:4] == _seal(name, body):
                return pickle.loads(body)
        return None

    def set(self, key: str, value: object) -> None:
        name, body = self._name(key), pickle.dumps(value)
        with suppress(OSError):
            if not self.folder.is_dir():
                self.folder.mkdir(parents=True, exist_ok=True)
                (self.folder / ".gitignore").write_text("*\n")
            partial = self.folder / f"{name}.{os.getpid()}"
            partial.write_bytes(_seal(name, body) + body)
            partial.replace(self.folder / name)

    def keep_only(self, keys: Iterable[str]) -> None:
        wanted, templates = {self._name(key) for key in keys}, self._name("template-")
        with suppress(OSError):
            for name in {entry.name for entry in os.scandir(self.folder)} - wanted:
                if _ENTRY.match(name) and not name.startswith(templates):
                    (self.folder / name).unlink(missing_ok=True)

    def _name(self, key: str) -> str:
        return f"{self.fingerprint}-{key}"


class CompiledTemplates(BytecodeCache):
    def __init__(self, cache: Cache, settings: object = None) -> None:
        """`settings` are those of Jinja that a site can change."""
        self.cache, self.settings = cache, settings

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return f"template-{digest(name, filename)}"

    def get_source_checksum(self, source: str) -> str:
        return digest(source, self.settings)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.cache.get(bucket.key) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.cache.set(bucket.key, bucket.bytecode_to_string())


def _seal(name: str, body: bytes | memoryview) -> bytes:
    return crc32(body, crc32(name.encode())).to_bytes(4)
