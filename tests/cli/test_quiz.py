"""Quizzes for Moodle and Canvas, answered as a pupil would."""

import io
import re
import time
from decimal import Decimal
from fractions import Fraction

import pytest
from lxml import html as dom
from PIL import Image, ImageChops, ImageStat

from pelican_bayes.article.exports import quiz
from pelican_bayes.article.exports.moodle import moodle_xml
from pelican_bayes.article.exports.qti import qti_zip
from pelican_bayes.article.exports.quiz_html import plain_name, portable
from pelican_bayes.article.style import Style
from pelican_bayes.figures.kit.export import png_or_pdf, small_png
from pelican_bayes.figures.kit.palette import Palette
from pelican_bayes.kinds import exercise_of
from tests.cli.platforms import canvas, moodle, words
from tests.support import SHIPPED, VIRUS, report_of
from tests.topics.exercise.sheets import ILL, worksheet

READERS = {"moodle": moodle, "qti": canvas}
both = pytest.mark.parametrize("format", READERS)

COLD = """\
title: A freezer
estimate: {kind: measurement, label: the temperature, unit: °C, prior: {mean: -18, sd: 2}}
evidence:
  probe: {label: the probe is read, observed: [-16.2, -17.1, -16.5], sd: 0.5}
"""
TRIAL = """\
title: A trial
estimate: {kind: share, label: the share who fall ill, better: lower, compare: [vaccine, placebo]}
evidence:
  treated: {of: vaccine, observed: 4 of 20}
  control: {of: placebo, observed: 7 of 20}
"""
RARE = ILL.replace("prior: 2%", "prior: 1 in 70,000,000")
WITH_EXERCISE = f"""{ILL}\
intro: She goes to a clinic. The chance is {{{{ posterior }}}}.
what_if:
  old: {{label: she is old, exercise: yes, hypotheses: {{ill: {{prior: 10%}}}}}}
  young: {{label: she is young, hypotheses: {{ill: {{prior: 1%}}}}}}
"""
SIGNS = r"/a]]> <b> & &amp; $5 and $6 $$x$$ \(y\) \[z\] {x} <5% a/b//c/"
PLAIN = {"test": ILL, "cold": COLD, "trial": TRIAL, "rare": RARE}
EVERY_KIND = PLAIN | {x.stem: x for x in SHIPPED if x.stem not in ("chairs", "emails")}


@pytest.fixture
def unpainted(monkeypatch):
    monkeypatch.setattr(quiz, "small_picture", lambda *_: "")


@pytest.fixture
def export(site, command):
    def read(format, *texts, more=()):
        names = [f"set/{n}.yaml" for n, _ in enumerate(texts)]
        for name, text in zip(names, texts, strict=True):
            site.write(name, text)
        done = command("export", *names, "--format", format, *more)
        assert done.returncode == 0, done.stderr
        return (site.root / done.stdout.strip()).read_bytes()

    return read


def groups_of(sheet, format):
    if format == "moodle":
        return moodle(moodle_xml(sheet, Style()))
    return canvas(qti_zip(sheet, Style()))


def only_question(text, format):
    ((question,),) = groups_of(worksheet(text), format).values()
    return question


def typed(value, question):
    """As the question's own words say to."""
    said = words(question.text)
    factor = re.search(r"multiply your number by ([\d,]+)", said)
    value *= int(factor[1].replace(",", "")) if factor else 1
    value *= 100 if "as a percentage, to two" in said else 1
    return str(Decimal(value.numerator) / value.denominator)


def check_marking(sheet, format):
    problems = (zip(*(x.problems for x in sheets), strict=True) for sheets in sheet.sheets)
    versions = [[x.exercise for x in one] for some in problems for one in some]
    for exercises, questions in zip(versions, groups_of(sheet, format).values(), strict=True):
        for exercise, question in zip(exercises, questions, strict=True):
            for value in exercise.answer.accepted:
                assert question.mark(typed(value, question)).right
            low, high = exercise.answer.span
            beyond = max(abs(low), abs(high)) / (50 if format == "qti" else 10**6)
            for value in (low - beyond, high + beyond) if exercise.answer.key.value else ():
                assert not question.mark(typed(value, question)).right
            for slip in exercise.slips:
                for value in slip.span:
                    mark = question.mark(typed(value, question))
                    assert not mark.right
                    assert " ".join(slip.feedback.text.split()) in mark.feedback


@pytest.mark.parametrize("name", EVERY_KIND)
def test_honest_rounding_is_right_and_each_mistake_is_explained(name, unpainted):
    sheet = worksheet(EVERY_KIND[name], versions=3 if name in PLAIN else None)
    for format in READERS:
        check_marking(sheet, format)


@both
def test_a_pupil_who_works_a_version_from_its_words_is_right(format, export, unpainted):
    (questions,) = READERS[format](export(format, ILL, more=["--versions", 12])).values()
    assert len({x.text for x in questions}) == 12
    for question in questions:
        stated = re.findall(r"([\d.]+)%", words(question.text))
        prior, hit, false_alarm = (Fraction(x) / 100 for x in stated[:3])
        chance = float(100 * prior * hit / (prior * hit + (1 - prior) * false_alarm))
        assert all(question.mark(f"{chance:.{n}g}").right for n in (2, 3, 4, 12))


@both
def test_the_versions_are_the_worksheets(format, export, unpainted):
    data = export(format, ILL, more=["--versions", 3, "--seed", 7])
    (questions,) = READERS[format](data).values()
    (sheets,) = worksheet(ILL, versions=3, seed=7).sheets
    for sheet, question in zip(sheets, questions, strict=True):
        assert sheet.problems[0].exercise.answer.key.text in words(question.solution)


@pytest.mark.parametrize(
    ("answer", "thousands", "feedback"),
    [
        ("16.6", ",", None),
        ("16.6%", ",", None),
        ("17 %", ",", None),
        ("16,6", ".", None),
        ("16.6", ".", None),
        ("0.166", ",", "Multiply it by 100"),
        ("16,6", ",", "for 12.3%, type 12.3"),
        ("1/6", ",", "for 12.3%, type 12.3"),
        ("16", ",", "Check your working"),
    ],
)
def test_moodle_accepts_or_explains_each_way_of_typing(answer, thousands, feedback, unpainted):
    mark = only_question(VIRUS, "moodle").mark(answer, thousands)
    assert mark.right if feedback is None else not mark.right and feedback in mark.feedback


def test_moodle_shows_the_answer_and_not_the_middle_of_its_span(unpainted):
    assert only_question(VIRUS, "moodle").element.findtext("answer/text") == "16.6"


def test_canvas_explains_a_decimal(unpainted):
    mark = only_question(VIRUS, "qti").mark("0.166")
    assert not mark.right
    assert "Did you get 0.166? That is the answer as a decimal." in mark.feedback


def test_only_canvas_needs_a_tiny_answer_multiplied(unpainted):
    assert only_question(RARE, "moodle").mark("0.000029").right
    question = only_question(RARE, "qti")
    assert "by 1,000 before" in words(question.text)
    assert [question.mark(x).right for x in ("0.029", "0.02857", "0")] == [True, True, False]


def test_an_amount_is_given_in_its_unit(unpainted):
    question = only_question(COLD, "moodle")
    assert "for 12.3 °C, type 12.3" in words(question.text)
    assert [question.mark(x).right for x in ("-16.6 °C", "-17", "16.6")] == [True, True, False]


@both
def test_an_exercise_is_a_question_that_stands_alone(format, unpainted):
    groups = groups_of(worksheet(WITH_EXERCISE), format)
    assert [names[-1] for names in groups] == ["A test", "Exercise: she is old"]
    (main,), (old,) = groups.values()
    assert main.mark("29").right
    assert old.mark("69").right
    for question in (main, old):
        assert "She goes to a clinic." in question.text
        assert "29%" not in question.text


@both
def test_scenarios_of_one_title_stay_apart_and_a_fixed_one_comes_once(format, export, unpainted):
    fixed = f"{ILL}expect: {{posterior: 20/69}}\n"
    groups = READERS[format](export(format, ILL, fixed, more=["--versions", 2]))
    assert [len(questions) for questions in groups.values()] == [2, 1]


@both
def test_an_authors_text_stays_text(format):
    text = ILL.replace("A test", f"'{SIGNS}'").replace("she is ill", f"'she has {SIGNS}'")
    text += "intro: A bell&#7; rings&#xFFFF;.\n"
    ((names, (question,)),) = groups_of(worksheet(text), format).items()
    assert names == (question.name,) == (SIGNS,)
    assert SIGNS in words(question.text).replace("\N{WORD JOINER}", "")
    assert "A bell rings" in words(question.text)
    assert not re.search(r"\\[(\[]|\$\$|<b>", question.text + question.solution)


def test_control_characters_are_left_out():
    assert plain_name("a\x07b\nc\uffff") == "a b c"
    assert portable("<p>a\x0cb</p>", "files") == ("<p>a b</p>", {})


@both
def test_pictures_and_formulas_come_along_and_the_bytes_repeat(format, export, site, monkeypatch):
    Image.new("RGB", (30, 10)).save(site.root / "content/pond.png")
    text = f"{COLD}intro: '![A pond]({{static}}/pond.png) Let $x$ be cold.'\n"
    data = export(format, text)
    ((question,),) = READERS[format](data).values()
    for html in (question.text, question.solution):
        (image,) = dom.fromstring(html).iter("img")
        assert Image.open(io.BytesIO(question.file(image.get("src")))).format == "PNG"
        assert image.get("alt")
        assert "<math" in html
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert export(format, text) == data


def test_a_small_picture_looks_like_the_full_one():
    figure = exercise_of(report_of(VIRUS)).picture.draw()
    files = small_png(figure, Palette(), 2), png_or_pdf(figure, Palette(), "png", 2)
    small, full = (Image.open(io.BytesIO(x)).convert("L").reduce(8) for x in files)
    assert ImageStat.Stat(ImageChops.difference(small, full)).rms[0] < 4
    assert len(files[0]) < len(files[1]) / 2


def test_an_amount_is_not_right_if_rounding_hides_what_the_data_did():
    text = """\
title: T
estimate: {kind: measurement, unit: g, prior: {mean: 250, sd: 4}}
evidence: {scale: {observed: [252.1, 253.4, 251.8], sd: 2}}
"""
    (question,) = quiz.Quiz(worksheet(text), Style()).groups[0].questions
    assert question.right[0] == 252
    assert [x.span for x in question.known_wrong] == [(250, 250)]
    assert "three significant" in question.text


def test_an_exercise_that_changes_only_the_threshold_is_not_asked_twice(site, command):
    dear = "what_if: {dear: {exercise: yes, threshold: {harm: 9}}}"
    site.write("act.yaml", f"{ILL}threshold: {{benefit: 7, harm: 3}}\n{dear}")
    done = command("export", "act.yaml", "--format", "moodle")
    assert len(moodle((site.root / done.stdout.strip()).read_bytes())) == 1
    assert 'the exercise "dear" is left out' in done.stderr
    assert "left out" not in command("export", "act.yaml", "--format", "worksheet").stderr


def test_the_solution_opens_with_the_true_answer_though_its_counts_are_rounded():
    text = ILL.replace("patients", "1,000 patients").replace("2%", "2.37%")
    answer = exercise_of(report_of(text)).answer
    assert answer.key.text != answer.exact.text
    assert f"The answer is about {answer.exact.text}" in only_question(text, "moodle").solution
