"""Published problems, and files as people type and save them."""

import json
import re
from base64 import b64decode
from fractions import Fraction
from functools import reduce
from operator import getitem

import pytest

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.report.reports import report_of
from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.scenario.reader import read_scenario
from tests.support import CASES, COURSE, DATA, WIDER

ANSWERS = json.loads((DATA / "cases" / "answers.json").read_bytes())
WIDER_ANSWERS = json.loads((DATA / "wider" / "answers.json").read_bytes())
COURSE_ANSWERS = json.loads((DATA / "course" / "answers.json").read_bytes())
TYPED = json.loads((DATA / "typed-files.json").read_bytes())


def solve(path):
    source = read_source(path)
    names = Names(report_of(read_scenario(source), Catalogue()))
    if mistakes := false_claims(names):
        raise source.refusal(mistakes)
    return names


def typed(key):
    return pytest.mark.parametrize("sample", [s for s in TYPED if key in s], ids=lambda s: s["id"])


@pytest.fixture
def saved(sample, tmp_path):
    path = tmp_path / "typed.yaml"
    path.write_bytes(b64decode(sample["base64"]) if "base64" in sample else sample["text"].encode())
    return path


def test_every_case_has_answers():
    assert {case.stem for case in CASES} == set(ANSWERS)
    assert {case.stem for case in WIDER} == set(WIDER_ANSWERS)
    assert {case.stem for case in COURSE} == set(COURSE_ANSWERS)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_published_problems_get_their_published_answers(case):
    names = solve(case)
    tree = json.loads(json.dumps(names.as_json(), allow_nan=False))
    for name, answer in ANSWERS[case.stem].items():
        node = tree
        for key in name.split("."):
            node = node[key]
        value = names.lookup(name).value
        if isinstance(answer, float):
            assert node == float(value) == pytest.approx(answer, rel=1e-11)
        else:
            assert node["exact"] == str(value) == answer


@pytest.mark.parametrize("case", COURSE, ids=lambda case: case.stem)
def test_a_first_courses_exercises_get_their_answers(case):
    names = solve(case)
    for name, answer in COURSE_ANSWERS[case.stem].items():
        wanted = Fraction(answer) if isinstance(answer, str) else pytest.approx(answer, rel=1e-7)
        assert names.lookup(name).value == wanted, name


@pytest.mark.parametrize("case", WIDER, ids=lambda case: case.stem)
def test_wider_problems_get_their_published_answers(case):
    names = solve(case)
    tree = json.loads(json.dumps(names.as_json(), allow_nan=False))
    for name, answer in WIDER_ANSWERS[case.stem].items():
        node = reduce(getitem, name.split("."), tree)
        if name.endswith((".low", ".high")):
            assert node == pytest.approx(float(Fraction(answer)), rel=1e-9), name
        elif isinstance(answer, float):
            assert node["value"] == pytest.approx(answer, rel=1e-9), name
        else:
            assert node["exact"] == str(names.lookup(name).value) == answer, name


@typed("posterior")
def test_typed_files_are_read_rightly(sample, saved):
    assert str(solve(saved).lookup("posterior").value) == sample["posterior"]


@typed("refused")
def test_typed_files_are_refused_at_the_right_line(sample, saved):
    with pytest.raises(Refusal) as refused:
        solve(saved)
    message, why = str(refused.value), sample["refused"]["why"]
    assert re.search(rf"typed\.yaml:{sample['refused']['line'] or '[0-9]+'}:\d+: ", message)
    for suggested in re.findall(r"suggest (\w+)", why):
        assert f'Did you mean "{suggested}"?' in message
    for percentage in re.findall(r"[\d.]+%", why):
        assert percentage in message
