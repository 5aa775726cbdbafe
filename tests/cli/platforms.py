"""What Moodle and Canvas make of a quiz file and a typed answer, by the rules of their source."""

import io
import re
from base64 import b64decode
from decimal import Decimal
from html import unescape
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from lxml import html as dom


def words(html):
    return " ".join(dom.fromstring(html).text_content().split()) if html else ""


class Mark(NamedTuple):
    right: bool
    feedback: str


class MoodleQuestion:
    def __init__(self, element):
        assert element.get("type") == "numerical"
        self.element, self.name = element, _as_name(element.findtext("name/text"))
        self.text = element.findtext("questiontext/text")
        self.solution = element.findtext("generalfeedback/text")

    def file(self, address):
        name = address.removeprefix("@@PLUGINFILE@@/")
        return b64decode(self.element.find(f"*/file[@name='{name}']").text)

    def mark(self, typed, thousands=","):
        typed = typed.replace(" ", "")
        if "." in typed or typed.count(",") > 1:
            typed = typed.replace(",", "")
        else:
            typed = typed.replace(thousands, "").replace(",", ".")
        number = re.match(r"(?i)[+-]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", typed)[0]
        if typed != number:
            assert self.element.findtext("showunits") == "0"
            assert self.element.findtext("unitgradingtype") == "0"
        fitting = (x for x in self.element.iter("answer") if _fits(x, float(number)))
        answer = next(fitting)
        return Mark(answer.get("fraction") == "100", words(answer.findtext("feedback/text")))


def _fits(answer, value):
    if answer.findtext("text") == "*":
        return True
    # Each is stored with PHP's 14 digits.
    middle, slack = (float(f"{float(answer.findtext(x)):.14g}") for x in ("text", "tolerance"))
    slack += 1e-14 * max(slack, abs(middle), 1e-14)
    return middle - slack <= value <= middle + slack


def _as_name(text):
    return unescape(re.sub(r"<\S[^>]*>?", "", text))


def moodle(data):
    """The questions in each category."""
    groups = {}
    for element in ElementTree.fromstring(data):
        if element.get("type") == "category":
            context, *path = re.split("(?<!/)/(?!/)", element.findtext("category/text"))
            assert context == "$course$"
            names = tuple(_as_name(x.replace("//", "/").strip()) for x in path)
            questions = groups.setdefault(names, [])
        else:
            questions.append(MoodleQuestion(element))
    return groups


class CanvasQuestion:
    def __init__(self, item, archive):
        assert "numerical_question" in [x.text for x in item.iterfind(".//{*}fieldentry")]
        self.item, self.archive, self.name = item, archive, item.get("title")
        self.text = item.findtext("{*}presentation//{*}mattext")
        self.solution = self._feedback("general_fb")

    def _feedback(self, name):
        return self.item.findtext(f"{{*}}itemfeedback[@ident='{name}']//{{*}}mattext")

    def file(self, address):
        listed = ElementTree.fromstring(self.archive.read("imsmanifest.xml"))
        assert address in [x.get("href") for x in listed.iterfind(".//{*}file")]
        return self.archive.read(address)

    def mark(self, typed):
        """The box keeps four decimal places, and every range is right, whatever its score."""
        value = Decimal(f"{float(typed):.4f}")
        for test in self.item.iterfind(".//{*}conditionvar[{*}vargte]"):
            low, high = (Decimal(repr(float(end.text))) for end in test)
            if low <= value <= high:
                return Mark(True, "")
        return Mark(False, words(self._feedback("general_incorrect_fb")))


def canvas(data):
    """The questions in each group from which one is drawn."""
    archive = ZipFile(io.BytesIO(data))
    root, groups = ElementTree.fromstring(archive.read("quiz.xml")), {}
    ids = [x.get("ident") for tag in ("item", "section") for x in root.iterfind(f".//{{*}}{tag}")]
    assert len(set(ids)) == len(ids)
    for section in root.iterfind(".//{*}section[{*}item]"):
        assert section.findtext(".//{*}selection_number") == "1"
        items = section.iterfind("{*}item")
        groups[section.get("title"),] = [CanvasQuestion(x, archive) for x in items]
    return groups
