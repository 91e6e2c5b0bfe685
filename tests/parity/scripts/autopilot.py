"""The autopilot's games, as replays, with the route that it held at the end."""

from greedysnake import Game, Rules
from greedysnake.bots import Autopilot

# Each is short, because MicroPython collects no garbage during a case.
CASES = (
    (Rules(6, 6), 1, 400),
    (Rules(7, 5, apples=3), 1, 400),
    (Rules(8, 8, wrap=True), 1, 300),
    (Rules(9, 8, apples=99), 1, 300),
    (Rules.preset("dash"), 1, 40),
    (Rules(70, 70), 1, 20),
    (Rules(9, 9, walls=[(4, 2), (4, 3), (5, 6)]), 1, 80),
    (Rules(10, 10), 2, 40),
    (Rules(12, 12, twists=["mirror", "portals"]), 1, 40),
    (Rules(24, 16, twists=["dark"]), 1, 40),
    (Rules(10, 10, twists=["statues"]), 2, 20),
)


def run(case):
    rules, players, most_steps = case
    game = Game(rules, 11, players=players)
    pilots = [Autopilot() for _ in game.snakes]
    while not game.over and game.tick < most_steps:
        game.step(*[pilot.move(game, snake) for pilot, snake in zip(pilots, game.snakes)])  # noqa: B905
    return f"{game.replay()}\n{game}\n{pilots[0].route}"
