"""How one snake is coloured."""

from typing import TYPE_CHECKING

from .colours import BLACK, contrasting, mix, visible
from .drawing import Drawing
from .markings import PATTERNS

if TYPE_CHECKING:
    from ...engine.snake import Snake
    from ...play.lineup import Contestant
    from ...play.settings import Settings
    from .pen import Pen


class Skin:
    eyes = "#ffffff"
    wears: Drawing | None = None

    def __init__(self, head: str, body: str, floor: str, pattern: str | None = None) -> None:
        """A pattern tells a snake from the others without colour. A lone snake needs none."""
        self.pattern = pattern
        self.head = head
        self.body = body
        self.head_ink = contrasting(head)
        self.body_ink = contrasting(body)
        self.belly = mix(body, BLACK, 0.24)
        self.markings = mix(body, self.body_ink, 0.2 if pattern is None else 0.6)
        self.shadow = mix(floor, BLACK, 0.28)


def skin_of(snake: Snake, contestant: Contestant | None, settings: Settings, pen: Pen) -> Skin:
    """A snake's own colours come before the player's."""
    floor = settings["board"]
    colour, pattern = contestant.look if contestant else (settings["body"], settings["markings"])
    body = pen.hex_of(snake.colour, colour)
    head = pen.hex_of(snake.head_colour, body if contestant or snake.colour else settings["head"])
    if not snake.alive and contestant is None and settings["dead"]:
        head = body = settings["dead"]
    accent = "" if contestant else settings["accent"]  # in a match, markings say who is who
    if accent and visible(body, floor) != body and visible(accent, floor) == accent:
        body, accent = accent, body
    head, body = visible(head, floor), visible(body, floor)
    if not snake.alive and contestant:  # it blocks nothing, so it must not look as if it did
        head = body = mix(floor, body, 0.3)
        return Skin(head, body, floor, pattern)
    skin = Skin(head, body, floor, pattern if pattern in PATTERNS else None)
    skin.markings = accent or skin.markings
    if not (contestant and contestant.is_bot):
        skin.eyes = settings["eyes"]
        skin.wears = Drawing(settings["wears"], head) if settings["wears"] else None
    return skin


def ghost_skin(settings: Settings) -> Skin:
    floor = settings["board"]
    pale = mix(floor, contrasting(floor), 0.3)
    return Skin(pale, pale, floor)
