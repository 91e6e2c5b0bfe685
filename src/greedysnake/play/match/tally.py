"""The score of a match."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.game import Game


class Tally:
    def __init__(self, wins: list[int], goal: int, played: int = 0) -> None:
        self.wins = wins  # by seat
        self.goal = goal
        self.played = played

    @property
    def champion(self) -> int | None:
        most = max(self.wins)
        return self.wins.index(most) if most >= self.goal else None

    def add_round(self, winner: int | None) -> None:
        self.played += 1
        if winner is not None:
            self.wins[winner] += 1


def round_winner(game: Game) -> int | None:
    """The last snake alive. In a round that was called off, the longest. None is a draw."""
    longest = max([len(snake.body) for snake in game.living] + [0])
    leaders = [snake.seat for snake in game.living if len(snake.body) == longest]
    return leaders[0] if len(leaders) == 1 else None
