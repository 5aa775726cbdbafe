"""Every key is used, refused, or named in the advice."""

import re
from copy import deepcopy

import pytest
import yaml

from pelican_bayes.article.advice import MOST_ADVICE, advice
from pelican_bayes.report.naming.names import Names
from pelican_bayes.scenario import schema
from pelican_bayes.scenario.mistakes import Refusal
from tests.articles import composed
from tests.support import ROOT, SHIPPED, report_of

TWO = "hypotheses: {a: {prior: 1/4}, b: {}}\n"
CLUE = TWO + "evidence: {e: {likelihood: {a: 60%, b: 10%}}}\n"
BANDS = TWO + "evidence: {e: {outcomes: [x, y], counts: {a: [6, 4], b: [1, 9]}, observed: x}}\n"
RATE = "estimate: {kind: rate}\nevidence: {e: {observed: 6}}\n"
SAMPLES = {
    "likelihood": CLUE,
    "test": TWO
    + "evidence: {e: {detects: a, sensitivity: 9 of 10, specificity: 80%, observed: yes}}",
    "counts": "hypotheses: {a: {count: 6}, b: {count: 4}}\nevidence: {e: {counts: {a: 4, b: 1}}}",
    "factor": TWO + "evidence: {e: {bayes_factor: {a: 3}}}",
    "outcomes": BANDS,
    "unseen": TWO
    + "unseen: {u: {likelihood: {a: 80%, b: 10%}}}\n"
    + "evidence: {e: {depends_on: u, likelihood: {yes: 60%, no: 10%}}}",
    "share": "estimate: {kind: share}\nevidence: {e: {observed: 6 of 9}}",
    "size": "estimate: {kind: size, values: [8, 10, 12]}\nevidence: {e: {observed: 6}}",
    "rate": RATE,
    "forecast": "estimate: {kind: share}\nevidence: {e: {observed: not yet, tries: 9}}",
    "comparison": "estimate: {kind: share, compare: [p, q]}\n"
    + "evidence: {e: {of: p, observed: 6 of 9}}",
    "measurement": "estimate: {kind: measurement}\nevidence: {e: {observed: 6, sd: 2}}",
}
CHANGES = yaml.load(
    """{
    prior: 10%, count: 7, outcomes: [p, q], depends_on: u, likelihood: {a: 33%}, overall: 30%,
    joint: {a: {yes: 12%, no: 8%}, b: {yes: 30%, no: 50%}},
    counts: {a: 3, b: 2}, margins: yes, detects: b, sensitivity: 77%, false_negative_rate: 7%,
    specificity: 66%, false_positive_rate: 6%, lr_positive: 7, lr_negative: 0.3,
    bayes_factor: {a: 7}, posterior: {a: 70%}, observed: no, given_earlier: yes, over: 3, sd: 3,
    readings: 4, tries: 4,
    kind: rate, unit: kg, from: 2, to: 20, step: 2, values: [7, 9], interval: 80%,
    question: b, threshold: 30%, population: 700 zebras, without: e, exercise: yes,
    compare: [p, q, r], better: lower, of: q,
    uncertainty: yes, walkthrough: odds, explain: e, subject: Jones
    }""",
    yaml.BaseLoader,
)
# Words and pictures, which show where the story calls for them, and blocks of other keys.
OTHERS = {
    *schema.Labelled.model_fields,
    *("opposite", "opposite_statement", "opposite_short", "opposite_plural", "opposite_singular"),
    *("icon", "colour", "color", "title", "intro", "outro", "summary", "sections", "expect"),
    *("assumes", "vary", "practice", "translates", "original_unit"),
    *("date", "slug", "tags", "category", "author", "status", "lang", "order", "metadata"),
    *("hypotheses", "unseen", "evidence", "estimate", "what_if"),
}
BLOCKS = {
    ("hypotheses", "a"): schema.Hypothesis,
    ("unseen", "u"): schema.Unseen,
    ("evidence", "e"): schema.Evidence,
    ("estimate",): schema.Estimate,
}


def idle(text):
    return [tip.message for tip in advice(report_of(text)) if "has no effect" in tip.message]


def results(text):
    return Names(report_of(text)).as_json()


def article(text):
    """Without the name of its download, which any edit changes."""
    return re.sub(r"-\w+\.yaml", "", composed(text)[1])


def edits(scenario):
    """The scenario with one key added or changed, in its own blocks and in a what-if's."""
    blocks = {path: record for path, record in BLOCKS.items() if path[0] in scenario}
    for start, top in (((), schema.Document), (("what_if", "w"), schema.WhatIf)):
        for path, record in {(): top, **blocks}.items():
            for key in record.names().keys() - OTHERS:
                block, own = (edited := deepcopy(scenario)), scenario
                for name in (*start, *path):
                    block = block.setdefault(name, {})
                for name in path:
                    own = own[name]
                if own.get(key) != CHANGES[key]:
                    block[key] = CHANGES[key]
                    yield (*start, *path, key), yaml.dump(edited, sort_keys=False)


@pytest.mark.parametrize("sample", SAMPLES)
def test_no_key_is_passed_over_in_silence(sample):
    text = f"title: T\n{SAMPLES[sample]}\nwhat_if: {{w: {{}}}}"
    assert not idle(text)
    before = results(text), article(text)
    ignored = []
    for path, edited in edits(yaml.load(text, yaml.BaseLoader)):
        try:
            if not idle(edited) and results(edited) == before[0] and article(edited) == before[1]:
                ignored.append(path)
        except Refusal:
            continue
    assert ignored == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (RATE.replace("6", "6, plural: are late"), '"plural"'),
        (RATE.replace("6", "6, opposite: it is dry"), '"opposite"'),
        (RATE + "what_if: {w: {estimate: {icon: duck}}}", '"icon"'),
        (BANDS.replace("observed", "opposite: it is dry, observed"), '"opposite"'),
        (CLUE.replace("1/4", "1/4, colour: blue, color: green"), '"color"'),
        (CLUE.replace("10%}", "10%}, given_earlier: yes"), '"given_earlier"'),
        (CLUE.replace("60%", "98% (95% CI 90% to 100%)"), "the level"),
        (CLUE + "unseen: {u: {prior: 10%}}", '"u"'),
        (CLUE + "what_if: {w: {plural: are old}}", '"plural"'),
        (CLUE + "sections: {odds: {skip: yes, after: Words.}}", '"after"'),
        (CLUE + "sections: {curve: {title: A curve}}", '"title"'),
    ],
)
def test_a_key_with_no_effect_is_named(text, words):
    (tip,) = idle(f"title: T\n{text}")
    assert tip.startswith(words)


def test_tips_on_labels_do_not_crowd_out_keys_with_no_effect():
    text = "title: T\n" + CLUE + "unseen: {u: {prior: 1/2}, v: {prior: 1/2}, w: {prior: 1/2}}\n"
    text += "explain: e"
    assert len(idle(text)) == 4
    assert len(advice(report_of(text))) == 4 + MOST_ADVICE


STARTERS = sorted((ROOT / "plugins" / "pelican_bayes" / "cli" / "starters").glob("*.yaml"))


@pytest.mark.parametrize("path", [*SHIPPED, *STARTERS], ids=lambda path: path.stem)
def test_our_own_scenarios_have_no_idle_keys(path):
    text = path.read_text("utf-8").replace("DATE", "2025-01-01")
    assert idle(path if path in SHIPPED else text) == []


def test_an_action_is_said_to_have_no_effect_with_which():
    text = f"title: T\n{CLUE}question: which\nthreshold: {{action: we treat, chance: 60%}}"
    assert '"action" has no effect' in advice(report_of(text))[0].message
