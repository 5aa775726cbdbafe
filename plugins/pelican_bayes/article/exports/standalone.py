"""Pages that carry all they need in one file."""

import mimetypes
import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from html import escape, unescape
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markupsafe import Markup

from pelican_bayes import THEME
from pelican_bayes.article.assets import LINK
from pelican_bayes.article.builder import ArticleBuilder
from pelican_bayes.scenario.files import on_disk
from pelican_bayes.scenario.mistakes import Mistake, Source, quoted

from .page import Page

_ANCHOR = re.compile(
    r"""(?s)(?P<tag><a\s[^<>]*?href=(["'])(?P<link>.*?)\2[^<>]*>)(?P<words>.*?)</a>"""
)
_TAG = re.compile(r"<(?:a|img|link|script|source|video|audio|object|embed|iframe)\s[^<>]*>")
_ATTRIBUTE = re.compile(r"""(?P<name>\s(?:href|src|poster|data))=(["'])(?P<link>.*?)\2""")
_ELSEWHERE = re.compile(r"#|//|[A-Za-z][\w+.-]*:|&#|$")
_STYLESHEET = re.compile(r'<link [^<>]*?href="data:text/css;charset=utf-8;base64,([^"]*)"[^<>]*>')
_SCRIPT = re.compile(
    r'<script [^<>]*?src="data:[^;]*;charset=utf-8;base64,([^"]*)"[^<>]*></script>'
)
_ESCAPED_END = r"<\\/"
_LISTS = ("tag", "category", "author", "index")
_PAGES = ("", ".html", ".htm", ".md", ".markdown", ".rst", ".yaml", ".yml", ".xml")


def article_page(page: Page | ArticleBuilder, content: Path) -> str:
    """`content` is the folder that the author's own {static} links start from."""
    page = page if isinstance(page, Page) else Page.of(page)
    builder = page.builders[0]
    html = builder.page(
        "standalone.html",
        heading=page.title,
        lang=page.lang,
        body=Markup(page.html),
        theme_css=Path(THEME, "static", "style.css").read_bytes(),
    )
    # Only a feed needs the file that stands for a figure.
    html = re.sub(rf' data-href="{re.escape(LINK)}[^"]*"', "", html)
    html = with_links_inline(html, builder.assets, content, page.source)
    return _with_code_written_out(html)


def _with_code_written_out(html: str) -> str:
    """A host's policy may allow inline styles and scripts, but hardly ever data: addresses."""

    def element(tag: str, data: str) -> str:
        code = b64decode(data).decode(errors="replace")
        return f"<{tag}>{re.sub(f'(?i)</(?={tag})', _ESCAPED_END, code)}</{tag}>"

    styles = "".join(element("style", data) for data in _STYLESHEET.findall(html))
    html = _STYLESHEET.sub("", html).replace("</head>", f"{styles}</head>", 1)
    return _SCRIPT.sub(lambda script: element("script", script[1]), html)


def with_links_inline(html: str, assets: Mapping[str, bytes], content: Path, source: Source) -> str:
    links = _Links(assets, content, source)
    html = _TAG.sub(links.inline, _ANCHOR.sub(links.anchor, html))
    if links.mistakes:
        raise source.refusal(links.mistakes)
    return html


class _Links:
    """Brings each linked file into the page."""

    def __init__(self, assets: Mapping[str, bytes], content: Path, source: Source) -> None:
        self.assets, self.content, self.source = assets, content.resolve(), source
        self.mistakes: list[Mistake] = []

    def anchor(self, anchor: re.Match[str]) -> str:
        link = anchor["link"]
        if _ELSEWHERE.match(link) or link.removeprefix(LINK) in self.assets:
            return anchor[0]
        kind, path = _parts(link)
        suffix = Path(path).suffix
        # The rest of the site does not travel with this file, so links to it become plain text.
        if kind in _LISTS or (kind not in ("static", "attach") and suffix in _PAGES):
            return anchor["words"]
        # Browsers refuse to show a file that is written into a link, but will save it.
        saved = "" if " download" in anchor["tag"] else f' download="{escape(Path(path).name)}"'
        return f"<a{saved}{anchor[0].removeprefix('<a')}"

    def inline(self, tag: re.Match[str]) -> str:
        return _ATTRIBUTE.sub(self._as_data, tag[0])

    def _as_data(self, attribute: re.Match[str]) -> str:
        link = attribute["link"]
        if _ELSEWHERE.match(link):
            return attribute[0]
        name = _parts(link)[1]
        data = self.assets.get(link.removeprefix(LINK)) or self._read(name, unescape(link))
        kind = mimetypes.guess_type(name)[0] or "text/plain"
        return f'{attribute["name"]}="{data_address(f"{kind};charset=utf-8", data)}"'

    def _read(self, path: str, typed: str) -> bytes:
        beside = Path(self.source.path).parent / path.lstrip("/")
        is_picture = (mimetypes.guess_type(path)[0] or "").startswith("image/")
        for file in map(on_disk, (self.content / path.lstrip("/"), beside.absolute())):
            # Only what a site could publish, or a picture: the page is made to be handed out.
            may_go = Path(normpath(file)).is_relative_to(self.content) or is_picture
            if may_go and file.is_file() and file.suffix not in (".yaml", ".yml"):
                return file.read_bytes()
        message = f"there is no file {quoted(path.lstrip('/'))} in the content folder."
        self.mistakes.append(Mistake(message, self.source.find(typed)))
        return b""


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _parts(link: str) -> tuple[str, str]:
    """{static}/a%20b.pdf#page=2 is of the kind "static", and has the path "/a b.pdf"."""
    kind, _, rest = unescape(link).rpartition("}")
    return kind.lstrip("{"), unquote(urlsplit(rest).path)
