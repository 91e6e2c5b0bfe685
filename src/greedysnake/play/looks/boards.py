"""Floors. Their drawings repeat every eight cells, and stay faint so as not to pass for food."""

from __future__ import annotations

from .shapes import at, dots, pixels

_DAISIES = (100, 200, 500, 100, 700, 500, 300, 600)
_PETALS = "m0-11h0m10 7h0m-3 13h0m-14 0h0m-3-13h0"
_WAVE = "q20-22 40 0t40 0 40 0"
_FLAKE = "m0-20v40m-17-30 34 20m0-20-34 20"
_SPARKLE = "m0-20q2 18 20 20q-18 2-20 20q-2-18-20-20q18-2 20-20"
_DUNE = "q200-110 400 0t400 0"
_CRACKS = (
    "M0 200l110 30 80-70 130 50 90-90-10-120M320 210l30 150-120 90-130-30-100 80"
    "M350 360l160 40 90-110 110-20 90-70M510 400l20 160 130 40 140-100"
    "M530 560l-140 110 10 130M230 450l-20 170 180 50M660 600l30 120M210 620l-100 90"
)
_TRACKS = (
    "M0 100h200l100 100h200M600 100h200M100 300v200l100 100h100M400 400h200l100-100"
    "M500 600v200M500 0v100M600 700l100-100v-100M100 700h200"
)
_PADS = (500, 200, 600, 100, 100, 300, 300, 600, 400, 400, 700, 300, 500, 600, 500, 100, 700, 500)
_PADS_BELOW = (600, 700, 100, 700, 300, 700)
_CELLS = [place for x in range(0, 800, 100) for y in range(0, 800, 100) for place in (x, y)]
_LCD_APPLE = """
.....##..
....#....
.###.###.
#########
#.#######
#.#######
#########
.#######.
..##.##..
""".split()  # noqa: SIM905
_LCD_INK = "#26331c"

BOARDS: tuple[tuple[str, dict[str, object]], ...] = (
    ("forest", {"board": "#1d5c4d", "checks": 45}),
    (
        "meadow",
        {
            "board": "#8ccb5e",
            "wall": "#9a6238",
            "checks": 45,
            "sheen": "#fff9b0",
            "head": "#7a4be0",
            "body": "#6a3fd1",
            "floor": f"""
-16 5 {at("m-12 0-6-16m18 16v-24m12 24 6-16", 260, 380, 640, 280, 60, 680, 540, 760, 340, 70)}
#f4fbe4 12 {at(_PETALS, *_DAISIES)}
#f2c53d 11 {dots(*_DAISIES)}""",
        },
    ),
    (
        "lcd",
        {
            "alone": True,
            "board": "#a9bd8a",
            "wall": "#6b7d54",
            "sheen": "#e8f5c8",
            "border": _LCD_INK,
            "floor": "#26331c12 0 " + at("m7 7h86v86h-86z", *_CELLS),
            "shape": "square",
            "head": _LCD_INK,
            "body": _LCD_INK,
            "eyes": "#a9bd8a",
            "food": _LCD_INK,
            "fruit": "0 0 " + pixels(*_LCD_APPLE),
        },
    ),
    (
        "ocean",
        {
            "board": "#0d4f86",
            "wall": "#f2a08f",
            "checks": 25,
            "sheen": "#3ee6f0",
            "floor": f"""
#9fe8ff38 6 {at(_WAVE, 40, 100, 440, 200, 140, 500, 600, 600, 300, 740)}
#c8f4ff40 3 {at("a12 12 0 1 0 1 0zm22-24a7 7 0 1 0 1 0z", 300, 300, 700, 380, 90, 690)}""",
        },
    ),
    (
        "dunes",
        {
            "board": "#ecc98a",
            "wall": "#b5633a",
            "checks": 22,
            "sheen": "#fff4d6",
            "head": "#12857c",
            "body": "#0f766e",
            "floor": f"""
#e9c482 44 {at(_DUNE, 0, 156, 0, 426, 0, 696)}
#f6e0b0 6 {at(_DUNE, 0, 130, 0, 400, 0, 670)}
#a5702f50 7 {dots(90, 260, 120, 280, 520, 60, 610, 290, 640, 270, 300, 560, 330, 540, 700, 570)}""",
        },
    ),
    (
        "snow",
        {
            "board": "#dcecf8",
            "wall": "#6f9cc4",
            "checks": 28,
            "sheen": "#ffffff",
            "border": "#8fc1e8",
            "head": "#2f66d8",
            "body": "#2857bd",
            "floor": f"""
#9cc4e6 4 {at(_FLAKE, 100, 100, 500, 300, 200, 500, 700, 700)}
#ffffff 13 {dots(300, 200, 700, 100, 400, 600, 600, 500, 100, 700, 60, 340, 440, 40)}""",
        },
    ),
    (
        "picnic",
        {
            "board": "#fff3ee",
            "wall": "#a86b42",
            "border": "#f08a9b",
            "head": "#2c9a55",
            "body": "#23864a",
            "floor": f"""
#f0647d26 0 {at("h100v800h-100z", 0, 0, 200, 0, 400, 0, 600, 0)}
#f0647d26 0 {at("h800v100H0z", 0, 0, 0, 200, 0, 400, 0, 600)}""",
        },
    ),
    (
        "space",
        {
            "board": "#120f33",
            "wall": "#8c86c9",
            "checks": 22,
            "sheen": "#b04bff",
            "floor": f"""
#ffffff70 4 {dots(40, 60, 230, 130, 390, 40, 620, 190, 740, 70, 130, 380, 330, 330, 560, 440)}
#9fb8ff90 6 {dots(760, 360, 70, 590, 270, 740, 450, 620, 660, 720, 480, 260, 210, 520)}
#ffe9b890 0 {at(_SPARKLE, 200, 200, 700, 600)}
#9fe0ff70 0 {at(_SPARKLE, 400, 500)}""",
        },
    ),
    (
        "circuit",
        {
            "board": "#08291f",
            "wall": "#c9a45a",
            "ruled": 45,
            "sheen": "#0fbf8a",
            "border": "#2fd39b",
            "floor": f"""
#1d6a4e 9 {_TRACKS}
#2f8a66 28 {dots(*(_PADS + _PADS_BELOW))}
0 11 {dots(*(_PADS + _PADS_BELOW))}""",
        },
    ),
    (
        "embers",
        {
            "board": "#241a1e",
            "wall": "#8a7a80",
            "checks": 20,
            "sheen": "#a8321a",
            "border": "#8a2f16",
            "head": "#7fe3ff",
            "body": "#56cdf2",
            "floor": f"""
#ff4a1414 26 {_CRACKS}
#7a2c16 5 {_CRACKS}
#ffa04070 6 {dots(130, 90, 560, 150, 690, 430, 340, 540, 90, 600, 560, 720)}""",
        },
    ),
)
