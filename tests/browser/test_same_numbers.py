"""The reader's panel must show what Python would, for any inputs and every kind of problem."""

import random
from dataclasses import replace
from fractions import Fraction
from html import escape
from math import prod

import pytest

from pelican_bayes.inference.comparison.solution import ComparisonSolution
from pelican_bayes.inference.estimation import priors
from pelican_bayes.inference.estimation.likelihoods import Binomial, Gaussian, Poisson, Serial
from pelican_bayes.inference.estimation.solution import EstimateSolution
from pelican_bayes.inference.heads import LARGEST_CROWD, FrequencyTree, crowd_size
from pelican_bayes.inference.model import ImpossibleEvidenceError
from pelican_bayes.inference.solution import Solution, probability, ranking
from pelican_bayes.inference.variables import Observation
from pelican_bayes.kinds import kind_of
from pelican_bayes.report.estimate.forecast import ForecastSummary
from pelican_bayes.report.estimate.quantity import BeliefSummary
from pelican_bayes.report.hypotheses.crowd import pinned_size, stated_size
from pelican_bayes.report.hypotheses.report import LARGEST_IN_TURN
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.report.share import Share
from pelican_bayes.scenario.estimates.statements import fitted
from pelican_bayes.scenario.mistakes import Place
from pelican_bayes.scenario.syntax.units import split_unit
from pelican_bayes.topics.comparison.finding import shares_prior
from pelican_bayes.topics.odds.finding import Multiplication, _spelled
from pelican_bayes.topics.panel.hypotheses import HypothesesPanel
from pelican_bayes.topics.panel.tables import TypedTables
from tests.articles import EVERY_KIND
from tests.browser.panels import DRIVE, calculator, status
from tests.pencil import assert_sums_are_true, read
from tests.support import VIRUS, model_at, report_of

ROUNDS = 12
EVERY = {path.stem: path for path in EVERY_KIND if kind_of(report_of(path)).has("try")}
ESTIMATES = {name: path for name, path in EVERY.items() if "\nestimate:" in path.read_text()}
HYPOTHESES = {name: path for name, path in EVERY.items() if name not in ESTIMATES}
COMPARISONS = {x: ESTIMATES.pop(x) for x in [*ESTIMATES] if "compare:" in EVERY[x].read_text()}
HYPOTHESES |= {
    "pinned": VIRUS.replace("50,000", "exactly 100"),
    "unstated": VIRUS.replace("50,000 ", ""),
}
ESTIMATES |= {
    name: f"title: T\nestimate: {{{estimate}}}\nquestion: {question}\nevidence: {{d: {{{data}}}}}"
    for name, (estimate, question, data) in {
        "half-a-million": ("kind: share", "above 50.1%", "observed: 500000 of 1000000"),
        "infinite-ends": (
            "kind: share, prior: {alpha: 0.5, beta: 0.5}",
            "below 1%",
            "observed: 0 of 3",
        ),
        "triangle": ("kind: share, from: 10%, prior: {peak: 30%}", "above 50%", "observed: 2 of 3"),
        "weights": (
            "kind: size, values: [12, 4, 6], prior: [1, 2, 3]",
            "at least 6",
            "observed: 3",
        ),
        "narrowest": ("kind: share, interval: narrowest 89%", "above 50%", "observed: 2 of 15"),
        "narrowest-rate": ("kind: rate, interval: narrowest", "above 1", "observed: 0"),
        "narrowest-size": ("kind: size, to: 500, interval: narrowest", "above 9", "observed: 7"),
        "narrowest-grid": ("kind: share, step: 5%, interval: narrowest", "above 0", "observed: no"),
        "narrowest-flat": ("kind: share, interval: narrowest", "above 0", "observed: not yet"),
        "narrowest-triangle": (
            "kind: share, from: 10%, prior: {peak: 30%}, interval: narrowest 50%",
            "above 50%",
            "observed: 2 of 3",
        ),
        "narrowest-infinite": (
            "kind: share, prior: Beta(0.5, 0.5), interval: narrowest",
            "below 1%",
            "observed: 3 of 3",
        ),
        "stated": (
            "kind: share, prior: {between: 10% to 40%, sure: 90%}",
            "above 30%",
            "observed: 2 of 3",
        ),
        "mode-sd": ("kind: share, prior: {mode: 30%, sd: 10%}", "above 30%", "observed: 2 of 3"),
        "rate-mode": ("kind: rate, prior: {mode: 5, variance: 3}", "above 4", "observed: 2"),
        "rate-mean-mode": ("kind: rate, prior: {mean: 5, mode: 4}", "above 4", "observed: 2"),
        "rate-skewed": (
            "kind: rate, prior: {between: 0.001 to 50, sure: 90%}",
            "above 4",
            "observed: not yet",
        ),
        "reading-above": (
            "kind: measurement, prior: {median: 5, above: -2, sure: 80%}",
            "above 4",
            "observed: 2, sd: 3",
        ),
        "u-shaped": (
            "kind: share, prior: {between: 1% to 82%, sure: 60%}",
            "above 10%",
            "observed: no",
        ),
        "nearly-all": ("kind: share, prior: Beta(1, 0.06)", "above 10%", "observed: yes"),
        "wide": ("kind: measurement", "above 3", "observed: 0, sd: 1e7"),
        "exactly": ("kind: share, step: 10%", "exactly 30%", "observed: 2 of 7"),
        "flat-rate": ("kind: rate", "between 1 and 2", "observed: [1, 4], over: 2.5"),
        "below-zero": ("kind: measurement, unit: °", "below 0", "observed: [-1.5, 1.5], sd: 2"),
        "money": ("kind: measurement, unit: £ a week", "below 0", "observed: [-4, 2], sd: 2"),
        "one-bus": ("kind: measurement, unit: buses", "above 2", "observed: 1, sd: 2"),
        "far-out": ("kind: measurement, to: 1e7", "above 3", "observed: 123456.7, sd: 0.01"),
    }.items()
}
ESTIMATES |= {
    f"next-{name}": f"title: T\nestimate: {{{estimate}}}\nquestion: {{n: {question}}}\n"
    f"evidence: {{d: {{{data}}}, n: {{observed: not yet, {coming}}}}}"
    for name, (estimate, data, coming, question) in {
        "many": ("kind: share", "observed: 1 of 2", "tries: 10000", "above 6000"),
        "tested": (
            "kind: share, step: 10%",
            "observed: 4 of 9",
            "tries: 30, sensitivity: 90%, specificity: 80%",
            "between 5 and 20",
        ),
        "serial": ("kind: size, to: 300", "observed: 60", "label: N", "at most 60"),
        "reading": (
            "kind: measurement, unit: kg, prior: {mean: 4, sd: 90}",
            "observed: not yet, sd: 2",
            "sd: 3, readings: 4",
            "above 5",
        ),
        "listed-reading": (
            "kind: measurement, values: [1, 2, 9]",
            "observed: 5, sd: 3",
            "sd: 1",
            "below 2",
        ),
    }.items()
}
ESTIMATES["no-evidence"] = (
    "title: T\nestimate: {kind: share, prior: Beta(2, 5)}\nquestion: below 9%"
)
COMPARISONS |= {
    name: f"title: T\nestimate: {{{estimate}}}\nquestion: {question}\nevidence:\n"
    + "".join(f"  e{i}: {{of: {piece}}}\n" for i, piece in enumerate(pieces))
    for name, (estimate, question, *pieces) in {
        "which": (
            "kind: share, better: lower, compare: [a, b, c]",
            "which",
            *("a, observed: 3 of 9", "b, observed: 300 of 1000", "c, observed: 0 of 2"),
        ),
        "own-priors": (
            "kind: rate, compare: {a: {prior: {mean: 3, sd: 2}}, b: {prior: {mean: 1, sd: 2}}}",
            "{difference: between -1 and 2}",
            *("a, observed: 3", "b, observed: 0, over: 2"),
        ),
        "steps": (
            "kind: share, step: 10%, compare: [a, b]",
            "{difference: at least 20%}",
            *("a, observed: 6 of 9", "b, observed: 3 of 9"),
        ),
        "ties": ("kind: share, step: 5%, compare: [a, b]", "b", "a, observed: 6 of 9"),
        "drawn-match": (
            "kind: share, prior: Beta(0.5, 0.5), compare: [a, b]",
            "{e1: exactly e2}",
            *(
                "a, observed: 3 of 3",
                "a, observed: not yet, tries: 5",
                "b, observed: not yet, tries: 9",
            ),
        ),
        "readings": (
            "kind: measurement, compare: [a, b]",
            "{e2: below e3}",
            *("a, observed: 5, sd: 0.1", "b, observed: 6, sd: 9"),
            *("a, observed: not yet, sd: 1", "b, observed: not yet, sd: 0.5"),
        ),
    }.items()
}


@pytest.fixture(scope="module")
def page(browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


def any_number(draw, stated, crowded):
    """As typed, and as it should be read."""
    n = draw.randint(1, 999)
    if stated.number.kind == "count":
        return f"{n * 7:,}", Fraction(n * 7)
    if stated.number.kind == "ratio":
        return draw.choice([(f"{n}/8", Fraction(n, 8)), (f"{n}x", Fraction(n)), ("0", Fraction())])
    if crowded > 1:
        return f"{n}/{950 * crowded}", Fraction(n, 950 * crowded)
    options = [(f"{n / 10}%", Fraction(n, 1000))] * 6 + [("0", Fraction()), ("100%", Fraction(1))]
    return draw.choice([*options, (f"1 in {n}", Fraction(1, n)), (f"{n}e-9", Fraction(n, 10**9))])


def any_result(draw, piece):
    """What to type in each of its boxes, and the observation that they make."""
    name, ids = f"{piece.id}.observed", piece.distribution.outcomes
    if piece.has_outcomes and piece.trials > 1:
        counts = tuple(draw.randint(0, 3) for _ in ids)
        typed = {f"{name}.{id}": str(n) for id, n in zip(ids, counts, strict=True)}
        return typed, Observation(counts, piece.observed.ordered)
    if piece.has_outcomes:
        id = draw.choice(ids)
        return {name: id}, Observation.once(ids.index(id), len(ids))
    trials = draw.choice([2, 10, 100] if piece.trials > 1 else [1, 1, 1, 0])
    yes = trials if piece.relative else draw.randint(0, trials)
    return {name: f"{yes} of {trials}"}, Observation((yes, trials - yes))


def expected(report, panel, values, results, clue):
    network = model_at(report.variant.network, values)
    pieces = {e.id: replace(e, observed=results.get(e.id, e.observed)) for e in network.evidence}
    network = replace(network, evidence=tuple(pieces[piece.id] for piece in panel.clues))
    if any(cell.value < 0 for table in network.distributions for cell in table.cells):
        return "sum"
    try:
        variant = replace(report.variant, network=network)
        solution = Solution(replace(network, question=network.hypotheses[:1]))
        shown = {"posterior": Number(variant.solution["posterior",])}
    except ImpossibleEvidenceError:
        return "impossible"
    for key, belief in (("before", solution.prior), ("after", solution.posterior)):
        chances = [probability(belief, group.worlds) for group in panel.sides]
        shown[key] = _spelled(chances)
    same = all(results.get(piece.id, piece.observed) == piece.observed for piece in report.evidence)
    if same and report.shifted and not (values or report.predicted):
        found = Multiplication.of_all(report)
        shown |= {"before": found.before, "after": found.after}
    if report.asks_which:
        shown["leader"] = report.groups.hypotheses[ranking(solution.posterior)[0]].label
    if network.evidence and not report.predicted:
        shown |= pictured(report, panel, variant, network.evidence[: clue + 1])
    return {key: str(number) for key, number in shown.items()}


def pictured(report, panel, variant, pieces):
    belief, asked = variant.solution.prior, variant.model.asked
    groups = [group.worlds for group in report.groups.finest]
    levels, fit = [tuple(probability(belief, worlds) for worlds in groups)], Fraction(1)
    for piece in (piece for piece in pieces if piece.observed.trials):
        column = belief.likelihood(piece)
        fit *= Fraction(belief.update(column).total(), belief.total() * column.certainty)
        belief = belief.update(column)
        levels.append(tuple(fit * probability(belief, worlds) for worlds in groups))
    shown = {"share": Number(probability(belief, asked))}
    if not pieces[-1].observed.trials or any(p.relative and p.observed.trials for p in pieces):
        return shown
    tree = FrequencyTree(tuple(worlds <= asked for worlds in groups), tuple(levels))
    counts = variant.model.latent[variant.model.root].rows[()]
    start = int(panel.data["crowd"] or sum(c.value for c in counts))
    stated, pinned = stated_size(report.variant), pinned_size(report.variant)
    if stated:
        size = crowd_size(tree, start, bool(pinned))
    elif any(start % share.denominator for share in levels[0]):
        size = crowd_size(tree, None)
    else:
        sizes = (n for n in (start * 10**power for power in range(13)) if n <= LARGEST_CROWD)
        size = next((n for n in sizes if tree.gives_answer(n, 10, 3)), None)
    if size and (len(pieces) == 1 or size <= max(LARGEST_IN_TURN, stated or 0)):
        left = tree.counts(size)[-1]
        counts = sum(map(prod, zip(left, tree.asked, strict=True))), sum(left)
        both, fit = (in_full(Fraction(n * (pinned or size), size), "count") for n in counts)
        shown |= {"fit": fit, "both": both, "share": Share.of(both, fit, shown["share"]).value}
    return shown


def agree(shown, wanted):
    if isinstance(shown, str) or isinstance(wanted, str):
        return shown, wanted
    # Odds that have not moved are shown once.
    shown = {"before": shown.get("after")} | shown
    return {key: shown.get(key) for key in {*wanted, "fit"}}, {"fit": None} | wanted


def assert_true_as_printed(page, shown):
    sums = assert_sums_are_true(escape(page.locator(".bayes-result").inner_text()))
    assert sums or "fit" not in shown or "over" in shown["share"]
    if "fit" in shown:
        kept = [text for name, text in shown.items() if name.startswith("kept-")]
        assert sum(read(text) for text in kept if "<" not in text) == read(shown["fit"])


@pytest.mark.parametrize("name", HYPOTHESES)
def test_hypotheses_get_the_same_numbers_as_in_python(page, name):
    report, draw = report_of(HYPOTHESES[name]), random.Random(name)
    page.set_content(calculator(HYPOTHESES[name]))
    panel = HypothesesPanel(report)
    assert len(panel.in_view) <= 3
    opening = page.evaluate(DRIVE, [{}, None])
    assert opening.get("to", opening["share"]) == opening["posterior"]
    tables = report.model.distributions
    crowding = {x: len(c.terms) for t in tables for c in t.cells for _, x in c.terms if c.constant}
    locked = any(piece.given_earlier for piece in panel.clues)
    tables = TypedTables(report)
    wholes = [whole for whole in tables.wholes if "joint" not in whole[0].name]
    free = [s for x, s in tables.inputs.items() if not any(x in whole for whole in tables.wholes)]
    typed, values, results, answers = {}, {}, {}, 0
    for _ in range(ROUNDS):
        clue = draw.randrange(len(panel.clues) or 1)
        shown = page.evaluate(DRIVE, [typed, clue])
        got, wanted = agree(shown, expected(report, panel, values, results, clue))
        assert got == wanted, (typed, clue)
        answers += isinstance(shown, dict)
        if isinstance(shown, dict):
            assert_true_as_printed(page, shown)
        for whole in wholes:
            weights = [draw.randint(1, 99) for _ in whole]
            for x, weight in zip(whole, weights, strict=True):
                values[x] = Fraction(weight, sum(weights))
                typed[".".join(x.name[1:])] = f"{weight} of {sum(weights)}"
        for stated in free:
            number = any_number(draw, stated, crowding.get(stated.input, 1))
            typed[".".join(stated.name[1:])], values[stated.input] = number
        for piece in panel.clues:
            if not locked and piece is not report.predicted:
                boxes, results[piece.id] = any_result(draw, piece)
                typed |= boxes
    assert answers >= 3


@pytest.mark.parametrize(
    ("population", "typed", "wanted"),
    [
        ("1,000", ("5%", "86%", "9%"), ("43", "129", "33%")),
        ("people", ("1/7", "1/3", "2%"), ("100", "136", "73.5%")),
        ("exactly 1,000", ("1/5000", "90%", "7%"), ("0.18", "70.17", "0.257%")),
    ],
)
def test_the_panels_count_is_true_as_printed(page, population, typed, wanted):
    page.set_content(calculator(VIRUS.replace("50,000 students", population)))
    names = "virus.prior", "test.sensitivity", "test.false_positive_rate"
    shown = page.evaluate(DRIVE, [dict(zip(names, typed, strict=True)), 0])
    assert (shown["both"], shown["fit"], shown["share"]) == wanted


def any_data(draw, id, data, model):
    name = f"{id}.observed"
    if isinstance(data, Binomial):
        trials = draw.choice([1, 9, 250, 10**6])
        yes = draw.choice([0, trials, draw.randint(0, trials), draw.randint(0, trials)])
        return {name: f"{yes} of {trials}"}, replace(
            data, observed=Observation((yes, trials - yes))
        )
    most = int(model.values[-1]) if isinstance(data, Serial) else draw.choice([3, 12, 5000])
    numbers = tuple(draw.randint(1, most) for _ in range(draw.randint(1, 3)))
    if isinstance(data, Serial):
        return {name: ", ".join(map(str, numbers))}, Serial(numbers)
    typed, size = {name: ", ".join(map(str, numbers))}, Fraction(draw.randint(1, 99), 10)
    if isinstance(data, Poisson):
        return typed | {f"{id}.over": str(size)}, Poisson(numbers, size)
    mean = Fraction(sum(numbers), len(numbers))
    typed |= {f"{id}.sd": str(size), f"{id}.readings": "4"}
    return typed, Gaussian(mean, 4 * len(numbers), size)


def any_prior(draw, estimate, names, prefix=""):
    a, b = (Fraction(draw.randint(10, 200), 10) for _ in "ab")
    prior = estimate.variant.model.prior
    if stated := estimate.statement:
        # Moving all of its numbers alike keeps them in order.
        factor = Fraction(draw.randint(60, 120), 100)
        numbers = {key: x * (1 if key == "sure" else factor) for key, x in stated.numbers.items()}
        prior = fitted(replace(stated, numbers=numbers), estimate.variant.scale, Place(1))
        typed = {key.replace("sd", "prior_sd"): x for key, x in numbers.items()}
    elif f"{prefix}prior.alpha" in names:
        typed, prior = {"alpha": a, "beta": b}, priors.Beta(a, b)
    elif f"{prefix}prior.shape" in names:
        typed, prior = {"shape": a, "rate": b}, priors.Gamma(a, b)
    elif f"{prefix}prior.power" in names:
        typed = {"power": Fraction(draw.randint(-2, 1))}
        prior = priors.Power(typed["power"])
    else:
        typed = {}
    return {f"{prefix}prior.{key}": spelled(x) for key, x in typed.items()}, prior


def spelled(x):
    return f"{x.numerator} of {x.denominator}"


def with_any_data(draw, model, names):
    typed, evidence = {}, dict(model.evidence)
    for id in (id for id in evidence if f"{id}.observed" in names):
        boxes, evidence[id] = any_data(draw, id, evidence[id], model)
        typed |= boxes
    return typed, replace(model, evidence=evidence)


def summary_texts(estimate, solution, ending=""):
    summary = BeliefSummary(solution, solution.posterior, estimate.posterior.like)
    suffix = split_unit(estimate.unit).suffix
    numbers = {"centre": summary["mean"], "upper": summary["upper"]}
    texts = {name: number.text.removesuffix(suffix) for name, number in numbers.items()}
    return {name + ending: x for name, x in (texts | {"lower": summary["lower"].bare}).items()}


def summed_chance(value):
    """The grid cuts off far tails, so the panel gives only a bound on them."""
    return None if value < 1e-6 else Number(min(value, 1 - Fraction(1, 10**9))).text


def expected_estimate(estimate, model):
    solution = EstimateSolution(model)
    shown = summary_texts(estimate, solution)
    if ahead := estimate.result_claim:
        data = model.evidence[ahead.piece]
        unit = estimate.unit if isinstance(data, Gaussian) else None
        forecast = ForecastSummary(solution.forecast(solution.posterior, data), model.level, unit)
        least, most = forecast.interval
        return shown | {
            "least": least.bare,
            "most": most.text.removesuffix(split_unit(unit).suffix),
            "posterior": summed_chance(solution["posterior",]),
        }
    if model.question and not (chance := Number(solution["posterior",])).out_of_reach:
        shown["posterior"] = chance.text
    return shown


def box_names(page):
    return page.locator(".bayes-control [name]").evaluate_all("(all) => all.map((x) => x.name)")


@pytest.mark.parametrize("name", ESTIMATES)
def test_an_estimate_gets_the_same_numbers_as_in_python(page, name):
    estimate, draw = report_of(ESTIMATES[name]).estimate, random.Random(name)
    page.set_content(calculator(ESTIMATES[name]))
    typed, model, names = {}, estimate.variant.model, box_names(page)
    for _ in range(3 if estimate.result_claim else 6):
        try:
            wanted = expected_estimate(estimate, model)
        except ImpossibleEvidenceError:
            wanted = "impossible"
        got, wanted = agree(page.evaluate(DRIVE, [typed, 0]), wanted)
        assert got == wanted, typed
        start, prior = any_prior(draw, estimate, names)
        typed, model = with_any_data(draw, replace(model, prior=prior), names)
        typed |= start


@pytest.mark.parametrize("name", COMPARISONS)
def test_a_comparison_gets_the_same_numbers_as_in_python(page, name):
    report, draw = report_of(COMPARISONS[name]), random.Random(name)
    page.set_content(calculator(COMPARISONS[name]))
    typed, model, names = {}, report.variant.model, box_names(page)
    for _ in range(3):
        solution = ComparisonSolution(model)
        wanted = {"posterior": summed_chance(solution["posterior",])}
        for index, own in enumerate(solution.things.values()):
            wanted |= summary_texts(report.quantity, own, f"-{index}")
        got, wanted = agree(page.evaluate(DRIVE, [typed, 0]), wanted)
        assert got == wanted, typed
        if report.asks_which:
            assert report.being_best(report.things[solution.leader]) in status(page)
        typed, shared = (
            any_prior(draw, report.quantity, names) if shares_prior(report) else ({}, None)
        )
        things = {}
        for id, thing in report.things.items():
            start, prior = (
                ({}, shared) if shared else any_prior(draw, thing.estimate, names, f"{id}.")
            )
            boxes, things[id] = with_any_data(draw, replace(model.things[id], prior=prior), names)
            typed |= start | boxes
        model = replace(model, things=things)
