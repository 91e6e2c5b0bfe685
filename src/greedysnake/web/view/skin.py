"""How one snake is coloured."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .colours import BLACK, contrasting, mix

if TYPE_CHECKING:
    from ...engine.snake import Snake
    from ...play.settings import Settings


# By seat, after the first, which wears the player's own colours.
_RIVAL_COLOURS = ("#4cc9f0", "#f472b6", "#a3e635", "#f5f5f4", "#a78bfa", "#fb7a3c", "#2dd4bf")


class Skin:
    def __init__(self, head: str, body: str, floor: str, pattern: int | None = None) -> None:
        """A pattern tells a snake from the others without colour. A lone snake needs none."""
        self.pattern = pattern
        self.head = head
        self.body = body
        self.head_ink = contrasting(head)
        self.body_ink = contrasting(body)
        self.belly = mix(body, BLACK, 0.24)
        self.markings = mix(body, self.body_ink, 0.2 if pattern is None else 0.6)
        self.shadow = mix(floor, BLACK, 0.28)


def skin_of(snake: Snake, seats: int, settings: Settings) -> Skin:
    floor = settings["board"]
    head, body = settings["head"], settings["body"]
    if snake.seat:
        head = body = _RIVAL_COLOURS[snake.seat - 1]
    if seats == 1:
        dead = None if snake.alive else settings["dead"]
        return Skin(dead or head, dead or body, floor)
    if not snake.alive:  # it blocks nothing, so it must not look as if it did
        head = body = mix(floor, body, 0.3)
    return Skin(head, body, floor, snake.seat)


def ghost_skin(settings: Settings) -> Skin:
    floor = settings["board"]
    pale = mix(floor, contrasting(floor), 0.3)
    return Skin(pale, pale, floor)
