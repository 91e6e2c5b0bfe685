"""The twists that come with the game. To name your own in rules and replays, add it to TWISTS."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from ..checks import one_of, quoted
from ..twist import Twist

if TYPE_CHECKING:
    from collections.abc import Iterable

TWISTS: dict[str, type[Twist]] = {}
# Each file here is one, and its class has the file's name.
for _file in sorted(os.listdir(__file__.rpartition("__init__")[0])):
    _name = _file.partition(".")[0]
    if _name.isalpha() and _file.endswith("py"):
        _module = __import__(f"{__name__}.{_name}", None, None, ["*"])
        TWISTS[_name] = getattr(_module, _name[0].upper() + _name[1:])
BUILT_IN = tuple([TWISTS[name] for name in sorted(TWISTS)])


def resolve(twists: Iterable[object]) -> tuple[type[Twist], ...]:
    """The classes for some names or classes, each once, in the order in which they take turns."""
    chosen: dict[str, type[Twist]] = {}
    for twist in twists:
        if isinstance(twist, str):
            twist = TWISTS[one_of("twist", twist, sorted(TWISTS))]  # noqa: PLW2901
        if not (isinstance(twist, type) and issubclass(twist, Twist)):
            raise ValueError(f"a twist is a name or a subclass of Twist, not {quoted(twist)}")
        name = twist.name()
        other = chosen.get(name, TWISTS.get(name, twist))
        is_earlier_version = twist.mod and other.mod and twist.mod.name == other.mod.name
        if twist is not other and not (is_earlier_version and twist.mod is not other.mod):
            raise ValueError(f"two different twists are named {quoted(name)}: rename the class")
        chosen[name] = twist
    return tuple(sorted(chosen.values(), key=lambda twist: (twist.order, twist.name())))
