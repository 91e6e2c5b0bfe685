"""The position as one snake sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.twist import twists_with
from ..ground import Ground, goals_in_sight, keeps_its_tail

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Cell
    from ...engine.game import Game
    from ...engine.snake import Snake
    from .grid import SearchGrid


class Position:
    """Made afresh for each move, from a game that holds only what its player sees."""

    def __init__(self, game: Game, snake: Snake, grid: SearchGrid) -> None:
        self.board = game.board
        self.food = game.food
        self.goals = goals_in_sight(game, snake)
        self.is_twisted = bool(game.twists or game.pieces)
        self.can_kill = not (game.twists and any(twist.spares_lives for twist in game.twists))
        # Hunting is no use where none can die, and may cost dear where a twist sets goals.
        self.goals_come_first = self.is_twisted and (
            not self.can_kill or any(it.urges(game, snake) for it in twists_with(game, "goals"))
        )
        self._ground = Ground(game, snake) if self.is_twisted else None
        self.load = self._ground.load() if self._ground else game.board.load
        self.is_warned = bool(self._ground and self._ground.has_warned)
        self.bite = game.rules.bite
        self.grid = grid
        self.snake = snake
        self.head = snake.head
        self.length = len(snake.body)
        self.snakes_alive = len(game.living) + game.unseen
        self._sees_all = game.viewer is None
        self._tail_spots: list[int] = []
        self._game = game
        self._mates = _mates(game, snake)
        self.passes = self.bite == "pass" or bool(self._mates)  # whether `can_pass` is worth asking
        # Those that it can run into, nearest first. The seat settles ties, as MicroPython's sort
        # is not stable.
        foes = [s for s in game.living if s.seat != snake.seat and s.seat not in self._mates]
        if game.terms:
            seats, tick = game.seats, game.tick
            foes = (
                []
                if game.is_protected(snake)
                else [s for s in foes if seats[s.seat].safe_until <= tick]
            )
        distances = grid.distances_to(self.head, [other.body.head for other in foes])
        self.others = sorted([(steps, s.seat, s) for steps, s in zip(distances, foes)])

    def others_within(self, steps: int) -> list[Snake]:
        return [other for distance, _, other in self.others if distance <= steps]

    def length_of(self, other: Snake) -> int:
        """Where part of a snake may be hidden, the scores tell how long it probably is."""
        if self._sees_all or any(self._game.seats[s.seat].born_at for s in (other, self.snake)):
            return other.body.length
        return max(other.body.length, self.length + other.score - self.snake.score)

    def nearest_goal(self, wanted: Callable[[Cell, int], bool] | None = None) -> Cell | None:
        """The nearest goal, of those `wanted` given their cell and distance."""
        nearest = None
        least = len(self.board.load)
        for cell, steps in zip(self.goals, self.grid.distances_to(self.head, self.goals)):
            if steps < least and (not wanted or wanted(cell, steps)):
                nearest, least = cell, steps
        return nearest

    def tail_spots(self, count: int) -> list[int]:
        """Up to `count` spots of the body behind the head, in the order that it leaves them."""
        count = 0 if self._tail_stays(self.snake) else count
        spots, body, width = self._tail_spots, self.snake.body, self.grid.width
        for from_tail in range(len(spots), min(count, self.length - 1)):
            x, y = body[-1 - from_tail]
            spots.append(y * width + x)
        return spots[:count]

    def tail_cells(self, snake: Snake, count: int) -> list[Cell]:
        """Up to `count` cells of any snake, in the order that it leaves them."""
        body = snake.body
        count = 0 if self._tail_stays(snake) else min(count, body.length)
        return [body[-1 - from_tail] for from_tail in range(count)]

    def is_open(self, cell: Cell) -> bool:
        """Whether the head can enter a cell of the board now and meet no wall or body."""
        spot = self.grid.index(cell)
        load = self.board.load[spot]
        if not load or (self.passes and self.can_pass(spot)) or self._is_spared(cell):
            return True
        if self._ground and self._ground.is_crossable(spot):
            return True
        if load > 1:
            return False
        if cell == self.snake.body.tail:
            return not self._tail_stays(self.snake)
        for _, _, other in self.others:
            if cell == other.body.tail:
                return len(other.body) > 1 and not (self._tail_stays(other) or self._may_eat(other))
        return False

    def can_pass(self, spot: int) -> bool:
        """Whether a taken spot holds only bodies that never stop this head."""
        board, own = self.board, self.snake.seat if self.bite == "pass" else None
        seats = board.seats_at((spot % board.width, spot // board.width))
        if board.walls[spot] or not seats:  # then a piece or a warning has closed it
            return False
        return all(seat == own or seat in self._mates for seat in seats)

    def is_only_mine(self, spot: int) -> bool:
        """Whether a taken spot holds nothing but this snake's own body."""
        width = self.grid.width
        mine = self.board.segments(self.snake.seat, (spot % width, spot // width))
        return 0 < mine == self.board.load[spot]

    def risks_head_on(self, cell: Cell) -> bool:
        """Whether a snake that would survive the meeting, or die too, can enter the cell now."""
        for other in self.others_within(2):
            if self.length_of(other) >= self.length and self.grid.distance(cell, other.head) == 1:
                return True
        return False

    def _is_spared(self, cell: Cell) -> bool:
        """Whether protection, or being of one team, opens a taken cell for the next step."""
        game = self._game
        if not (game.terms and game.referee) or self.board.is_wall(cell):
            return False
        return all(
            game.referee.spares(game, self.snake.seat, seat) for seat in self.board.seats_at(cell)
        )

    def _tail_stays(self, snake: Snake) -> bool:
        if snake.owed > 0:
            return True
        return self.is_twisted and keeps_its_tail(snake)

    def _may_eat(self, other: Snake) -> bool:
        head, distance = other.head, self.grid.distance
        return any(distance(head, food.cell) == 1 for food in self.food)


def _mates(game: Game, snake: Snake) -> list[int]:
    if not (game.terms and game.terms.teams):
        return []
    teams = game.terms.teams
    return [
        seat for seat, team in enumerate(teams) if team == teams[snake.seat] and seat != snake.seat
    ]
