"""What is to be played, and what comes of each game."""

from dataclasses import dataclass

from ..engine.replay import MOST_STEPS
from ..engine.rules import Rules
from .entrant import Entrant

MATCH_STEPS_PER_CELL = 10


@dataclass(frozen=True)
class ArenaSettings:
    entrants: tuple[Entrant, ...]
    rules: Rules
    games: int
    first_seed: int
    max_steps: int
    move_time: float
    start_time: float

    def seed(self, number: int) -> int:
        return self.first_seed + number

    def seat(self, bot: int, number: int) -> int:
        return (bot + number) % len(self.entrants)


@dataclass(frozen=True)
class BotResult:
    """How one bot did in one game."""

    outcome: str  # wins, losses, draws or unfinished: the count that it adds to
    score: int
    steps: int
    death: str | None


@dataclass(frozen=True)
class PlayedGame:
    number: int
    bots: tuple[BotResult, ...]
    replay: str | None  # if the first bot lost


@dataclass(frozen=True)
class Forfeit:
    number: int
    bot: int
    step: int
    reason: str


Result = PlayedGame | Forfeit


def usual_max_steps(rules: Rules, bots: int) -> int:
    """Alone, enough to fill the board by driving round one cycle."""
    cells = rules.width * rules.height
    return min(cells * cells // 2 if bots == 1 else MATCH_STEPS_PER_CELL * cells, MOST_STEPS)
