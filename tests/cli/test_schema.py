import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from pelican_bayes.cli.main import STARTERS
from pelican_bayes.cli.new import starter
from tests.support import CASES, SHIPPED, VIRUS, WIDER, run

TEXTS = {file.stem: file.read_text() for file in (*CASES, *SHIPPED, *WIDER)}
TEXTS |= {f"starter-{kind}": starter(kind, "A title") for kind in STARTERS}


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run("pelican-bayes", "schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def as_an_editor_reads(text):
    """Editors follow YAML 1.2, in which dates, yes and no are plain text."""

    def value(node):
        if isinstance(node, yaml.MappingNode):
            return {key.value: value(item) for key, item in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [value(item) for item in node.value]
        try:
            return node.value if node.style else json.loads(node.value or "null")
        except ValueError:
            return node.value

    return value(yaml.compose(text, yaml.BaseLoader))


@pytest.mark.parametrize("name", TEXTS)
def test_good_scenarios_are_valid(validator, name):
    assert [e.message for e in validator.iter_errors(as_an_editor_reads(TEXTS[name]))] == []


@pytest.mark.parametrize(
    "text",
    [
        VIRUS.replace("sensitivity", "sensitivty"),
        VIRUS.replace("title: A positive test\n", ""),
        VIRUS + "walkthrough: pictures\n",
        VIRUS + "threshold: {benefit: 9, harms: 1}\n",
        TEXTS["one-locomotive"].replace("kind: size", "kind: sizes"),
        "title: T\nevidence: {e: {observed: no}}",
    ],
)
def test_slips_are_not(validator, text):
    assert not validator.is_valid(as_an_editor_reads(text))


def test_likelihood_ratios_may_have_their_usual_names(validator):
    text = VIRUS.replace("sensitivity: 99%", "LR+: 6").replace(
        "false_positive_rate: 1%", "LR-: 0.2"
    )
    assert validator.is_valid(as_an_editor_reads(text))
