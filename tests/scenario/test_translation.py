"""A file that holds only words, and takes the rest from its original."""

import pytest

from pelican_bayes.article.advice import advice
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.kinds import read_report
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.naming.names import Names
from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Refusal
from tests.support import CASES, COURSE, SHIPPED, VIRUS, WIDER

ORIGINAL = (
    VIRUS
    + """\
intro: A university tests everyone.
threshold: {chance: 10%, action: we isolate Jones}
what_if: {cheap: {label: the kit is cheap, exercise: yes, evidence: {test: {sensitivity: 90%}}}}
sections: {odds: {after: So it goes., open: yes}, tree: skip}
expect: {posterior: below 50%}
"""
)
HEAD = "translates: virus\nlang: nl\ntitle: Een positieve test\n"


@pytest.fixture
def translated(tmp_path):
    def read(words="", original=ORIGINAL, name="virus-nl.yaml", head=HEAD):
        (tmp_path / "virus.yaml").write_text(original)
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(head + words)
        return read_source(tmp_path / name)

    return read


def report(source):
    return read_report(source, Catalogues())


@pytest.mark.parametrize(
    "path", [*SHIPPED, *CASES[::3], *WIDER[::3], *COURSE], ids=lambda p: p.stem
)
def test_every_number_is_the_originals(path):
    original = read_source(path)
    head = HEAD.replace("virus", path.name)
    source = type(original)(str(path.with_name("translation.yaml")), head)
    assert Names(report(source)).as_json().get("posterior") == (
        Names(report(original)).as_json().get("posterior")
    )


def test_the_words_are_its_own_and_the_settings_the_originals(translated):
    source = translated(
        "population: studenten\n"
        "hypotheses: {virus: {label: Jones het virus heeft, statement: Jones heeft het virus}}\n"
        "threshold: {action: we zonderen Jones af}\n"
        "sections: {answer: {after: Dat is alles.}}\n"
    )
    found = report(source)
    document = found.scenario.document
    assert found.asked.statement == "Jones heeft het virus"
    assert (document.population.size, found.noun) == (50_000, "studenten")
    assert (found.threshold.text, found.decision.action) == ("10%", "we zonderen Jones af")
    assert document.what_if["cheap"].exercise and document.sections["tree"].skip
    html = Renderer(Style()).article(source, "virus-nl").html
    assert "Dat is alles." in html
    for english in ("university", "is healthy", "So it goes", "kit is cheap", "students"):
        assert english not in html


def test_check_names_the_words_that_are_left_out(translated):
    gaps = [tip.message for tip in advice(report(translated("intro: Hallo.\n")))]
    assert 'the original has "hypotheses.virus.label", and this has none.' in gaps
    assert not [gap for gap in gaps if "intro" in gap or "title" in gap]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("hypotheses: {virus: {prior: 1%}}", 'takes "prior" from'),
        ("hypotheses: {healthy: {prior: 1%}}", 'takes "prior" from'),
        ("evidence: {test: {likelihood: {virus: 1%}}}", 'takes "likelihood" from'),
        ("threshold: 20%", 'takes "chance" from'),
        ("population: 100 studenten", "takes the size"),
        ("expect: {posterior: 1%}", 'takes "expect" from'),
        ("slug: eigen", 'takes "slug" from'),
        ("what_if: {cheap: {exercise: no}}", 'takes "exercise" from'),
        ("hypotheses: {vrius: {label: x}}", 'Did you mean "virus"'),
        ("unseen: {u: {label: x}}", 'takes "unseen" from'),
    ],
)
def test_anything_but_words_is_refused_at_its_line(translated, words, message):
    with pytest.raises(Refusal, match=rf"virus-nl.yaml:4:\d+: .*{message}"):
        report(translated(words))


@pytest.mark.parametrize("fault", [("1 in 500", "lots"), ("below 50%", "above 50%")])
def test_the_originals_mistakes_are_shown_there(translated, fault):
    with pytest.raises(Refusal, match=r"virus.yaml:\d+"):
        Renderer(Style()).article(translated(original=ORIGINAL.replace(*fault)), "virus-nl")


def test_the_original_may_share_its_name_from_a_folder_above(translated, tmp_path):
    source = translated(name="nl/virus.yaml")
    (original,) = report(source).scenario.table_files
    assert original.is_unchanged(source)
    (tmp_path / "virus.yaml").write_text(ORIGINAL.replace("500", "400"))
    assert not original.is_unchanged(source)


@pytest.mark.parametrize(
    ("head", "message"),
    [
        (HEAD.replace("virus", "duck"), 'there is no scenario "duck"'),
        (HEAD.replace("virus", "../virus"), "there is no scenario"),
        (HEAD.replace("virus", "virus-nl"), "there is no scenario"),
        (HEAD.replace("lang: nl\n", ""), "say which language"),
    ],
)
def test_it_needs_an_original_and_a_language(translated, head, message):
    with pytest.raises(Refusal, match=message):
        report(translated(head=head))


RATE = """\
title: Faults
estimate: {kind: rate, unit: "%s"}
evidence: {log: {observed: 7}}
"""


@pytest.mark.parametrize(
    ("original", "unit", "agrees"),
    [
        ("per 1,000 hours", "pro 1.000 Stunden", True),
        ("per 1,000 hours", "auf 1000 Stunden", True),
        ("per million hours", "pro Million Stunden", True),
        ("per hour", "pro Stunde", True),
        ("per 1,000 hours", "pro 100 Stunden", False),
        ("per 1,000 hours", "pro Stunde", False),
        ("per hour", "pro 100 Stunden", False),
    ],
)
def test_its_unit_cannot_change_the_size_of_a_rate(translated, original, unit, agrees):
    head = HEAD.replace("nl", "de")
    source = translated(f"estimate: {{unit: {unit}}}", RATE % original, head=head)
    if agrees:
        assert report(source).estimate.unit == unit
    else:
        with pytest.raises(Refusal, match=f"virus-nl.yaml:4:.*{original}"):
            report(source)


@pytest.mark.parametrize(("unit", "is_gap"), [("a year", True), ("km", False), ("€", False)])
def test_check_names_a_unit_that_is_left_in_the_originals_words(translated, unit, is_gap):
    gaps = advice(report(translated(original=RATE % unit)))
    assert any('"estimate.unit"' in gap.message for gap in gaps) == is_gap
