"""How `trail` shows on the board."""

from typing import TYPE_CHECKING

from ...view.layer import Layer
from ...view.pen import circle, path

if TYPE_CHECKING:
    from ...view.scene import Scene


class PegsLayer(Layer):
    """Each tail is pegged to the floor."""

    def over(self, scene: Scene) -> None:
        tails = [snake.body.tail for snake in scene.game.living if len(snake.body) > 1]
        pegs = self.shape(scene, lambda: [circle(x, y, 0.3) for x, y in tails])
        self.pen.stroke(pegs, "#2b2438", 0.12)
        self.pen.fill(pegs, "#d5dbe3")
        slots = [f"M{x} {y}m-.13-.13l.26.26m0-.26l-.26.26" for x, y in tails]
        self.pen.stroke(path("".join(slots)), "#2b2438", 0.08)


class ProgressLayer(Layer):
    """How near a lone snake is to covering enough."""

    depth = 200  # above the dark

    def over(self, scene: Scene) -> None:
        game, pen, percent = scene.game, self.pen, self.twist(scene).percent
        if len(game.snakes) == 1 and percent < 100:
            covered = 100 * len(game.snakes[0].body) // game.board.open_cells
            (left, top), (across, down) = pen.corner, pen.window
            self.meter(down - 0.7, covered / percent, "#5ad1ff")
            size = max(0.42, 11 / pen.cell_pixels)
            x, y = pen.on_board(left + across - 0.6 - 2.8 * size, top + down - 0.85 - size / 2)
            pen.label(x, y, f"{covered} / {percent}%", size, "#ffffff", outline="#000000c0")
