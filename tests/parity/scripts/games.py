"""Seeded random games, written out step by step."""

from greedysnake import DIRECTIONS, Game, Rules
from greedysnake.engine.random import Random

CASES = range(200)
MOST_STEPS = 120


def new_game(number, random):
    tiny = number % 5 == 0  # a lone snake can fill these by luck
    width, height = (4, 4) if tiny else (6 + random.below(20), 6 + random.below(15))
    walls = [(random.below(width), random.below(height)) for _ in range(random.below(width))]
    rules = Rules(
        width,
        height,
        wrap=random.below(2) == 1,
        bite=("die", "pass", "shed")[number % 3],
        apples=(1, 5, 30, 99)[random.below(4)],
        walls=walls,
    )
    return Game(rules, random.below(1 << 64), players=1 if tiny else 1 + number % 8)


def choose(game, snake, random):
    """Mostly a safe move, onto food if there is any, and now and then a blunder."""
    if not snake.alive or random.below(25) == 0:
        return DIRECTIONS[random.below(4)]
    ahead = [(way, game.board.next_cell(snake.head, way)) for way in DIRECTIONS]
    ways = (
        [way for way, cell in ahead if game.food_at(cell)]
        or [way for way, cell in ahead if game.board.is_free(cell)]
        or [way for way, cell in ahead if not game.board.is_wall(cell)]
    )
    return ways[random.below(len(ways))] if ways else None


def run(number):
    random = Random(number)
    game = new_game(number, random)
    lines = [repr(game.rules), str(game)]
    eaten = 0
    while not game.over and game.tick < MOST_STEPS:
        game.step(*[choose(game, snake, random) for snake in game.snakes])
        eaten += sum(1 for snake in game.living if snake.stride.food)
        snakes = [(s.head, len(s.body), s.score, s.death, s.killer) for s in game.snakes]
        lines.append(repr((snakes, game.food[-3:])))
        if game.tick == 10:
            game = game.copy()
    lines += [f"eaten {eaten}", repr(game.snakes), repr(game.food), str(game), repr(game)]
    return "\n".join(lines)
