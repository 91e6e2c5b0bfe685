"""A board with walls, food and starts, and what it takes to complete it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import APPLE, Food
from ..game import Game
from ..rules import Rules
from ..setup import USUAL_LENGTH, count_seats
from .errors import LevelError, fault
from .grid import Grid
from .keys import checked_name, checked_number, checked_switch, checked_twists
from .link import read_link, write_link
from .reader import Reader, is_link
from .seating import seat_snakes

if TYPE_CHECKING:
    from collections.abc import Iterable


class Level:
    """A value, checked when made. `starts` holds a (cell, direction) for each seat."""

    def __init__(
        self,
        rows: Iterable[str],
        name: str = "",
        goal: int | None = None,
        speed: int | None = None,
        wrap: bool = False,
        twists: Iterable[str] = (),
    ) -> None:
        self.name = checked_name(name)
        self.goal = checked_number("goal", goal)
        self.speed = checked_number("speed", speed)
        self.wrap = checked_switch("wrap", wrap)
        self.twists = checked_twists(twists)
        self._grid = grid = Grid(rows)
        self.rows, self.starts = grid.rows, grid.starts
        self.width, self.height = grid.width, grid.height
        self.is_cleared_by_eating = bool(grid.food) and goal is None
        reached = self._reach(len(self.starts))
        # A lone snake sets out from the first start, and has to get every apple.
        self._require_food(self._reach(1) if self._needs_one_snake_to_clear() else reached)
        self.rules = self._rules_within(reached)
        self._link_text = ""

    @classmethod
    def parse(cls, text: str) -> Level:
        """Read a level as a person typed it. A LevelError names the line and the column."""
        reader = Reader(text)
        reader.values.pop("version", None)
        try:
            return cls(reader.rows, **reader.values)
        except LevelError as error:
            refusal = reader.place(error)
        raise refusal

    @classmethod
    def from_link(cls, text: str) -> Level:
        """Read what `link_text` wrote, alone or in a link."""
        return cls(**read_link(text))

    @classmethod
    def from_text(cls, text: str) -> Level:
        """Read a file that holds either a level or a level's link."""
        return cls.from_link(text) if is_link(text) else cls.parse(text)

    def link_text(self) -> str:
        self._link_text = self._link_text or write_link(self)
        return self._link_text

    def new_game(self, seed: int = 0, players: int = 1) -> Game:
        seats = count_seats(None, players)
        rules = self.rules_for(seats)
        return self.lay_out(rules, seed, [USUAL_LENGTH] * seats)

    def rules_for(self, seats: int) -> Rules:
        """Rooms that only unused starts lead to are walled up. Rivals never run out of food."""
        rules = self.rules
        if seats < len(self.starts):
            rules = self._rules_within(self._reach(seats))
        return rules.replace(apples=1) if seats > 1 and not rules.apples else rules

    def lay_out(self, rules: Rules, seed: int, lengths: list[int], shift: int = 0) -> Game:
        """A game on `rules_for`, perhaps changed. `shift` moves each snake that many starts on."""
        cells = self._grid.food
        if len(lengths) < len(self.starts):
            reached = self._reach(len(lengths))
            cells = [(x, y) for x, y in cells if reached[y * self.width + x]]
        snakes = seat_snakes(self._grid, rules, lengths, shift)
        return Game(rules, seed, snakes=snakes, food=[Food(cell) for cell in cells] or None)

    def progress(self, game: Game) -> tuple[int, int]:
        """Points of the goal, or apples gone of those placed. An endless level's total is 0."""
        if self.is_cleared_by_eating and len(game.snakes) == 1:
            left = len([food for food in game.food if food.kind == APPLE])
            return len(self._grid.food) - left, len(self._grid.food)
        score = max([snake.score for snake in game.snakes])
        return (min(score, self.goal), self.goal) if self.goal else (score, 0)

    def is_complete(self, game: Game) -> bool:
        done, total = self.progress(game)
        return game.won or (0 < total <= done and bool(game.living))

    def _needs_one_snake_to_clear(self) -> bool:
        return self.is_cleared_by_eating and len(self.starts) > 1

    def _reach(self, starts: int) -> bytearray:
        return self._grid.reach(starts, wrap=self.wrap, portals="portals" in self.twists)

    def _require_food(self, reached: bytearray) -> None:
        for x, y in self._grid.food:
            if not reached[y * self.width + x]:
                raise fault("unreachable", (x, y))

    def _rules_within(self, reached: bytearray) -> Rules:
        width, apples = self.width, 0 if self.is_cleared_by_eating else 1
        walls = [(index % width, index // width) for index, mark in enumerate(reached) if not mark]
        return Rules(
            width, self.height, wrap=self.wrap, apples=apples, walls=walls, twists=self.twists
        )

    def __str__(self) -> str:
        values = (
            ("name", self.name),
            ("goal", self.goal),
            ("speed", self.speed),
            ("wrap", "on" if self.wrap else ""),
            ("twists", ", ".join(self.twists)),
        )
        keys = [f"{key}: {value}" for key, value in values if value]
        return "\n".join(keys + list(self.rows)) + "\n"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        return f"<Level {self.width}x{self.height} {self.name}".rstrip() + ">"
