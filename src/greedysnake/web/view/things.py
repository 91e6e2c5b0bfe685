"""Food and pieces on the board."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ...engine.game import Game
    from ...engine.snake import Snake
    from ...engine.thing import Thing
    from .camera import Camera
    from .scene import Scene
    from .sprites import Sprite, Sprites


class Things:
    def __init__(self, sprites: Sprites, camera: Camera | None) -> None:
        self._sprites, self._camera = sprites, camera
        self._step: tuple[Game | None, int, list[Thing]] = (None, 0, [])
        self._before: list[Thing] = []  # those of the step before
        self._bounds: object = None
        self._stamps: list[tuple[Thing, Sprite, bool]] = []  # each with whether it is new

    def draw(self, scene: Scene, snakes: list[Snake]) -> None:
        """Food is eaten as a step begins, so here it lasts until the mouth gets to it."""
        game, stamp = scene.game, self._sprites.stamp
        things: list[Any] = game.pieces + game.food
        step = (game, scene.tick, things)
        bounds = self._camera and self._camera.bounds
        if step != self._step:
            self._before = self._step[2] if game is self._step[0] else things
            self._step = step
            self._choose(scene)
        elif bounds != self._bounds:
            self._choose(scene)
        self._bounds = bounds
        for thing, sprite, is_new in self._stamps:
            point = scene.point_of(thing) if thing.came_from else thing.cell
            stamp(sprite, point, _pop(scene.fraction) if is_new else 1)
        for snake in snakes:
            meal = snake.stride and snake.stride.food
            if meal and scene.fraction_of(snake) < 1:
                stamp(self._sprite(scene, meal), meal.cell, 1 - scene.fraction_of(snake) ** 2)

    def _choose(self, scene: Scene) -> None:
        things, old, board = self._step[2], set(self._before), scene.game.board
        if self._camera:
            things = self._camera.things_in_sight(things)
        shown = [thing for thing in things if not board.is_wall(thing.cell)]
        self._stamps = [(thing, self._sprite(scene, thing), thing not in old) for thing in shown]

    def _sprite(self, scene: Scene, thing: Any) -> Sprite:
        if thing.kind == "remains" and scene.lineup:
            return self._sprites.crumb(scene.lineup[thing.seat].look[0])
        return self._sprites.sprite(thing)


def _pop(fraction: float) -> float:
    """Grow from nothing, overshoot a little, and settle at 1."""
    left = fraction - 1
    return 1 + 3 * left**3 + 2 * left**2
