"""Snakes. What one wears is drawn facing right, over its head and under its eyes."""

from __future__ import annotations

from .shapes import disc, dots

SNAKES: tuple[tuple[str, dict[str, object]], ...] = (
    ("sunny", {"head": "#ffc93c", "body": "#ffb627"}),
    (
        "python",
        {
            "head": "#9be05a",
            "body": "#7cc940",
            "markings": "ovals",
            "accent": "#3d7d2c",
            "eyes": "#fff3a8",
            "wears": "#3d7d2c 0 M24 0-14-7-42 0-14 7z",
        },
    ),
    (
        "candy",
        {
            "head": "#ffa3cf",
            "body": "#ff85bd",
            "markings": "bands",
            "accent": "#fff5fa",
            "wears": f"""
#ff5c9d 13 {dots(22, 22, 22, -22)}
#2bb8d9 10 M-46 0-62-30-34-30zM-46 0-62 30-34 30z
#a5efff 17 M-46 0h0""",
        },
    ),
    (
        "bee",
        {
            "head": "#ffdf3d",
            "body": "#ffd21f",
            "markings": "hoops",
            "accent": "#33261a",
            "wears": f"""
#e2f6ffd8 0 M-36-8C-76-14-72-66-48-62S-22-28-36-8M-36 8C-76 14-72 66-48 62S-22 28-36 8
#33261a 5 M22-12Q36-18 42-40M22 12Q36 18 42 40
#33261a 14 {dots(42, -40, 42, 40)}""",
        },
    ),
    (
        "panda",
        {
            "head": "#ffffff",
            "body": "#f1f2f6",
            "markings": "ovals",
            "accent": "#2b2d3a",
            "wears": f"""
#2b2d3a 0 {disc(-36, -40, 17)}{disc(-36, 40, 17)}{disc(-3, -25, 23)}{disc(-3, 25, 23)}
#2b2d3a 9 M38-7v14l7-7z""",
        },
    ),
    (
        "tiger",
        {
            "head": "#ff9a3d",
            "body": "#ff8426",
            "markings": "rings",
            "accent": "#3a2014",
            "eyes": "#eaffc2",
            "wears": """
-15 8 M-18-42-48-58-44-22zM-18 42-48 58-44 22z
#ffd9c2 0 M-27-41-44-51-42-30zM-27 41-44 51-42 30z
#3a2014 6 M-30-10v20M-41-7v14
#fff4e6 0 M18 0C18-32 50-26 52 0C50 26 18 32 18 0
#fff4e6 3 M30-22 26-52M36-20 44-48M30 22 26 52M36 20 44 48
#e0506b 8 M38-6v12l6-6z""",
        },
    ),
    (
        "coral",
        {
            "head": "#ff6257",
            "body": "#f5473f",
            "markings": "rings",
            "accent": "#fff0c9",
            "wears": """
#2a1c26 0 M10-40C36-36 52-22 52 0S36 36 10 40Q22 0 10-40
#fff0c9 7 M-34-30Q-46 0-34 30""",
        },
    ),
    (
        "robot",
        {
            "head": "#cfd9e6",
            "body": "#a3b1c4",
            "markings": "dashes",
            "accent": "#0a6f9e",
            "eyes": "#6ff7ff",
            "wears": """
#ff5d5d 16 M-14-54h16M-14 54h16
-30 12 M-38-42H40V42H-38z
0 8 M-38-40H38V40H-38z
#1d2740 40 M-5-24v48
-55 4 M26-16h12M26-5h12M26 5h12M26 16h12
#ff5d5d 11 M-34 0h0""",
        },
    ),
    (
        "dragon",
        {
            "head": "#b58cff",
            "body": "#9d6bff",
            "markings": "spots",
            "accent": "#5ef2d0",
            "eyes": "#ffe45c",
            "wears": """
#5ef2d0 0 M6-38-8-62-14-50-30-62-28-38zM6 38-8 62-14 50-30 62-28 38zM22 0 4-6-12 0 4 6z
#fff1cf 0 M-26-8Q-58-10-70-40Q-48-26-26-28zM-26 8Q-58 10-70 40Q-48 26-26 28z
-55 8 M36-13l5 2M36 13l5-2""",
        },
    ),
    (
        "royal",
        {
            "head": "#5b9bff",
            "body": "#4585f5",
            "markings": "beads",
            "accent": "#ffe27a",
            "wears": f"""
#9a6a00 6 M-24-24-62-34-48-14-68 0-48 14-62 34-24 24z
#ffd23c 0 M-24-24-62-34-48-14-68 0-48 14-62 34-24 24z
#fff6d6 10 {dots(-62, -34, -68, 0, -62, 34)}
#e5304f 12 M-37 0h0""",
        },
    ),
)
