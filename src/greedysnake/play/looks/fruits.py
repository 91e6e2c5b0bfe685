"""Fruit. Its flesh is in shades of its `food` colour, so that the player's own colour suits it."""

from __future__ import annotations

from ...engine.presets import PRESET_STYLES
from .shapes import at, disc, dots

_SHADOW = "#00000040 0 M-32 40a32 9 0 1 0 0-1"
_GRAPES = (-22, -14, 0, -16, 22, -14, -12, 7, 12, 7, 0, 28)
_BERRY = "M0-28C20-38 42-28 38-2C34 22 12 44 0 44S-34 22-38-2C-42-28-20-38 0-28"
_BANANA = "M24-36C50 0 26 52-42 30L-45 20C-4 22 18 0 15-33z"
_PEAR = "M0-34C18-34 15-12 27 0C46 24 24 44 0 44S-46 24-27 0C-15-12-18-34 0-34"
_PEACH = "M0-26C22-40 44-22 42 4C40 30 14 38 0 45C-14 38-40 30-42 4C-44-22-22-40 0-26"


def _fruit(colour: str, drawing: str) -> dict[str, object]:
    return {"food": colour, "fruit": _SHADOW + drawing}


FRUITS: tuple[tuple[str, dict[str, object]], ...] = (
    ("apple", {name: PRESET_STYLES["classic"][name] for name in ("food", "fruit")}),
    (
        "cherries",
        _fruit(
            "#ff4268",
            f"""
#6fb544 6 M-22 4Q-14-26 10-42Q10-16 22 8
#7ddc5a 0 M10-42Q28-54 44-34Q24-26 10-42
-25 0 {disc(-22, 17, 23)}{disc(22, 21, 23)}
0 0 {disc(-24, 14, 20)}{disc(20, 18, 20)}
70 6 M-35 12q1-7 7-9M9 16q1-7 7-9""",
        ),
    ),
    (
        "orange",
        _fruit(
            "#ff9d1f",
            f"""
-16 0 {disc(0, 4, 39)}
0 0 {disc(-3, 0, 35)}
-18 4 {dots(14, 14, 23, 4, 6, 24, 20, 20)}
60 7 M-26-4q3-13 14-18
#4fae45 0 M0-32Q10-54 36-44Q24-22 0-32
#356f2c 9 M0-32h0""",
        ),
    ),
    (
        "banana",
        _fruit(
            "#ffdd40",
            f"""
-22 9 {_BANANA}
0 0 {_BANANA}
-14 4 M22-24C28 6 6 32-36 26
60 4 M17-8Q8 14-16 20
#7a5528 10 M19-36l-2-9M-44 25h0""",
        ),
    ),
    (
        "strawberry",
        _fruit(
            "#ff4757",
            f"""
-20 5 {_BERRY}
0 0 {_BERRY}
#fff0b3 5 {at("v4", -24, -8, -8, -4, 9, -4, 25, -8, -16, 11, 1, 12, 17, 11, -7, 27, 8, 27)}
#5fcf55 5 M0-30-26-32-14-24-20-15-5-22 0-13 5-22 20-15 14-24 26-32z
#5fcf55 0 M0-30-26-32-14-24-20-15-5-22 0-13 5-22 20-15 14-24 26-32z
#3f9c3c 7 M0-30q0-10 6-15""",
        ),
    ),
    (
        "pear",
        _fruit(
            "#c3e64a",
            f"""
#8a5a33 6 M0-32q0-9-6-15
-20 4 {_PEAR}
0 0 {_PEAR}
-14 0 M27 0C46 24 24 44 0 44Q-14 44-24 37Q28 40 27 0
65 7 M-24 16q0-9 7-15
#4fae45 0 M1-37Q12-54 32-46Q22-28 1-37""",
        ),
    ),
    (
        "grapes",
        _fruit(
            "#c084fc",
            f"""
#8a5a33 6 M0-24q0-14-9-21
#7ddc5a 0 M0-32Q12-54 36-42Q22-24 0-32
-35 31 {dots(*_GRAPES)}
0 24 {at("m-1-1h0", *_GRAPES)}
70 6 {at("m-5-6h0", *_GRAPES)}""",
        ),
    ),
    (
        "melon",
        _fruit(
            "#ff5d73",
            f"""
#2f9e4f 6 M0-42 44 24Q0 58-44 24z
#2f9e4f 0 M0-42 44 24Q0 58-44 24z
#e9ffd0 0 M0-48 43 17Q0 48-43 17z
0 0 M0-49 40 11Q0 38-40 11z
#3a1c24 6 {at("v4", 0, -18, -14, 2, 14, 2, 0, 10)}""",
        ),
    ),
    (
        "peach",
        _fruit(
            "#ffab85",
            f"""
0 0 {_PEACH}
#ff8377 0 M0-26C22-40 44-22 42 4C40 30 14 38 0 45Q24 8 0-26
-25 3 M0-26Q22 6 4 38
60 7 M-30 0q0-12 10-17
#5fcf55 0 M0-28Q8-52 34-44Q24-24 0-28M0-28Q-8-48-26-42Q-20-26 0-28""",
        ),
    ),
    (
        "pineapple",
        _fruit(
            "#ffc233",
            """
#3fae52 0 M-10-12-32-34-13-30-17-50-4-38 0-56 4-38 17-50 13-30 32-34 10-12z
#86e065 0 M-8-14-12-32-3-26 0-42 3-26 12-32 8-14z
-22 0 M-30 13a30 32 0 1 0 0-1
0 0 M-28 11a27 29 0 1 0 0-1
-35 3 M-22-4 18 36M-6-14 27 19M-27 15-3 39M22-4-18 36M6-14-27 19M27 15 3 39""",
        ),
    ),
)
