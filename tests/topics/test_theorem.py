import re
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings

from pelican_bayes.article.plain_formulas import with_plain_formulas
from pelican_bayes.report.formats import rounded
from pelican_bayes.report.numbers import Number
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.areas.figures import AreaFigure
from pelican_bayes.topics.blocks import Box, Table
from pelican_bayes.topics.needs import table_of
from pelican_bayes.topics.theorem.finding import Working
from tests.inference import oracle
from tests.support import ROOT, VIRUS, report_of
from tests.topics.messages import said, section

DUCK = ROOT / "scenarios" / "duck.yaml"
TWO = "title: T\nhypotheses: {a: {prior: %s}, b: }\nevidence: {e: {likelihood: {a: %s, b: %s}}}\n"


def plain(formula):
    return " ".join(re.sub("<[^>]*>", "", with_plain_formulas(str(formula))).split())


def blocks(kind, name, text, *in_view):
    return [one for one in section(name, text, *in_view).blocks() if isinstance(one, kind)]


def formulas(name, text):
    return [plain(formula) for formula in blocks(str, name, text)]


def decimal(text):
    return m.decimal(Number(Fraction(text)))


@settings(max_examples=60)
@given(oracle.problems())
def test_each_step_follows_from_the_digits_before_it(problem):
    truth = oracle.answers(problem)
    assume(truth["posterior"] is not None)
    table = table_of(report_of(problem.text()))
    for kind in ("probability", "ratio"):
        working = Working.of(table, kind)
        for one in working.products:
            product = one.prior.shown * one.likelihood.shown
            assert rounded(product, one.value.digits) == one.value.shown
        total = sum(one.value.shown for one in working.products)
        assert rounded(total, working.total.digits) == working.total.shown
        assert working.adds_up == (total == working.total.shown)
        if not table.supposed:
            answer = truth[f"evidence.{table.id}.alone"]
            assert Number(working.both.shown / working.total.shown).text == Number(answer).text


def test_the_theorem_divides_the_numbers_of_its_table():
    (table,) = blocks(Table, "theorem", VIRUS)
    assert [row[-1].value.text for row in table.rows] == ["0.00198", "0.00998"]
    assert table.foot[-1].text == "0.01196"
    assert formulas("theorem", VIRUS)[-1].endswith("= 0.00198/0.01196 ≈ 16.6%")


def test_a_total_that_is_not_the_exact_sum_is_marked():
    (table,) = blocks(Table, "theorem", TWO % ("1/7", "90%", "0.1%"))
    assert table.foot[-1].id == "theorem-rounded"


def test_what_is_nearly_certain_is_not_printed_as_certain():
    (table,) = blocks(Table, "rule", TWO % ("1e-15", "90%", "10%"))
    assert table.rows[1][1].nearly_certain


@pytest.mark.parametrize(
    ("text", "id", "both", "total"),
    [
        (DUCK, "theorem-rule-shares-with-verbs", "40%", "50%"),
        (VIRUS, "theorem-rule-shares", "0.198%", "1.196%"),
    ],
)
def test_the_rule_names_the_part_and_the_whole(text, id, both, total):
    blanks = said("rule", text)[id]
    assert (blanks["both"], blanks["total"]) == (both, total)
    assert formulas("rule", text)[0].startswith(f"{both}/{total}")


@pytest.mark.parametrize(("beside", "figures"), [("world", 1), ("heads", 0), ("scale", 0)])
def test_the_rule_is_pictured_unless_the_picture_is_in_view(beside, figures):
    assert len(blocks(AreaFigure, "rule", DUCK, beside)) == figures


@pytest.mark.parametrize("name", ["theorem", "rule", "proof"])
def test_symbols_are_explained_where_they_first_appear(name):
    long = VIRUS.replace("virus: {", "virus: {short: a very long name indeed, ")
    assert {"theorem-notation", "theorem-letters"} <= said(name, long).keys()
    assert "theorem-letters" not in said(name, VIRUS)
    assert ("theorem-notation" in said(name, VIRUS, "rule")) == (name != "proof")


@pytest.mark.parametrize("name", ["theorem", "rule", "check", "proof"])
def test_a_result_still_to_come_is_supposed(name):
    waiting = VIRUS.replace("observed: positive", "observed: not yet")
    assert "article-scope-supposed" in said(name, waiting)


def test_the_terms_tell_only_the_what_ifs_about_the_prior():
    what_ifs = (
        "what_if: {rare: {hypotheses: {a: {prior: 1%}}},"
        " weak: {evidence: {e: {likelihood: {a: 30%, b: 20%}}}}}"
    )
    text = TWO % ("50%", "80%", "20%") + what_ifs
    assert len(blocks(Box, "terms", text)) == 1
    assert {f"theorem-terms-{x}" for x in ("prior", "likelihood", "overall")} <= set(
        said("terms", text)
    )


def test_the_check_leaves_its_fractions_unreduced():
    counts = {"whole": "10", "group": "6", "fit": "5", "both": "4"}
    assert said("check", DUCK)["theorem-check-parts"] == counts
    assert formulas("check", DUCK) == ["4/5 = (6/10 × 4/6)/(5/10)"]
    assert "theorem-check-empty" in said("check", TWO % ("0%", "80%", "20%"))


def test_the_proof_reaches_one_share_in_two_ways():
    first, second, _ = formulas("proof", DUCK)
    assert first.endswith("= 6/10 × 4/6 = 4/10")
    assert second.endswith("= 5/10 × 4/5 = 4/10")
    view = section("proof", DUCK)
    list(view.blocks())
    assert "theorem-and" in view.say.used


def test_an_equation_never_returns_to_a_step():
    half = m.times(decimal("0.5"), decimal("1"))
    assert plain(m.equation(half, decimal("0.5"), half)) == "0.5 × 1 = 0.5"


@pytest.mark.parametrize("top", range(101, 121))
def test_a_rounded_result_is_what_the_printed_factors_give(top):
    a, b = Fraction(top, 997), Fraction(700, 991)
    text = plain(m.equation(m.times(decimal(a), decimal(b)), decimal(a * b)))
    left, right, result = re.findall(r"[\d.]+", text)
    assert rounded(Fraction(left) * Fraction(right)) == Fraction(result) == rounded(a * b)


def test_a_negative_number_after_a_sign_has_brackets():
    one, less = (m.written(Number(Fraction(n), "amount")) for n in (1, -2))
    sums = m.minus(less, less), m.plus(one, m.times(less, one))
    shown = [re.sub("<[^>]*>", "", m.inline("".join(x(3).pieces))) for x in sums]
    assert shown == ["−2−(−2)", "1+(−2×1)"]
