"""What a feed reader shows, once a real sanitiser has stripped MathML, forms and styles."""

import re
from html import unescape

import nh3
import pytest

from pelican_bayes.site.feeds import for_feeds
from tests.article.test_prose import intro
from tests.articles import composed, renderer
from tests.support import SHIPPED, VIRUS, source_of


def read(html):
    clean = nh3.clean(for_feeds(html)).replace("<br>", " ⏎ ")
    return " ".join(unescape(re.sub("<[^>]*>", "", clean)).split())


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{1}{3}", "1/3"),
        (r"10^2 + 10^{-12}", "10² + 10⁻¹²"),
        (r"2\frac12", "2(1/2)"),
        (r"\frac{a+b}{c \times d}", "(a + b)/(c × d)"),
        (r"\frac{1}{2a}", "1/(2a)"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"{\frac{1}{2}}3", "(1/2)3"),
        (r"1 \div \frac{1}{2}", "1 ÷ (1/2)"),
        (r"\frac{\frac{a}{b}}{\frac{c}{d}}", "(a/b)/(c/d)"),
        (r"\frac{(a+b)(c+d)}{(e+f)(g+h)}", "((a + b)(c + d))/((e + f)(g + h))"),
        (r"\frac{1}{n(n+1)}", "1/(n(n + 1))"),
        (r"\frac{P(E \mid H) P(H)}{P(E)}", "(P(E ∣ H)P(H))/P(E)"),
        (r"\frac{\text{true positives}}{\text{all}}", "(true positives)/all"),
        (r"\left(\frac{1}{2}\right)^{10}", "(1/2)¹⁰"),
        (r"\frac{1}{2}^3", "(1/2)³"),
        (r"{x^2}^3", "(x²)³"),
        (r"p^k (1-p)^{n-k}", "p^k (1 − p)^(n − k)"),
        (r"2^{0.5} e^{-x}", "2^0.5 e^(−x)"),
        (r"H_1 + x_i^2", "H₁ + x_i²"),
        (r"\sqrt{a+b} - \sqrt{2} + \sqrt[3]{8}", "√(a + b) − √2 + 8^(1/3)"),
        (r"\binom{10}{3}", "(10 C 3)"),
        (r"\sum_{i=1}^n i", "∑_(i = 1)^n i"),
        (r"-1 - \log x", "−1 − log x"),
        (r"\bar{A} \cap \overline{B \cup C}", "A̅ ∩ bar(B ∪ C)"),
        (r"\underbrace{P(H)}_{\text{prior}}", "P(H) [prior]"),
        (r"\nicefrac{1}{3}", "¹/₃"),
        (r"1{,}000 < x\phantom{9}", "1,000 < x"),
        (r"\text{<b> \& co}", "<b> & co"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "(1, 2; 3, 4)"),
        (r"\begin{aligned} a &= 1 \\ 2 &= b \end{aligned}", "a = 1 ⏎ 2 = b"),
        (r"p = 1 \tag{2}", "p = 1 (2)"),
        (r"P(\text{ill} \mid \text{positive}) = -\frac{1}{6} < 0", "P(ill ∣ positive) = −1/6 < 0"),
    ],
)
def test_an_authors_formula_reads_as_plain_text(latex, text):
    assert read(intro(f"$${latex}$$")) == text


def test_a_deep_formula_is_read():
    assert read(intro("$" + r"\frac{1}{1+" * 25 + "x" + "}" * 25 + "$")).count("1/(1 + ") == 25


def test_equations_keep_their_numbers():
    equations = r"\begin{equation} a \end{equation}", r"\begin{equation} b \end{equation}"
    assert read(intro(" and ".join(equations))) == "a (1) and b (2)"


def test_generated_formulas_read_as_plain_text():
    text = read(composed(VIRUS.replace("1 in 500", "1/3") + "sections: {theorem: {open: yes}}")[1])
    assert "0.33/0.3367 ≈ 98%" in text
    assert re.search(r"P\(\w+ \| \w+\) = \(P\(\w+\) × P\(\w+ \| \w+\)\)/P\(\w+\)", text)


def test_a_summarys_formula_reads_as_plain_text():
    source = source_of(VIRUS + r"summary: About $\frac{1}{6}$, of $10^2$.")
    assert read(renderer().article(source, "virus").summary) == "About 1/6, of 10²."


def test_an_authors_own_mathml_is_read_if_it_can_be():
    assert read("<math><mfrac><mn>1</mn><mi>&pi;</mi></mfrac></math>") == "1/π"
    assert for_feeds("<math><mi>x</math>") == "<math><mi>x</math>"


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_no_formula_is_left_to_the_reader(path):
    assert "<math" not in for_feeds(composed(path)[1])


@pytest.mark.parametrize(
    "more",
    [
        "",
        "sections: {try: {open: no}}",
        "sections: {try: {before: Own words.}}",
        "sections: {try: {open: no, after: Own words.}}",
        "outro: 'Own words. {{ section(\"try\") }}'",
        "outro: '{{ what_if.w.section(\"try\") }}'\nwhat_if: {w: {threshold: 10%}}",
    ],
)
def test_no_trace_of_the_panel(more):
    html = composed(VIRUS + more)[1]
    assert "Try your own" in html
    text = read(html)
    assert not re.search("Try your own|JavaScript|challenge|Reset|Drag", text)
    assert ("Own words." in text) == ("Own words." in more)
    assert "Where the numbers come from" in text
    assert for_feeds(html).count("<div") == for_feeds(html).count("</div>")
