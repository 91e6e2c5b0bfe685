"""Seeded games among the rivals, written out move by move."""

from greedysnake import Game, Rules
from greedysnake.bots import RIVALS

CASES = range(24)
MOST_STEPS = 60
STRENGTHS = ("hard", "normal", "expert", "easy")


def run(case):
    width, height = ((11, 11), (18, 16), (14, 9))[case % 3]
    rules = Rules(
        width,
        height,
        wrap=case % 4 == 1,
        bite=("die", "pass", "shed")[case // 3 % 3],
        apples=(1, 30, 0, 99, 5)[case % 5],
        walls=[(width // 2, y) for y in range(3, 3 + case % 4)],
    )
    game = Game(rules, case, players=1 + case % 8)
    bots = [RIVALS[STRENGTHS[(case + snake.seat) % 4]](case + snake.seat) for snake in game.snakes]
    lines = []
    while not game.over and game.tick < MOST_STEPS:
        moves = [bots[s.seat].move(game, s) if s.alive else None for s in game.snakes]
        lines.append(repr(moves))
        game.step(*moves)
    lines.append(str(game))
    return "\n".join(lines)
