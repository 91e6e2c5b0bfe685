"""A game that the search has reached, and what tells it from others."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from ..plain import PlainWriter
from ..state import owners

if TYPE_CHECKING:
    from ..game import Game

_ONLY_FOR_SHOW = ("came_from", "moved_at")


class Candidate:
    """Games in one `scene` differ only in the snake. Those on one `spot` agree in its head too."""

    distance = cost = 0

    def __init__(self, game: Game, done: int) -> None:
        snake = game.snakes[0]
        self.game = game
        self.merit = max(done, snake.score)  # points may be on the way to the level's apples
        self.goals = game.goals(snake)
        self.scene = _digest([done, self.goals, [thing.cell for thing in game.food + game.pieces]])
        self.spot = _digest([self.scene, snake.head, snake.direction.name])

    def identity(self) -> int:
        """Equal for games that differ in nothing but the tick."""
        game, writer = self.game, PlainWriter(owners(self.game))
        facts: list[object] = [game._random.state, game.apples_eaten, game.board.walls]
        facts += [game.snakes[0].body, writer.attributes(game.snakes[0], but=("body", "stride"))]
        for owner in game.twists + game.food + game.pieces:
            facts += [type(owner).__name__, writer.attributes(owner, but=_ONLY_FOR_SHOW)]
        return _digest(facts)


def _digest(facts: object) -> int:
    """A number is small to keep, and MicroPython hashes it far better than it does text."""
    return int.from_bytes(sha256(repr(facts).encode()).digest()[:8], "big")
