"""The score of a match."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ..lineup import Contestant


class Tally:
    """Wins belong to the contestants, so they go with them when the seats change."""

    def __init__(self, lineup: list[Contestant], goal: int) -> None:
        self.lineup = lineup  # by seat
        self.goal = goal
        self.played = 0

    @property
    def wins(self) -> list[int]:
        return [contestant.wins for contestant in self.lineup]

    @property
    def champion(self) -> int | None:
        most = max(self.wins)
        return self.wins.index(most) if most >= self.goal else None

    def restore(self, wins: list[int], played: int = 0) -> None:
        self.played = played
        for contestant, count in zip(self.lineup, wins):
            contestant.wins = count


def contenders(game: Game, lineup: list[Contestant]) -> list[Snake]:
    return [snake for snake in game.living if not lineup[snake.seat].has_left]


def round_winner(game: Game, lineup: list[Contestant]) -> int | None:
    """The last contender. In a round that was called off, the longest. None is a draw."""
    snakes = contenders(game, lineup)
    longest = max([len(snake.body) for snake in snakes] + [0])
    leaders = [snake.seat for snake in snakes if len(snake.body) == longest]
    return leaders[0] if len(leaders) == 1 else None
