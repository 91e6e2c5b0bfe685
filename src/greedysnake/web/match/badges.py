"""A contestant's name and look, outside the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import from_template
from ..view.markings import PATTERNS
from ..view.skin import Skin

if TYPE_CHECKING:
    from ...play.lineup import Contestant
    from ..dom import Element
    from ..words import Words


def name_of(words: Words, contestant: Contestant, seat: int) -> str:
    return contestant.name or words.say("snake-number", number=seat + 1)


def swatch(contestant: Contestant) -> Element:
    """A stretch of the snake's back."""
    picture = from_template("swatch")
    body, markings = picture.children
    colour = contestant.colour
    dashes, width, cap = PATTERNS[contestant.pattern]
    body.setAttribute("stroke", colour)
    markings.setAttribute("stroke", Skin(colour, colour, colour, contestant.pattern).markings)
    markings.setAttribute("stroke-dasharray", " ".join([str(dash) for dash in dashes]))
    markings.setAttribute("stroke-width", width)
    markings.setAttribute("stroke-linecap", cap)
    return picture
