"""The named games. A preset is data: no code asks which one it is playing.

The engine reads only the `rules`. The `style` is for the page: the pace, and the look.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

# Drawings, as `play.options.read_drawing` explains.
_APPLE = """
#00000040 0 M-32 38a32 10 0 1 0 0-1
#8a5a33 7 M0-22Q-1-35-7-43
-20 0 M0-25C14-37 40-31 40 1C40 27 22 44 8 41Q0 38-8 41C-22 44-40 27-40 1C-40-31-14-37 0-25
0 0 M0-25C12-35 30-33 35-17C40 14 14 36-24 32Q-40 20-40 1C-40-31-14-37 0-25
65 0 M-26-8a6 10 0 1 0 0-1
#7ddc5a 0 M1-33Q7-52 29-47Q22-28 1-33
"""
_ORB = """
-88 0 M-70 0a70 70 0 1 0 0-1
-72 0 M-57 0a57 57 0 1 0 0-1
55 9 M-41 0a41 41 0 1 0 0-1z
0 0 M-26 0a26 26 0 1 0 0-1
"""
_GEM = """
-45 8 M0-52 52 0 0 52-52 0z
-25 0 M0-52 52 0 0 52-52 0z
45 0 M0-52V0H-52z
20 0 M0-52 52 0H0z
0 0 M0-30 30 0 0 30-30 0z
"""
_PARCEL = """
-40 0 M-47-47h94v94h-94z
40 0 M-47 47v-94h94z
0 0 M-34-34h68v68h-68z
75 9 M-20 0 0-20 20 0 0 20z
"""
_TOKEN = """
-30 0 M-37 4a37 37 0 1 0 0-1
0 0 M-37-1a37 37 0 1 0 0-1
80 4 M-27-1a27 27 0 1 0 0-1z
80 4 M0-18 5-7 17-6 8 2 11 14 0 8-11 14-8 2-17-6-5-7z
"""


def _repeated(shape: str) -> str:
    """At every other corner of the cells."""
    corners = range(0, 800, 200)
    return "".join([f"M{x} {y}{shape}" for x in corners for y in corners])


_ROWS: tuple[tuple[str, dict[str, Any], dict[str, Any]], ...] = (
    (
        "classic",
        {"width": 18, "height": 16, "start": [(4, 8), (3, 8), (2, 8)]},
        {
            "speed": 135,
            "shape": "smooth",
            "checks": 45,
            "fruit": _APPLE,
            "board": "#1d5c4d",
            "head": "#ffc93c",
            "body": "#ffb627",
            "food": "#ff5252",
        },
    ),
    (
        "neon",
        {"width": 40, "height": 25, "start": [(2, 0), (1, 0), (0, 0)]},
        {
            "speed": 200,
            "glow": True,
            "ramp": True,
            "shape": "round",
            "floor": "#1b1f4a 5 M0 800V0H800M400 0v800M0 400H800\n#39418f 14 " + _repeated("h0"),
            "border": "#ff3df0",
            "fruit": _ORB,
            "head": "#87ceeb",
            "body": "#9acd32",
            "food": "#00ffff",
        },
    ),
    (
        "numbers",
        {"width": 25, "height": 25, "start": [(3, 3), (2, 3), (1, 3)]},
        {
            "shape": "round",
            "numbered": True,
            "ruled": 90,
            "floor": "#26330f 5 " + _repeated("m86 100h28m-14-14v28"),
            "border": "#008000",
            "fruit": _APPLE,
            "head": "#008000",
            "body": "#ffff00",
            "food": "#ff4136",
            "ending": "#ff0000",
        },
    ),
    (
        "blocks",
        {"width": 40, "height": 30, "bite": "pass", "start": [(2, 0), (1, 0), (0, 0)]},
        {
            "floor": "22 0 " + _repeated("m8 8h84v84h-84zm100 100h84v84h-84z"),
            "ruled": 70,
            "fruit": _PARCEL,
            "border": "#90ee90",
            "board": "#cccccc",
            "head": "#ff0000",
            "body": "#0000ff",
            "food": "#008000",
        },
    ),
    (
        "dash",
        {"width": 40, "height": 40, "bite": "shed", "start": [(0, 0)]},
        {
            "boost": True,
            "floor": "-12 40 M0 800 800 0M0 400 400 0M400 800 800 400\n12 14 " + _repeated("h0"),
            "border": "#ffaa33",
            "fruit": _GEM,
            "board": "#3e3e3e",
            "dead": "#ffaa33",
            "ending": "#ffffff",
        },
    ),
    (
        "grid",
        {"width": 15, "height": 10, "bite": "pass", "start": [(5 - n, 2) for n in range(5)]},
        {
            "speed": 500,
            "ruled": 250,
            "floor": "#4f83b81a 0 " + _repeated("m0 100h200v100h-200z"),
            "border": "#1f3a5f",
            "fruit": _TOKEN,
            "board": "#fbf8ef",
            "head": "#1f3a5f",
            "body": "#4f83b8",
            "food": "#d1495b",
        },
    ),
)

PRESET_NAMES = tuple([name for name, _, _ in _ROWS])
PRESET_RULES = {name: rules for name, rules, _ in _ROWS}
PRESET_STYLES = {name: style for name, _, style in _ROWS}
