"""The global random generators that a bot may draw from: Python's, NumPy's and PyTorch's."""

import random  # noqa: F401  (so that it counts as imported)
import sys
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

# By module, its functions that seed, read and set the state.
_FUNCTIONS = {
    "random": attrgetter("seed", "getstate", "setstate"),
    "numpy": attrgetter("random.seed", "random.get_state", "random.set_state"),
    "torch": attrgetter("manual_seed", "get_rng_state", "set_rng_state"),
}


def imported() -> list[Any]:
    return [find(sys.modules[name]) for name, find in _FUNCTIONS.items() if name in sys.modules]


def seed_all(number: int) -> None:
    for seed, _, _ in imported():
        seed(number)


def saved() -> list[Callable[[], None]]:
    """Calling these puts each generator back as it is now."""
    return [partial(set_state, get_state()) for _, get_state, set_state in imported()]
