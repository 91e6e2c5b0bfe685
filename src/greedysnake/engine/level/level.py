"""A board with walls, food, pieces and starts, and what it takes to complete it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import Food
from ..game import Game
from ..rules import Rules
from ..setup import USUAL_LENGTH, count_seats
from ..values import one_line
from .errors import LevelError, fault
from .first_step import can_move
from .grid import FOOD, LevelGrid
from .keys import (
    LONGEST_NAME,
    checked_name,
    checked_number,
    checked_parameters,
    checked_switch,
    checked_twists,
)
from .link import read_link, write_link
from .other_games import reader_for
from .reader import LevelFile, is_link, typed_lines
from .seating import seat_snakes
from .warnings import LevelWarning

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from ..direction import Cell
    from ..piece import Piece
    from ..terms import Terms
    from .other_games.foreign_file import ForeignFile


class Level:
    """A value, checked when made. `starts` holds a (cell, direction) for each seat.

    A piece in the rows, or a parameter such as `{"hunger.health": 40}`, brings its twist.
    """

    def __init__(
        self,
        rows: Iterable[str],
        name: str = "",
        goal: int | None = None,
        speed: int | None = None,
        wrap: bool = False,
        twists: Iterable[str] = (),
        *,
        author: str = "",
        parameters: Mapping[str, int] | Iterable[tuple[str, int]] = (),
        mods: Iterable[str] = (),
    ) -> None:
        self.name = checked_name("name", name)
        self.author = checked_name("author", author)
        self.goal = checked_number("goal", goal)
        self.speed = checked_number("speed", speed)
        self.wrap = checked_switch("wrap", wrap)
        self.parameters = checked_parameters(parameters)
        named = checked_twists(twists) + tuple([key.split(".")[0] for key, _ in self.parameters])
        self._grid = grid = LevelGrid(rows, wrap=self.wrap, twists=named)
        self.rows, self.starts, self.twists = grid.rows, grid.starts, grid.twists
        self.width, self.height = grid.width, grid.height
        self.is_cleared_by_eating = bool(grid.food) and goal is None
        self.mods: list[str] = []  # each one's file and version
        self.changed_mods: list[str] = []  # files, which had other versions when it was written
        if self.twists:
            from ..stamps import changed_mods, stamps_of  # only now, as with the twists

            self.mods, self.changed_mods = stamps_of(self.twists), changed_mods(mods)
        self.version = 2 if self.author or self.parameters or grid.placed or self.mods else 1
        self._require_a_first_step()
        # A lone snake sets out from the first start, and has to get every apple.
        self._require_food(grid.reach(1 if self.is_cleared_by_eating else len(self.starts)))
        self._require_pieces(grid.reach(len(self.starts)))
        self._rules: dict[int, Rules] = {}  # by the number of starts in use
        self._file_warnings: list[LevelWarning] = []
        self._link_text = ""

    @classmethod
    def parse(cls, text: str) -> Level:
        """Read a level as a person typed it. A LevelError names the line and the column."""
        return cls._from_file(LevelFile(text))

    @classmethod
    def _from_file(cls, file: LevelFile | ForeignFile) -> Level:
        file.values.pop("version", None)
        try:
            level = cls(file.rows, **file.values)
        except LevelError as error:
            refusal = file.place(error)
        else:
            level._file_warnings = file.warnings
            return level
        raise refusal

    @classmethod
    def from_link(cls, text: str) -> Level:
        """Read what `link_text` wrote, alone or in a link."""
        return cls(**read_link(text))

    @classmethod
    def from_text(cls, text: str, file_name: str = "") -> Level:
        """Read a file that holds a level, its link, or a level of nSnake or GNOME Nibbles.

        Another game's level that has no name takes its file's.
        """
        try:
            return cls.from_link(text) if is_link(text) else cls.parse(text)
        except LevelError:
            reader = reader_for(text)
            if reader is None:
                raise
        file = reader(typed_lines(text))
        file.values.setdefault("name", one_line(file_name.rsplit(".", 1)[0])[:LONGEST_NAME])
        return cls._from_file(file)

    @property
    def rules(self) -> Rules:
        return self._rules_from(len(self.starts))

    @property
    def warnings(self) -> list[LevelWarning]:
        """What may not be as its author meant. Those about lines come only from `parse`."""
        grid, found = self._grid, list(self._file_warnings)
        reached = grid.reach(len(self.starts))
        walled = [index for index, mark in enumerate(reached) if not (mark or grid.walls[index])]
        if walled:
            found.append(LevelWarning("walled", grid.neighbours.cell(walled[0]), count=len(walled)))
        x, y = self.width // 2, self.height // 2
        has_middle = self.width % 2 and self.height % 2
        if "mirror" in self.twists and has_middle and self.rows[y][x] == FOOD:
            found.append(LevelWarning("mirrored", (x, y)))
        stuck = [place for place in range(1, len(self.starts)) if self._is_stuck(place)]
        return found + [LevelWarning("stuck", self.starts[n][0], start=n + 1) for n in stuck]

    def link_text(self) -> str:
        self._link_text = self._link_text or write_link(self)
        return self._link_text

    def new_game(self, seed: int = 0, players: int = 1, terms: Terms | None = None) -> Game:
        seats = count_seats(None, players)
        rules = self.rules_for(seats)
        return self.lay_out(rules, seed, [USUAL_LENGTH] * seats, terms=terms)

    def rules_for(self, seats: int) -> Rules:
        """Rooms that only unused starts lead to are walled up. Rivals never run out of food."""
        rules = self._rules_from(min(seats, len(self.starts)))
        return rules.replace(apples=1) if seats > 1 and not rules.apples else rules

    def food_for(self, seats: int) -> list[Cell]:
        """The placed apples, but for those in rooms that are walled up."""
        reached, width = self._grid.reach(seats), self.width
        return [(index % width, index // width) for index in self._grid.food if reached[index]]

    def pieces_for(self, seats: int) -> list[Piece]:
        """The placed pieces, likewise."""
        return self._grid.pieces(seats)

    def lay_out(
        self,
        rules: Rules,
        seed: int,
        lengths: list[int],
        shift: int = 0,
        terms: Terms | None = None,
    ) -> Game:
        """A game on `rules_for`, perhaps changed. `shift` moves each snake that many starts on."""
        snakes = seat_snakes(self._grid, rules, lengths, shift)
        food = [Food(cell) for cell in self.food_for(len(lengths))]
        pieces = self.pieces_for(len(lengths))
        return Game(rules, seed, snakes=snakes, food=food or None, pieces=pieces, terms=terms)

    def progress(self, game: Game) -> tuple[int, int]:
        """Points of the goal, or apples eaten of those placed. An endless level's total is 0."""
        if self.is_cleared_by_eating and len(game.snakes) == 1:
            placed = len(self._grid.food)
            return min(game.apples_eaten, placed), placed
        score = max([snake.score for snake in game.snakes])
        return (min(score, self.goal), self.goal) if self.goal else (score, 0)

    def is_complete(self, game: Game) -> bool:
        done, total = self.progress(game)
        if 0 < total <= done:
            return bool(game.living)
        # Filling the board counts if a meal did it, and not if the walls closed in.
        stride = game.snakes[0].stride
        return game.won and not self.is_cleared_by_eating and bool(stride and stride.food)

    def _require_a_first_step(self) -> None:
        reached = self._grid.reach(1)
        fills_its_room = len(self._grid.snake_on(0, USUAL_LENGTH).body) >= sum(reached)
        if fills_its_room or self._is_stuck(0):
            raise fault("stuck", self.starts[0][0])

    def _is_stuck(self, place: int) -> bool:
        return not can_move(self._grid, self._grid.snake_on(place, USUAL_LENGTH), self.parameters)

    def _require_food(self, reached: bytearray) -> None:
        for index in self._grid.food:
            if not reached[index]:
                raise fault("unreachable", self._grid.neighbours.cell(index))

    def _require_pieces(self, reached: bytearray) -> None:
        for index, _ in self._grid.placed:
            if not reached[index]:
                raise fault("unreachable-piece", self._grid.neighbours.cell(index))

    def _rules_from(self, starts: int) -> Rules:
        """Made when first asked for, since a large level's walls take a while to list."""
        if starts not in self._rules:
            width, reached = self.width, self._grid.reach(starts)
            self._rules[starts] = Rules(
                width,
                self.height,
                wrap=self.wrap,
                apples=0 if self.is_cleared_by_eating else 1,
                walls=[(i % width, i // width) for i, mark in enumerate(reached) if not mark],
                twists=self.twists,
                parameters=self.parameters,
            )
        return self._rules[starts]

    def __str__(self) -> str:
        values = (
            ("version", self.version if self.version > 1 else None),
            ("name", self.name),
            ("author", self.author),
            ("goal", self.goal),
            ("speed", self.speed),
            ("wrap", "on" if self.wrap else ""),
            ("mods", ", ".join(self.mods)),
            ("twists", ", ".join(self.twists)),
        )
        keys = [f"{key}: {value}" for key, value in values if value]
        keys += [f"{key}: {value}" for key, value in self.parameters]
        return "\n".join(keys + list(self.rows)) + "\n"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        return f"<Level {self.width}x{self.height} {self.name}".rstrip() + ">"
