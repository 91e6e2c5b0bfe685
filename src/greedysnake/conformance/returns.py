"""Snakes that die, leave and come back, which a twist may not have thought of."""

from ..engine.game import Game
from .twist_code import TwistError

_PERIOD = 60  # steps
_CAUSE = "check"
_USUAL_CAUSES = (None, "wall", "self", "snake", "head-on", "left", _CAUSE)
_MOST_REPEATS = 2


class Returns:
    def __init__(self) -> None:
        self._repeats: dict[int, int] = {}  # by seat: lives in a row that a twist ended at once

    def stir(self, game: Game) -> None:
        """In a game with terms, at steps where copies are made."""
        phase = game.tick % _PERIOD if game.terms else None
        if phase == 5 and game.tick < _PERIOD:  # only once, so that slow countdowns run out
            for snake in game.living:
                game.kill(snake, _CAUSE)
        elif phase == 10:
            game.leave(2)
        elif phase == 15:
            game.join(2)

    def check(self, game: Game) -> None:
        """After a step."""
        for snake, seat in zip(game.snakes, game.seats, strict=False):
            if seat.born_at and seat.born_at == game.tick - 1:
                is_repeat = snake.death not in _USUAL_CAUSES
                self._repeats[snake.seat] = is_repeat * (self._repeats.get(snake.seat, 0) + 1)
                if self._repeats[snake.seat] > _MOST_REPEATS:
                    fault = f"a snake dies of {snake.death!r} each time that it comes back"
                    advice = "reset its state in `spawned`, and name deadly cells in `threatens`"
                    raise TwistError(f"{fault}: {advice}")
