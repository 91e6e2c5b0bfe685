"""Rivals' games with some pairs of twists and with larger sets, each played again as a replay."""

from greedysnake import DIRECTIONS, TWISTS, Game, Replay, Rules
from greedysnake.bots import RIVALS
from greedysnake.engine.plain import PlainWriter
from greedysnake.engine.random import Random

NAMES = sorted(TWISTS)
PAIRS = [(one, other) for one in NAMES for other in NAMES if one < other][::4][:66]
CASES = range(len(PAIRS) + 14)
MOST_STEPS = 100  # past the first ring of closing walls


def new_game(case):
    random = Random(case)
    twists = PAIRS[case] if case < len(PAIRS) else [name for name in NAMES if random.below(2)]
    width, height = 9 + random.below(4), 9 + random.below(3)
    rules = Rules(
        width,
        height,
        wrap=random.below(2) == 1,
        bite=("die", "pass", "shed")[random.below(3)],
        apples=1 + random.below(4),
        walls=[(width // 2, y) for y in range(2, 2 + random.below(3))],
        twists=twists,
    )
    return Game(rules, case, players=(1, 1, 2, 3)[random.below(4)])


def steps(game):
    """Rivals play, with a wild move now and then. Yields after each step."""
    random = Random(game.seed)
    bots = [RIVALS[("normal", "easy")[snake.seat % 2]](snake.seat) for snake in game.snakes]
    while not game.over and game.tick < MOST_STEPS:
        moves = [bots[s.seat].move(game, s) if s.alive else None for s in game.snakes]
        if not random.below(25):
            moves[0] = DIRECTIONS[random.below(4)]
        game.step(*moves)
        yield


def describe(game):
    snakes = [(list(s.body), s.direction, s.score, s.death) for s in game.snakes]
    food = [
        (f.cell, f.kind, f.points, getattr(f, "pair", 0), getattr(f, "velocity", (0, 0)))
        for f in game.food
    ]
    twists = [sorted(PlainWriter().attributes(twist).items()) for twist in game.twists]
    return "\n".join([str(game), repr(game), repr(snakes), repr(food), repr(twists)])


def run(case):
    game = new_game(case)
    for _ in steps(game):
        pass
    text = str(game.replay())
    return text + "\n" + describe(Replay.parse(text).run())
