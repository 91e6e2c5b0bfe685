"""A snake, and one step of its life."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .body import Body
from .checks import as_cell, as_list, quoted, text_or_none
from .clone import clone
from .direction import RIGHT, Direction

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .direction import Cell
    from .food import Food
    from .sketch import Sketch


class Snake:
    """A body, head first, and the direction that it is heading in.

    The game decides what happens to a snake. How it steers and what a meal is worth are its own
    business, so a subclass can override `steer` and `eat`.
    """

    colour: str | None = None
    head_colour: str | None = None
    name: str | None = None
    emoji = ""  # worn on the head

    def __init__(
        self,
        body: Iterable[Cell],
        direction: Direction = RIGHT,
        colour: str | None = None,
        *,
        head_colour: str | None = None,
        name: str | None = None,
    ) -> None:
        cells = [as_cell("a body cell", cell) for cell in as_list("a snake's body", body)]
        if not cells:
            raise ValueError("a snake's body is empty: it needs at least a head")
        if not isinstance(direction, Direction):
            raise ValueError(f"a direction is UP, DOWN, LEFT or RIGHT, not {quoted(direction)}")
        self.body = Body(cells)
        self.direction = direction
        self.colour = text_or_none("colour", colour) or self.colour
        self.head_colour = text_or_none("head_colour", head_colour) or self.head_colour
        self.name = self.name if name is None else text_or_none("name", name)
        self.score = 0
        self.owed = 0  # cells that it will grow, one a step
        self.death: str | None = None
        self.killer: int | None = None  # the seat of the snake that it ran into
        self.seat = -1  # its index in game.snakes, once it is in a game
        self.stride: Stride | None = None  # its latest step

    @property
    def head(self) -> Cell:
        return self.body.head

    @property
    def alive(self) -> bool:
        return self.death is None

    def steer(self, move: Direction | None) -> Direction | None:
        """The move to make, given the one that the player asked for."""
        return move

    def eat(self, food: Food) -> None:
        self.score += food.points

    def draw(self, pen: Sketch) -> None:
        """Draw on top of the head."""
        if self.emoji:
            pen.text(self.emoji, size=0.95)

    def copy(self) -> Snake:
        twin = clone(self)
        twin.body = Body(self.body)
        return twin

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.body}, {repr(self.direction)})"  # noqa: RUF010


class Stride:
    """One snake's step, planned before any snake moves so that all are judged together."""

    waits = False
    sheds = False
    turned_round = False  # afterwards, so that it no longer ends where it was heading
    death: str | None = None
    killer: int | None = None

    def __init__(self, snake: Snake, direction: Direction, target: Cell, food: Food | None) -> None:
        body = snake.body
        self.seat = snake.seat
        self.asked = self.direction = direction  # `asked` stays, whatever a twist makes of it
        self.heading_before = snake.direction
        self.origin = body.head
        self.target = target
        self.food = food
        self.length_before = body.length
        self._tail, self._owed = body.tail, snake.owed

    def measure(self, snake: Snake) -> None:
        """Again, after twists have had the chance to change the snake."""
        self.length_before = snake.body.length
        self._tail, self._owed = snake.body.tail, snake.owed

    @property
    def vacated(self) -> Cell | None:
        """The cell that the tail leaves, unless it stays."""
        stays = self.waits or self._owed > 0 or (self.food and self.food.growth > 0)
        return None if stays else self._tail

    def wait(self) -> None:
        """Stay as it is for this step, facing the way that it was."""
        self.waits = True
        self.target = self.origin
        self.food = self.death = self.killer = None
        self.sheds = False

    def copy(self) -> Stride:
        twin = clone(self)
        if self.food:
            twin.food = self.food.copy()
        return twin


def shared_targets(strides: list[Stride]) -> list[Cell]:
    """The cells that more than one head is going to."""
    seen, shared = set(), []
    for stride in strides:
        spot = stride.target[1] * 256 + stride.target[0]  # a set of cells crawls on MicroPython
        if spot in seen:
            shared.append(stride.target)
        seen.add(spot)
    return shared
