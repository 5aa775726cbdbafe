"""Scenarios to time. No two are alike, and each kind takes turns at the walk-throughs."""

import re
from collections.abc import Callable
from functools import partial
from random import Random

from .yardstick import WORDS

WALKTHROUGHS = ("brief", "odds", "areas", "counts")


def _clause(draw: Random) -> str:
    return " ".join(draw.choices(WORDS, k=5))


def _label(draw: Random) -> str:
    return f"label: {_clause(draw)}"


def _chance(draw: Random, low: float, high: float, ranged: bool = False) -> str:
    value = draw.uniform(low, high)
    return f"{value:.2f}%" + f" ({value * 0.8:.2f}% to {value * 1.02:.2f}%)" * ranged


def opening(draw: Random, index: int) -> str:
    story = ". ".join(_clause(draw).capitalize() for _ in range(20))
    return (
        f"title: Scenario {index}, {_clause(draw)}\ndate: 2024-01-01\ntags: [topic {index % 7}]\n"
        f"walkthrough: {WALKTHROUGHS[index % len(WALKTHROUGHS)]}\n"
        f"intro: |\n  {story}. It starts at {{{{ prior }}}}.\n"
        f"outro: |\n  {_clause(draw)} and ends at {{{{ posterior }}}}.\n"
    )


def _two_hypotheses(draw: Random, ranged: bool = False) -> str:
    prior = _chance(draw, 0.1, 40, ranged)
    return f"hypotheses:\n  a: {{{_label(draw)}, prior: {prior}}}\n  b: {{{_label(draw)}}}\n"


def _likelihood(draw: Random, ranged: bool = False) -> str:
    return f"likelihood: {{a: {_chance(draw, 50, 95, ranged)}, b: {_chance(draw, 1, 40, ranged)}}}"


def _test(draw: Random, ranged: bool = False) -> str:
    sensitivity, specificity = (_chance(draw, 70, 97, ranged) for _ in range(2))
    return (
        f"{_two_hypotheses(draw, ranged)}evidence:\n"
        f"  test: {{{_label(draw)}, detects: a, observed: positive, "
        f"sensitivity: {sensitivity}, specificity: {specificity}}}\n"
        f"what_if:\n  worse: {{{_label(draw)}, evidence: {{test: {{specificity: 60%}}}}}}\n"
    )


def _hearsay(draw: Random, ranged: bool = False) -> str:
    return (
        f"{_two_hypotheses(draw, ranged)}evidence:\n"
        f"  report: {{{_label(draw)}, {_likelihood(draw, ranged)}}}\n"
        f"  rumour: {{{_label(draw)}, depends_on: told, "
        f"likelihood: {{yes: 95%, no: {_chance(draw, 5, 60, ranged)}}}}}\n"
        f"unseen:\n  told: {{{_label(draw)}, "
        f"likelihood: {{a: {_chance(draw, 20, 60, ranged)}, b: 0}}}}\n"
    )


def _counts(draw: Random, ranged: bool = False) -> str:
    count = draw.randint(10, 40)
    size = f"{count}" + f" ({count - 1} to {count + 9})" * ranged
    return (
        f"hypotheses:\n  a: {{{_label(draw)}, count: {size}}}\n"
        f"  b: {{{_label(draw)}, count: {draw.randint(10, 90)}}}\nevidence:\n"
        f"  looks: {{{_label(draw)}, "
        f"counts: {{a: {draw.randint(5, 9)}, b: {draw.randint(1, 9)}}}}}\n"
    )


def ordinary(index: int, ranged: bool = False) -> str:
    draw = Random(index)
    return opening(draw, index) + (_test, _hearsay, _counts)[index % 3](draw, ranged)


def _several_hypotheses(draw: Random) -> str:
    names = "abcde"[: draw.randint(3, 5)]
    priors = (f"  {name}: {{{_label(draw)}, count: {draw.randint(5, 90)}}}\n" for name in names)
    rates = ", ".join(f"{name}: {_chance(draw, 1, 95)}" for name in names)
    return (
        f"question: which\nhypotheses:\n{''.join(priors)}"
        f"evidence:\n  clue: {{{_label(draw)}, likelihood: {{{rates}}}}}\n"
    )


def _several_outcomes(draw: Random) -> str:
    bands = [f"band_{n}" for n in range(draw.randint(3, 6))]
    outcomes = ", ".join(f"{band}: {{{_label(draw)}}}" for band in bands)
    a, b = ([draw.randint(5, 400) for _ in bands] for _ in range(2))
    return (
        f"{_two_hypotheses(draw)}evidence:\n  level: {{outcomes: {{{outcomes}}}, "
        f"counts: {{a: {a}, b: {b}}}, observed: {draw.choice(bands)}}}\n"
    )


def _joint_table(draw: Random) -> str:
    cells = [draw.randint(5, 300) for _ in range(3)]
    shares = [f"{cell / 10}%" for cell in (*cells, 1000 - sum(cells))]
    table = "a: {{yes: {}, no: {}}}, b: {{yes: {}, no: {}}}".format(*shares)
    return (
        f"hypotheses:\n  a: {{{_label(draw)}}}\n  b: {{{_label(draw)}}}\n"
        f"evidence:\n  sign: {{{_label(draw)}, joint: {{{table}}}}}\n"
    )


def _several_causes(draw: Random) -> str:
    a, b = (
        f"{{yes: {_chance(draw, 60, 99)}, no: {_chance(draw, *no)}}}" for no in ((50, 60), (1, 9))
    )
    return (
        f"{_two_hypotheses(draw)}unseen:\n"
        f"  other: {{{_label(draw)}, prior: {_chance(draw, 1, 20)}}}\n"
        f"evidence:\n  sign: {{{_label(draw)}, depends_on: [hypotheses, other], "
        f"likelihood: {{a: {a}, b: {b}}}}}\n"
        f"  news: {{{_label(draw)}, depends_on: other, "
        f"likelihood: {{yes: 90%, no: {_chance(draw, 1, 9)}}}}}\n"
    )


def _prediction(draw: Random) -> str:
    return (
        f"question: next\n{_two_hypotheses(draw)}evidence:\n"
        f"  first: {{{_label(draw)}, {_likelihood(draw)}}}\n"
        f"  next: {{{_label(draw)}, {_likelihood(draw)}, observed: not yet}}\n"
    )


def _decision(draw: Random) -> str:
    costs = f"benefit: {draw.randint(2, 20)}, harm: {draw.randint(1, 5)}"
    return f"threshold: {{action: {_clause(draw)}, {costs}}}\n{_test(draw)}"


def _estimate(draw: Random, quantity: str, data: str, above: object) -> str:
    return (
        f"estimate: {{{_label(draw)}, {quantity}}}\nquestion: above {above}\n"
        f"evidence:\n  data: {{{_label(draw)}, {data}}}\n"
    )


def _tries(draw: Random) -> str:
    return f"observed: {draw.randint(5, 40)} of {draw.randint(40, 90)}"


def _share(draw: Random) -> str:
    return _estimate(draw, "kind: share", _tries(draw), _chance(draw, 20, 60))


def _prevalence(draw: Random) -> str:
    test = f"sensitivity: {_chance(draw, 70, 97)}, specificity: {_chance(draw, 96, 99)}"
    observed = f"observed: {draw.randint(50, 120)} of {draw.randint(900, 1500)}"
    return _estimate(draw, "kind: share", f"{test}, {observed}", _chance(draw, 2, 8))


def _size(draw: Random) -> str:
    observed = f"observed: {draw.sample(range(1, 200), draw.randint(1, 4))}"
    return _estimate(draw, f"kind: size, to: {draw.randint(500, 1500)}", observed, 250)


def _rate(draw: Random) -> str:
    quantity = f"kind: rate, unit: a year, prior: {{shape: {draw.uniform(1, 4):.1f}, rate: 1}}"
    observed = f"observed: {draw.randint(1, 30)}, over: {draw.uniform(1, 9):.1f}"
    return _estimate(draw, quantity, observed, 3)


def _measurement(draw: Random) -> str:
    readings = [round(draw.gauss(20, 1), 1) for _ in range(draw.randint(2, 8))]
    quantity = f"kind: measurement, unit: cm, prior: {{mean: {draw.randint(17, 23)}, sd: 2}}"
    return _estimate(draw, quantity, f"observed: {readings}, sd: 1", 20)


def _stated_prior(draw: Random) -> str:
    between = f"{_chance(draw, 5, 20)} to {_chance(draw, 35, 70)}"
    quantity = f"kind: share, prior: {{between: {between}, sure: 90%}}"
    return _estimate(draw, quantity, _tries(draw), _chance(draw, 20, 60))


def _forecast(draw: Random) -> str:
    return (
        f"estimate: {{{_label(draw)}, kind: share}}\n"
        f"question: {{next: at least {draw.randint(20, 50)}}}\n"
        f"evidence:\n  data: {{{_label(draw)}, {_tries(draw)}}}\n"
        f"  next: {{{_label(draw)}, observed: not yet, tries: 100}}\n"
    )


def _comparison(draw: Random) -> str:
    things = f"a: {{{_label(draw)}}}, b: {{{_label(draw)}}}"
    return (
        f"estimate: {{{_label(draw)}, kind: share, compare: {{{things}}}}}\nevidence:\n"
        f"  first: {{of: a, {_tries(draw)}}}\n  second: {{of: b, {_tries(draw)}}}\n"
    )


def _scenario(problem: Callable[[Random], str], index: int) -> str:
    draw = Random(index)
    return opening(draw, index) + problem(draw)


def _with_practice(problem: Callable[[Random], str], index: int) -> str:
    return _scenario(problem, index) + "practice: yes\n"


def _in_german(index: int) -> str:
    return re.sub(r"(?<=\d)\.(?=\d)", ",", ordinary(index)) + "lang: de\n"


WIDER: dict[str, Callable[[int], str]] = {
    "in German": _in_german,
    "with practice": lambda index: ordinary(index) + "practice: yes\n",
    "with ranges": partial(ordinary, ranged=True),
    "several hypotheses": partial(_scenario, _several_hypotheses),
    "several outcomes": partial(_scenario, _several_outcomes),
    "a joint table": partial(_scenario, _joint_table),
    "several causes": partial(_scenario, _several_causes),
    "a prediction": partial(_scenario, _prediction),
    "a decision": partial(_scenario, _decision),
    "a share": partial(_scenario, _share),
    "a share, through a test": partial(_scenario, _prevalence),
    "a size": partial(_scenario, _size),
    "a rate": partial(_scenario, _rate),
    "a measurement": partial(_scenario, _measurement),
    "a stated prior": partial(_scenario, _stated_prior),
    "a forecast": partial(_scenario, _forecast),
    "a comparison": partial(_scenario, _comparison),
    "a share, with practice": partial(_with_practice, _share),
    "a comparison, with practice": partial(_with_practice, _comparison),
}
