"""What twists and pieces mean for one snake. Bots learn it by asking the game, never by a name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.direction import DIRECTIONS
from ..engine.snake import Stride
from ..engine.twist import twists_with

if TYPE_CHECKING:
    from ..engine.direction import Cell, Direction
    from ..engine.game import Game
    from ..engine.snake import Snake

# In steps. Questions are slow, and a rival asks them at every move.
_THINGS_SEEN = 8
_CELLS_SEEN = 4
_LINE = range(-_CELLS_SEEN, _CELLS_SEEN + 1)
_NEARBY = [(x, y) for y in _LINE for x in _LINE if 0 < abs(x) + abs(y) <= _CELLS_SEEN]


class Ground:
    """The floor for one snake, for one move. A spot is y * width + x."""

    def __init__(self, game: Game, snake: Snake) -> None:
        self._game = game
        self._snake = snake
        self._width = width = game.board.width
        self._warners = twists_with(game, "threatens")
        self._has_gaps = bool(twists_with(game, "crosses") or twists_with(game, "is_gap"))
        self._threats: dict[int, bool] = {}
        # Where the way in matters.
        self.things = {piece.cell[1] * width + piece.cell[0] for piece in game.pieces}
        if twists_with(game, "guards"):
            self.things.update([food.cell[1] * width + food.cell[0] for food in game.food])

    def load(self) -> list[int]:
        """The board's `load` as this snake meets it. Only the cells near its head are revised."""
        board, (x, y) = self._game.board, self._snake.head
        if not (self.things or self._warners or self._has_gaps):
            return board.load
        load, width, height = board.load[:], board.width, board.height
        near = [(x + across, y + down) for across, down in _NEARBY]
        for a, b in near if self._warners or self._has_gaps else ():
            if board.wrap or (0 <= a < width and 0 <= b < height):
                spot = b % height * width + a % width
                load[spot] = not self.is_crossable(spot) if load[spot] else self.is_threatened(spot)
        top, rows = y - _THINGS_SEEN, 2 * _THINGS_SEEN  # most are ruled out by their row alone
        for spot in [spot for spot in self.things if (spot // width - top) % height <= rows]:
            cell = (spot % width, spot // width)
            if sum(board.offset(cell, (x, y))) <= _THINGS_SEEN and self._is_solid(cell):
                load[spot] = 1
        return load

    @property
    def has_warned(self) -> bool:
        """Whether a twist threatens any of the cells that were asked about."""
        return any(self._threats.values())

    def is_threatened(self, spot: int) -> bool:
        known = self._threats.get(spot)
        if known is None:
            cell, known = (spot % self._width, spot // self._width), False
            for twist in self._warners:
                known = known or twist.threatens(self._game, self._snake, cell)
            self._threats[spot] = known
        return known

    def is_crossable(self, spot: int) -> bool:
        """Whether a taken spot holds only bodies that a twist lets this head cross."""
        game = self._game
        if not self._has_gaps or game.board.walls[spot]:
            return False
        cell = (spot % self._width, spot // self._width)
        lying_there = [game.snakes[seat] for seat in game.board.seats_at(cell)]
        return all(game.can_cross(self._snake, other, cell) for other in lying_there)

    def _is_solid(self, cell: Cell) -> bool:
        return all(self._game.obstacle(self._snake, cell, way) for way in DIRECTIONS)


def goals_in_sight(game: Game, snake: Snake) -> list[Cell]:
    goals = game.goals(snake)
    if game.viewer is None or not twists_with(game, "goals"):
        return goals
    return [cell for cell in goals if game.is_seen_by(snake, cell)]


def is_stopped(game: Game, snake: Snake, way: Direction) -> bool:
    """Whether the rules would kill or halt a snake that went that way, other snakes aside."""
    target = game.landing(snake.head, way)
    stride = Stride(snake, way, target, game.food_at(target))
    game.judge([stride])
    return stride.waits or stride.death is not None


def keeps_its_tail(snake: Snake) -> bool:
    """Whether it has just grown without a meal, and so may well go on growing."""
    stride = snake.stride
    return bool(stride and not stride.food and snake.body.length > stride.length_before)


def tried(game: Game, snake: Snake, way: Direction) -> Game:
    """The player's view after a move, if all others go straight on."""
    trial = game.view(snake.seat)
    trial.step(*[way if other.seat == snake.seat else None for other in trial.snakes])
    return trial
