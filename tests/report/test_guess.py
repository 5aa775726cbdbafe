import pytest

from pelican_bayes.report.guess import choices
from tests.articles import SCENARIOS
from tests.support import VIRUS, report_of


def bands(report):
    return [(str(choice.low), str(choice.high), choice.verdict) for choice in choices(report)]


def test_the_sensitivity_is_offered_as_a_lure():
    assert bands(report_of(VIRUS)) == [
        ("99%", "None", "high"),
        ("75%", "99%", "high"),
        ("50%", "75%", "high"),
        ("None", "50%", "right"),
    ]


def test_the_right_choice_follows_the_prior():
    report = report_of(VIRUS.replace("1 in 500", "1 in 40"))
    assert bands(report)[2:] == [("50%", "75%", "right"), ("None", "50%", "low")]


@pytest.mark.parametrize("text", [VIRUS.replace("1 in 500", "1%"), *SCENARIOS])
def test_exactly_one_choice_holds_the_answer(text):
    report = report_of(text)
    (right,) = (choice for choice in choices(report) if choice.verdict == "right")
    assert not right.low or right.low.value < report.posterior.value
    assert not right.high or report.posterior.value < right.high.value
