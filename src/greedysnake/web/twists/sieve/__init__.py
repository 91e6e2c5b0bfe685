"""How `sieve` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.mirror import reflect
from ...view.layer import Layer

if TYPE_CHECKING:
    from ...view.scene import Scene


class SieveLayer(Layer):
    """The gaps are rubbed almost out."""

    depth = 60

    def over(self, scene: Scene) -> None:
        game, twist = scene.game, self.twist(scene)

        def gaps() -> list[str]:
            heads = [snake.head for snake in game.snakes]
            heads += [snake.stride.origin for snake in game.living if snake.stride]
            cells = [cell for snake in game.living for cell in snake.body]
            open_cells = [cell for cell in cells if twist.is_gap(game, cell) and cell not in heads]
            if "mirror" in game.rules.twists:  # a twin has the same gaps
                images = [reflect(game, cell) for cell in open_cells]
                open_cells += [c for c in images if game.board.is_free(c) and not game.food_at(c)]
            open_cells = [cell for cell in open_cells if not game.board.is_wall(cell)]
            return [f"M{x - 0.5} {y - 0.5}h1v1h-1z" for x, y in open_cells]

        context = self.pen.context
        context.globalCompositeOperation = "destination-out"
        self.pen.fill(self.shape(scene, gaps), "#000000cc")
        context.globalCompositeOperation = "source-over"
