"""What kind of game is played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cells, as_list, one_of, true_or_false, whole_number
from .presets import PRESET_NAMES, PRESET_RULES

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

    from .direction import Cell
    from .twist import Twist

SHORTEST_SIDE = 4
LONGEST_SIDE = 200
MOST_APPLES = 99
MOST_SEATS = 40
MOST_SNAKES = 8  # that a level has starts for, and that line up in two columns
BITES = ("die", "pass", "shed")

_FIELDS = ("width", "height", "wrap", "bite", "apples", "walls", "twists", "start", "parameters")


class Rules:
    """A value: checked when made, never changed afterwards, and so safe to share.

    `bite` says what happens to a snake that runs into itself. `start` is the body of a lone
    snake, head first and heading right; without it the game chooses a place. `parameters` tune
    the twists: `{"hunger.health": 50}`.
    """

    def __init__(
        self,
        width: int = 18,
        height: int = 16,
        *,
        wrap: bool = False,
        bite: str = "die",
        apples: int = 1,
        walls: Iterable[Cell] = (),
        twists: Iterable[str | type[Twist]] = (),
        start: Iterable[Cell] = (),
        parameters: Mapping[str, int] | Iterable[tuple[str, int]] = (),
    ) -> None:
        self.width = whole_number("width", width, SHORTEST_SIDE, LONGEST_SIDE)
        self.height = whole_number("height", height, SHORTEST_SIDE, LONGEST_SIDE)
        self.wrap = true_or_false("wrap", wrap)
        self.bite = one_of("bite", bite, BITES)
        self.apples = whole_number("apples", apples, 0, MOST_APPLES)
        self.walls, self.wall_map = self._checked_walls(walls)
        self.twist_classes = _twist_classes(as_list("twists", twists))
        self.twists = tuple(sorted([twist.name() for twist in self.twist_classes]))
        self.start = self._cells_on_board("start cell", start)
        self.parameters = _checked_parameters(dict(parameters), self.twist_classes)
        self._sealed = True

    @classmethod
    def preset(cls, name: str, **changes: Any) -> Rules:
        """A named set of rules, with any changes: `Rules.preset("neon", wrap=True)`."""
        return cls(**PRESET_RULES[one_of("preset", name, PRESET_NAMES)]).replace(**changes)

    def replace(self, **changes: Any) -> Rules:
        """These rules with some changed. A board of another size forgets the old `start`."""
        fields = {name: getattr(self, name) for name in _FIELDS}
        fields["twists"] = self.twist_classes
        for name, value in changes.items():
            fields[one_of("rule", name, _FIELDS)] = value
        fields["twists"] = _twist_classes(as_list("twists", fields["twists"]))
        if "parameters" not in changes:  # those of a twist go with it
            kept = [twist.name() for twist in fields["twists"]]
            fields["parameters"] = [p for p in self.parameters if p[0].split(".")[0] in kept]
        if (fields["width"], fields["height"]) != (self.width, self.height):
            fields["start"] = changes.get("start", ())
        elif "walls" not in changes:  # they are not checked again, as there may be 40,000
            fields["walls"] = ()
            changed = type(self)(**fields)
            object.__setattr__(changed, "walls", self.walls)
            object.__setattr__(changed, "wall_map", self.wall_map)
            return changed
        return type(self)(**fields)

    def new_twists(self) -> list[Twist]:
        """For one game, with their parameters set."""
        twists = [twist() for twist in self.twist_classes]
        for key, value in self.parameters:
            owner, name = key.split(".")
            setattr(next(twist for twist in twists if twist.name() == owner), name, value)
        return twists

    def copy(self) -> Rules:
        """Equal rules in another object, for code that might force a change."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            object.__setattr__(twin, name, value)
        return twin

    def _cells_on_board(self, name: str, values: Iterable[Cell]) -> tuple[Cell, ...]:
        cells, width, height = as_cells(name, values), self.width, self.height
        for x, y in cells:
            if not (0 <= x < width and 0 <= y < height):
                raise ValueError(f"{name} {(x, y)} is off the {width}x{height} board")
        return tuple(cells)

    def _checked_walls(self, walls: Iterable[Cell]) -> tuple[tuple[Cell, ...], bytes]:
        """Each wall once in reading order, and a byte for each cell, which is 1 for a wall."""
        cells, width = self._cells_on_board("wall", walls), self.width
        marked = bytearray(width * self.height)
        in_order, last = True, -1
        for x, y in cells:
            index = y * width + x
            marked[index] = 1
            in_order, last = in_order and index > last, index
        if not in_order:
            cells = tuple([(i % width, i // width) for i, mark in enumerate(marked) if mark])
        return cells, bytes(marked)

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in _FIELDS)

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "_sealed"):
            raise AttributeError(f"rules cannot change: use rules.replace({name}=...)")
        object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Rules) and self._values() == other._values())

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        shown = [name for name in _FIELDS if getattr(self, name) != ()]
        return "Rules(" + ", ".join(name + "=" + repr(getattr(self, name)) for name in shown) + ")"


def _checked_parameters(
    given: dict[str, int], twists: tuple[type[Twist], ...]
) -> tuple[tuple[str, int], ...]:
    ranges = {f"{t.name()}.{name}": span for t in twists for name, span in t.parameters.items()}
    for name, value in given.items():
        given[name] = whole_number(name, value, *ranges[one_of("parameter", name, sorted(ranges))])
    return tuple(sorted(given.items()))


def _twist_classes(twists: list[object]) -> tuple[type[Twist], ...]:
    if not twists:
        return ()
    from .twists import resolve  # only now, so that a plain game starts sooner

    return resolve(twists)
