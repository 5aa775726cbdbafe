"""Finding scenarios that would be written over another page."""

import re
from collections.abc import Iterator
from os.path import normpath
from pathlib import Path
from typing import Any

from pelican_bayes.scenario.files import composed, shown_path


def clashes(
    ours: list[Any], contents: list[Any], context: dict[str, Any], front_pages: list[str]
) -> Iterator[tuple[Any, str]]:
    """Each of our articles that clashes, with a message. `contents` is all that is written."""
    others = set(contents) - set(ours)
    # Some file systems do not tell capitals from small letters.
    taken = {
        composed(normpath(path)).lower(): owner
        for path, owner in _others(sorted(others, key=str), context)
        if path
    }
    taken |= dict.fromkeys(front_pages, "the front page in another language")
    paginated = [
        re.escape(_direct(name, context).removesuffix(".html"))
        for name in context["DIRECT_TEMPLATES"]
        if context["DEFAULT_PAGINATION"] and name in context["PAGINATED_TEMPLATES"]
    ]
    later_page = re.compile(rf"(?:{'|'.join(paginated) or '$^'})\d+\.html")
    for article in sorted(ours, key=str):
        path = composed(normpath(article.save_as))
        owner = "the site's list of articles" if later_page.fullmatch(path) else None
        if owner := taken.get(path.lower(), owner):
            advice = 'Rename this file, or give it a different "slug".'
            yield article, f"this scenario and {owner} would both be written to {path}. {advice}"
        taken.setdefault(path.lower(), shown_path(Path(article.source_path)))


def _direct(name: str, context: dict[str, Any]) -> str:
    return str(context.get(f"{name.upper()}_SAVE_AS", f"{name}.html") or "")


def _others(contents: list[Any], context: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name in context["DIRECT_TEMPLATES"]:
        yield _direct(name, context), f"the site's {name} page"
    for kind in ("tags", "categories", "authors"):
        for wrapper, _ in context[kind]:
            yield wrapper.save_as, f'the page for "{wrapper}"'
    for archives in context["period_archives"].values():
        yield from ((archive["save_as"], "an archive page") for archive in archives)
    for template, path in context["TEMPLATE_PAGES"].items():
        yield path, template
    # Asking a static file where it goes stops {attach} from moving it, so ask only pages.
    static = [file for file in context["staticfiles"] if file.source_path.endswith(".html")]
    for content in (*contents, *static):
        yield content.save_as, shown_path(Path(context["PATH"], content.source_path))
