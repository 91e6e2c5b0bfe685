"""A small game with one twist, which plays itself."""

from typing import TYPE_CHECKING

from ...engine.game import Game
from ...engine.rules import Rules
from ...play.settings import Settings
from ..appearance import styled
from ..dom import document, window
from ..view.board_view import BoardView
from ..view.scene import Scene

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ..dom import Element

_SIZE = (110, 80)
_MOST_STEPS = 120
_STEPS_BEFORE_A_STILL = 30


class TwistPreview:
    def __init__(self, element: Element, name: str) -> None:
        self._element, self._name = element, name
        self._game: Game | None = None

    def advance(self) -> None:
        """Only while it is in sight. With reduced motion, it shows one moment."""
        box, is_still = self._element.getBoundingClientRect(), _is_still()
        if (is_still and self._game) or box.bottom <= 0 or box.top > window.innerHeight:
            return
        try:
            self._play(_STEPS_BEFORE_A_STILL if is_still else 1)
        except Exception:  # noqa: BLE001  (a user's twist may need a larger board)
            self._element.style.display = "none"  # which also keeps it out of sight from now on

    def _play(self, steps: int) -> None:
        game = self._game
        if game is None:
            self._view, self._look = BoardView(self._element), styled(Settings(), {})
            self._view.fit(*_SIZE)
        if game is None or game.over or game.tick >= _MOST_STEPS:
            rules = Rules(11, 8, apples=2, twists=[self._name])
            game = self._game = Game(rules, game.seed + 1 if game else 1)
        for _ in range(steps):
            if not game.over:
                game.step(_greedy_move(game))
        self._view.draw(Scene(game, self._look))


def _is_still() -> bool:
    return bool(document.documentElement.hasAttribute("data-still"))


def _greedy_move(game: Game) -> Direction:
    snake = game.snakes[0]
    goals, ahead = game.goals(snake), snake.direction

    def cost(way: Direction) -> tuple[bool, int]:
        cell = game.landing(snake.head, way)
        distances = [sum(game.board.offset(cell, goal)) for goal in goals]
        return not game.is_safe(snake, way), min(distances or [0])

    return min((ahead, ahead.left, ahead.right), key=cost)
