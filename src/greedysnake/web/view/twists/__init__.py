"""How each twist shows on the board."""

from typing import TYPE_CHECKING

from .bodies import FlipLayer, MirrorLayer, SieveLayer, ZenLayer
from .darkness import DarkLayer
from .food import BonusLayer, DriftLayer, PortalsLayer
from .stones import ClosingLayer, RubbleLayer, StatuesLayer, StudsLayer

if TYPE_CHECKING:
    from .layer import Layer

# From the bottom up. Poison needs no layer: it is a kind of fruit.
LAYERS: tuple[tuple[str, type[Layer]], ...] = (
    ("statues", StatuesLayer),
    ("rubble", RubbleLayer),
    ("closing", ClosingLayer),
    ("portals", PortalsLayer),
    ("drift", DriftLayer),
    ("bonus", BonusLayer),
    ("mirror", MirrorLayer),
    ("sieve", SieveLayer),
    ("statues", StudsLayer),
    ("flip", FlipLayer),
    ("zen", ZenLayer),
    ("dark", DarkLayer),
)
