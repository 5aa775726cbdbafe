"""Pseudo-languages, made from the English catalogue, and scenarios that are written in them."""

import re
from string import ascii_lowercase

import yaml
from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor

from pelican_bayes.report.language.choice import LOCALES
from pelican_bayes.scenario.mistakes import Source
from tests.site.sites import Page

_HEBREW = str.maketrans(ascii_lowercase, "אבכדעףגהיחךלמנופקרסטםץשצתז")
# A blank may cut a tag in two.
_MARKUP_OR_WORD = re.compile(r'<[^>]*>?|^">|&\w+;|(?P<word>[^\W\d_]+)')
_WORDED = re.compile(
    "title|subject|source|unit|action|opposite|(opposite_)?(label|short|plural|singular)"
)
_PROSE = {"intro", "outro", "story", "summary", "sections", "claims", "tags", "category"}
_NAMED_BY_ID = ("hypotheses", "evidence", "unseen", "outcomes", "compare", "what_if")


def longer(word):
    """By two fifths."""
    return word + word[: round(len(word) * 0.4)].lower()


def hebrew(word):
    return longer(word).lower().translate(_HEBREW)


def translated(text, change):
    text = text.replace("%", "\xa0%")
    return _MARKUP_OR_WORD.sub(lambda part: change(part[0]) if part["word"] else part[0], text)


def write_catalogue(folder, change):
    """Every message also has a statement, as any clause may."""

    class Words(Visitor):
        def visit_TextElement(self, node):
            node.value = translated(node.value, change)

    folder.mkdir(parents=True)
    for file in (LOCALES / "en").glob("*.ftl"):
        resource = FluentParser(with_spans=False).parse(file.read_text("utf-8"))
        Words().visit(resource)
        for entry in resource.body:
            if isinstance(entry, ast.Message):
                entry.attributes = [ast.Attribute(ast.Identifier("statement"), entry.value)]
        (folder / file.name).write_text(FluentSerializer().serialize(resource), "utf-8")


def scenario(path, change, **more):
    """It has no prose, so its only English is in its ids, whose words come with it."""
    ids = set()

    def reworded(key, value, within=""):
        if isinstance(value, dict):
            ids.update(value if key in _NAMED_BY_ID else ())
            return {k: reworded(k, v, key) for k, v in value.items() if k not in _PROSE}
        if not isinstance(value, str):
            ids.update(map(str, value if key in _NAMED_BY_ID else ()))
            return value
        if _WORDED.fullmatch(key) or within == "outcomes" or (key == "ask" and "?" in value):
            return translated(re.sub(r"\{\{.*?\}\}|\(http.*?\)|\d[.,]", "", value), change)
        if key in ("population", "per"):
            return re.sub(
                r"(?!(?:exactly|million|billion)\b)\b[a-z]+", lambda x: change(x[0]), value
            )
        return value

    document = reworded("", yaml.load(path.read_text("utf-8"), yaml.BaseLoader)) | more
    text = yaml.dump(document, allow_unicode=True, sort_keys=False)
    # A German file would refuse 50,000 as ambiguous.
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)
    return Source(str(path), text), set(re.findall("[a-z]+", " ".join(ids).lower()))


def shown(html):
    """All that a reader sees or hears, hidden or not."""
    page = Page(re.sub(r"(?s)<(style|script)\b.*?</\1>", "", html).replace("<", " <"))
    heard = [text for name in ("aria-label", "alt", "title") for text in page.values(name)]
    typed = [
        more["value"]
        for tag, more in page.elements
        if more.get("type") == "text" and "value" in more
    ]
    return " ".join([page.text, *heard, *typed])


def english_in(text, ids):
    """A single letter is a symbol, as in P(H | E)."""
    return {word for word in re.findall("[A-Za-z]{2,}", text) if word.lower() not in ids}
