"""Ordinary scenarios drawn at random, and their pages read with a pencil."""

import re
from fractions import Fraction
from itertools import accumulate
from operator import mul
from random import Random

import pytest

from tests.articles import composed
from tests.pencil import (
    NUMBER,
    assert_formulas_are_true,
    assert_sums_are_true,
    assert_tables_add_up,
    printed,
    read,
)
from tests.topics.exercise.sheets import body_of, worksheet


class Drawn:
    """Two hypotheses and up to three clues, as a teacher might set them."""

    def __init__(self, seed):
        pick = Random(seed).choice
        self.prior = Fraction(pick([2, 5, 10, 30, 50, 70, 120, 250, 400, 650]), 1000)
        self.rates = [
            (Fraction(pick(range(55, 100)), 100), Fraction(pick(range(1, 45)), 100))
            for _ in range(pick([1, 1, 1, 2, 3]))
        ]
        self.seen = [pick([True, True, False]) for _ in self.rates]
        self.second = pick([False, False, True])
        crowd = pick(["patients", "100 patients", "1,000 patients", "exactly 1,000 patients"])
        clues = "".join(
            f"  t{n}: {{likelihood: {{ill: {hit}, well: {slip}}}, observed: {seen}}}\n"
            for n, ((hit, slip), seen) in enumerate(zip(self.rates, self.seen, strict=True))
        )
        self.text = (
            f"title: T\npopulation: {crowd}\nquestion: {'well' if self.second else 'ill'}\n"
            f"walkthrough: {pick(['brief', 'brief', 'odds', 'areas', 'counts'])}\n"
            f"hypotheses: {{ill: {{prior: {self.prior}}}, well: }}\nevidence:\n{clues}"
            "what_if: {w: {exercise: yes, hypotheses: {ill: {prior: 1/3}}}}"
        )

    def odds(self, prior):
        """Every ratio that the working may show, with the question first. The answer's is last."""
        factors = [
            hit / slip if seen else (1 - hit) / (1 - slip)
            for (hit, slip), seen in zip(self.rates, self.seen, strict=True)
        ]
        start = prior / (1 - prior)
        alone = [start * factor for factor in factors]
        ratios = [
            *accumulate(factors, mul),
            *factors,
            *alone,
            *accumulate(factors, mul, initial=start),
        ]
        return [1 / ratio if self.second else ratio for ratio in ratios]


@pytest.mark.parametrize("seed", range(80))
def test_every_sum_is_true_as_printed_and_the_odds_run_one_way(seed):
    drawn = Drawn(seed)
    _, html = composed(drawn.text)
    assert assert_sums_are_true(html)
    assert_formulas_are_true(html)
    assert_tables_add_up(html)

    ratios = [*drawn.odds(Fraction(1, 3)), *drawn.odds(drawn.prior)]
    pair = re.compile(rf"(?<![\d,.])(?<!: )({NUMBER}) : ({NUMBER})(?![\d,.]*\d| :)")
    shown = {found.groups() for text in printed(html) for found in pair.finditer(text)}
    values = {pair: read(pair[0]) / read(pair[1]) for pair in shown if read(pair[1])}
    assert values or "walkthrough: brief" not in drawn.text
    # The lesson on odds has examples of its own.
    strangers = [p for p, x in values.items() if not any(near(x, r) for r in (*ratios, 1, 3))]
    assert strangers == []
    if not any(near(ratio, ratios[-1], 0.15) for ratio in (*set(ratios) - {ratios[-1]}, 1, 3)):
        # As the product comes, and as a person would say it.
        assert len([pair for pair, x in values.items() if near(x, ratios[-1])]) <= 2


@pytest.mark.parametrize("seed", range(20))
def test_every_sum_in_a_key_is_true_as_printed_and_ends_at_a_right_answer(seed):
    drawn = Drawn(seed)
    made = worksheet(drawn.text)
    key = body_of(made, answers=True)
    assert assert_sums_are_true(key) >= 2
    assert_tables_add_up(key)
    priors = drawn.prior, Fraction(1, 3)
    for (exercise, _), prior in zip(made.sheets[0][0].problems, priors, strict=True):
        odds = drawn.odds(prior)[-1]
        assert odds / (1 + odds) in exercise.answer.accepted
        assert exercise.answer.key.text in key


def near(value, true, slack=0.06):
    return abs(value - true) <= slack * true


@pytest.mark.parametrize(
    "text", ["43 of 129 ≈ 33.5%", "9% of 950 = 86", "0.3 × 0.5 ≈ 0.16", "2 of 3 = 66.7%"]
)
def test_a_false_sum_is_caught(text):
    with pytest.raises(AssertionError):
        assert_sums_are_true(f"<p>So {text}.</p>")
