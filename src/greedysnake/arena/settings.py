"""What is to be played."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ..engine.game import Game
from ..engine.level import Level
from ..engine.replay import MOST_STEPS
from ..engine.rules import Rules
from .entrant import Entrant
from .schedule import Schedule

MATCH_STEPS_PER_CELL = 10


@dataclass(frozen=True)
class ArenaSettings:
    entrants: tuple[Entrant, ...]
    rules: Rules
    games: int  # for each bot
    first_seed: int
    max_steps: int
    move_time: float
    start_time: float
    first_start_time: float = 0  # if a process may take longer for its first game
    seats: int | None = None  # by default, one for each entrant
    level: Level | None = None
    opening: Callable[[int, int], Game] | None = None  # from a seed and the number of seats

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(len(self.entrants), self.seats or len(self.entrants))

    @property
    def seeds(self) -> range:
        return range(self.first_seed, self.first_seed + self.schedule.games(self.games))

    def new_game(self, seed: int) -> Game:
        seats = self.schedule.seats
        return self.opening(seed, seats) if self.opening else Game(self.rules, seed, players=seats)


def usual_max_steps(rules: Rules, seats: int) -> int:
    """Alone, enough to fill the board by driving round one cycle."""
    cells = rules.width * rules.height
    return min(cells * cells // 2 if seats == 1 else MATCH_STEPS_PER_CELL * cells, MOST_STEPS)
