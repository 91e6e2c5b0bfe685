"""The pieces to choose from, each shown as the board shows it."""

from typing import TYPE_CHECKING

from ....engine.level.pieces import piece_kinds
from ....play.editor.stroke import WARPS
from ...dom import by_id, from_template
from ...twists import new_layers
from ...view.pen import Pen
from ...view.sprites import Sprites
from ...words import say, words

if TYPE_CHECKING:
    from ....engine.level.pieces import PieceKind
    from ....play.settings import Settings

_PIXELS = 72
_SIDE = 1.25  # cells


class PieceStamp:
    def __init__(self, pen: Pen, settings: Settings, kind: PieceKind) -> None:
        layers = new_layers((kind.twist,) if kind.twist else (), pen, settings)
        self._sprites = Sprites(pen, settings, layers)
        self._sprite = self._sprites.sprite(kind.at((0, 0)))

    def put(self, point: tuple[float, float]) -> None:
        self._sprites.stamp(self._sprite, point)


def fill_palette(settings: Settings) -> None:
    """One warp stands for all, since they number themselves."""
    kinds, palette = piece_kinds(), by_id("editor-pieces")
    palette.style.setProperty("--floor", settings["board"])
    for _, mark in sorted([(kinds[mark].twist, mark) for mark in kinds if mark not in WARPS[1:]]):
        choice = from_template("editor-piece")
        radio, pen = choice.querySelector("input"), Pen(choice.querySelector("canvas"))
        radio.value, radio.title = mark, piece_name(mark)
        radio.setAttribute("aria-label", radio.title)
        pen.resize(_SIDE, _SIDE, _PIXELS)
        PieceStamp(pen, settings, kinds[mark]).put(((_SIDE - 1) / 2, (_SIDE - 1) / 2))
        palette.append(choice)


def piece_name(mark: str) -> str:
    """With its character in a file, which also tells variants apart."""
    kind = piece_kinds()[mark].at((0, 0)).kind
    return (say("piece-" + kind) if words.knows("piece-" + kind) else kind) + f" ({mark})"


def piece_tip(mark: str) -> str:
    twist = piece_kinds()[mark].twist
    if not twist:
        return say("editor-tip-warp")
    return say("editor-tip-piece", piece=piece_name(mark), how=say("how-" + twist))
