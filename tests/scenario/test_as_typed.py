"""Natural spellings, each beside the plain one that it must agree with."""

import pytest

from pelican_bayes.report.naming.names import Names
from tests.scenario.reading import refusal
from tests.support import report_of

ILL = "hypotheses: {ill: {prior: 2%}, well: }\n"
RATES = ILL + "evidence: {t: {detects: ill, sensitivity: 90%, specificity: 95%, observed: ?}}"
RATIOS = ILL + "evidence: {t: {detects: ill, ?, observed: positive}}"
POLL = "estimate: {kind: share}\nevidence: {t: {observed: ?}}"
CLAIM = "estimate: {kind: share}\nquestion: ?\nevidence: {t: {observed: 6 of 9}}"
RATE = "estimate: {kind: rate, unit: crashes a year}\nevidence: {t: {observed: 7, over: ?}}"
RENT = "estimate: {kind: measurement, unit: £}\nevidence: {t: {?}}"


def filled(frame, words):
    return "title: T\n" + frame.replace("?", words)


@pytest.mark.parametrize(
    ("frame", "natural", "plain"),
    [
        (RATES, "[positive, negative, positive]", "2 of 3"),
        (RATES, "[negative]", "negative"),
        (RATES, "pending", "not yet"),
        (RATIOS, "LR+: 6, LR-: 0.25", "lr_positive: 6, lr_negative: 0.25"),
        (RATIOS, "LR+: 6, LR−: 0.25", "lr_positive: 6, lr_negative: 0.25"),
        (POLL, "52% of 1000", "520 of 1000"),
        (CLAIM, "more than half", "above 50%"),
        (RATE, "3 years", "3"),
        (RATE, "1 year", "1"),
        (RENT, "observed: [£900, £950], sd: £100", "observed: [900, 950], sd: 100"),
        (RENT, "observed: -£5, sd: 1", "observed: -5, sd: 1"),
        (RENT.replace("£", "£ million"), "observed: £2 million, sd: 1", "observed: 2, sd: 1"),
        (RENT.replace("£", "$ a week"), "observed: $90 a week, sd: $5", "observed: 90, sd: 5"),
    ],
)
def test_it_gives_the_same_results(frame, natural, plain):
    one, other = (Names(report_of(filled(frame, words))).as_json() for words in (natural, plain))
    assert one == other


@pytest.mark.parametrize(
    ("frame", "typed", "message"),
    [
        (RATES, "[positive, not yet]", "an entry of its own"),
        (POLL, "52% of 1003", 'as in "522 of 1003"'),
        (RENT.replace("£", "£ million"), "observed: £2000000, sd: 1", 'cannot read "£2000000"'),
        (RENT.replace("£", "m"), "observed: 5 mm, sd: 1", 'cannot read "5 mm"'),
        (RATE, "3 months", 'cannot read "3 months"'),
        (RENT, "observed: $900, sd: 100", 'cannot read "$900"'),
    ],
)
def test_what_it_could_mean_is_not_guessed(frame, typed, message):
    assert message in refusal(filled(frame, typed))


def test_an_outcome_called_pending_is_never_taken_for_a_result_to_come():
    table = "likelihood: {ill: [60%, 40%], well: [10%, 90%]}"
    frame = ILL + f"evidence: {{t: {{outcomes: [pending, closed], {table}, observed: ?}}}}"
    assert report_of(filled(frame, "pending")).observed
    assert not report_of(filled(frame, "not yet")).observed
    assert 'Did you mean "pending"?' in refusal(filled(frame, "Pending"))
