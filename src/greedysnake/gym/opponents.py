"""The bots that play the other seats."""

from typing import Any

from ..bots import RIVALS, Autopilot
from ..engine.checks import one_of, quoted
from ..engine.direction import Direction
from ..engine.game import Game
from ..engine.random import LARGEST_SEED

AUTOPILOT = "autopilot"


class Opponents:
    """From seat 1 on. Each is a built-in bot's name, or a bot's class. Every game gets new ones."""

    def __init__(self, kinds: Any) -> None:
        if not isinstance(kinds, (list, tuple)):
            raise ValueError(f'opponents must be a list, such as ["hard"], not {quoted(kinds)}')
        for kind in kinds:
            if isinstance(kind, str):
                one_of("opponent", kind, [*RIVALS, AUTOPILOT])
            elif not callable(kind):
                raise ValueError(f"an opponent is a bot's name or its class, not {quoted(kind)}")
        self.kinds = list(kinds)
        self._bots: list[Any] = []

    def begin(self, seed: int) -> None:
        self._bots = [_new_bot(kind, seed + seat) for seat, kind in enumerate(self.kinds, 1)]

    def moves(self, game: Game) -> list[Direction | None]:
        moves: list[Direction | None] = [None] * len(self.kinds)
        for place, kind in enumerate(self.kinds):
            seat = place + 1
            if game.snakes[seat].alive:
                # Built-in bots change nothing and never peek, so they need no copy.
                shown = game if isinstance(kind, str) else game.view(seat)
                moves[place] = self._bots[place].move(shown, shown.snakes[seat])
        return moves


def _new_bot(kind: Any, seed: int) -> Any:
    if callable(kind):
        return kind()
    return Autopilot() if kind == AUTOPILOT else RIVALS[kind](seed & LARGEST_SEED)
