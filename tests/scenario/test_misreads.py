"""Files that could be taken for something that their author did not mean."""

from fractions import Fraction
from unicodedata import normalize

import pytest

from pelican_bayes.report.naming.names import Names
from tests.scenario.reading import problem, read, refusal
from tests.support import report_of

CLUE = "likelihood: {a: 60%, b: 3%}"


def estimate(quantity, piece, more=""):
    return f"title: T\nestimate: {{{quantity}}}\nevidence:\n  e: {{{piece}}}\n{more}\n"


def measured(observed, sd="5", quantity="", more=""):
    text = f"title: T\nestimate: {{kind: measurement, {quantity}}}\n{more}\nevidence:\n  e:\n"
    return f"{text}    sd: {sd}\n    observed: {observed}\n"


def rate(unit, over):
    return estimate(f"kind: rate, unit: '{unit}'", f"observed: 7, over: '{over}'")


def acting(benefit, harm):
    return problem(CLUE, more=f"threshold: {{benefit: '{benefit}', harm: '{harm}'}}")


def data(text):
    return read(text).base.model.evidence["e"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (acting("1.250 €", "100 €"), "1250 or 1.25"),
        (acting("100", "1.250"), "1250 or 1.25"),
        (acting("€12.345", "€100"), "12345 or 12.3450"),
        (acting("1,234", "100"), "1234 or 1.2340"),
        (problem("bayes_factor: {a: 1.250}"), "1250 or 1.25"),
        (rate("a year", "1.250"), "1250 or 1.25"),
        (rate("per 1,000 people", "12.345 people"), "12345 or 12.3450"),
        (estimate("kind: rate, to: 10.000", "observed: 7"), "10000 or 10"),
        (estimate("kind: rate", "observed: 7", "question: above 1.250"), "1250 or 1.25"),
        (estimate("kind: share, prior: {alpha: 5, beta: 1.000}", "observed: no"), "1000 or 1"),
        (measured("1.250 €", "5 €", "unit: €"), "1250 or 1.25"),
        (measured("25.000", "5.000", "unit: euros"), "5000 or 5"),
        (measured("[980, 1.255]", "100"), "1255 or 1.2550"),
        (measured("3250", "450", "prior: {mean: 3.400, sd: 500}"), "3400 or 3.4"),
    ],
)
def test_a_point_that_may_mark_thousands(text, advice):
    assert f"Write {advice}, whichever you mean" in refusal(text)


@pytest.mark.parametrize(
    ("benefit", "value"),
    [
        ("0.125", "1/8"),
        ("1.25", "5/4"),
        ("12.3450", "12.345"),
        ("2,500", 2500),
        ("1.250,50", 1250.5),
    ],
)
def test_a_benefit_that_has_one_reading(benefit, value):
    assert read(acting(benefit, 1)).base.model.threshold == 1 / (1 + Fraction(value))


@pytest.mark.parametrize(
    ("text", "mean", "trials"),
    [
        (measured("3.250", "0.5"), "3.25", 1),
        (measured("10.000", "2"), 10, 1),
        (measured("0.125", "100"), "0.125", 1),
        (measured("[1.659, 1.661]", "0.02", "unit: € a litre"), "1.66", 2),
        (measured("1.250", "2", "unit: £ million"), "1.25", 1),
        (measured("12 000"), 12_000, 1),
        (measured("1 250"), 1250, 1),
        (measured("12 500"), 12_500, 1),
        (measured("1 250 000"), 1_250_000, 1),
        (measured("12,345,678"), 12_345_678, 1),
        (measured("121\u202f118"), 121_118, 1),
        (measured("[800, 1 200]"), 1000, 2),
        (measured("[121 500, 130 500]"), 126_000, 2),
        (measured("\n      - 121\n      - 118\n      - 124"), 121, 3),
    ],
)
def test_readings_that_have_one_meaning(text, mean, trials):
    assert (data(text).mean, data(text).trials) == (Fraction(mean), trials)


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        (measured("\n      121\n      118\n      124"), "[121, 118, 124]"),
        (measured("|\n      121\n      118"), "[121, 118]"),
        (measured("[1\n      250]"), "[1, 250]"),
        (measured("\n      5,7\n      -5,9"), '["5,7", "-5,9"]'),
        (measured("\n      1 210,\n      1 180"), "[1210, 1180]"),
        (measured("12\t500"), "[12, 500]"),
        (measured("[101 103 105]"), "[101, 103, 105]"),
        (measured("[3 120]"), "[3, 120]"),
        (measured("[101 103, 105, 107]"), "[101, 103]"),
        (measured("98 102"), "[98, 102]"),
        (measured("19 140 262.5"), "[19, 140, 262.5]"),
        (measured("121 118 mg", quantity="unit: mg"), "[121, 118]"),
        (measured("121,118,124"), "[121, 118, 124]"),
        (measured("5.7 5.9"), "[5.7, 5.9]"),
        (estimate("kind: rate", "observed: 121 118"), "[121, 118]"),
        (estimate("kind: size, values: [100 200, 300]", "observed: 7"), "[100, 200]"),
        (problem(CLUE, "a: {count: 30\n 120}, b: {count: 5}"), "[30, 120]"),
    ],
)
def test_several_numbers_do_not_run_together(text, listed):
    assert listed in refusal(text)


@pytest.mark.parametrize(
    "crowd",
    [
        *("10 mil tornillos", "2 Millionen Personen", "2 millones de personas", "3 mila persone"),
        *("2 millions de personnes", "10 mille vis", "5 Tsd. Leute", "2 Mio. Menschen"),
        *("1 Mrd Menschen", "2 milhões de pessoas", "3 miljoen mensen", "5 tys. osób"),
        *("5 тыс. человек", "10 万人", "2 mn people", "2 M. people", "5 lakhs people"),
        *("mil tornillos", "dos millones de personas", "zehntausend Personen", "2 1/2 million men"),
    ],
)
def test_a_word_that_may_be_part_of_the_size(crowd):
    assert "may be a number" in refusal(problem(CLUE, more=f"population: {crowd}"))


@pytest.mark.parametrize("crowd", ["10 bis 20 Personen", "1 00 000 people", "100 ± 10 people"])
def test_digits_that_may_be_part_of_the_size(crowd):
    assert "one size" in refusal(problem(CLUE, more=f"population: {crowd}"))


@pytest.mark.parametrize(
    "noun",
    ["millionaires", "mill workers", "billiard balls", "mille-feuilles", "bin bags", "B cells"],
)
def test_a_noun_that_only_looks_like_a_number(noun):
    assert read(problem(CLUE, more=f"population: 100 {noun}")).document.population[:2] == (
        100,
        noun,
    )


@pytest.mark.parametrize(
    ("unit", "over", "counted", "multiplied"),
    [
        ("per 100,000 people", "250,000", "250,000 people", "25,000,000,000 people"),
        ("per 100,000 people", "40000", "40,000 people", "4,000,000,000 people"),
        ("per 100 000 people", "800", "800 people", "80,000,000 people"),
        ("per million people", "2 million", "2,000,000 people", "2,000,000,000,000 people"),
        ("crashes per 100km", "50", "50 km", "5,000 km"),
        ("cases/100k people", "250000", "250,000 people", "25,000,000,000 people"),
        ("per 100,000", "250,000", "2.5 × 100,000", "250,000 × 100,000"),
        ("per 1,000 people a year", "2500", "2.5 × 1,000", "2,500 × 1,000"),
        ("pro 100.000 Einwohner", "250000", "250,000 Einwohner", "25,000,000,000 Einwohner"),
    ],
)
def test_an_exposure_must_say_what_it_counts(unit, over, counted, multiplied):
    assert f'Write "{counted}" or "{multiplied}"' in refusal(rate(unit, over))
    size = Fraction(over.replace(",", "").replace(" million", "e6"))
    assert data(rate(unit, counted)).exposure < data(rate(unit, multiplied)).exposure == size


@pytest.mark.parametrize(
    ("unit", "over", "exposure"),
    [
        ("per 100,000 people", "2.5", "2.5"),
        ("per 100,000 people", "250,000 people", "2.5"),
        ("per 100,000 people", "2.5 x 100,000", "2.5"),
        ("per 1,000 bed days", "12", 12),
        ("per million people", "2 million people", 2),
        ("per 1,000 people a year", "3 years", 3),
        ("per 12-hour shift", "30", 30),
        ("per five-minute spell", "30 five-minute spells", 30),
        ("a year", "250,000", 250_000),
        ("a year", "2.125", "17/8"),
    ],
)
def test_an_exposure_that_has_one_reading(unit, over, exposure):
    assert data(rate(unit, over)).exposure == Fraction(exposure)


def asking(question, quantity=""):
    return estimate(f"kind: share, {quantity}", "observed: 6 of 9", f"question: {question}")


@pytest.mark.parametrize(
    "question",
    [
        *("at least 20 of 100", "more than 20 out of 100", "Fewer than one of five"),
        *("between 10 and 20 of 100", "at most 20 in 100", "at least 20/100"),
        *("at least 20 of the next 100", "at least 20 of 100 voters"),
    ],
)
def test_a_count_of_tries_is_not_a_question_about_the_share(question):
    said = refusal(asking(question))
    assert "forecast" in said
    assert '"20%"' in said


@pytest.mark.parametrize(
    "end", ["20%", "1 in 5", "1/5", "0.2", "20 per 100", "20 in every 100", "2 out of every 10"]
)
def test_a_question_about_the_share(end):
    assert read(asking(f"at least {end}")).base.model.question.low == Fraction(1, 5)


@pytest.mark.parametrize("quantity", ["to: 1, step: 0.1", "to: 1.0", "values: [0.5, 1.0]"])
def test_one_is_certainty_where_the_estimate_writes_it_so(quantity):
    assert read(asking("below 1", quantity)).base.model.question.high == 1


@pytest.mark.parametrize(("question", "to"), [("below 1", "100%"), ("above 1", "1")])
def test_one_may_still_be_one_per_cent(question, to):
    assert "1% or 100%" in refusal(asking(question, f"to: {to}"))


STUDY = "a: {prior: 2%, count: 50}, b: {count: 150}"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (problem(CLUE, more="what_if: {w: {hypotheses: {a: {count: 30}, b: {count: 70}}}}"), 5),
        (problem(CLUE, more="what_if: {w: {hypotheses: {b: {count: 70}}}}"), 5),
        (problem("counts: {a: 4, b: 1}", STUDY, "what_if: {w: {hypotheses: {a: {count: 9}}}}"), 5),
        (problem(CLUE, "a: {prior: 30%}, b: {count: 70}"), 2),
        (problem(CLUE, "a: {prior: equal, count: 30}, b: {count: 70}"), 2),
        (problem(CLUE, STUDY), 2),
        (problem("counts: {a: {yes: 4, no: 1}, b: {yes: 1, no: 9}}", STUDY), 2),
        (problem("counts: {a: 4, b: 1}", STUDY.replace("50}", "40 to 60}", 1)), 2),
    ],
)
def test_a_count_is_never_passed_over(text, line):
    said = refusal(text)
    assert said.startswith(f"{line}:")
    assert "would be ignored" in said


@pytest.mark.parametrize(
    ("text", "prior"),
    [
        (problem("counts: {a: 45, b: 10}", STUDY), "2%"),
        (problem("counts: {a: {yes: 45, no: 5}, b: {yes: 10, no: 140}}", STUDY), "2%"),
        (problem("likelihood: {a: 45 of 50, b: 10 of 150}", STUDY), "2%"),
        (problem(CLUE, STUDY, "what_if: {w: {evidence: {f: {counts: {a: 4, b: 1}}}}}"), "2%"),
        (problem(CLUE, STUDY.replace("2%", "25%")), "25%"),
    ],
)
def test_a_count_may_stand_beside_a_prior_that_it_does_not_rival(text, prior):
    assert report_of(text).prior.text == prior


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (problem("likelihood: {a: 50% to 70%, b: 3%}, margins: yes"), "needs the counts"),
        (
            estimate(
                "kind: size, values: [8, 9]", "observed: 7", "what_if: {w: {estimate: {to: 20}}}"
            ),
            'Give new "values"',
        ),
    ],
)
def test_other_keys_that_could_not_do_what_they_say(text, words):
    assert words in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        problem("likelihood: {a: 50%, b: 0% to 100%}, observed: 140 of 250"),
        problem("likelihood: {a: 50%, b: 20-71%}, observed: [yes, no]"),
        problem("detects: a, sensitivity: 40% to 99%, specificity: 90%, observed: 2 of 3"),
        problem("counts: {a: 1 to 9, b: 5}, observed: 2 of 3", "a: {count: 10}, b: {count: 10}"),
        problem(
            "outcomes: [x, y], likelihood: {a: [0 to 1, rest], b: [50%, 50%]}, observed: {x: 2}"
        ),
        problem(
            "likelihood: {a: 50%, b: 0% to 100%}",
            more="what_if: {w: {evidence: {e: {observed: 2 of 3}}}}",
        ),
    ],
)
def test_the_middle_of_a_wide_range_does_not_stand_for_it_in_repeats(text):
    assert '"estimate"' in refusal(text)


@pytest.mark.parametrize(
    ("chance", "observed", "factor"),
    [("0% to 100%", "yes", 1), ("25% to 75%", "2 of 2", 1), ("25% (0% to 100%)", "2 of 2", 4)],
)
def test_a_range_that_can_be_worked_with(chance, observed, factor):
    text = problem(f"likelihood: {{a: 50%, b: {chance}}}, observed: {observed}")
    assert read(text).base.solution["bayes_factor",] == factor


@pytest.mark.parametrize("typed", [normalize("NFD", "fièvre"), '"fie\\u0300vre"', '"fi\\xe8vre"'])
def test_an_accent_is_the_same_however_it_is_typed(typed):
    text = problem("likelihood: {fièvre: 60%, b: 20%}", f"{typed}: {{prior: 1/4}}, b: ")
    names = Names(report_of(f"{text}question: {typed}"))
    assert names.lookup("hypotheses.fièvre.posterior").text == "50%"
    assert "given twice" in refusal(problem(CLUE, f"{typed}: , fièvre: "))


@pytest.mark.parametrize(
    ("text", "offered", "withheld"),
    [
        (estimate("kind: share", "observed: no, goes: 9"), "sensitivity", "likelihood"),
        (estimate("kind: share", "observed: no, count: 9"), "observed", "counts"),
        (estimate("kind: rate", "observed: 7, exposure: 9"), "over", "sensitivity"),
        (estimate("kind: rate", "observed: 7", "what_if: {w: {zzz: 1}}"), "without", "unseen"),
        (problem(f"{CLUE}, reading: 9"), "likelihood", "readings"),
    ],
)
def test_only_keys_that_would_be_taken_are_offered(text, offered, withheld):
    assert offered in refusal(text)
    assert withheld not in refusal(text)


@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        ("[1, 0, 0, 1, 1]", (3, 2)),
        ("[1,0,0]", (1, 2)),
        ("[3 of 10,100 of 200]", (103, 107)),
        ("[3/10,100/200]", (103, 107)),
        ("[3 of 1,100]", (3, 1097)),
    ],
)
def test_lists_of_tries(typed, counts):
    assert data(estimate("kind: share", f"observed: {typed}")).observed.counts == counts
    assert (
        read(problem(f"{CLUE}, observed: {typed}")).base.model.evidence[0].observed.counts == counts
    )


def test_a_comma_that_could_end_either_of_two_counts():
    text = estimate("kind: share", "observed: [3 of 10,100,100 of 200000]")
    assert "Put a space after it" in refusal(text)


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        ("outcomes: [x, y], likelihood: {a: [12%, 8%], b: [30%, 50%]}", '"joint"'),
        ("outcomes: [x, y], likelihood: {a: [4.9%, 94%], b: [0.9%, 0.1%]}", '"joint"'),
        ("likelihood: {a: {yes: 12%, no: 8%}, b: {yes: 30%, no: 50%}}", '"joint"'),
        ("outcomes: [x, y], likelihood: {a: [30%, 10%], b: [70%, 90%]}", "adds up to 40%"),
    ],
)
def test_rest_is_not_advised_for_rows_of_another_kind(piece, words):
    said = refusal(problem(f"{piece}, observed: x"))
    assert words in said
    assert "rest" not in said


def test_fifty_fifty_is_not_taken_for_a_certainty():
    assert 'Write "50%" or "50 of 50"' in refusal(problem("likelihood: {a: 50/50, b: 10%}"))
