"""The icons of small worlds, as outlines on a square of 100 with y running down.

Each is a list of layers: in the group's colour, in ink, or cut out in the paper's colour.
"""

from .canvas import Canvas, Point, Stamps


def _disc(x: float, y: float, r: float) -> str:
    k = round(0.55 * r, 1)
    return (
        f"M{x - r} {y}C{x - r} {y - k} {x - k} {y - r} {x} {y - r}"
        f"C{x + k} {y - r} {x + r} {y - k} {x + r} {y}"
        f"C{x + r} {y + k} {x + k} {y + r} {x} {y + r}"
        f"C{x - k} {y + r} {x - r} {y + k} {x - r} {y}Z"
    )


_DUCK = (
    "M4 42Q18 52 34 47Q46 43 56 47Q59 41 55 34C48 12 78 6 82 26L97 31Q94 38 79 37"
    "Q74 42 78 48C90 62 80 78 60 78L36 78C16 78 7 62 4 42Z"
)
_EYE_AND_WING = _disc(71, 25, 3) + "M26 57Q42 72 62 57Q44 80 26 57Z"
_RIPPLE = "M8 84Q22 80 36 84Q50 88 64 84Q78 80 92 84L92 87Q78 83 64 87Q50 91 36 87Q22 83 8 87Z"
_REEDS = "".join(
    f"M{x} 90Q{x + 1} 50 {x + lean} {top}Q{x + 7} 50 {x + 7} 90Z"
    for x, lean, top in (
        (6, -3, 22),
        (20, 8, 8),
        (34, 0, 18),
        (48, 9, 4),
        (62, 1, 30),
        (78, 12, 14),
    )
)

PICTOGRAMS: dict[str, tuple[tuple[str, str], ...]] = {
    "dot": ((_disc(50, 50, 36), "own"),),
    "person": ((_disc(50, 24, 17) + "M20 92L20 70Q20 46 50 46Q80 46 80 70L80 92Z", "own"),),
    "duck": ((_DUCK + _RIPPLE, "own"), (_EYE_AND_WING, "paper")),
    "duck_in_reeds": ((_DUCK, "own"), (_EYE_AND_WING, "paper"), (_REEDS, "soft")),
    "decoy": (
        (_DUCK, "own"),
        (_EYE_AND_WING, "paper"),
        ("M10 77L88 77L88 83L10 83Z" + _disc(28, 88, 9) + _disc(70, 88, 9), "soft"),
        (_disc(28, 88, 3) + _disc(70, 88, 3), "paper"),
    ),
    "rock": (
        ("M6 84L14 56L34 34L60 30L82 48L95 84Z", "own"),
        ("M58 36L52 56L64 78L48 57ZM18 60L48 55L50 58Z", "paper"),
    ),
    "boot": (
        ("M22 12L58 12L56 54Q62 62 80 65Q92 68 92 86L50 86L42 81L42 86L20 86Q26 50 22 12Z", "own"),
        ("M22 21L58 21L58 24L22 24ZM20 75L92 75L92 77L20 77Z", "paper"),
    ),
    "fish": (
        ("M4 34L26 50Q36 38 46 34L50 22L64 32Q84 36 96 54Q62 94 26 58L4 74L11 54Z", "own"),
        (_disc(78, 49, 3) + "M66 40Q60 54 66 68Q55 54 66 40Z", "paper"),
    ),
}


def stamp(
    canvas: Canvas, names: tuple[str, ...], corners: list[Point], size: float, colour: str
) -> None:
    """The names take turns at the corners."""
    for index, name in enumerate(names):
        if places := tuple(corners[index :: len(names)]):
            for outline, role in PICTOGRAMS[name]:
                canvas.marks.append(
                    Stamps(outline, places, size, colour if role == "own" else role)
                )
