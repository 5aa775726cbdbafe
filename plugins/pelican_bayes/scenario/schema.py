"""The keys of the scenario format. The descriptions are what editors show as help."""

from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from . import limits
from .mistakes import Mistake
from .syntax import values
from .syntax.document import Entries, Text
from .syntax.fields import (
    PER_HYPOTHESIS,
    Amount,
    Amounts,
    Better,
    Chances,
    Claims,
    Clause,
    Colour,
    Count,
    Counts,
    Curve,
    ErrorRate,
    Factors,
    FixedFactor,
    Gain,
    Headers,
    IconChoice,
    Id,
    Ideas,
    Ids,
    IntervalLevel,
    Kind,
    Language,
    Line,
    Markdown,
    Order,
    Overall,
    OwnPrior,
    Prior,
    Probability,
    Range,
    Result,
    Shares,
    Slug,
    Status,
    Switch,
    Tags,
    ThresholdChance,
    Walkthrough,
    listed_ids,
)
from .syntax.population import Population, read_population
from .syntax.records import Record, by_id, optional, read_with, shorthand


class Named(Record):
    label: Clause | None = optional(
        'A clause that can follow "the chance that": "Jones has the virus".'
    )
    statement: Clause | None = optional(
        'The label standing alone, where that differs: "der Test ist positiv".'
    )
    short: Line | None = optional("A word or two for figures and formulas. Default: the id.")
    plural: Clause | None = optional('What follows a head count: "have the virus".')
    singular: Clause | None = optional('What follows a head count of one: "has the virus".')

    @model_validator(mode="after")
    def _pair_statements(self) -> Self:
        """Each goes with its label, so that a what-if's new label drops the old statement."""
        if opposite := getattr(self, "opposite", None):
            opposite.is_opposite = True
        for clause, key in (("label", "statement"), ("opposite", "opposite_statement")):
            if statement := getattr(self, key, None):
                if not (label := getattr(self, clause)):
                    message = f'"{key}" is another form of "{clause}", so give that here too.'
                    raise Mistake(message, self.place(key))
                label.statement = str(statement)
        return self


class Labelled(Named):
    story: Markdown | None = optional("Your own Markdown about it.")
    source: Line | None = optional("Where its numbers come from.")


class Hypothesis(Labelled):
    example = "prior: 1 in 500"

    prior: Prior | None = optional(
        'Its probability before the evidence, or "equal". One hypothesis may leave it out.'
    )
    count: Count | None = optional("The size of its group.")
    icon: IconChoice | None = optional(
        "Its picture in a small world: one name, or {yes: ..., no: ...}."
    )
    colour: Colour | None = optional(
        'Its colour in figures and text: a name such as blue, or "#1663a5" in quotes.'
    )
    color: Colour | None = optional("The same as colour.")


class Outcome(Named):
    example = "label: the reading is low"


Outcomes = Annotated[
    dict[Id, Annotated[Outcome, shorthand(Outcome, "label", str | float | None)]],
    by_id(limits.OUTCOMES, "outcomes"),
    BeforeValidator(
        listed_ids,
        json_schema_input_type=str | list[str | float] | dict[str, Outcome | str | float | None],
    ),
]


class Event(Labelled):
    """What evidence and unseen events have in common."""

    example = "likelihood: {a: 75%, b: 50%}"

    opposite: Clause | None = optional("A clause for the event not happening.")
    opposite_statement: Clause | None = optional("The opposite standing alone, where that differs.")
    opposite_short: Line | None = optional("A word or two for the event not happening.")
    opposite_plural: Clause | None = optional(
        "What follows a head count of cases where it does not happen."
    )
    opposite_singular: Clause | None = optional(
        "What follows a head count of one case where it does not happen."
    )
    outcomes: Outcomes = optional(
        "The ways that it can come out, if not just yes and no: ids, or ids with labels.", {}
    )
    depends_on: Ids = optional(
        'Its causes: unseen events, and "hypotheses". The table is nested in this order.', ()
    )
    likelihood: Chances = optional(
        "The chance of the event under each hypothesis, or a row with that of each outcome.", {}
    )
    overall: Overall | None = optional(
        "The chance of the event before any evidence, in place of one likelihood."
    )
    counts: Counts = optional(
        "How many of each group show the event, a whole row for each, or the name of a CSV file.",
        {},
    )
    joint: Shares = optional(
        "Shares of everyone, in a whole row for each hypothesis, or the name of a CSV file.", {}
    )
    margins: Switch = optional(
        "Whether each rate typed as counts gets its 95% confidence interval.", False
    )
    detects: Ids = optional("The hypothesis that this is a test for.", ())
    sensitivity: Probability | None = optional(
        "The chance of a positive when the hypothesis is true."
    )
    false_negative_rate: ErrorRate | None = optional(
        "The chance of a negative when the hypothesis is true."
    )
    specificity: Probability | None = optional(
        "The chance of a negative when the hypothesis is false."
    )
    false_positive_rate: ErrorRate | None = optional(
        "The chance of a positive when the hypothesis is false."
    )
    lr_positive: FixedFactor | None = optional("The likelihood ratio of a positive result.")
    lr_negative: FixedFactor | None = optional("The likelihood ratio of a negative result.")


class Unseen(Event):
    prior: OwnPrior | None = optional("Its chance, if it has nothing to do with the hypotheses.")


class Evidence(Event):
    bayes_factor: Factors = optional(
        "Relative likelihoods, or a row with one for each outcome. Hypotheses not named have 1.", {}
    )
    posterior: Annotated[dict[Id, Probability], PER_HYPOTHESIS] = optional(
        "Of reports like this, the share in which the hypothesis is true.", {}
    )
    observed: Result | None = optional(
        "yes (the default), no, 3 of 10 or not yet; positive or negative; an outcome; readings."
    )
    given_earlier: Switch = optional(
        "Whether the likelihoods already allow for the earlier evidence.", False
    )
    of: Id | None = optional("In a comparison: the thing that it is about.")
    over: Amount | None = optional(
        "For a rate: the units of exposure behind each count. Default: 1."
    )
    sd: Amount | None = optional("For a measurement: the standard deviation of one reading.")
    readings: Amount | None = optional(
        "For a measurement: how many readings the one observed number is the mean of."
    )
    tries: Amount | None = optional('For a share that is "not yet": how many tries are to come.')


class Compared(Labelled):
    example = "label: the plain email"
    hidden = (*Labelled.hidden, "statement", "plural", "singular")

    statement: SkipJsonSchema[None] = None
    plural: SkipJsonSchema[None] = None
    singular: SkipJsonSchema[None] = None

    label: Clause | None = optional('What it is, as a noun: "the plain email".')
    prior: Curve | None = optional("Its own prior, in place of the one that the others share.")


Things = Annotated[
    dict[Id, Annotated[Compared, shorthand(Compared, "label", str | float | None)]],
    by_id(limits.COMPARED, "things to compare"),
    BeforeValidator(
        listed_ids,
        json_schema_input_type=str | list[str | float] | dict[str, Compared | str | float | None],
    ),
]


class Estimate(Labelled):
    example = "kind: share"
    hidden = (*Labelled.hidden, "statement", "plural", "singular", "original_unit")

    # In a translation, the unit that the numbers were typed with.
    original_unit: SkipJsonSchema[Line | None] = None
    statement: SkipJsonSchema[None] = None
    plural: SkipJsonSchema[None] = None
    singular: SkipJsonSchema[None] = None

    label: Clause | None = optional(
        'What is being estimated: "the share of the globe that is water".'
    )
    kind: Kind | None = optional("share, size, rate or measurement.")
    unit: Line | None = optional('Printed after its values: "goals a game".')
    start: Amount | None = optional("Its least possible value.", alias="from")
    to: Amount | None = optional("Its greatest possible value.")
    step: Amount | None = optional("The gap between its values, if it takes only those on a grid.")
    values: Amounts = optional("A list of the only values that it can take.", ())
    prior: Curve | None = optional(
        "flat (the default), Beta(6, 18), {alpha, beta}, {shape, rate}, two of {mean, mode, sd}, "
        "{between, sure}, {median, below, sure}, {peak}, {power} or weights."
    )
    interval: IntervalLevel | None = optional(
        'How much of the belief the credible interval holds: 95%, or "narrowest 89%". Default: 90%.'
    )
    icon: IconChoice | None = optional("The picture on its cover.")
    compare: Things = optional("Two to six things to compare: ids, or ids with labels.", {})
    better: Better | None = optional("In a comparison: higher (the default) or lower.")

    @property
    def typed_unit(self) -> Text | None:
        return self.unit if self.original_unit is None else self.original_unit or None


class Question(Named):
    example = "ask: above 50%"
    required_unless = {"ask": "any_of"}

    ask: Ids = optional('Give the question itself, as in "ask: above 50%" or "ask: [a, b]".', ())
    any_of: Ids = optional("A list of hypotheses, in place of ask.", ())
    about: Id | None = optional(
        'What "ask" is about, in an estimate. "next: at least 20" gives both at once.'
    )


def _question(node: Any) -> Any:
    """A bare value stands for `ask`, and "next: at least 20" for `about` and `ask`."""
    if not isinstance(node, Entries):
        node = Entries.at(node.place, {Text("ask", node.place): node})
    entries: dict[Text, Any] = {}
    for key, value in node.items():
        nested = values.keyword(key) == "ask" and isinstance(value, Entries) and len(value) == 1
        entries |= value if nested else {key: value}
    others = [key for key in entries if values.keyword(key) not in Question.names()]
    if len(others) != 1 or {"ask", "any_of", "about"} & set(map(values.keyword, entries)):
        return node
    (id,) = others
    if not isinstance(entries[id], Text) or not entries[id]:
        return node
    entries |= {Text("about", id.place): id, Text("ask", id.place): entries[id]}
    return Entries.at(node.place, {key: value for key, value in entries.items() if key is not id})


_ABOUT = dict[str, str | dict[str, str]]
_QUESTION = BeforeValidator(
    _question, json_schema_input_type=Question | str | float | list[str | float] | _ABOUT
)


class Threshold(Record):
    example = "benefit: 49"

    action: Clause | None = optional('A clause for acting: "we start treatment".')
    benefit: Gain | None = optional(
        "How much better acting is than not acting, when the question is true."
    )
    harm: Gain | None = optional(
        "How much worse acting is than not acting, when the question is false."
    )
    chance: ThresholdChance | None = optional(
        "The probability at which one would act, in place of benefit and harm."
    )


Hypotheses = Annotated[dict[Id, Hypothesis], PER_HYPOTHESIS]
UnseenEvents = Annotated[dict[Id, Unseen], PER_HYPOTHESIS]
Pieces = Annotated[dict[Id, Evidence], by_id(limits.EVIDENCE, "pieces of evidence")]


class Problem(Labelled):
    """What a what-if can change."""

    hypotheses: Hypotheses = optional("The possible explanations. Exactly one of them is true.", {})
    unseen: UnseenEvents = optional(
        "Events between hypothesis and evidence that nobody observed.", {}
    )
    evidence: Pieces = optional("What was observed, in order.", {})
    estimate: Estimate | None = optional("A quantity to estimate, in place of hypotheses.")
    question: Annotated[Question, _QUESTION] | None = optional(
        'Hypotheses, an unseen event, evidence to come, "which", or a claim like "above 50%".'
    )
    threshold: Annotated[Threshold, shorthand(Threshold, "chance", str | float)] | None = optional(
        "The probability at which one would act (default: 50%), or the benefit and harm of acting."
    )
    population: Annotated[Population, read_with(read_population)] | None = optional(
        'A size and a plural noun for head counts: "50000 students", or "exactly 1000 women".'
    )


class WhatIf(Problem):
    example = "evidence: {test: {specificity: 90%}}"

    without: Ids = optional("Evidence to leave out.", ())
    exercise: Switch = optional("Whether to fold the answer away.", False)
    uncertainty: Switch = optional("Whether to show the simulation for this variant too.", False)


class Section(Record):
    example = "after: your own words"

    title: Line | None = optional("A heading of your own.")
    before: Markdown | None = optional("Markdown before the generated text.")
    after: Markdown | None = optional("Markdown after the generated text.")
    instead: Markdown | None = optional("Markdown in place of the generated text.")
    skip: Switch = optional("Whether to leave the section out.", False)
    open: Switch | None = optional("yes keeps the section in view, and no folds it away.")

    @classmethod
    def from_text(cls, text: Text) -> Entries:
        if values.keyword(text) != "skip":
            return super().from_text(text)
        return Entries({Text("skip", text.place): Text("yes", text.place)})


class Document(Problem):
    """A pelican-bayes scenario."""

    example = "title: A positive test"
    # At the top level these could only be lines that have lost their indentation.
    hidden = (*Problem.hidden, "short", "plural", "singular")
    required_unless = {"hypotheses": "estimate", "evidence": "estimate"}

    label: Clause | None = optional(
        'What sets the scenario apart from its what-ifs, in their figures: "she is 50".'
    )
    short: SkipJsonSchema[None] = None
    plural: SkipJsonSchema[None] = None
    singular: SkipJsonSchema[None] = None

    title: Line = Field(description='Add a line such as "title: A positive test".')
    hypotheses: Hypotheses = optional(
        'List two or more possible explanations, each with its prior, or give an "estimate".', {}
    )
    evidence: Pieces = optional(
        "List what was observed, with how likely it is under each hypothesis.", {}
    )
    walkthrough: Walkthrough | None = optional("The way of explaining. Default: brief.")
    assumes: Ideas = optional(
        "Ideas that the reader has met, whose lessons are folded: counting, odds or estimates.", ()
    )
    subject: Line | None = optional(
        'The one case that the story is about, as in "Jones is one of these 598".'
    )
    explain: Id | None = optional(
        "The piece of evidence to explain in full. Default: the one that moves the answer most."
    )
    what_if: Annotated[dict[Id, WhatIf], by_id(limits.WHAT_IFS, "what-ifs")] = optional(
        "Named variants of the scenario.", {}
    )
    expect: Annotated[dict[Id, Claims], by_id(1000, "claims")] = optional(
        "Claims that your prose relies on. The build fails when one stops being true.", {}
    )
    practice: Switch = optional("Whether to add problems with made-up numbers.", False)
    vary: Annotated[dict[Id, Range], by_id(1000, "inputs")] = optional(
        'The only inputs that versions may move, and how far: "hypotheses.ill.prior: 1% to 5%".', {}
    )
    intro: Markdown | None = optional("Markdown that opens the article.")
    outro: Markdown | None = optional("Markdown that follows the answer.")
    summary: Markdown | None = optional("Markdown for the front page and the feed.")
    sections: Annotated[dict[Id, Section], by_id(100, "sections")] = optional(
        "Your own words around, or in place of, the generated sections.", {}
    )
    date: Annotated[datetime, read_with(values.date, str)] | None = optional(
        "When it was published."
    )
    slug: Slug | None = optional("The page's name. Default: the file's name.")
    tags: Tags = optional("A list, or names separated by commas.", ())
    category: Line | None = optional("The post's category.")
    author: Line | None = optional("The post's author.")
    status: Status | None = optional("published, draft, hidden or skip.")
    lang: Language | None = optional(
        "The language code. Posts with one slug and different languages are translations."
    )
    translates: Line | None = optional(
        "The scenario that gives this one its numbers, claims and settings. Only words stand here."
    )
    order: Order | None = optional("Its place in the site's reading order: 1 comes first.")
    metadata: Annotated[dict[Id, Headers], by_id(100, "entries")] = optional(
        "Other headers of a Pelican post, such as modified or series.", {}
    )
