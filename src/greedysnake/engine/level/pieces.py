"""The pieces that a level can place, by their characters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..direction import DIRECTIONS
from ..piece import Warp

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..direction import Cell, Direction
    from ..piece import Piece


class PieceKind:
    """What one character stands for. `twist` is the name of the twist that it brings, or empty."""

    def __init__(self, piece_class: type[Piece], state: dict[str, object], twist: str) -> None:
        self.piece_class = piece_class
        self.state = state
        self.twist = twist

    def at(self, cell: Cell) -> Piece:
        return self.piece_class(cell, **self.state)

    def barred_ways(self) -> list[Direction]:
        return [way for way in DIRECTIONS if self.at((0, 0)).always_blocks(way)]


def piece_kinds(named: Sequence[str] = ()) -> dict[str, PieceKind]:
    """Where two twists claim a character, one that is named has it, and then a built-in one."""
    from ..twists import BUILT_IN, TWISTS  # only now, so that a plain level opens sooner

    kinds = {}
    ranked = sorted([(name in named, TWISTS[name] in BUILT_IN, name) for name in TWISTS])
    owned = [(piece, name) for _, _, name in ranked for piece in TWISTS[name].pieces]
    for piece_class, twist in owned + [(Warp, "")]:
        variants = piece_class.variants or {piece_class((0, 0)).symbol: {}}
        for character, state in variants.items():
            kinds[character] = PieceKind(piece_class, state, twist)
    return kinds
