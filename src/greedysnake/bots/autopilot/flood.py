"""Where a snake can get to among twists and pieces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ...engine.neighbours import Neighbours
from ...engine.twist import twists_with
from ..ground import Ground, keeps_its_tail

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake

MOST_CELLS = 300  # that one flood looks at
_SPARE_CELLS = 6
_NEVER = 1 << 24


class Flood:
    """Breadth first from the head. A body's cell is open once its tail will have left it."""

    def __init__(self, game: Game, snake: Snake) -> None:
        board = game.board
        self._game = game
        self._snake = snake
        self._table = Neighbours(board.width, board.height, board.wrap)
        self._ground = Ground(game, snake)
        self._has_threats = bool(twists_with(game, "threatens"))
        self._opens: dict[int, int] = {}  # in so many steps
        self._came_from: dict[int, int] = {}
        self._follows_a_tail = False
        for other in game.living:
            self._time_the_body(other)

    def route(self, goals: list[Cell], avoiding: list[Cell]) -> list[tuple[Direction, Cell]]:
        """The moves to the nearest goal, or towards one that is too far to find."""
        index, offset = self._table.index, self._game.board.offset
        end = self._spread({index(cell) for cell in goals}, avoiding, MOST_CELLS)
        if end < 0 and len(self._came_from) >= MOST_CELLS:
            goal = min([(sum(offset(self._snake.head, cell)), cell) for cell in goals])[1]
            end = min([(sum(offset(self._table.cell(at), goal)), at) for at in self._came_from])[1]
        route = []
        while end >= 0 and self._came_from[end] >= 0:
            cell, end = self._table.cell(end), self._came_from[end]
            before = self._table.cell(end)
            route.append((next(w for w in DIRECTIONS if self._leads(before, w) == cell), cell))
        route.reverse()
        return route

    def shortage(self) -> int:
        """How many more cells of room the snake would need, to be sure of living on."""
        snake = self._snake
        needed = _NEVER if keeps_its_tail(snake) else snake.body.length + snake.owed + _SPARE_CELLS
        needed = min(needed, MOST_CELLS)
        self._spread(set(), [], needed)
        return 0 if self._follows_a_tail else max(0, needed - len(self._came_from))

    def _time_the_body(self, other: Snake) -> None:
        if keeps_its_tail(other):
            return
        board, body = self._game.board, other.body
        delay = other.owed + (other is not self._snake)  # a rival may eat, and keep its tail
        for from_tail, (x, y) in enumerate(reversed(body[-MOST_CELLS:])):
            spot = y * board.width + x
            if board.load[spot] == 1:
                self._opens[spot] = from_tail + 1 + delay

    def _spread(self, goals: set[int], avoiding: list[Cell], most: int) -> int:
        """Gives the first goal that it reaches, or -1."""
        table, ground, load, opens = self._table, self._ground, self._game.board.load, self._opens
        steps, edges, things, has_threats = (
            table.steps,
            table.edges,
            ground.things,
            self._has_threats,
        )
        snake, head = self._snake, table.index(self._snake.head)
        came_from = self._came_from = {table.index(cell): -1 for cell in avoiding}
        came_from[head] = -1
        behind = self._game.board.next_cell(snake.head, snake.direction.opposite)
        neck = table.index(behind) if self._game.board.contains(behind) else -1
        front, time = [head], 0
        while front and len(came_from) < most and (goals or not self._follows_a_tail):
            time += 1
            reached = []
            for spot in front:
                for step in steps[edges[spot]]:
                    near = spot + step
                    if time == 1 and near == neck:
                        continue
                    near = self._beyond(spot, near) if near in things else near
                    if near < 0 or near in came_from:
                        continue
                    if load[near] and opens.get(near, _NEVER) > time and not self._crosses(near):
                        continue
                    if has_threats and self._walks_into_a_threat(spot, near):
                        continue
                    came_from[near] = spot
                    if near in goals:
                        return near
                    if load[near] and opens.get(near, _NEVER) < time:
                        self._follows_a_tail = True
                    reached.append(near)
            front = reached
        return -1

    def _walks_into_a_threat(self, spot: int, near: int) -> bool:
        """A snake that is under threat already may have to go on through it."""
        return self._ground.is_threatened(near) and not self._ground.is_threatened(spot)

    def _crosses(self, spot: int) -> bool:
        game = self._game
        if game.rules.bite == "pass":
            mine = game.board.segments(self._snake.seat, self._table.cell(spot))
            if mine == game.board.load[spot]:
                return True
        return self._ground.is_crossable(spot)

    def _beyond(self, spot: int, near: int) -> int:
        cell = self._table.cell(spot)
        way = self._game.board.direction_between(cell, self._table.cell(near))
        landing = way and self._leads(cell, way)
        return self._table.index(landing) if landing else -1

    def _leads(self, cell: Cell, way: Direction) -> Cell | None:
        game = self._game
        landing = game.landing(cell, way)
        if game.board.is_wall(landing) or game.obstacle(self._snake, landing, way):
            return None
        return landing
