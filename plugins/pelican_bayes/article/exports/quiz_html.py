"""HTML and names for a learning platform, which has none of our styles and runs its own MathJax."""

import mimetypes
import re
from base64 import b64decode
from hashlib import sha256
from pathlib import Path

from lxml import html as dom

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Both platforms keep 255 characters of a name, and a version's number must fit too.
_LONGEST_NAME = 150
_DATA = re.compile(r"data:(?P<kind>[^;,]*)[^,]*;base64,(?P<data>[A-Za-z0-9+/]*={0,2})")
# Between the two signs of \(, \[ or $$, any of which would start a formula.
_IN_DELIMITER = re.compile(r"(?<=\\)(?=[()\[\]])|(?<=\$)(?=\$)")
_CELL = "border: 1px solid #bbb; padding: 0.3em 0.6em"
_STYLES = {
    "table": "border-collapse: collapse; margin: 0.75em 0",
    "caption": "caption-side: top",
    "th": _CELL,
    "td": f"{_CELL}; text-align: center",
    "figure": "margin: 1em 0",
    "img": "max-width: 100%; height: auto",
    "bayes-table": "overflow-x: auto",
    "bayes-formula": "margin: 1em 0; line-height: 2.5; text-align: center; overflow-x: auto",
    "bayes-question": "font-weight: bold",
    "bayes-task": "font-weight: bold",
    "bayes-worked": "text-decoration: none",
    "bayes-box": "border: 1px solid",
    "bayes-updiagonalstrike": "text-decoration: line-through",
    "bayes-downdiagonalstrike": "text-decoration: line-through",
}


def plain_name(text: str) -> str:
    name = " ".join(_NOT_IN_XML.sub(" ", text).split())
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"


def portable(html: str, folder: str) -> tuple[str, dict[str, bytes]]:
    """The HTML, and by name the files that it held, which it now looks for in `folder`."""
    root, files = dom.fragment_fromstring(html), {}
    for element in root.iter("*"):
        own = [_STYLES[x] for x in (element.tag, *element.classes) if x in _STYLES]
        if own:
            element.set("style", "; ".join(filter(None, [*own, element.get("style")])))
        for attribute, value in element.items():
            if found := _DATA.fullmatch(value):
                data = b64decode(found["data"])
                typed = Path(element.get("download", "")).suffix
                suffix = typed if re.fullmatch(r"\.[A-Za-z0-9]+", typed) else ""
                suffix = suffix or mimetypes.guess_extension(found["kind"]) or ""
                name = sha256(data).hexdigest()[:16] + suffix
                files[name] = data
                element.set(attribute, f"{folder}/{name}")
    for formula in root.xpath("//div[@class = 'bayes-formula']//math"):
        formula.set("displaystyle", "true")
    html = _NOT_IN_XML.sub(" ", dom.tostring(root, encoding="unicode"))
    return _IN_DELIMITER.sub("\N{WORD JOINER}", html), files
