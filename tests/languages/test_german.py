"""What German needs beyond its words: clauses that stand alone, and a name for each table."""

import pytest

from pelican_bayes import kinds
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.scenario.reader import read_scenario
from pelican_bayes.topics.blocks import Fold
from pelican_bayes.topics.exercise.posing import PupilReport
from tests.support import source_of
from tests.topics.messages import section

URNS = """
title: Urnen
hypotheses: {a: {prior: 50%%}, %s}
evidence:
  rot: {likelihood: {a: 10%%, %s}}
"""


def in_german(text):
    return kinds.report_of(read_scenario(source_of(text)), Catalogues().of("de"))


@pytest.mark.parametrize(
    ("others", "rates", "id"),
    [
        ("b: {}", "b: 50%", "counting-two-way"),
        ("b: {prior: 30%}, c: {}", "b: 50%, c: 90%", "counting-two-way-many"),
    ],
)
def test_only_two_rows_make_a_table_of_four_fields(others, rates, id):
    view = section("tree", URNS % (others, rates))
    assert sum(isinstance(block, Fold) for block in view.blocks()) == 1
    assert [x for x in view.say.used if x.startswith("counting-two-way")] == [id]


def test_a_row_of_a_figure_is_named_by_its_statement():
    report = in_german("""
title: Tore
estimate: {kind: rate}
evidence:
  a: {label: Hinrunde, observed: 3}
  b: {label: Finale, observed: 4}
""")
    steps = kinds.kind_of(report).figures["estimate_steps"](report)
    assert "Hinrunde: 3" in " ".join(message.text for message in steps.alt())


def test_a_pupil_reads_the_statement_in_place_of_an_id():
    report = in_german("""
title: Urnen
hypotheses:
  h1: {label: es regnet, prior: 50%}
  h2: {label: die Sonne hell scheint, statement: die Sonne scheint hell}
evidence:
  rot: {likelihood: {h1: 10%, h2: 50%}}
""")
    pupil = PupilReport(report.scenario, report.say, report.variant)
    assert pupil.groups.hypotheses["h2"].short == "die Sonne scheint hell"
