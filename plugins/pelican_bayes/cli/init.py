"""`pelican-bayes init`"""

import json
import os
import shlex
from importlib.metadata import distribution
from pathlib import Path
from textwrap import indent

from ..scenario.mistakes import Refusal
from .new import STARTERS, starter

_COPIED = {
    "pelicanconf.py": "pelicanconf.txt",
    "publishconf.py": "publishconf.txt",
    "content/pages/about.md": "about.md",
    ".github/workflows/pages.yml": "pages.yml",
    ".gitignore": "gitignore.txt",
}
# A new repository often has these already.
_COMMON = {".gitignore", "requirements.txt"}


def run(folder: Path) -> None:
    files = {path: (STARTERS / name).read_text("utf-8") for path, name in _COPIED.items()}
    files["scenarios/example.yaml"] = starter("test", "A positive test")
    files["requirements.txt"] = _requirements()
    taken = [path for path in files if os.path.lexists(folder / path)]
    if not _COMMON.issuperset(taken):
        raise Refusal(
            f"{folder} already has {', '.join(taken)}, so nothing was written. Choose a new "
            "folder. An existing Pelican site needs only a scenarios folder beside its content."
        )
    for path, text in files.items():
        if path in taken:
            print(f"Kept your {path}. You may want to add:\n{indent(text, '  ')}")
            continue
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("x", encoding="utf-8") as file:
            file.write(text)
    print(f"Made a site in {folder}. To see it:")
    print(f"  cd {shlex.quote(str(folder))}\n  pelican-bayes serve")


def _requirements() -> str:
    """What the deploy workflow installs: this very commit, if it came from a git URL."""
    origin = json.loads(distribution("pelican-bayes").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin and not origin["url"].startswith("file:"):
        return f"pelican-bayes @ git+{origin['url']}@{origin['vcs_info']['commit_id']}\n"
    return (
        "# The deploy workflow installs what this file lists. Add one line for pelican-bayes:\n"
        "#   pelican-bayes @ git+URL-OF-ITS-REPOSITORY\n"
        "# or, with its wheel copied into this folder:\n"
        f"#   ./pelican_bayes-{distribution('pelican-bayes').version}-py3-none-any.whl\n"
    )
