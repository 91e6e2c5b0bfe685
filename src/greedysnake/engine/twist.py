"""What a twist is: an object that the game consults at each stage of a step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clone import clone
from .food import APPLE

if TYPE_CHECKING:
    from .direction import Cell, Direction
    from .food import Food
    from .game import Game
    from .mod import Mod
    from .piece import Piece
    from .sketch import Sketch
    from .snake import Snake, Stride


class Twist:
    """Override the hooks that you need. Each game makes its own instance, with no arguments.

    Take chances only from `game.roll`, `draw_cells` and `find_cell`, or replays will not repeat.
    Keep state in attributes: numbers, text, collections, and the game's snakes and things.
    """

    title = ""  # the class's name, if this is empty
    help = ""  # one line for players; the docstring's first, if this is empty
    emoji = ""  # its icon
    group = "yours"  # in the picker: "food", "board" or "snake"
    pieces: tuple[type[Piece], ...] = ()  # those that levels may place
    snake_class: type[Snake] | None = None  # to play with, in place of plain snakes
    food_class: type[Food] | None = None  # and of plain food
    mod: Mod | None = None  # the user's file that it came from
    parameters: dict[str, tuple[int, int]] = {}
    order = 0  # twists take turns by this, then by name, whatever order the rules list them in
    spares_lives = False  # then a round between snakes needs a time limit
    leaves_dead_ends = False  # whether a snake that eats in one gets out again
    rule_fields: tuple[str, ...] = ()  # the names that it understands in `game.start.rule_fields`

    @classmethod
    def name(cls) -> str:
        return cls.__name__.lower()

    # The stages, in order.

    def begin(self, game: Game) -> None:
        """Once, when the snakes and any hand-placed food are on the board."""

    def plan(self, game: Game, strides: list[Stride]) -> None:
        """Each snake has a target cell, and nothing has moved yet. `game.aim` forces a turn."""

    def judge(self, game: Game, strides: list[Stride]) -> None:
        """The usual rules have set each stride's `death`, and nothing has moved yet.

        Change only the strides: this may be asked again, or about a move that is never made.
        """

    def moved(self, game: Game, strides: list[Stride]) -> None:
        """The snakes have moved, died and eaten. `game.tick` now counts this step."""

    def spawned(self, game: Game, snake: Snake) -> None:
        """A snake has come back or joined, with a new body. Start afresh what is kept about it."""

    def restock(self, game: Game, missing: int) -> int:
        """How many apples to add, given how many the board lacks if all food counts."""
        return missing

    def served(self, game: Game) -> None:
        """The food is topped up: at the start, and at the end of each step."""

    def ends(self, game: Game, over: bool) -> bool:
        """Whether the game is over, given whether it would be without this twist."""
        return over

    def winner(self, game: Game, snake: Snake | None) -> Snake | None:
        """Who has won a game that is over, given who would have without this twist."""
        return snake

    # Questions. They change nothing.

    def guards(self, game: Game, snake: Snake, food: Food, direction: Direction) -> bool:
        """Whether a head that comes at some food that way dies, as at a wall."""
        return False

    def goals(self, game: Game, snake: Snake, cells: list[Cell]) -> list[Cell]:
        """Where a snake should head for now, given where it would without this twist."""
        return cells

    def urges(self, game: Game, snake: Snake) -> bool:
        """Whether the `goals` that it sets come before fighting, for now. Bots ask this."""
        return True

    def is_gap(self, game: Game, cell: Cell) -> bool:
        """Whether any head may cross any body on this cell."""
        return False

    def crosses(self, game: Game, snake: Snake, other: Snake, cell: Cell) -> bool:
        """Whether a snake's head may cross the body of one snake, perhaps itself, on this cell."""
        return self.is_gap(game, cell)

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        """Whether a snake should keep out of a cell that looks free. Bots ask this."""
        return False

    def threat_area(self, game: Game, snake: Snake) -> list[Cell] | None:
        """The cells outside which it `threatens` none, or None for all. It only saves asking."""
        return None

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

    def draw(self, game: Game, pen: Sketch) -> None:
        """Draw on top of the page's board, where (x, y) is the centre of the cell (x, y)."""

    def copy(self) -> Twist:
        return clone(self)


def describe(twist: type[Twist]) -> tuple[str, str]:
    """Its title and its line of help."""
    own_text = getattr(twist, "__dict__", {}).get("__doc__") or ""
    return twist.title or twist.__name__, twist.help or own_text.strip().split("\n")[0]


def twists_with(game: Game, hook: str) -> list[Twist]:
    """Those that override a hook. The others need not be asked."""
    usual = getattr(Twist, hook)
    return [twist for twist in game.twists if getattr(type(twist), hook) is not usual]


def eaters(game: Game, strides: list[Stride], kind: str = APPLE) -> list[Snake]:
    """The snakes that have just eaten food of some kind."""
    snakes = []
    for stride in strides:
        if stride.food and stride.food.kind == kind and not stride.death:
            snakes.append(game.snakes[stride.seat])  # noqa: PERF401  (a comprehension is slower)
    return snakes
