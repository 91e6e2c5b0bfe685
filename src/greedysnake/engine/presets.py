"""The named games. A preset is data: no code asks which one it is playing.

The engine reads only the `rules`. The `style` is for the page: the pace, and the look.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_ROWS: tuple[tuple[str, dict[str, Any], dict[str, Any]], ...] = (
    (
        "classic",
        {"width": 18, "height": 16, "start": [(4, 8), (3, 8), (2, 8)]},
        {
            "speed": 135,
            "shape": "smooth",
            "floor": "checks",
            "fruit": "apple",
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
            "ramp": True,
            "shape": "round",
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
            "fruit": "apple",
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
            "floor": "weave",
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
        {"boost": True, "board": "#3e3e3e", "dead": "#ffaa33", "ending": "#ffffff"},
    ),
    (
        "grid",
        {"width": 15, "height": 10, "bite": "pass", "start": [(5 - n, 2) for n in range(5)]},
        {
            "speed": 500,
            "floor": "ruled",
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
