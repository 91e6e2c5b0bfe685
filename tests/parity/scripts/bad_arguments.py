"""Mistakes, and the error that each one raises."""

from greedysnake import UP, Food, Game, Rules, Snake


def step_past_the_end():
    game = Game(Rules(), snakes=[Snake([(0, 0)], UP)])
    game.step()
    game.step()


CASES = [
    lambda: Rules(0),
    lambda: Rules(4, 201),
    lambda: Rules("9"),
    lambda: Rules(5.5),
    lambda: Rules(apples=True),
    lambda: Rules(wrap=1),
    lambda: Rules(bite=None),
    lambda: Rules(walls=5),
    lambda: Rules(walls=[3]),
    lambda: Rules(walls=[(1, 2, 3)]),
    lambda: Rules(walls=[(99, 0)]),
    lambda: Rules(twists=["jam"]),
    lambda: Rules.preset("nokia"),
    lambda: Rules.preset("neon", speed=1),
    lambda: Snake([]),
    lambda: Snake(None),
    lambda: Snake([(0, 0)], "up"),
    lambda: Food("ab"),
    lambda: Food((0, 0), colour=5),
    lambda: Game(None),
    lambda: Game(Rules(), -1),
    lambda: Game(Rules(), 1 << 64),
    lambda: Game(Rules(), players=41),
    lambda: Game(Rules(4, 4), players=40),
    lambda: Game(Rules(), terms=3),
    lambda: Game(Rules(), players=2).join(0),
    lambda: Game(Rules(), snakes=[]),
    lambda: Game(Rules(), snakes=Snake([(0, 0)])),
    lambda: Game(Rules(), snakes=[Snake([(-1, 0)])]),
    lambda: Game(Rules(), snakes=[Snake([(0, 0), (2, 2)])]),
    lambda: Game(Rules(), food=Food((0, 0))),
    lambda: Game(Rules(walls=[(0, 0)]), food=[Food((0, 0))]),
    lambda: Game(Rules()).step("up"),
    lambda: Game(Rules()).step(UP, UP),
    step_past_the_end,
]


def run(mistake):
    try:
        mistake()
    except ValueError as error:
        return "ValueError: " + str(error)
    return "accepted"
