"""Colours by role, for light and dark pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..report.colours import COLOURS

# Blue, vermilion, green, purple and ochre, after Okabe and Ito's colour-blind-safe set, each
# darkened or lightened until it passes as text. The last is the grey of "others".
_GROUPS = (
    ("#ad3f0d", "#f5a06e"),
    ("#1663a5", "#7dbcf2"),
    ("#0c7357", "#62d0aa"),
    ("#8b4397", "#dba4e6"),
    ("#7d6400", "#e0c65a"),
    ("#5f646a", "#a9aeb4"),
)
_PAGE = {
    "paper": ("#fdfcf9", "#17191c"),
    "ink": ("#1f2124", "#e9e6e0"),
    "soft": ("#5c5f63", "#aeaca7"),
    "rule": ("#c9c6bf", "#4b4e53"),
}


def solid(colour: int) -> str:
    return f"h{colour}"


def pale(colour: int) -> str:
    return f"h{colour}-pale"


def mix(one: str, other: str, share: float) -> str:
    """`share` of the first colour, and the rest of the second."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in channels).hex()


@dataclass(frozen=True)
class Palette:
    # A site's own colours: each is one colour, or a pair for light and dark.
    chosen: Sequence[str | Sequence[str]] = ()

    def __post_init__(self) -> None:
        pairs = [[c, c] if isinstance(c, str) else list(c) for c in self.chosen]
        if len(pairs) > COLOURS or not all(
            len(pair) == 2 and all(re.fullmatch("#[0-9a-fA-F]{6}", str(c)) for c in pair)
            for pair in pairs
        ):
            raise ValueError(f'give up to {COLOURS} colours like "#1663a5", or pairs of them.')

    @cached_property
    def roles(self) -> dict[str, tuple[str, str]]:
        """The light and the dark colour for each role."""
        own = [(c, mix(c, "#ffffff", 0.5)) if isinstance(c, str) else c for c in self.chosen]
        roles = dict(_PAGE)
        light_paper, dark_paper = _PAGE["paper"]
        for index, (light, dark) in enumerate([*own, *_GROUPS[len(own) :]]):
            roles[solid(index)] = light.lower(), dark.lower()
            roles[pale(index)] = mix(light, light_paper, 0.14), mix(dark, dark_paper, 0.18)
        return roles
