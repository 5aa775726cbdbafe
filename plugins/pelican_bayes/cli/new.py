"""`pelican-bayes new`"""

import json
import re
from datetime import date
from pathlib import Path
from typing import Any

from pelican_bayes.report.language.choice import ENGLISH, shipped, tidy_code
from pelican_bayes.scenario.files import composed, shown_path
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.site.options import Options

from .devices import refuse_device
from .settings import site_settings

STARTERS = Path(__file__).with_name("starters")


def checked_language(lang: str) -> str:
    if not (re.fullmatch(r"\w+(-\w+)*", lang) and _spoken(lang) in shipped()):
        raise Refusal(f'--lang: there are no starters in "{lang}". Choose {", ".join(shipped())}.')
    return lang.replace("_", "-")


def _spoken(lang: str) -> str:
    return tidy_code(lang).partition("-")[0]


def starter(kind: str, title: str, lang: str | None = None) -> str:
    """With a `lang`, it names that language. One that has no starters gets the English."""
    own = STARTERS / _spoken(lang or ENGLISH) / f"{kind}.yaml"
    text = (own if own.is_file() else STARTERS / own.name).read_text("utf-8")
    text = text.replace("DATE", f"DATE\nlang: {lang}", 1) if lang else text
    plain = re.fullmatch(r"\w[\w .]*", title)
    heading = title if plain else json.dumps(title, ensure_ascii=False)
    return text.replace("DATE", date.today().isoformat(), 1).replace("TITLE", heading, 1)


def run(name: str, kind: str, lang: str | None, settings: Path | None) -> None:
    name = re.sub(r"^scenarios[/\\]|\.ya?ml$", "", composed(name).strip())
    stem = re.sub(r"[^\w]+", "-", name.lower()).strip("-")[:100]
    if not stem or re.search(r"[/\\]", name):
        raise Refusal(f'"{name}" cannot name a file. Use a few words, as in: new rare-virus')
    refuse_device(stem)
    site = site_settings(settings)
    options = Options(site)
    options.check_folders()
    if stem in (*site["DIRECT_TEMPLATES"], "404"):
        raise Refusal(f'"{stem}" is the name of one of the site\'s own pages. Choose another.')
    for path in (*options.scenario_files(), *_top_pages(site)):
        if composed(path.stem).lower() == stem:
            raise Refusal(f"{shown_path(path)} exists already. Choose another name.")
    title = re.sub(r"[-_]+", " ", name).strip() or name
    # A starter in another language says so, and then reads the same without its site.
    usual = site["DEFAULT_LANG"] if _spoken(site["DEFAULT_LANG"]) in shipped() else ENGLISH
    lang = checked_language(lang) if lang else None if _spoken(usual) == ENGLISH else usual
    path = options.scenarios / f"{stem}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(starter(kind, title[0].upper() + title[1:], lang))
    print(f"Wrote {shown_path(path)}. Edit it, then run: pelican-bayes serve")


def _top_pages(site: dict[str, Any]) -> list[Path]:
    """The pages that a scenario of the same name would be written over."""
    if site["PAGE_SAVE_AS"] != site["ARTICLE_SAVE_AS"]:
        return []
    return [
        page for folder in site["PAGE_PATHS"] for page in Path(site["PATH"], folder).glob("*.*")
    ]
