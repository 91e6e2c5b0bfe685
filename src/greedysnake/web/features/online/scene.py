"""An online round's picture: the player's snake as predicted, and the rest as confirmed."""

from typing import TYPE_CHECKING

from ...view.annotations import draw_name
from ...view.pen import circle, path
from ...view.scene import Scene
from ...view.skin import skin_of
from ...view.spine import Spine
from ...words import say
from ..match.contestants import name_of

if TYPE_CHECKING:
    from ....engine.game import Game
    from ....engine.snake import Snake
    from ....play.online.session import RoundSession
    from ....play.settings import Settings
    from ...view.pen import Pen

_RINGED_STEPS = 8
_RING_CELLS = 1.3
_SPOTLIGHT_CELLS = 3.4


class RoundScene(Scene):
    def __init__(self, session: RoundSession, look: Settings) -> None:
        super().__init__(session.game, look, session.fraction)
        self._live = live = session.live
        self.tick = live.shown.tick
        self._own: Snake | None = None
        self._own_fraction = 1.0
        self._slide: tuple[float, float] | None = None
        if live.prediction and live.is_steered:
            self._own = session.snake
            self._own_fraction = live.prediction.fraction
            self._slide = live.prediction.slide if any(live.prediction.slide) else None

    def game_of(self, snake: Snake) -> Game:
        return self.game if snake is self._own else self._live.shown

    def fraction_of(self, snake: Snake) -> float:
        if snake.seat == self._live.seat:
            return self._own_fraction
        return self.fraction

    def slide_of(self, snake: Snake) -> tuple[float, float] | None:
        return self._slide if snake is self._own else None

    def hold_still(self) -> None:
        self.fraction = self._own_fraction = 1
        self._slide = None

    def signature(self) -> object:
        own = (self.game.snakes, self._own_fraction, self._slide)
        return (super().signature(), self.tick, own)

    def annotate(self, pen: Pen) -> None:
        """A spotlight in the countdown, then a ring for the first steps."""
        own = self._own
        if own is None or self.game.tick > _RINGED_STEPS:
            return
        spine = Spine(own, self.game.board)
        x, y = spine.points(spine.ends(self._own_fraction)[0])[0]
        if self.shows_names:
            pen.context.fillStyle = "#00000070"
            board = f"M-1 -1h{pen.columns + 1}v{pen.rows + 1}H-1z"
            pen.context.fill(path(board + circle(x, y, _SPOTLIGHT_CELLS)), "evenodd")
        ring = path(circle(x, y, _SPOTLIGHT_CELLS if self.shows_names else _RING_CELLS))
        pen.stroke(ring, "#000000", 0.24)
        pen.stroke(ring, "#ffffff", 0.14)
        if self.shows_names:
            contestant = self.lineup[own.seat]
            tag = say("member-you") + " · " + name_of(contestant, own.seat)
            draw_name(pen, own, tag, skin_of(own, contestant, self.settings, pen))
