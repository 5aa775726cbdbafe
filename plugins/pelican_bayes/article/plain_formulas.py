"""MathML as plain text, for readers that would strip its tags and so show one third as 13."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape, unescape
from itertools import count
from xml.etree.ElementTree import Element, ParseError, fromstring

_MATH = re.compile(r"(?s)<math\b.*?</math>")
_NUMBER_TO_COME = re.compile(r'<span class="bayes-number"></span>')
_TOKENS = ("mi", "mn", "mo", "mtext", "ms")
_UNSEEN = ("mphantom", "annotation", "annotation-xml")
_INVISIBLE = dict.fromkeys(range(0x2061, 0x2065))
_RAISED = str.maketrans("0123456789−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LOWERED = str.maketrans("0123456789−", "₀₁₂₃₄₅₆₇₈₉₋")
_OPENING, _CLOSING = set("([{⟨⌊⌈"), set(")]}⟩⌋⌉")
# Signs that stand against their terms, with no space.
_TIGHT = _OPENING | _CLOSING | set("|‖/!.,;%′″¬∂∇√") | {""}
# Each with the mark that combines with one letter, and its name for longer terms.
_ACCENTS = {
    "‾": ("\N{COMBINING OVERLINE}", "bar"),
    "_": ("\N{COMBINING LOW LINE}", "underline"),
    "ˆ": ("\N{COMBINING CIRCUMFLEX ACCENT}", "hat"),
    "˜": ("\N{COMBINING TILDE}", "tilde"),
    "˙": ("\N{COMBINING DOT ABOVE}", "dot"),
    "→": ("\N{COMBINING RIGHT ARROW ABOVE}", "vec"),
}
_BRACES = set("⏞⏟⎴⎵")
# A number, a letter, or a pair of brackets and its function, with any digits above or below.
_ONE_TERM = re.compile(
    r"(?:\d[\d,.]*%?|¬?[^\W\d][\u0300-\u036f′]?|(?:P|[a-zA-Z]{2,}|√)?\0)[⁰¹²³⁴-⁹⁻₀-₋]*"
)


def with_plain_formulas(html: str) -> str:
    numbers = count(1)

    def plain(maths: re.Match[str]) -> str:
        markup = _NUMBER_TO_COME.sub(lambda _: f"({next(numbers)})", maths[0])
        # XML lacks HTML's names for characters.
        markup = re.sub(r"&\w+;", lambda name: escape(unescape(name[0])), markup)
        try:
            text = _text(fromstring(re.sub(r' xmlns="[^"]*"', "", markup)))
        except (ParseError, RecursionError):
            # An author's own MathML, which a browser may still make sense of.
            return maths[0]
        return escape(re.sub(" *\n *", "\n", re.sub(" +", " ", text))).replace("\n", "<br>")

    return _MATH.sub(plain, html)


# A row looks at each of its parts several times, at every depth.
@lru_cache(maxsize=1024)
def _text(element: Element) -> str:
    match element.tag, list(element):
        case tag, _ if tag in _TOKENS:
            return "".join(element.itertext()).translate(_INVISIBLE)
        case tag, _ if tag in _UNSEEN:
            return ""
        case "mspace", _:
            return " " if element.get("width", "0").lstrip("0.")[:1].isdigit() else ""
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{_term(top)} C {_term(bottom)}"
        case "mfrac", [top, bottom]:
            return f"{_term(top)}/{_term(bottom)}"
        case "msqrt", _:
            return f"√{_bracketed(_row(element).strip())}"
        case "mroot", [base, degree]:
            return f"{_term(base)}^(1/{_term(degree)})"
        case "msup", [base, high] if _text(base).endswith(tuple("⁰¹²³⁴⁵⁶⁷⁸⁹")):
            return f"({_text(base)}){_script(high, '^')}"
        case "msup", [base, high]:
            return _term(base) + _script(high, "^")
        case "msub", [base, low]:
            return _term(base) + _script(low, "_")
        case "msubsup" | "munderover", [base, low, high]:
            return _term(base) + _script(low, "_") + _script(high, "^")
        case "mover" | "munder", [base, mark]:
            return _marked(base, mark, "^" if element.tag == "mover" else "_")
        case "mtable", rows:
            return _table(rows, lines=element.get("displaystyle") == "true")
    return _row(element)


def _term(element: Element) -> str:
    """As a part of a fraction or of a power, in brackets if it has parts of its own."""
    text = _text(element).strip()
    tokens = [part for part in element.iter() if part.tag in _TOKENS]
    is_word = len(tokens) == 1 and not re.search(r"[\s/−-]", text)
    return text if is_word or not text else _bracketed(text)


def _bracketed(text: str) -> str:
    outline, found = text, 1
    while found:
        outline, found = re.subn(r"[(\[][^()\[\]]*[)\]]", "\0", outline)
    return text if _ONE_TERM.fullmatch(outline) else f"({text})"


def _script(element: Element, sign: str) -> str:
    text = _text(element).strip()
    if re.fullmatch(r"−?[0-9]+", text):
        return text.translate(_RAISED if sign == "^" else _LOWERED)
    return sign + _term(element)


def _marked(base: Element, mark: Element, sign: str) -> str:
    text, note = _text(base).strip(), _text(mark).strip()
    if note in _BRACES or not note:
        return _term(base)
    if mark.tag == "mo" and note in _ACCENTS:
        combining, name = _ACCENTS[note]
        return text + combining if len(text) == 1 else f"{name}({text})"
    if len(base) == 2 and base[1].text in _BRACES:
        return f"{text} [{note}]"
    return text + _script(mark, sign)


def _table(rows: list[Element], lines: bool) -> str:
    """Steps keep their lines. A matrix, or a list of cases, is read along one."""
    between_cells, between_rows = (" ", "\n") if lines else (", ", "; ")
    cells = ([text for cell in row if (text := _text(cell).strip())] for row in rows)
    return between_rows.join(between_cells.join(row) for row in cells)


def _parts(row: Element) -> Iterator[Element]:
    """What stands side by side, however it is grouped."""
    for part in row:
        if part.tag in ("mrow", "mstyle", "mpadded"):
            yield from _parts(part)
        elif _text(part):
            yield part


def _row(row: Element) -> str:
    parts, text = list(_parts(row)), ""
    signs = [_text(part) if part.tag == "mo" else None for part in parts]
    for index, part in enumerate(parts):
        before, sign, after = ["(", *signs, ")"][index : index + 3]
        own = _text(part)
        if sign is not None:
            follows_term = before is None or before in _CLOSING | set("|!%")
            own = _spaced(part, follows_term)
        elif part.tag == "mfrac" and not _stands_clear(before, after):
            own = f"({own})"
        elif _needs_room(part):
            own = f" {own}" if before is None else own
            own = f"{own} " if after is None or (after in _OPENING and part.tag != "mi") else own
        text += own
    return text


def _spaced(operator: Element, follows_term: bool) -> str:
    sign = _text(operator)
    if sign in ",;" and operator.get("rspace") != "0":
        return f"{sign} "
    if sign in _TIGHT and not (sign == "|" and operator.get("rspace", "0") != "0"):
        return sign
    is_prefix = sign in "−+±" and not follows_term and operator.get("form") != "infix"
    return sign if is_prefix else f" {sign} "


def _stands_clear(before: str | None, after: str | None) -> bool:
    """Whether a fraction needs no brackets between these signs. None is a term."""
    return before not in {None, "/", "÷", *_CLOSING} and after not in {None, *"/!%", *_OPENING}


def _needs_room(part: Element) -> bool:
    """A name such as log, or a term such as x^n, whose end would be lost in the next one."""
    text = _text(part)
    if part.tag in _TOKENS:
        return part.tag == "mi" and len(text) > 1
    return bool(re.search(r"[_^]\w*$|^√|\d$|^[∑∏∫]", text))
