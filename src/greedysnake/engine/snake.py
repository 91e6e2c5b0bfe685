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


class Snake:
    """A body, head first, and the direction that it is heading in.

    The game decides what happens to a snake. How it steers and what a meal is worth are its own
    business, so a subclass can override `steer` and `eat`.
    """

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
        self.colour = text_or_none("colour", colour)
        self.head_colour = text_or_none("head_colour", head_colour)
        self.name = text_or_none("name", name)
        self.score = 0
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

    def copy(self) -> Snake:
        twin = clone(self)
        twin.body = Body(self.body)
        return twin

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.body}, {repr(self.direction)})"  # noqa: RUF010


class Stride:
    """One snake's step, planned before any snake moves so that all are judged together."""

    waits = False
    turned_round = False  # afterwards, so that it no longer ends where it was heading

    def __init__(self, snake: Snake, direction: Direction, target: Cell, food: Food | None) -> None:
        self.seat = snake.seat
        self.direction = direction
        self.heading_before = snake.direction
        self.origin = snake.body.head
        self.target = target
        self.food = food
        self.vacated = None if food else snake.body.tail
        self.length_before = snake.body.length
        self.sheds = False
        self.death: str | None = None
        self.killer: int | None = None

    def wait(self) -> None:
        """Stay as it is for this step, facing the way that it was."""
        self.waits = True
        self.target = self.origin
        self.food = self.vacated = self.death = self.killer = None
        self.sheds = False

    def copy(self) -> Stride:
        twin = clone(self)
        if self.food:
            twin.food = self.food.copy()
        return twin
