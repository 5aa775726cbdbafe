"""The kinds of value that keys take: how each is read, and what shape editors should expect."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import WrapValidator

from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, quoted
from pelican_bayes.scenario.spreadsheets.table_files import TABLE_SUFFIX

from . import lists, values
from .amounts import read_amount
from .colours import read_colour
from .comparisons import comparison
from .document import Entries, Items, Label, Text, duplicate
from .numerals import tidy
from .quantities import Quantity, read_quantity, refuse_bare_one
from .records import by_id, read_with
from .units import currency_in

WALKTHROUGHS = ("brief", "areas", "odds", "counts")
IDEAS = ("counting", "odds", "estimates")
STATUSES = ("published", "draft", "hidden", "skip")
DIRECTIONS = ("higher", "lower")
KINDS = ("share", "size", "rate", "measurement")
ICONS = (
    *("dot", "person", "duck", "duck_in_reeds", "decoy", "rock", "boot", "fish"),
    *("virus", "dna", "bird", "ribbon", "bell", "coin", "door", "taxi"),
    *("globe", "ball", "locomotive", "house", "drop"),
)
_NARROWEST = re.compile(
    r",? ?\(?(?:the )?(?:narrowest|shortest|highest density|hdi|hpdi?)\b[,)]? ?"
)
USE_COUNT = 'If it is a weight or the size of a group, give each hypothesis a "count" instead.'


# What stands under one name in a table: a number, the word "rest", or more names or numbers.
Entry = Quantity | Text | Entries | Items


class Icons(NamedTuple):
    yes: tuple[str, ...] = ("dot",)
    no: tuple[str, ...] = ("dot",)


class Level(NamedTuple):
    # None for the usual share of the belief.
    share: Quantity | None
    narrowest: bool


def _number(node: Any, kind: Any) -> Quantity:
    return read_quantity(_given(node), kind)


def _given(node: Any) -> Text:
    if not isinstance(node, Text):
        message = "one number is expected here, with no brackets or keys."
        raise Mistake(f"{message} Write a range like 6% to 13%.", node.place)
    if not node:
        raise Mistake("a number is missing after the colon.", node.place)
    return node


def _fixed(node: Any, kind: Any) -> Quantity:
    if (quantity := _number(node, kind)).ranged:
        raise Mistake("this key takes one number, not a range.", quantity.place)
    return quantity


def _seldom_certain(node: Any, read: Any = _number) -> Quantity:
    """For a chance that is more often 1% than 100%."""
    number: Quantity = read(node, "probability")
    refuse_bare_one(number)
    return number


def _threshold(node: Any) -> Quantity:
    if not (side := comparison(tidy(_given(node)))):
        return _fixed(node, "probability")
    opposite = 1 - _fixed(Text(side.end, node.place), "probability").value
    shown = f"{float(opposite * 100):g}%" if (opposite * 10**6).denominator == 1 else opposite
    advice = (
        f"Write just {quoted(side.end)}."
        if side.above
        else f'Ask about the opposite, with a threshold of {shown}, by changing the "question".'
    )
    message = "one acts when the chance of the question is high enough to reach the threshold."
    raise Mistake(f"{message} {advice}", node.place)


def _level(node: Any) -> Level:
    share, narrowest = _NARROWEST.subn("", tidy(_given(node)))
    if not narrowest:
        return Level(_fixed(node, "probability"), narrowest=False)
    return Level(_fixed(Text(share, node.place), "probability") if share else None, narrowest=True)


def _prior(node: Any) -> Quantity | Literal["equal"]:
    if values.keyword(_given(node)) == "equal":
        return "equal"
    try:
        return _number(node, "probability")
    except Mistake as mistake:
        if not re.fullmatch(r"\d[\d,. ]*", node):
            raise
        raise Mistake(f"{mistake.message} {USE_COUNT}", mistake.place) from None


def yes_and_no(node: Entries) -> tuple[Any, Any]:
    sides = {values.RESULTS.get(values.keyword(key)): value for key, value in node.items()}
    if len(node) != 2 or set(sides) != {True, False}:
        raise Mistake("give both yes and no here, as in {yes: ..., no: ...}.", node.place)
    return sides[True], sides[False]


def _entry(node: Any, kind: Any) -> Entry:
    """Only the numbers are read here. What the names mean depends on the rest of the scenario."""
    if isinstance(node, Entries):
        return Entries.at(node.place, {key: _entry(value, kind) for key, value in node.items()})
    if isinstance(node, Items):
        return Items.at(node.place, (_entry(item, kind) for item in lists.numbers(node)))
    if kind == "probability" and values.keyword(node) == "rest":
        return Text("rest", node.place)
    return _number(node, kind)


def _own_prior(node: Any) -> Entry:
    return _seldom_certain(node) if isinstance(node, Text) else _entry(node, "probability")


def _table_or_file(node: Any, read_table: Callable[[Any], Any]) -> Any:
    if not isinstance(node, Text):
        return read_table(node)
    if not re.search(rf"{TABLE_SUFFIX}$", node.strip()):
        raise Mistake(
            'a table is expected here: "name: ..." entries, each indented on its own line with '
            "a space after the colon, or the name of a spreadsheet saved as CSV, like table.csv.",
            node.place,
        )
    return Text(node.strip(), node.place)


def _result(node: Any) -> Any:
    if not node:
        message = '"observed" is empty. Say what happened, or write "not yet" if nobody knows.'
        raise Mistake(message, node.place)
    return node


def _as_typed(node: Any) -> Any:
    return node


def _amounts(node: Any) -> tuple[Text, ...]:
    return tuple(lists.of_any_length(node))


def _gain(node: Any) -> Quantity:
    advice = "Write it like 1250 or 12.5, with no range. A sign such as $ will do, but no word."
    amount = read_amount(_given(node), "money", currency_in(node), advice)
    if amount.value <= 0:
        message = "this must be above 0: give the size of the difference, without a sign."
        raise Mistake(message, amount.place)
    return amount


def listed_ids(node: Any) -> Any:
    """A list of ids stands for entries with nothing more to say."""
    if isinstance(node, Entries):
        return node
    ids = values.comma_separated(node)
    seen: dict[str, Text] = {}
    for id in ids:
        if (first := seen.setdefault(id, id)) is not id:
            raise duplicate(first, id)
    return Entries.at(node.place, {id: Text("", id.place) for id in ids})


def _icons(node: Any) -> Icons:
    sides = yes_and_no(node) if isinstance(node, Entries) else (node, node)
    names = (tuple(str(values.choice(n, ICONS)) for n in values.several(s)) for s in sides)
    return Icons(*(side or ("dot",) for side in names))


def _matching(node: Any, pattern: str, advice: str) -> Text:
    if not re.fullmatch(pattern, text := values.line(node)):
        raise Mistake(advice, text.place)
    return text


def _order(node: Any) -> int:
    return int(_fixed(node, "count").value)


def _ideas(node: Any) -> tuple[Text, ...]:
    return tuple(values.choice(idea, IDEAS) for idea in values.comma_separated(node))


def _headers(node: Any) -> Text | tuple[Text, ...]:
    return tuple(map(values.line, node)) if isinstance(node, Items) else values.line(node)


Id = Annotated[Text, read_with(values.single)]
Ids = Annotated[tuple[Text, ...], read_with(values.several, str | float | list[str | float])]
Claims = Annotated[tuple[Text, ...], read_with(lists.phrases, str | float | list[str | float])]
Line = Annotated[Text, read_with(values.line)]
Clause = Annotated[Label, read_with(values.clause)]
Markdown = Annotated[Text, read_with(values.prose, str)]
Switch = Annotated[bool, read_with(values.switch, bool | Literal["yes", "no"])]
Probability = Annotated[Quantity, read_with(_number, kind="probability")]
ErrorRate = Annotated[Quantity, read_with(_seldom_certain)]
IntervalLevel = Annotated[Level, read_with(_level)]
Factor = Annotated[Quantity, read_with(_number, kind="factor")]
FixedFactor = Annotated[Quantity, read_with(_fixed, kind="factor")]
Count = Annotated[Quantity, read_with(_number, kind="count")]
Prior = Annotated[Quantity | Literal["equal"], read_with(_prior)]
Overall = Annotated[Quantity, read_with(_seldom_certain, read=_fixed)]
ThresholdChance = Annotated[Quantity, read_with(_threshold)]
Gain = Annotated[Quantity, read_with(_gain)]
# A number whose meaning depends on what is being estimated.
Amount = Annotated[Text, read_with(_given)]
Amounts = Annotated[tuple[Text, ...], read_with(_amounts, list[str | float])]
Order = Annotated[int, read_with(_order, int)]
Kind = Annotated[Text, read_with(values.choice, Literal[KINDS], options=KINDS)]
Better = Annotated[Text, read_with(values.choice, Literal[DIRECTIONS], options=DIRECTIONS)]
IconChoice = Annotated[Icons, read_with(_icons, str | list[str] | dict[str, str | list[str]])]
_ROW = str | float | list[str | float] | dict[str, Any]
Result = Annotated[Any, read_with(_result, _ROW | bool)]
OwnPrior = Annotated[Any, read_with(_own_prior, _ROW)]
# Read once the input that it is for is known.
Range = Annotated[Any, read_with(_as_typed, _ROW)]
Curve = Annotated[Any, read_with(_as_typed, str | list[str | float] | dict[str, Any])]
Walkthrough = Annotated[Text, read_with(values.choice, Literal[WALKTHROUGHS], options=WALKTHROUGHS)]
Ideas = Annotated[tuple[Text, ...], read_with(_ideas, str | list[str])]
Status = Annotated[Text, read_with(values.choice, Literal[STATUSES], options=STATUSES)]
Tags = Annotated[tuple[Text, ...], read_with(values.comma_separated, str | list[str | float])]
Headers = Annotated[Text | tuple[Text, ...], read_with(_headers, str | float | list[str | float])]
Colour = Annotated[Text, read_with(read_colour, str)]
Slug = Annotated[
    Text,
    read_with(
        _matching,
        pattern=r"\w[\w.-]{0,99}(/\w[\w.-]{0,99}){0,4}",
        advice="a slug names the page: use letters, digits and hyphens, as in rare-virus.",
    ),
]
Language = Annotated[
    Text,
    read_with(
        _matching,
        pattern=r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}",
        advice="write a language code such as en, de or pt-br.",
    ),
]
PER_HYPOTHESIS = by_id(
    limits.WORLDS, "worlds (hypotheses, multiplied by the outcomes of each unseen event)"
)


Chances = Annotated[
    dict[Id, Annotated[Any, read_with(_entry, _ROW, kind="probability")]], PER_HYPOTHESIS
]
Factors = Annotated[
    dict[Id, Annotated[Any, read_with(_entry, _ROW, kind="factor")]], PER_HYPOTHESIS
]
# The name of a file, until `TableLoader` puts the file's entries in its place.
Counts = Annotated[
    dict[Id, Annotated[Any, read_with(_entry, _ROW, kind="count")]],
    PER_HYPOTHESIS,
    WrapValidator(_table_or_file, json_schema_input_type=str | dict[str, _ROW]),
]
Shares = Annotated[
    Chances, WrapValidator(_table_or_file, json_schema_input_type=str | dict[str, _ROW])
]
