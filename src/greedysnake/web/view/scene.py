"""Everything that one picture of the board shows."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...engine.thing import Thing
    from ...play.lineup import Contestant
    from ...play.settings import Settings
    from .pen import Pen


class Scene:
    """A game part of the way through a step. The rest is optional."""

    gazes: Sequence[tuple[int, Direction]] = ()  # the turn that each seat has asked for
    ghost: Game | None = None
    ghost_fraction = 1.0
    route: Sequence[Cell] = ()
    lineup: Sequence[Contestant] = ()
    shows_names = False
    viewers: Sequence[int] = ()  # the seats of the people at this screen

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

    def point_of(self, thing: Thing) -> tuple[float, float]:
        """Where food or a piece is by now. It does not glide across a wrapped edge."""
        (x, y), (old_x, old_y) = thing.cell, thing.came_from or thing.cell
        if thing.moved_at != self.tick or abs(old_x - x) + abs(old_y - y) > 2:
            return x, y
        return old_x + (x - old_x) * self.fraction, old_y + (y - old_y) * self.fraction

    def annotate(self, pen: Pen) -> None:
        """Draw on top of the finished picture."""

    def watchers(self) -> list[Snake]:
        """The snakes whose eyes the picture borrows: those of the people here, or else all."""
        living = self.game.living
        return [snake for snake in living if snake.seat in self.viewers] or living

    def shows(self, cell: Cell) -> bool:
        game = self.game
        return game.over or any(game.is_seen_by(snake, cell) for snake in self.watchers())

    def hold_still(self) -> None:
        """Show whole steps only."""
        self.fraction = self.ghost_fraction = 1

    def signature(self) -> object:
        """Equal for two scenes that look the same."""
        ghost = self.ghost and (self.ghost, self.ghost.tick, self.ghost_fraction)
        extras = (self.gazes, ghost, len(self.route), self.shows_names)
        return (self.game, self.game.tick, self.fraction, extras)
