"""The articles of networks and estimates drawn at random."""

from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from pelican_bayes.kinds import section_names
from pelican_bayes.scenario.mistakes import Refusal
from tests.articles import composed, open_words
from tests.inference import networks
from tests.pencil import (
    assert_formulas_are_true,
    assert_reads_cleanly,
    assert_sums_are_true,
    assert_tables_add_up,
)

SECTIONS = dict.fromkeys(section_names())
EVERY_SECTION = "sections: {" + ", ".join(f"{name}: {{open: yes}}" for name in SECTIONS) + "}"


def assert_builds_well(text):
    """False if the scenario is refused."""
    try:
        _, brief = composed(text)
    except Refusal:
        return False
    assert 100 <= open_words(brief) <= 650
    _, html = composed(f"{text}\n{EVERY_SECTION}")
    assert_formulas_are_true(html)
    assert_sums_are_true(html)
    assert_tables_add_up(html)
    assert_reads_cleanly(html)
    return True


@settings(max_examples=40, phases=[Phase.generate])
@given(networks.networks())
def test_any_network_becomes_a_true_article(network):
    assume(assert_builds_well(network.text()))


KINDS = {
    "share": (
        [
            "",
            "step: 10%",
            "values: [25%, 50%]",
            "prior: {alpha: 0.5, beta: 3}",
            "prior: {peak: 0.3}",
        ],
        [
            "0 of 5",
            "7 of 7",
            "3 of 1000000",
            "yes",
            "not yet",
            "2 of 9, sensitivity: 90%, specificity: 80%",
        ],
        "above 30%",
    ),
    "size": (
        ["to: 50", "values: [4, 6, 20]", "to: 900, prior: {power: -1}"],
        ["4", "[1, 3]", "20"],
        "below 7",
    ),
    "rate": (
        ["", "prior: {shape: 2, rate: 1}", "prior: {power: -1}", "to: 5, step: 0.5"],
        ["0", "[3, 0, 9]", "4, over: 2.5", "100000"],
        "between 1 and 2",
    ),
    "measurement": (
        ["", "prior: {mean: -3, sd: 2}", "from: 0, to: 10", "values: [5, 6]"],
        ["5.7, sd: 0.3", "[-1, 4.5], sd: 20", "6, sd: 1, readings: 10000"],
        "above 5.5",
    ),
}


@st.composite
def estimates(draw):
    kind = draw(st.sampled_from(list(KINDS)))
    shapes, results, question = KINDS[kind]
    seen = draw(st.lists(st.sampled_from(results), min_size=1, max_size=4))
    lines = [
        "title: T",
        f"estimate: {{kind: {kind}, {draw(st.sampled_from(shapes))}}}",
        "evidence:",
    ]
    lines += [f"  e{n}: {{observed: {result}}}" for n, result in enumerate(seen)]
    if draw(st.booleans()):
        lines += [f"question: {question}", "threshold: {benefit: 3, harm: 1}"]
    lines += [
        "what_if: {w: {without: [e0]}, x: {estimate: {interval: 50%}, exercise: yes}}"
    ] * draw(st.booleans())
    return "\n".join(lines)


@settings(max_examples=40, phases=[Phase.generate])
@given(estimates())
def test_any_estimate_becomes_a_true_article(text):
    assume(assert_builds_well(text))
