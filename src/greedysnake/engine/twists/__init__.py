"""The twists that come with the game. To name your own in rules and replays, add it to TWISTS."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..checks import one_of, quoted
from ..twist import Twist
from .bonus import Bonus
from .closing import Closing
from .dark import Dark
from .drift import Drift
from .flip import Flip
from .mirror import Mirror
from .poison import Poison
from .portals import Portals
from .rubble import Rubble
from .sieve import Sieve
from .statues import Statues
from .zen import Zen

if TYPE_CHECKING:
    from collections.abc import Iterable

BUILT_IN = (Rubble, Portals, Sieve, Flip, Drift, Mirror, Poison, Statues, Dark, Bonus, Closing, Zen)
TWISTS: dict[str, type[Twist]] = {twist.name(): twist for twist in BUILT_IN}


def resolve(twists: Iterable[object]) -> tuple[type[Twist], ...]:
    """The classes for some names or classes, each once, in the order in which they take turns."""
    chosen: dict[str, type[Twist]] = {}
    for twist in twists:
        if isinstance(twist, str):
            twist = TWISTS[one_of("twist", twist, sorted(TWISTS))]  # noqa: PLW2901
        if not (isinstance(twist, type) and issubclass(twist, Twist)):
            raise ValueError(f"a twist is a name or a subclass of Twist, not {quoted(twist)}")
        name = twist.name()
        if twist is not chosen.get(name, TWISTS.get(name, twist)):
            raise ValueError(f"two different twists are named {quoted(name)}: rename the class")
        chosen[name] = twist
    return tuple(sorted(chosen.values(), key=lambda twist: (twist.order, twist.name())))
