from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pelican_bayes.inference.heads import apportion, nearest, population_size


def test_ties_round_up():
    assert [nearest(Fraction(n, 2)) for n in (1, 3, 5)] == [1, 2, 3]


@given(st.lists(st.tuples(st.integers(0, 500), st.booleans()), min_size=1, max_size=6))
def test_head_counts_add_up_and_each_is_within_one(rows):
    amounts, asked = [Fraction(n, 12) for n, _ in rows], [yes for _, yes in rows]
    counts = apportion(amounts, asked)
    pairs = list(zip(counts, amounts, strict=True))
    inside = [pair for pair, yes in zip(pairs, asked, strict=True) if yes]
    for group in (pairs, inside):
        assert sum(count for count, _ in group) == nearest(sum(amount for _, amount in group))
    assert all(abs(count - amount) < 1 for count, amount in pairs)


@pytest.mark.parametrize(
    ("share", "preferred", "size"),
    [
        ("1/4", None, 100),
        ("1/700", None, 100_000),
        ("1/700", 5000, 5000),
        ("1/700", 50, 5000),
        ("1e-20", None, None),
    ],
)
def test_a_population_is_large_enough_to_show_its_smallest_share(share, preferred, size):
    assert population_size([Fraction(share), Fraction(0)], preferred) == size
