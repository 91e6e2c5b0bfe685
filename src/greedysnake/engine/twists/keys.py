"""Apples are locked until a snake fetches the matching key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import MOST_TRIED, bring_to_clearing, find_clearing, touches_wall
from ..food import APPLE
from ..piece import Piece
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell, Direction
    from ..food import Food
    from ..game import Game
    from ..sketch import Sketch
    from ..snake import Snake

MOST = 5  # locks at a time; any more apples are ordinary
COLOURS = ("#ffc83c", "#5ad1ff", "#ff8ae2", "#b6f05a", "#c5b0ff")
INK = "#2b2438"


class Key(Piece):
    symbol = "k"
    number = 1

    def entered(self, game: Game, snake: Snake) -> None:
        _unlock(game, self)

    def draw(self, pen: Sketch) -> None:
        for colour, rim in ((INK, 0.05), (colour_of(self.number), 0)):
            pen.line([(0, 0), (0.38, 0), (0.38, 0.2)], colour, 0.12 + 2 * rim)
            pen.line([(0.19, 0), (0.19, 0.16)], colour, 0.1 + 2 * rim)
            pen.circle(-0.19, 0, 0.26 + rim, colour)
        pen.text(self.number, -0.19, 0, 0.42, INK)


class Keys(Twist):
    """A key opens its apples for every snake. Keys placed by hand come back for new apples."""

    help = "Fetch the key first: locked apples are walls"
    emoji = "🔑"
    group = "food"
    pieces = (Key,)
    order = 3  # after twists that choose among the apples

    def begin(self, game: Game) -> None:
        """In reading order, the placed keys are dealt out to the placed apples."""
        keys = sorted(_keys(game), key=lambda key: (key.cell[1], key.cell[0]))
        apples = sorted(
            [f for f in game.food if f.kind == APPLE], key=lambda f: (f.cell[1], f.cell[0])
        )
        self.places = [key.cell for key in keys]
        self.floor = game.board.open_cells
        for turn, key in enumerate(keys):
            key.number = turn + 1
            for apple in apples[turn :: len(keys)]:
                _lock(apple, key.number)

    def served(self, game: Game) -> None:
        locks = [getattr(food, "lock", None) for food in game.food]
        for key in _keys(game):
            if key.number not in locks or self._is_walled_off(game, key):
                _unlock(game, key)
        self.floor = game.board.open_cells
        if None not in locks:
            return
        for turn, food in enumerate([food for food in game.food if not hasattr(food, "lock")]):
            food.lock = 0
            if turn < MOST_TRIED:
                self._try_to_lock(game, food)

    def guards(self, game: Game, snake: Snake, food: Food, direction: Direction) -> bool:
        return lock_of(food) > 0

    def goals(self, game: Game, snake: Snake, cells: list[Cell]) -> list[Cell]:
        locked = [food for food in game.food if lock_of(food)]
        shut = [food.cell for food in locked]
        wanted = [lock_of(food) for food in locked if food.cell in cells]
        needless = [lock_of(food) for food in locked if lock_of(food) not in wanted]
        keys = [key.cell for key in _keys(game) if key.number not in needless]
        return [cell for cell in cells if cell not in shut] + keys

    def conceal(self, game: Game, snake: Snake) -> None:
        self.places = [cell for cell in self.places if game.is_seen_by(snake, cell)]

    def _try_to_lock(self, game: Game, food: Food) -> None:
        used = [key.number for key in _keys(game)]
        spare = [n for n in range(1, 1 + (len(self.places) or MOST)) if n not in used]
        if food.kind == APPLE and spare and bring_to_clearing(game, food):
            cell = self.places[spare[0] - 1] if self.places else find_clearing(game)
            if cell and not game.board.is_wall(cell) and not game.food_at(cell):
                game.pieces.append(Key(cell, number=spare[0]))
                _lock(food, spare[0])

    def _is_walled_off(self, game: Game, key: Key) -> bool:
        """New walls may bury a key, or join up with its locks to bar the way."""
        if game.board.open_cells == self.floor:
            return False
        cells = [key.cell] + [food.cell for food in game.food if lock_of(food) == key.number]
        return any(touches_wall(game, cell) for cell in cells)


def lock_of(food: Food) -> int:
    """The number of the key that opens it, or 0."""
    return getattr(food, "lock", 0)


def colour_of(number: int) -> str:
    return COLOURS[(number - 1) % len(COLOURS)]


def _keys(game: Game) -> list[Key]:
    return [piece for piece in game.pieces if isinstance(piece, Key)]


def _lock(food: Food, number: int) -> None:
    food.lock, food.open_symbol, food.symbol = number, food.symbol, "&"


def _unlock(game: Game, key: Key) -> None:
    game.pieces.remove(key)
    for food in game.food:
        if lock_of(food) == key.number:
            food.lock, food.symbol = 0, getattr(food, "open_symbol", food.symbol)
