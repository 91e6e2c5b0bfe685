"""What a twist is: an object that the game consults at each stage of a step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clone import clone
from .food import APPLE

if TYPE_CHECKING:
    from .direction import Cell
    from .game import Game
    from .snake import Snake, Stride


class Twist:
    """Override the hooks that you need. Each game makes its own instance, with no arguments.

    Take chances only from `game.roll`, `draw_cells` and `find_cell`, or replays will not repeat.
    Keep state in numbers, tuples and flat lists, so that `copy` works as it is.
    """

    order = 0  # twists take turns by this, then by name, whatever order the rules list them in
    spares_lives = False  # then a round between snakes needs a time limit
    rule_fields: tuple[str, ...] = ()  # the names that it understands in `game.start.rule_fields`

    @classmethod
    def name(cls) -> str:
        return cls.__name__.lower()

    # The stages, in order.

    def begin(self, game: Game) -> None:
        """Once, when the snakes and any hand-placed food are on the board."""

    def plan(self, game: Game, strides: list[Stride]) -> None:
        """Each snake has a target cell, and nothing has moved yet."""

    def judge(self, game: Game, strides: list[Stride]) -> None:
        """The usual rules have set each stride's `death`, and nothing has moved yet.

        Change only the strides: this may be asked again, or about a move that is never made.
        """

    def moved(self, game: Game, strides: list[Stride]) -> None:
        """The snakes have moved, died and eaten. `game.tick` now counts this step."""

    def restock(self, game: Game, missing: int) -> int:
        """How many apples to add, given how many the board lacks if all food counts."""
        return missing

    def served(self, game: Game) -> None:
        """The food is topped up: at the start, and at the end of each step."""

    # Questions.

    def is_gap(self, game: Game, cell: Cell) -> bool:
        """Whether a head may cross a body on this cell."""
        return False

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        """Whether a snake should keep out of a cell that looks free. Bots ask this."""
        return False

    def hides(self, game: Game, snake: Snake, cell: Cell) -> bool:
        """Whether a snake's player cannot see a cell."""
        return False

    def sight(self, game: Game, snake: Snake) -> int:
        """The columns or rows from the head beyond which it `hides` all. It only saves asking."""
        return max(game.rules.width, game.rules.height)

    def conceal(self, game: Game, snake: Snake) -> None:
        """This is a copy for a snake's view: drop any state about cells that are hidden from it."""

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        """Characters for `print(game)` to put on the floor."""
        return []

    def copy(self) -> Twist:
        twin = clone(self)
        for name, value in self.__dict__.items():
            if isinstance(value, list):
                setattr(twin, name, list(value))
        return twin


def eaters(game: Game, strides: list[Stride], kind: str = APPLE) -> list[Snake]:
    """The snakes that have just eaten food of some kind."""
    meals = [stride for stride in strides if stride.food and stride.food.kind == kind]
    return [game.snakes[stride.seat] for stride in meals if not stride.death]
