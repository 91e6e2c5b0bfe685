"""How `bridges` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from ....engine.game import Game
    from ....engine.thing import Thing
    from ...view.pen import Pen
    from ...view.scene import Scene

_DARK, _DECK = "#1f3a52", "#8fd0f5"
_ACROSS, _DOWN = "m-.5-.43h1m0 .86h-1", "m-.43-.5v1m.86 0v-1"  # a pair of rails


class BridgesLayer(Layer):
    """A deck that is open on all four sides. Where bodies cross, rails show which is on top."""

    kinds = ("bridge",)
    depth = 65

    def paint(self, pen: Pen, thing: Thing) -> None:
        deck = path("M-.3-.5h.6q0 .2.2.2v.6q-.2 0-.2.2h-.6q0-.2-.2-.2v-.6q.2 0 .2-.2z")
        pen.fill(deck, _DECK + "48")
        pen.stroke(path("M-.42 0h.84M0-.42v.2m0 .44v.2"), self.ink + "90", 0.06)
        rails = path("M.3-.5q0 .2.2.2m0 .6q-.2 0-.2.2m-.6 0q0-.2-.2-.2m0-.6q.2 0 .2-.2")
        pen.stroke(rails, _DARK, 0.12)
        pen.stroke(rails, _DECK, 0.06)

    def over(self, scene: Scene) -> None:
        rails = self.shape(scene, lambda: _rails(scene.game))
        self.pen.stroke(rails, "#00000050", 0.34, "butt")
        self.pen.stroke(rails, _DARK, 0.17)
        self.pen.stroke(rails, _DECK, 0.09)


def _rails(game: Game) -> list[str]:
    """Beside the body that is drawn last."""
    rails = []
    for x, y in [piece.cell for piece in game.pieces if piece.kind == "bridge"]:
        there = [snake for snake in game.living if game.board.segments(snake.seat, (x, y))]
        if there and game.board.load[y * game.board.width + x] > 1:
            body = list(there[-1].body)
            behind = body[min(body.index((x, y)) + 1, len(body) - 1)]
            rails.append(f"M{x} {y}{_ACROSS if behind[1] == y else _DOWN}")
    return rails


class DecksLayer(Layer):
    """A bridge under a body is where it can be crossed, so it must show through."""

    depth = 64

    def over(self, scene: Scene) -> None:
        game, width = scene.game, scene.game.board.width

        def covered() -> list[str]:
            heads = [snake.head for snake in game.snakes]
            heads += [snake.stride.origin for snake in game.living if snake.stride]
            cells = [p.cell for p in game.pieces if p.kind == "bridge" and p.cell not in heads]
            alone = [(x, y) for x, y in cells if game.board.load[y * width + x] == 1]
            return [f"M{x} {y}m-.3-.3h.6v.6h-.6zm.1 .3h.4m-.2-.2v.4" for x, y in alone]

        decks = self.shape(scene, covered)
        self.pen.fill(decks, _DECK)
        self.pen.stroke(decks, _DARK, 0.04)
