"""The engine as a Gymnasium environment. Importing this module registers `GreedySnake-v0`."""

from operator import index
from typing import Any

from .bots.ground import goals_in_sight, is_stopped
from .engine.checks import one_of, quoted, whole_number
from .engine.direction import DIRECTIONS
from .engine.game import Game
from .engine.rules import Rules
from .engine.snake import Snake
from .engine.view import Sight, hides_anything, seen_by

try:
    import gymnasium
    import numpy as np
    from numpy import ndarray
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"greedysnake.gym needs {error.name}, which comes with the gym extra. "
        "In greedysnake's checkout, run: pip install '.[gym]'",
        name=error.name,
    ) from error

WALL, FOOD, BODY, HEAD = range(4)  # the head has a channel for each direction, from HEAD on
CHANNELS = HEAD + len(DIRECTIONS)
DEATH_REWARD = -1.0
PATIENCE_PER_CELL = 4
CELL_PIXELS = 16

Grid = NDArray[np.uint8]

_BYTE = np.dtype(np.uint8)
_MOVES = dict(enumerate(DIRECTIONS))
_HEAD_CHANNELS = {direction: HEAD + action for action, direction in _MOVES.items()}
_MASKS = {
    heading: np.array([move is not heading.opposite for move in DIRECTIONS], np.int8)
    for heading in DIRECTIONS
}
_FLOOR_COLOUR = (24, 24, 32)
_CHANNEL_COLOURS = [(128, 128, 140), (230, 70, 60), (60, 170, 90)] + [(190, 250, 160)] * 4


class SnakeEnv(gymnasium.Env[Grid, np.int64]):
    """One snake. Other keywords than those named are `Rules` options, which change the preset."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}  # noqa: RUF012
    game: Game

    def __init__(
        self,
        *,
        preset: str | None = None,
        patience: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.rules = (Rules() if preset is None else Rules.preset(preset)).replace(**options)
        width, height = self.rules.width, self.rules.height
        if patience is None:
            patience = PATIENCE_PER_CELL * width * height
        self.patience = whole_number("patience", patience, 1, 2**63)
        if render_mode is not None:
            self.render_mode = one_of("render_mode", render_mode, self.metadata["render_modes"])
        self.action_space = gymnasium.spaces.Discrete(len(DIRECTIONS))
        self.observation_space = gymnasium.spaces.Box(0, 1, (height, width, CHANNELS), np.uint8)
        # Flat bytes, since NumPy takes twice as long to set one item.
        self._shape = (height, width, CHANNELS)
        self._row = width * CHANNELS
        self._bare_grid = bytearray(height * self._row)
        for x, y in self.rules.walls:
            self._bare_grid[y * self._row + x * CHANNELS + WALL] = 1
        self._begin(Game(self.rules))  # so that an impossible start is refused here
        self._opening = self.game.start.snakes[0][:2]  # saves finding its place at every reset

    def reset(
        self,
        *,
        seed: int | None = None,
        options: dict[str, Any] | None = None,  # noqa: ARG002
    ) -> tuple[Grid, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.bit_generator.random_raw())
        self._begin(Game(self.rules, seed, snakes=[Snake(*self._opening)]))
        return self._observe(self.game.snakes[0])

    def step(self, action: np.int64 | int) -> tuple[Grid, float, bool, bool, dict[str, Any]]:
        try:
            move = _MOVES[index(action)]
        except (KeyError, TypeError):
            raise ValueError(f"an action is 0, 1, 2 or 3, not {quoted(action)}") from None
        game = self.game
        snake = game.snakes[0]
        score = snake.score
        game.step(move)
        self._update_grid(snake)
        reward = DEATH_REWARD if snake.death else snake.score - score + 0.0
        if reward > 0.0:
            self._starves_at = game.tick + self.patience
        grid, info = self._observe(snake)
        return grid, reward, game.over, game.tick >= self._starves_at and not game.over, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask as booleans."""
        return _MASKS[self.game.snakes[0].direction].astype(np.bool_)

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return self._picture()
        return str(self.game.view(0)) if self.render_mode == "ansi" else None

    def _begin(self, game: Game) -> None:
        self.game = game
        self._starves_at = self.patience
        self._redraw_grid(game.snakes[0])

    def _observe(self, snake: Snake) -> tuple[Grid, dict[str, Any]]:
        """New objects each time, because learners keep them."""
        info = {"action_mask": _MASKS[snake.direction].copy(), "score": snake.score}
        return ndarray(self._shape, _BYTE, self._grid.copy()), info

    def _update_grid(self, snake: Snake) -> None:
        """A plain stride changes three cells. Anything else may change any, so all are redrawn."""
        stride = snake.stride
        if (
            not (stride and stride.vacated)
            or stride.food
            or stride.death
            or stride.sheds
            or self.rules.twists
            or self.game.pieces
            or len(self.game.food) != self._food_drawn  # a crowded board has found room for more
        ):
            self._redraw_grid(snake)
            return
        grid, row = self._grid, self._row
        x, y = stride.origin
        grid[y * row + x * CHANNELS + _HEAD_CHANNELS[stride.heading_before]] = 0
        x, y = stride.vacated
        if not self.game.board.load[y * self.rules.width + x]:  # the snake may cross itself
            grid[y * row + x * CHANNELS + BODY] = 0
        x, y = stride.target
        head = y * row + x * CHANNELS
        grid[head + BODY] = grid[head + _HEAD_CHANNELS[stride.direction]] = 1

    def _redraw_grid(self, snake: Snake) -> None:
        game, row = seen_by(self.game, snake), self._row
        if hides_anything(game):
            self._grid = grid = bytearray(len(self._bare_grid))
            for x, y in Sight(game, snake).cells():
                grid[y * row + x * CHANNELS + WALL] = _is_shunned(game, snake, (x, y))
        else:
            self._grid = grid = self._bare_grid.copy()
            if self.rules.twists:  # which may move the walls
                cells = [(x, y) for y in range(self.rules.height) for x in range(self.rules.width)]
                grid[WALL::CHANNELS] = [_is_shunned(game, snake, cell) for cell in cells]
        if game.twists or game.pieces:
            for x, y in _barred(game, snake):
                grid[y * row + x * CHANNELS + WALL] = 1
            for x, y in goals_in_sight(game, snake):
                grid[y * row + x * CHANNELS + FOOD] = 1
        for food in game.food:
            x, y = food.cell
            grid[y * row + x * CHANNELS + FOOD] = 1
            if food.points < 0:
                grid[y * row + x * CHANNELS + WALL] = 1
        self._food_drawn = len(game.food)
        for x, y in snake.body:
            grid[y * row + x * CHANNELS + BODY] = 1
        x, y = snake.head
        grid[y * row + x * CHANNELS + _HEAD_CHANNELS[snake.direction]] = 1

    def _picture(self) -> Grid:
        grid, _ = self._observe(self.game.snakes[0])
        picture = np.full((*grid.shape[:2], 3), _FLOOR_COLOUR, np.uint8)
        for channel, colour in enumerate(_CHANNEL_COLOURS):
            picture[grid[:, :, channel] == 1] = colour
        return picture.repeat(CELL_PIXELS, axis=0).repeat(CELL_PIXELS, axis=1)


def _is_shunned(game: Game, snake: Snake, cell: tuple[int, int]) -> bool:
    return game.board.is_wall(cell) or any(t.threatens(game, snake, cell) for t in game.twists)


def _barred(game: Game, snake: Snake) -> list[tuple[int, int]]:
    """Things that kill from every side, and beside the head, those that kill from that side."""
    things = [piece.cell for piece in game.pieces] + [food.cell for food in game.food]
    cells = [c for c in things if all(game.obstacle(snake, c, way) for way in DIRECTIONS)]
    for way in DIRECTIONS if snake.alive else ():
        cell = game.board.next_cell(snake.head, way)
        if cell in things and way is not snake.direction.opposite and is_stopped(game, snake, way):
            cells.append(cell)
    return cells


gymnasium.register("GreedySnake-v0", entry_point="greedysnake.gym:SnakeEnv")
