"""Play among twists and pieces: find a route, try it out on a view, and only then take it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ...engine.random import Random
from ...engine.twist import twists_with
from ..ground import is_stopped, keeps_its_tail, tried
from .flood import Flood

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake

    Route = list[tuple[Direction, Cell]]

_MOST_STEPS = 16  # that are tried out at once
_STEPS_DODGED = 7  # after those
_DETOUR_STEPS = 8
_TRIES = 2  # routes for one move, but for threats, which make each try slow


class RehearsingPlanner:
    """Trying a route out shows what no question does, such as what a meal sets off."""

    def __init__(self) -> None:
        self.route: Route = []
        self._head: Cell | None = None  # where the last move should have led
        self._goal: Cell | None = None
        self._avoiding: list[Cell] = []  # where routes have gone wrong since one last went right

    def move(self, game: Game, snake: Snake, goals: list[Cell], fasted: int) -> Direction:
        """A snake that has `fasted` for many steps takes detours, and in the end, risks."""
        board = game.board
        restless, period = fasted > 2 * len(board.load), 2 * (board.width + board.height)
        if fasted % period >= period - _DETOUR_STEPS:  # it may be going in circles
            chance = Random(game.tick - fasted % period)
            goals = [(chance.below(board.width), chance.below(board.height))]
        if keeps_its_tail(snake):  # then room is all that counts
            self.route = []
        elif not self._still_holds(game, snake, goals):
            self.route = self._new_route(game, snake, goals, restless) if goals else []
        if not self.route:
            return _roomiest(game, snake)
        way, self._head = self.route.pop(0)
        return way

    def _still_holds(self, game: Game, snake: Snake, goals: list[Cell]) -> bool:
        if not self.route or snake.head != self._head or len(game.living) > 1:
            return False
        way = self.route[0][0]
        is_wanted = self._goal is None or self._goal in goals
        return is_wanted and game.is_safe(snake, way) and not is_stopped(game, snake, way)

    def _new_route(self, game: Game, snake: Snake, goals: list[Cell], restless: bool) -> Route:
        flood = Flood(game, snake)
        unwanted = [food.cell for food in game.food if food.points < 0] + _contested(game, snake)
        for _ in range(1 if twists_with(game, "threatens") else _TRIES):
            route = flood.route(goals, unwanted + self._avoiding)
            if not route:
                self._avoiding = []
                break
            self._goal = route[-1][1] if route[-1][1] in goals else None
            ahead = _MOST_STEPS if len(game.living) == 1 else 1  # others' moves are not known
            taken, trial = _rehearse(game, snake, route[:ahead])
            double = trial.snakes[snake.seat]
            is_fatal = not double.alive and route[taken - 1][1] not in goals
            if double.alive and (restless or _is_well_placed(trial, double)):
                self._avoiding = []
                return route if len(game.living) > 1 else route[:taken]
            # Keep off the cell that killed, or else come at the end from another side.
            self._avoiding.append(route[taken - 1 if is_fatal else max(0, taken - 2)][1])
        return []


def _rehearse(game: Game, snake: Snake, route: Route) -> tuple[int, Game]:
    """Follow a route on a view, for as long as it goes to plan. Gives the steps, and the view."""
    trial = game.view(snake.seat)
    taken = 0
    for way, cell in route:
        trial.step(*[None] * snake.seat + [way])
        taken += 1
        if trial.over or trial.snakes[snake.seat].head != cell:
            break
    return taken, trial


def _roomiest(game: Game, snake: Snake) -> Direction:
    """With no route to trust, keep the most room, and lie close to things so as to waste none."""
    ways, ranked = _open_ways(game, snake), []
    contested = _contested(game, snake)
    for turn, way in enumerate(ways if len(ways) > 1 else []):
        trial = tried(game, snake, way)
        double = trial.snakes[snake.seat]
        if double.alive:
            warned = _is_threatened(game, snake, way)
            exits = sum([trial.is_safe(double, onward) for onward in DIRECTIONS])
            shortage = 0 if trial.won else Flood(trial, double).shortage()
            risks = (double.head in contested, warned, double.score < snake.score)
            ranked.append((shortage, risks, exits, turn, trial))
    ranked.sort()
    for _, _, _, turn, trial in ranked:
        if _lives_on(trial, trial.snakes[snake.seat]):
            return ways[turn]
    return ways[ranked[0][3]] if ranked else (ways or [snake.direction])[0]


def _is_well_placed(trial: Game, snake: Snake) -> bool:
    return trial.won or (not Flood(trial, snake).shortage() and _lives_on(trial, snake))


def _lives_on(trial: Game, snake: Snake) -> bool:
    """Whether it outlives any threats by simply dodging them. This plays the view on."""
    for _ in range(_STEPS_DODGED if twists_with(trial, "threatens") else 0):
        if trial.over or len(trial.living) > 1:
            break
        trial.step(*[None] * snake.seat + [_dodge(trial, snake)])
    return snake.alive


def _dodge(game: Game, snake: Snake) -> Direction:
    ahead = snake.direction
    for way in (ahead, ahead.left, ahead.right):
        if game.is_safe(snake, way):
            return way
    return (_open_ways(game, snake) or [ahead])[0]


def _open_ways(game: Game, snake: Snake) -> list[Direction]:
    ahead = snake.direction
    return [way for way in (ahead, ahead.left, ahead.right) if not is_stopped(game, snake, way)]


def _is_threatened(game: Game, snake: Snake, way: Direction) -> bool:
    cell = game.landing(snake.head, way)
    return any(twist.threatens(game, snake, cell) for twist in game.twists)


def _contested(game: Game, snake: Snake) -> list[Cell]:
    """Where a head-on could be lost."""
    rivals = [s for s in game.living if s is not snake and len(s.body) >= len(snake.body)]
    cells = [game.landing(other.head, way) for other in rivals for way in DIRECTIONS]
    return [cell for cell in cells if game.board.contains(cell)]
