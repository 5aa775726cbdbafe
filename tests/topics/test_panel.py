"""The panel's judgements."""

import pytest

from pelican_bayes.topics.panel.hypotheses import HypothesesPanel
from tests.articles import composed
from tests.support import ROOT, report_of


@pytest.mark.parametrize(
    ("name", "boxes"),
    [
        ("virus", ["virus.prior", "test.false_negative_rate", "test.false_positive_rate"]),
        ("birder", ["nest.prior", "sighting.posterior.nest"]),
    ],
)
def test_the_prior_and_the_pictured_clue_are_in_view(name, boxes):
    panel = HypothesesPanel(report_of(ROOT / "scenarios" / f"{name}.yaml"))
    assert [control.name for control in panel.in_view] == boxes


def test_each_height_is_moved_by_the_rate_that_bears_on_it_most():
    panel = HypothesesPanel(report_of(ROOT / "scenarios" / "birder.yaml"))
    controls = panel.in_view + panel.folded
    moves = [(controls[i].name, sign) for i, sign in panel.data["evidence"][0]["heights"][1]]
    assert moves == [("hearsay.likelihood.yes", -1), ("hearsay.likelihood.no", -1)]


@pytest.mark.parametrize(
    ("problem", "piece", "label"),
    [
        ("hypotheses: {a: {prior: 30%}, b: }", "bayes_factor: {a: 5}", "in proportion only"),
        ("estimate: {kind: rate, unit: per 100 km}", "observed: 3, over: 2", "in units of 100 km"),
        (
            "estimate: {kind: size, to: 99, prior: {shape: 4, rate: 0.1}}",
            "observed: 30",
            "the gamma curve’s shape",
        ),
    ],
)
def test_the_panel_labels_only_what_is_known(problem, piece, label):
    assert label in composed(f"title: T\n{problem}\nevidence: {{e: {{{piece}}}}}")[1]
