"""Text that mixes Hebrew or Arabic with numbers, which Unicode's own rules would reorder."""

import re

from pelican_bayes.report.language.language import in_use

_RIGHT_TO_LEFT = "[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_LETTER = re.compile(_RIGHT_TO_LEFT)
# Embeddings, since the bundled font lacks the newer isolates.
_LEFT, _RIGHT, _END = "\u202a", "\u202b", "\u202c"
_NUMBER = r"[$€£]?\d(?:[\d,./]*\d)?[⁻⁰¹²³⁴-⁹]*(?:\xa0?%)?"
_GAP = r"(?:\s|&nbsp;|</?(?:b|u|span|strong|em)\b[^<>]*>)*"
# The colon of "step 2: 5 dice" is not that of odds.
_SIGN = rf"{_GAP}(?:[×÷+−]|(?<![\d%>]):|:(?!\s)){_GAP}"
_EQUALS = rf"{_GAP}[=≈]{_GAP}"
_ONE = rf"[√−]?{_NUMBER}"
_TERM = rf"(?:{_ONE}|√?\({_GAP}{_ONE}(?:{_SIGN}{_ONE})+{_GAP}\))"
# An equals sign alone reads either way, and in "99 of 598 ≈ 16.6%" must follow the words.
_WORKING = rf"(?:{_TERM}{_EQUALS})*{_TERM}{_SIGN}{_TERM}(?:(?:{_SIGN}|{_EQUALS}){_TERM})*"
SUM = rf"(?<![\d,./])(?:{_WORKING}|[√−]{_NUMBER})"

# In an English sentence, the end of a name that would draw the next number or name into itself.
NAME_END = (
    rf"(?<={_RIGHT_TO_LEFT})(?={_GAP}(?:[,.:;()”]{_GAP})+\d|{_GAP}[.:]{_GAP}{_RIGHT_TO_LEFT})"
)
MARK = "\N{LEFT-TO-RIGHT MARK}"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_LETTER.search(text))


def runs_right_to_left(text: str) -> bool:
    """By most of its words, since the first may be a name such as DNA."""
    if not has_right_to_left(text):
        return False
    words = [has_right_to_left(word) for word in text.split() if any(map(str.isalpha, word))]
    return 2 * sum(words) >= len(words)


def left_to_right(text: str) -> str:
    return f"{_LEFT}{text}{_END}"


def in_order(lines: list[str]) -> list[str]:
    """Each line runs the way that the whole text does, and odds of 1 : 49 stay 1 : 49."""
    text = " ".join(lines)
    if not has_right_to_left(text):
        return lines
    # An English sentence may be mostly an author's Hebrew label. A Hebrew one may open with an id.
    words = 2 if in_use().locale.text_direction == "rtl" else 1
    is_sentence = re.match(rf"[\W\d]*(?:[A-Z]?[a-z]+\b ?){{{words}}}", text)
    lines = [re.sub(SUM, lambda sum: left_to_right(sum[0]), line) for line in lines]
    if runs_right_to_left(text) and not is_sentence:
        return [f"{_RIGHT}{line}{_END}" for line in lines]
    # Left to itself, a line runs the way of its first letter.
    return [re.sub(rf"{NAME_END}|^(?=[\W\d]*{_RIGHT_TO_LEFT})", MARK, line) for line in lines]


def starts_on_the_right(line: str) -> bool:
    return line.startswith(_RIGHT)
