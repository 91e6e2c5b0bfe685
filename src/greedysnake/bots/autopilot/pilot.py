"""The bot itself, which keeps to the lanes whenever the position allows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.twist import twists_with
from ...engine.view import seen_by
from ..ground import goals_in_sight, is_stopped
from .body_times import BodyTimes
from .explorer import Explorer
from .fallback import FallbackPlanner, worth_eating
from .lanes import Lanes, LaneTable, lanes_under
from .planner import LanePlanner
from .rehearsal import RehearsingPlanner

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake


class Autopilot:
    """Fills any wall-free board, and plays as well as it can anywhere else.

    `route` is the cells that it plans to pass after the move that it last gave, nearest first.
    """

    def __init__(self) -> None:
        self._planner: LanePlanner | None = None
        self._fallback_route: list[Cell] = []
        self._width = 0
        self._expected: tuple[object, ...] = ()
        self._length = 0
        self._hunger = 0
        self._rehearser: RehearsingPlanner | None = None  # once the lanes have proved unfit
        self._explorer = Explorer()
        self._tick = 0
        self._score = 0
        self._scored_at = 0

    @property
    def route(self) -> list[Cell]:
        if self._rehearser:
            return [cell for _, cell in self._rehearser.route]
        if self._planner is None:
            return self._fallback_route
        return [(cell % self._width, cell // self._width) for cell in self._planner.route]

    def move(self, game: Game, snake: Snake) -> Direction:
        game = seen_by(game, snake)
        if game.tick != self._tick + 1:  # another game
            self._rehearser, self._explorer, self._scored_at = None, Explorer(), game.tick
        self._tick = game.tick
        if game.twists or game.pieces or snake.owed or self._rehearser:
            return self._move_among_twists(game, snake)
        return self._move_by_lanes(game, snake, worth_eating(game))

    def _move_among_twists(self, game: Game, snake: Snake) -> Direction:
        if game.over or not snake.alive:
            return snake.direction
        if snake.score != self._score:
            self._score, self._scored_at = snake.score, game.tick
        in_sight = goals = goals_in_sight(game, snake)
        if game.viewer is not None:
            goals = self._explorer.goals(game, snake, in_sight)
        if not self._rehearser:
            is_surprised = self._expected[:1] == (game.tick,) and self._planner is not None
            is_surprised = is_surprised and not self._went_to_plan(game, snake)
            if not is_surprised and _suits_lanes(game, snake, in_sight):
                way = self._move_by_lanes(game, snake, goals)
                if not is_stopped(game, snake, way):
                    return way
            self._planner, self._rehearser = None, RehearsingPlanner()
        return self._rehearser.move(game, snake, goals, game.tick - self._scored_at)

    def _move_by_lanes(self, game: Game, snake: Snake, goals: list[Cell]) -> Direction:
        self._width = game.board.width
        self._hunger = self._hunger + 1 if len(snake.body) == self._length else 0
        self._length = len(snake.body)
        if not self._went_to_plan(game, snake):
            self._planner = _new_planner(game, snake)
        cell = self._follow_lanes(game, snake, goals) or self._fall_back(game, snake)
        way = game.board.direction_between(snake.head, cell) if cell else None
        self._expected = (game.tick + 1, cell, way, _setting(game))
        return way or snake.direction

    def _went_to_plan(self, game: Game, snake: Snake) -> bool:
        if self._planner is None:
            return False
        times, (x, y) = self._planner.times, snake.body.tail
        return (
            self._expected == (game.tick, snake.head, snake.direction, _setting(game))
            and times.length == len(snake.body)
            and times.tail == y * self._width + x
        )

    def _follow_lanes(self, game: Game, snake: Snake, goals: list[Cell]) -> Cell | None:
        if self._planner is None:
            return None
        width = self._width
        index = self._planner.advance([y * width + x for x, y in goals], bool(game.food))
        cell = (index % width, index // width)
        if game.board.load[index] > (cell == snake.body.tail):  # something has been put in the way
            self._planner = None
            return None
        return cell

    def _fall_back(self, game: Game, snake: Snake) -> Cell | None:
        restless = self._hunger > 2 * len(game.board.load)
        # Keeping to one layout for a body's length brings the whole snake on to its lanes.
        merging = _is_open(game) and not restless
        preferred = Lanes(game.board, 0).exits(snake.head) if merging else []
        route = FallbackPlanner(game, snake).route(preferred, restless)
        self._fallback_route = route[1:]
        return route[0] if route else None


def _setting(game: Game) -> tuple[object, ...]:
    board = game.board
    return (board.width, board.height, board.wrap, board.open_cells, len(game.living))


def _is_open(game: Game) -> bool:
    alone = len(game.living) + game.unseen == 1
    return alone and game.board.open_cells == len(game.board.load)


def _suits_lanes(game: Game, snake: Snake, goals: list[Cell]) -> bool:
    """Whether the twists leave the board bare, with every food a goal and no way barred."""
    board = game.board
    if game.pieces or snake.owed or board.free_cells + len(snake.body) != len(board.load):
        return False
    if any(twists_with(game, hook) for hook in ("plan", "guards", "threatens")):
        return False
    return not game.unseen and goals == [food.cell for food in game.food if food.growth == 1]


def _new_planner(game: Game, snake: Snake) -> LanePlanner | None:
    """A planner, if the snake is alone on an open board and lies along some lanes."""
    if not _is_open(game) or not snake.alive:
        return None
    board, body = game.board, list(snake.body)
    lanes = lanes_under(board, body, board.next_cell(snake.head, snake.direction.opposite))
    if lanes is None:
        return None
    cells = [y * board.width + x for x, y in reversed(body)]
    if len(board.load) - board.load.count(0) != len(cells):  # it crosses itself, or is not alone
        return None
    if sum(twin in cells for twin in lanes.twins()) > 1:
        return None
    return LanePlanner(LaneTable(lanes), BodyTimes(board.width, board.height, cells))
