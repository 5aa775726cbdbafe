"""How pydantic reads positioned YAML: lenient about spelling, strict about meaning."""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from pelican_bayes.scenario.mistakes import MOST_SHOWN, Mistake, Place, closest, quoted, suggestion

from .colours import unquoted_colour
from .document import Entries, Items, Text, duplicate, numbered
from .values import keyword

R = TypeVar("R", bound="Record")

# LR+ and LR-, as `keyword` leaves them.
_ALIASES = {"lr+": "lr_positive", "lr_": "lr_negative", "lr−": "lr_negative"}
# "null" is a fair name for a hypothesis, so these keys take it as typed.
_NAMING = {
    "question",
    "ask",
    "any_of",
    "outcomes",
    "detects",
    "depends_on",
    "short",
    "label",
    "without",
    "title",
}


def optional(description: str, default: Any = None, alias: str | None = None) -> Any:
    """A key that may be left out. Pydantic can read a docstring instead, but slowly."""
    return Field(default, description=description, alias=alias)


def read_with(reader: Callable[..., Any], shape: Any = str | float, **options: Any) -> Any:
    """Annotates a field with its reader, and with the shape that editors should expect."""
    return PlainValidator(lambda node: reader(node, **options), json_schema_input_type=shape)


def _entries(node: Any, most: int, what: str) -> Entries:
    if not isinstance(node, Entries):
        advice = (
            "Remove the dashes." if isinstance(node, Items) else "Put a space after each colon."
        )
        message = (
            f'"name: value" entries are expected here, each indented on its own line. {advice}'
        )
        raise Mistake(message, node.place)
    if len(node) > most:
        raise Mistake(f"there are more than the limit of {most} {what}.", list(node)[most].place)
    if "" in node:
        raise Mistake("an entry here has no name before its colon.", node.place)
    return node


def by_id(most: int, what: str) -> BeforeValidator:
    return BeforeValidator(partial(_entries, most=most, what=what))


def shorthand(record: type[BaseModel], key: str, shape: Any) -> BeforeValidator:
    """Lets a bare value stand for a block that has only this key."""

    def expand(node: Any) -> Any:
        if isinstance(node, Entries):
            return node
        return Entries.at(node.place, {Text(key, node.place): node})

    return BeforeValidator(expand, json_schema_input_type=record | shape)


class Record(BaseModel):
    """A block of the format's own keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    example: ClassVar[str]
    # Fields that are not keys of the format.
    hidden: ClassVar[tuple[str, ...]] = ("places",)

    # Keys that are required unless another takes their place.
    required_unless: ClassVar[dict[str, str]] = {}

    # Where each key that was given stands.
    places: SkipJsonSchema[dict[str, Any]] = {}

    def place(self, *keys: str) -> Place:
        """Where the first of these keys was given, or else where the block starts."""
        return Place(*next(self.places[key] for key in (*keys, "") if key in self.places))

    @classmethod
    @cache
    def names(cls) -> dict[str, str]:
        """The field behind each key. They differ for a word that Python reserves."""
        return {field.alias or name: name for name, field in cls.model_fields.items()}

    @property
    def given(self) -> dict[str, Any]:
        """The keys that the author gave, and their values."""
        return {key: getattr(self, self.names()[key]) for key in self.places if key}

    @classmethod
    def from_text(cls, text: Text) -> Entries:
        """The keys that a bare value stands for."""
        raise Mistake(
            f"{quoted(text)} stands where keys are expected. Write a name and a colon on a line "
            f'of their own, then indent its keys below, as in "{cls.example}".',
            text.place,
        )

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, node: Any, info: ValidationInfo) -> dict[str, Any]:
        assert info.context
        mistakes, unfit = info.context
        place = node.place
        if isinstance(node, Text):
            node = Entries() if _absent("", node) else cls.from_text(node)
        known = [key for key, name in cls.names().items() if name not in cls.hidden]
        typed: dict[str, Text] = {}
        fields: dict[str, Any] = {}
        guessed = set()
        for key, value in _entries(node, 200, "keys").items():
            name = _ALIASES.get(keyword(key), keyword(key))
            if name in typed:
                mistakes.append(duplicate(typed[name], key))
            elif name in known:
                typed[name] = key
                if not _absent(name, value):
                    fields[name] = value
            elif len(mistakes) <= MOST_SHOWN:
                guessed.add(closest(name, known))
                offered = [option for option in known if option not in unfit]
                message = f"{quoted(key)} is not a key here. {_advice(key, name, offered)}"
                mistakes.append(Mistake(message, key.place))
        for name, field in cls.model_fields.items():
            stand_in = cls.required_unless.get(name)
            required = stand_in not in {*fields, *guessed} if stand_in else field.is_required()
            if required and name not in {*fields, *guessed, *unfit}:
                message = f'"{name}" is required. {field.description}'
                mistakes.append(Mistake(message, typed[name].place if name in typed else place))
        return fields | {"places": {"": place} | {name: typed[name].place for name in fields}}


def _absent(name: str, value: Any) -> bool:
    # Left out, this key means that the event happened. Left empty, it more likely means "unknown".
    if name == "observed":
        return False
    if isinstance(value, Text):
        if numbered(value.comment) or (name in ("colour", "color") and unquoted_colour(value)):
            return False
        return value.strip() in (("",) if name in _NAMING else ("", "~", "null"))
    return not value


def _advice(key: str, name: str, known: list[str]) -> str:
    if ":" in key:
        return "Put a space after the colon."
    if closest(name, known):
        return suggestion(name, known)
    return f"If it belongs under the line above, indent it further. {suggestion(name, known)}"


def read_record(
    kind: type[R], node: Any, mistakes: list[Mistake], unfit: Collection[str]
) -> R | None:
    """None if anything is wrong, with the reasons in `mistakes`. These offer no `unfit` key."""
    try:
        record = kind.model_validate(node, context=(mistakes, unfit))
    except ValidationError as invalid:
        # A missing key has been reported already, with its place.
        causes = [error["ctx"]["error"] for error in invalid.errors() if error["type"] != "missing"]
        for cause in causes:
            if not isinstance(cause, Mistake):
                raise cause from None
        mistakes += causes
        return None
    return None if mistakes else record
