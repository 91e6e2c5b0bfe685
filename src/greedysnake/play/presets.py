"""The pace and look of each preset. Their boards are in the engine's presets."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

USUAL_STYLE: dict[str, Any] = {
    "speed": 150,
    "ramp": False,
    "boost": False,
    "shape": "square",
    "numbered": False,
    "floor": "plain",
    "fruit": "cell",
    "border": None,
    "dead": None,
    "ending": None,
}

PRESET_STYLES: dict[str, dict[str, Any]] = {
    "classic": {
        "speed": 135,
        "shape": "smooth",
        "floor": "checks",
        "fruit": "apple",
        "board": "#1d5c4d",
        "head": "#ffc93c",
        "body": "#ffb627",
        "food": "#ff5252",
    },
    "neon": {
        "speed": 200,
        "ramp": True,
        "shape": "round",
        "board": "#000000",
        "head": "#87ceeb",
        "body": "#9acd32",
        "food": "#00ffff",
    },
    "numbers": {
        "shape": "round",
        "numbered": True,
        "fruit": "apple",
        "board": "#000000",
        "head": "#008000",
        "body": "#ffff00",
        "food": "#ff4136",
        "ending": "#ff0000",
    },
    "blocks": {
        "floor": "weave",
        "border": "#90ee90",
        "board": "#cccccc",
        "head": "#ff0000",
        "body": "#0000ff",
        "food": "#008000",
    },
    "dash": {
        "boost": True,
        "board": "#3e3e3e",
        "head": "#ffffff",
        "body": "#ffffff",
        "food": "#e83333",
        "dead": "#ffaa33",
        "ending": "#ffffff",
    },
    "grid": {
        "speed": 500,
        "floor": "ruled",
        "board": "#fbf8ef",
        "head": "#1f3a5f",
        "body": "#4f83b8",
        "food": "#d1495b",
    },
}
