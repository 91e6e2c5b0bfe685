"""The engine's own random numbers."""

from __future__ import annotations

from .checks import whole_number

_MASK = (1 << 64) - 1
LARGEST_SEED = _MASK


class Random:
    """SplitMix64: integers only, so a seed means the same on every interpreter, for ever."""

    def __init__(self, seed: int) -> None:
        self.state = whole_number("seed", seed, 0, LARGEST_SEED)

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1. Next to 2**64, the remainder's bias is nothing."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) % limit
