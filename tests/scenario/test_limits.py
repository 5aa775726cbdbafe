import pytest

from tests.scenario.reading import read, refusal, virus
from tests.support import VIRUS


def sized(hypotheses=2, unseen=0, evidence=1, what_ifs=0, ranges=0, flips=1, rate=None):
    def likelihood(rates):
        return ", ".join(f"h{n}: {rate}" for n, rate in enumerate(rates))

    fixed = [rate or f"{(n + 51) % 101}%" for n in range(hypotheses)]
    ranged = ["51% (40% to 70%)", *fixed[1:]]
    observed = f"observed: {flips - flips // 3} of {flips}"
    return "\n".join(
        [
            "title: Large\nhypotheses:",
            *(f"  h{n}: {{prior: equal}}" for n in range(hypotheses)),
            "unseen:",
            *(f"  u{n}: {{likelihood: {{{likelihood(fixed)}}}}}" for n in range(unseen)),
            "evidence:",
            *(
                f"  e{n}: {{likelihood: {{{likelihood(rates)}}}, {observed}}}"
                for n, rates in enumerate([ranged] * ranges + [fixed] * (evidence - ranges))
            ),
            "what_if:",
            *(f"  w{n}: {{hypotheses: {{h0: {{prior: {n + 1}%}}}}}}" for n in range(what_ifs)),
        ]
    )


@pytest.mark.parametrize(
    "size",
    [
        {"flips": 10_000},
        {"flips": 10_000, "rate": "0.5123"},
        {"flips": 1000, "hypotheses": 101},
        {"flips": 1000, "hypotheses": 101, "what_ifs": 3},
        {"hypotheses": 256},
        {"unseen": 7},
        {"evidence": 100},
        {"what_ifs": 50},
        {"evidence": 12, "ranges": 12},
    ],
    ids=str,
)
def test_each_limit_can_be_reached(size):
    assert 0 < read(sized(**size)).base.solution["posterior",] < 1


@pytest.mark.parametrize(
    ("size", "name"),
    [
        ({"flips": 10_001}, "limit of 10,000 repeats"),
        ({"hypotheses": 257}, "limit of 256 worlds"),
        ({"unseen": 8}, "limit of 256 worlds"),
        ({"evidence": 101}, "limit of 100 pieces of evidence"),
        ({"what_ifs": 51}, "limit of 50 what-ifs"),
        ({"evidence": 13, "ranges": 13}, "limit is 12 ranged inputs"),
        ({"flips": 10_000, "evidence": 100}, "limit on total work"),
        ({"flips": 10_000, "rate": "1e-300"}, "limit on total work"),
        ({"flips": 10_000, "rate": "0.5 (1e-300 to 0.9)"}, "limit on total work"),
        ({"evidence": 100, "what_ifs": 50}, "limit on total work"),
        ({"evidence": 12, "ranges": 12, "unseen": 7}, "limit on total work"),
    ],
    ids=str,
)
def test_past_a_limit_the_refusal_names_it(size, name):
    assert name in refusal(sized(**size))


@pytest.mark.parametrize(
    ("more", "name"),
    [
        ("tags: " + "[" * 20 + "]" * 20, "nesting is deeper than the limit of 20"),
        ("tags: " + "[" * 5000, "nesting is deeper than the limit of 20"),
        ("tags: &loop [*loop]", "aliases"),
        ("tags: [" + "a," * 30_000 + "]", "limit of 30,000 keys and values"),
    ],
    ids=["nested", "never closed", "alias", "many values"],
)
def test_yaml_that_could_exhaust_the_machine(more, name):
    assert name in refusal(VIRUS + more)


def test_exponents_reach_300():
    assert read(virus("1 in 500", "1e-300")).base.solution["prior",].denominator == 10**300
    assert "limit of ±300" in refusal(virus("1 in 500", "1e-99999999"))
