"""`pelican-bayes init`"""

import os
import re
import shlex
from pathlib import Path, PurePath, PureWindowsPath
from string import Template
from textwrap import indent

from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.language.choice import ENGLISH
from pelican_bayes.scenario.mistakes import Refusal

from .devices import refuse_device
from .new import STARTERS, checked_language, starter
from .wheel import own_wheel

_COPIED = {
    "pelicanconf.py": "pelicanconf.txt",
    "publishconf.py": "publishconf.txt",
    ".github/workflows/pages.yml": "pages.yml",
    ".gitignore": "gitignore.txt",
}
# A new repository often has these already.
_COMMON = {".gitignore", "requirements.txt"}


def run(folder: Path, lang: str) -> None:
    refuse_device(folder.name)
    files = {path: (STARTERS / name).read_text("utf-8") for path, name in _COPIED.items()}
    files |= _worded(checked_language(lang), files["pelicanconf.py"])
    # pelican-bayes is on no registry, and a host may have no way into its repository.
    wheel, packed = own_wheel()
    files["requirements.txt"] = f"# What the host installs to build this site.\n./{wheel}\n"
    taken = [path for path in (*files, wheel) if os.path.lexists(folder / path)]
    if not {*_COMMON, wheel}.issuperset(taken):
        raise Refusal(
            f"{folder} already has {', '.join(taken)}, so nothing was written. Choose a new "
            "folder. An existing Pelican site needs only a scenarios folder beside its content."
        )
    for path, text in files.items():
        if path in taken:
            print(f"Kept your {path}. It needs these lines:\n{indent(text, '  ')}")
            continue
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("x", encoding="utf-8") as file:
            file.write(text)
    if wheel not in taken:
        (folder / wheel).write_bytes(packed)
    print(f"Made a site in {folder}. To see it:")
    print(f"  {way_into(folder)}\n  pelican-bayes serve")


def _worded(lang: str, settings: str) -> dict[str, str]:
    say = Catalogues().of(lang).text
    name, subtitle = say("starter-site-name"), say("starter-site-subtitle")
    about = f"Title: {say('starter-about-title')}\nSlug: about\n\n{say('starter-about')}\n"
    return {
        "pelicanconf.py": Template(settings).substitute(name=name, subtitle=subtitle, lang=lang),
        "content/pages/about.md": about,
        "scenarios/example.yaml": starter(
            "test", say("starter-example"), None if lang == ENGLISH else lang
        ),
    }


def way_into(folder: PurePath) -> str:
    """On Windows, the line must work in both cmd.exe and PowerShell."""
    if not isinstance(folder, PureWindowsPath):
        return f"cd {shlex.quote(str(folder))}"
    # One or the other acts on these, even within quotes.
    if re.search(r"[$`\[\]“”„]|%.*%", str(folder)):
        return "(open a terminal in that folder)"
    # The cd of cmd.exe stays on its own drive.
    return f'{"pushd" if folder.drive else "cd"} "{folder}"'
