from math import log

import pytest

from pelican_bayes.inference.settling import log_factors
from tests.support import report_of


def test_evidence_builds_up_in_turn_and_the_repeats_carry_on():
    model = report_of("""
        title: A coin
        hypotheses: {bent: {prior: 1/5}, fair: }
        evidence:
          dent: {bayes_factor: {bent: 3}}
          heads: {likelihood: {bent: 3/4, fair: 1/2}, observed: 8 of 10}
    """).model
    dent, flips = log(3), 8 * log(3 / 2) + 2 * log(1 / 2)
    expected = [0, dent, dent + flips / 2, dent + flips, dent + 1000 * flips]
    assert log_factors(model, [0, 1, 6, 11, 10_001]) == pytest.approx(expected)
