"""Checking a built page as a reader with a pencil would: from what is printed, and nothing else."""

import re
from fractions import Fraction
from html import unescape
from itertools import pairwise
from xml.etree import ElementTree

from pelican_bayes.inference.values import square_root  # noqa: F401 (formulas call it)
from tests.articles import words

NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?(?: × 10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?%?"
PLAIN = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789", ",\u00a0")


def read(text):
    """A shown number, as a reader takes it."""
    digits = text.translate(PLAIN).replace("×10", "e")
    digits = digits.replace("−", "-")
    return Fraction(digits.removesuffix("%")) / (100 if digits.endswith("%") else 1)


def python_for(element):
    parts = [python_for(child) for child in element]
    match element.tag:
        case "mn":
            return f"read('{element.text}')"
        case "mo":
            return {"×": "*", "−": "-", ":": "/"}.get(element.text, element.text)
        case "mi" | "mtext":
            return "?"
        case "msqrt":
            return f"square_root({''.join(parts)})"
        case "mfrac" | "msup":
            return f"(({parts[0]}){'/' if element.tag == 'mfrac' else '**'}({parts[1]}))"
    return "".join(parts)


def assert_formulas_are_true(html):
    formulas = re.findall(r'<div class="bayes-formula".*?</div>', html)
    checked = 0
    for formula in formulas:
        steps = re.split("([=≈>])", python_for(ElementTree.fromstring(formula)))
        for left, sign, right in zip(steps[::2], steps[1::2], steps[2::2], strict=False):
            if "?" in left + right or "/read('0')" in left + right:
                continue
            a, b = eval(left), eval(right)
            assert {"=": a == b, "≈": a != b, ">": a >= b}[sign], formula
            assert abs(a - b) <= abs(b) / 100, formula
            checked += 1
    return checked


def assert_tables_add_up(html):
    """Down to the totals, and along each row that multiplies."""
    for table in re.findall(r'(?s)<div class="bayes-table.*?</table>', html):
        rows = [
            re.findall("(?s)<td[^>]*>(.*?)</td>", row)
            for row in re.findall("(?s)<tr>.*?</tr>", table.partition("<tbody>")[2])
        ]
        # Under these totals stands a row of shares.
        rows = rows[:-1] if "bayes-in-turn" in table else rows
        for row in rows:
            assert_multiplies_along(row)
        if "<tfoot>" not in table:
            continue
        for column in zip(*rows, strict=True):
            *entries, total = map(amount_in, column)
            if None not in (*entries, total):
                assert sum(entries) == total, column


def amount_in(cell):
    """Leaving out the small print, which says where it came from."""
    text = words(re.sub("<small>.*?</small>(?: [=≈])?", "", cell)).strip()
    return read(text.replace(" ", "")) if re.fullmatch(NUMBER, text) else None


def assert_multiplies_along(row):
    for before, cell in pairwise(row):
        rate = re.match(rf"<small>× ({NUMBER})</small>( =)?", cell)
        if rate and None not in (amount_in(before), amount_in(cell)):
            product = amount_in(before) * read(rate[1].replace(" ", ""))
            assert abs(product - amount_in(cell)) <= (0 if rate[2] else 1), row


def assert_reads_cleanly(html):
    slip = re.search(
        r"\b(None(?! [a-z])|nan|inf(?!-)|Undefined"
        r"|about about|about over|about 1 times)\b"
        r"|[a-z%] [,.;] |\.\.|,\.|bayes0"
        r"|(?<!in )(?<! a )(?<!:\s)(?<![\d,.])\b(1|one) (cases|are|have)\b"
        r"|\de-\d\d?\b|\d{16}|not the case",
        text := words(re.sub(r"(?s)<math>.*?</math>|<i>[ez]</i>", "formula", html)),
    )
    assert not slip, text[max(slip.start() - 80, 0) : slip.end() + 40]


# Neither within a longer sum, nor a side of some odds, nor "1 in 500".
ALONE = r"(?<![\d,./⁰¹²³⁴⁵⁶⁷⁸⁹])(?<![×÷+−:/] )(?<!\d in )(?<!\d of )"
ENDS = r"(?![\d%⁰¹²³⁴⁵⁶⁷⁸⁹]|[.,]\d| [×÷+−:/] | in \d)"
SUM = re.compile(
    rf"{ALONE}({NUMBER}(?: (?:of|out of|[×÷+−]) {NUMBER})+)"
    rf"(?: (=|≈)|(?:, or|,? is|, which is| gives)( about)?) ({NUMBER}){ENDS}"
)


def printed(html):
    """Each stretch of text: a paragraph, a cell, a text alternative, or a label in a figure."""
    labels = [unescape(text) for text in re.findall(r"<text\b[^>]*>([^<]*)</text>", html)]
    html = re.sub(r"(?s)<math.*?</math>", " formula ", html)
    html = re.sub(r"</(?:p|li|t[dh]|h\d|\w*caption)>", r"¶\g<0>", html)
    return [" ".join(text.split()) for text in (*words(html).split("¶"), *labels)]


def last_place(text):
    """The worth of a printed number's last digit. Closing zeros may only hold places."""
    digits, _, power = text.removesuffix("%").translate(PLAIN).replace(" ", "").partition("×10")
    whole, _, decimals = digits.partition(".")
    places = len(decimals) or len(whole.rstrip("0") or whole) - len(whole)
    return Fraction(10) ** (int(power or 0) - places - 2 * text.endswith("%"))


def worked_out(text):
    def term(number):
        return f"Fraction('{read(number[0].replace(' ', ''))}')"

    # "80% of 150" multiplies, and "99 of 598" divides. So does "40% of 50%", as a share.
    text = re.sub(r"(?<=%) of (?=[\d,.]+$)", " * ", text)
    signs = {"out of": "/", "of": "/", "×": "*", "÷": "/", "−": "-"}
    code = re.sub("|".join(signs), lambda sign: signs[sign[0]], re.sub(NUMBER, term, text))
    return eval(code)


def assert_sums_are_true(html):
    """Those in running text and in figures. Returns how many there were."""
    sums = [found for text in printed(html) for found in SUM.finditer(text)]
    for found in sums:
        left, sign, about, right = found.groups()
        values = [worked_out(left)]
        if re.fullmatch(r"\S+% of .+%", left):
            values.append(worked_out(left.replace(" of ", " × ")))
        # Rows that must add up to their total cannot all be rounded to the nearest.
        slack = 0 if sign == "=" else last_place(right) / (1 if about else 2)
        assert any(abs(x - read(right.replace(" ", ""))) <= slack for x in values), found[0]
    return len(sums)
