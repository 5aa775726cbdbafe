"""Running pandoc, and changing the tree in which it holds a document."""

import json
import os
import re
import subprocess
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from typing import Any

from pelican_bayes.scenario.mistakes import Refusal

# An element of pandoc's JSON, with its type under "t" and its contents under "c".
Node = dict[str, Any]

_OLDEST = (2, 17)
_MISSING = (
    "This format needs the program pandoc, version 2.17 or later. To install it, run:\n"
    "    pip install pypandoc_binary"
)


def program() -> str:
    """The one that pip installed, or else the computer's own."""
    package = find_spec("pypandoc")
    bundled = package and package.origin and which("pandoc", path=_files_of(package.origin))
    if not (found := bundled or which("pandoc")):
        raise Refusal(_MISSING)
    version = re.findall(rb"\d+", _run([found, "--version"], b""))
    if tuple(map(int, version[:2])) < _OLDEST:
        raise Refusal(_MISSING)
    return found


def read(html: str) -> Node:
    """In its sandbox, pandoc can open no file and no address that the page names."""
    command = [program(), "--sandbox", "--from=html-auto_identifiers", "--to=json"]
    return dict(json.loads(_run(command, html.encode())))


def write(document: Node, format: str, *options: str) -> bytes:
    command = [program(), "--from=json", f"--to={format}", "--standalone", "--output=-", *options]
    return _run(command, json.dumps(document).encode())


def node(kind: str, contents: Any) -> Node:
    return {"t": kind, "c": contents}


def metadata(title: str, lang: str) -> Node:
    return {
        "title": node("MetaInlines", [node("Str", " ".join(title.split()))]),
        "lang": node("MetaString", lang.replace("_", "-")),
    }


def changed(tree: Any, change: Callable[[Node], list[Node] | None]) -> Any:
    """From the leaves up. `change` gives what replaces an element, or None to keep it."""
    if isinstance(tree, dict):
        return {key: changed(value, change) for key, value in tree.items()}
    if not isinstance(tree, list):
        return tree
    parts: list[Any] = []
    for part in (changed(part, change) for part in tree):
        new = change(part) if isinstance(part, dict) and "t" in part else None
        parts += [part] if new is None else new
    return parts


def _files_of(package: str) -> Path:
    return Path(package).with_name("files")


def _run(command: list[str], given: bytes) -> bytes:
    # With a fixed date, the same document always gives the same bytes.
    env = os.environ | {"SOURCE_DATE_EPOCH": "946684800"}
    done = subprocess.run(command, input=given, capture_output=True, env=env)
    if done.returncode:
        raise Refusal(f"pandoc failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
