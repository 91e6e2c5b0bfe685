"""Everything that one picture of the board shows."""

from typing import TYPE_CHECKING

from .spine import Spine

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...engine.thing import Thing
    from ...play.lineup import Contestant
    from ...play.settings import Settings
    from .pen import Pen

CROWD = 8  # more snakes than this


class Scene:
    """A game part of the way through a step. The rest is optional."""

    gazes: Sequence[tuple[int, Direction]] = ()  # the turn that each seat has asked for
    ghost: Game | None = None
    ghost_fraction = 1.0
    route: Sequence[Cell] = ()
    lineup: Sequence[Contestant] = ()
    shows_names = False
    viewers: Sequence[int] = ()  # the seats of the people at this screen
    followed: Sequence[int] = ()  # the seats that a camera stays with while they play

    def __init__(self, game: Game, settings: Settings, fraction: float = 1) -> None:
        self.game = game
        self.settings = settings
        self.fraction = fraction
        self.tick = game.tick

    def game_of(self, snake: Snake) -> Game:
        """Online, each snake is drawn at a moment of its own."""
        return self.game

    def fraction_of(self, snake: Snake) -> float:
        return self.fraction

    def slide_of(self, snake: Snake) -> tuple[float, float] | None:
        """How far from its place a snake is drawn."""
        return None

    def head_point(self, snake: Snake) -> tuple[float, float]:
        """Where a head is by now."""
        spine, slide = Spine(snake, self.game.board), self.slide_of(snake) or (0, 0)
        x, y = spine.points(spine.ends(self.fraction_of(snake) if snake.alive else 1)[0])[0]
        return x + slide[0], y + slide[1]

    def point_of(self, thing: Thing) -> tuple[float, float]:
        """Where food or a piece is by now. It does not glide across a wrapped edge."""
        (x, y), (old_x, old_y) = thing.cell, thing.came_from or thing.cell
        if thing.moved_at != self.tick or abs(old_x - x) + abs(old_y - y) > 2:
            return x, y
        return old_x + (x - old_x) * self.fraction, old_y + (y - old_y) * self.fraction

    def annotate(self, pen: Pen) -> None:
        """Draw on top of the finished picture."""

    def own_snakes(self) -> list[Snake]:
        return self.still_in(self.viewers)

    def still_in(self, seats: Sequence[int]) -> list[Snake]:
        """Of some seats, the snakes that are alive or will come back."""
        game = self.game
        snakes = [game.snakes[seat] for seat in seats]
        return [s for s in snakes if s.alive or (game.terms and game.seats[s.seat].is_in)]

    def watchers(self) -> list[Snake]:
        """The snakes whose eyes the picture borrows: those of the people here, or else all."""
        return self.own_snakes() or self.game.living

    def seen_snakes(self) -> list[Snake]:
        """The living snakes whose heads are not hidden."""
        living = self.game.living
        if not (self.hides_anything() and self.own_snakes()):
            return living
        return [snake for snake in living if self.shows(snake.head)]

    def hides_anything(self) -> bool:
        if not self.game.twists:
            return False
        from ...engine.twist import twists_with  # only now, so that a plain game starts sooner

        return bool(twists_with(self.game, "hides"))

    def shows(self, cell: Cell) -> bool:
        game = self.game
        return game.over or any(game.is_seen_by(snake, cell) for snake in self.watchers())

    def shows_body(self, dead: Snake) -> bool:
        """One that has turned into food stays only for its own player, who looks for the cause."""
        if self.game.terms and self.game.terms.remains:
            return dead.seat in self.followed and dead.death != "left"
        return dead.death != "left"

    def hold_still(self) -> None:
        """Show whole steps only."""
        self.fraction = self.ghost_fraction = 1

    def signature(self) -> object:
        """Equal for two scenes that look the same."""
        ghost = self.ghost and (self.ghost, self.ghost.tick, self.ghost_fraction)
        extras = (self.gazes, ghost, len(self.route), self.shows_names)
        return (self.game, self.game.tick, self.fraction, extras)
