"""Where to look when no goal is in sight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.view import Sight

if TYPE_CHECKING:
    from ...engine.direction import Cell
    from ...engine.game import Game
    from ...engine.snake import Snake

_POINTS_A_SIDE = 16  # at most


class Explorer:
    """Ticks off the points of a lattice as they come into sight, and then starts a shifted one."""

    def __init__(self) -> None:
        self._unseen: list[Cell] = []
        self._goal: list[Cell] = []
        self._rounds = 0

    def goals(self, game: Game, snake: Snake, in_sight: list[Cell]) -> list[Cell]:
        if in_sight:
            self._unseen, self._goal = [], []  # the next may land anywhere
            return in_sight
        if not self._unseen:
            self._start_a_round(game)
        seen = Sight(game, snake).among(self._unseen)
        for cell in seen:
            self._unseen.remove(cell)
        if not self._goal or self._goal[0] in seen:
            # The farthest, so that much else is seen on the way.
            far = [(sum(game.board.offset(snake.head, cell)), cell) for cell in self._unseen]
            self._goal = [max(far)[1]] if far else []
        return self._goal

    def _start_a_round(self, game: Game) -> None:
        width, height = game.board.width, game.board.height
        gap = 1 + max(width, height) // _POINTS_A_SIDE
        self._rounds += 1
        columns = range(self._rounds % gap, width, gap)
        rows = range(self._rounds // gap % gap, height, gap)
        self._unseen = [(x, y) for y in rows for x in columns]
