"""Finds a short way through a level, by a beam search over real games."""

from greedysnake.engine.game import Game
from greedysnake.engine.level import Level
from greedysnake.engine.neighbours import UNREACHED, Neighbours

Cell = tuple[int, int]

BEAM_WIDTHS = (12, 40, 150)  # a wider beam is tried only if the one before it dies out
MOST_STEPS = 900
FAR = 999


class Distances:
    """Steps between cells, round the level's own walls."""

    def __init__(self, start: Game) -> None:
        self._walls = start.board.walls
        self._neighbours = Neighbours(start.rules.width, start.rules.height, start.rules.wrap)
        self._maps: dict[Cell, list[int]] = {}

    def between(self, cell: Cell, goal: Cell) -> int:
        index = self._neighbours.index
        if goal not in self._maps:
            self._maps[goal] = self._neighbours.distances([index(goal)], self._walls)
        steps = self._maps[goal][index(cell)]
        return FAR if steps == UNREACHED else steps


def solve(level: Level, seed: int) -> Game:
    """A game that has just completed the level."""
    for width in BEAM_WIDTHS:
        if game := _search(level, level.new_game(seed), width):
            return game
    raise ValueError(f"found no way through {level.name}")


def _search(level: Level, start: Game, width: int) -> Game | None:
    distances = Distances(start)

    def rank(game: Game) -> tuple[int, int]:
        snake = game.snakes[0]
        meals = [distances.between(snake.head, food.cell) for food in game.food if food.points > 0]
        return -snake.score, min(meals, default=FAR)

    beam = [start]
    for _ in range(MOST_STEPS):
        # One game for each place and score, or the beam would fill with twins and die together.
        options: dict[object, Game] = {}
        for game in [child for parent in beam for child in _survivors(parent)]:
            if level.is_complete(game):
                return game
            snake = game.snakes[0]
            options.setdefault((snake.head, snake.direction, snake.score), game)
        beam = sorted(options.values(), key=rank)[:width]
    return None


def _survivors(game: Game) -> list[Game]:
    ahead = game.snakes[0].direction
    children = []
    for way in (ahead, ahead.left, ahead.right):
        child = game.copy()
        child.step(way)
        if child.living:
            children.append(child)
    return children
