"""Whether each rival beats the one below it, and what the best two take for a move."""

import time
from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from greedysnake import Game, Rules
from greedysnake.bots import RIVALS, Hard

from .harness.figures import Row, percentile
from .harness.rig import Rig

BOARDS = ((18, 16), (11, 11), (20, 20), (40, 30))
FIRST_SEED = 1_000_000  # the weights were tuned on seeds below 10,000
MOST_STEPS = 10_000

TIMED_STEPS = 1000
ROUNDS = 3
MOST_PAGE_P99_MS = {"hard": 3, "expert": 8}
MOST_CPYTHON_MS = 0.2

_IN_THE_PAGE = """
import js
from greedysnake import Game, Rules
from greedysnake.bots import RIVALS

class Melee:
    def __init__(self, strength, players, size, apples, twists):
        self.rival, self.players = RIVALS[strength], players
        self.rules = Rules(*size, apples=apples, twists=twists)
        self.seed = 0
        self.game = None

    def step(self):
        if self.game is None or self.game.over:
            self.seed += 1
            self.game = Game(self.rules, self.seed, players=self.players)
            self.bots = [self.rival(seat) for seat in range(self.players)]
        moves, costs, clock = [None] * self.players, [], js.performance
        for snake in self.game.living:
            start = clock.now()
            moves[snake.seat] = self.bots[snake.seat].move(self.game, snake)
            costs.append(str(clock.now() - start))
        self.game.step(*moves)
        return " ".join(costs)
"""


def run(rig: Rig) -> Iterator[Row]:
    for width, height in BOARDS:
        rules = Rules.preset("classic", width=width, height=height)
        yield _duels(rules, "normal", "easy", 200, 160)
        yield _duels(rules, "hard", "normal", 200, 160)
        duels = 400 if (width, height) == BOARDS[0] else 60  # its duels are long
        yield _duels(rules, "expert", "hard", duels, duels * 3 // 4)
    for apples, twists in ((1, []), (99, []), (1, ["dark"]), (99, ["dark"])):
        yield _cost_in_the_page(rig, "hard", 8, (40, 30), apples, twists)
    # It searches most in a duel, and where its foe is always near.
    for players, apples, twists in ((2, 1, []), (2, 99, []), (2, 1, ["dark"]), (4, 1, [])):
        yield _cost_in_the_page(rig, "expert", players, (18, 16), apples, twists)
    yield _cost_on_cpython()


def _duels(rules: Rules, stronger: str, weaker: str, duels: int, least_wins: int) -> Row:
    outcomes: Counter[str] = Counter()
    lengths = []
    for duel in range(duels):
        seed, seat = FIRST_SEED + duel // 2, duel % 2
        game = Game(rules, seed, players=2)
        bots = [RIVALS[weaker](seed + 1)]
        bots.insert(seat, RIVALS[stronger](seed))
        while not game.over and game.tick < MOST_STEPS:
            game.step(*[bots[snake.seat].move(game, snake) for snake in game.snakes])
        if game.winner:
            outcomes["won" if game.winner.seat == seat else "lost"] += 1
        else:
            outcomes["drawn" if game.over else "unfinished"] += 1
        lengths.append(game.tick)
    tally = ", ".join(f"{outcomes[kind]} {kind}" for kind in ("won", "lost", "drawn", "unfinished"))
    return Row(
        f"{stronger} against {weaker} on {rules.width}x{rules.height}",
        f"{tally}; median {median(lengths):,.0f} steps",
        f"at least {least_wins} of {duels} won",
        outcomes["won"] >= least_wins,
    )


def _cost_in_the_page(
    rig: Rig, strength: str, players: int, size: tuple[int, int], apples: int, twists: list[str]
) -> Row:
    melee = (strength, players, size, apples, twists)
    with rig.tab() as tab:
        tab.open()
        for pack in ("twists", "bots"):
            tab.python(f"import host\nresult = host.loadPack({pack!r})")
        rounds = []
        for _ in range(ROUNDS):
            tab.python(f"{_IN_THE_PAGE}\nmelee = Melee{melee}")
            # A call for each step, because MicroPython collects garbage only between calls.
            steps = [tab.python("result = melee.step()") for _ in range(TIMED_STEPS)]
            rounds.append([float(cost) for step in steps for cost in step.split()])
    # Every round plays the same moves, so a move's best time leaves out other processes' turns.
    moves = [min(samples) for samples in zip(*rounds, strict=True)]
    p99 = percentile(moves, 99)
    return Row(
        f"a move by {strength} in the page: {size[0]}x{size[1]}, {players} snakes, "
        f"apples={apples}, twists={twists}",
        f"mean {mean(moves):.2f} ms, p99 {p99:.1f} ms",
        f"p99 under {MOST_PAGE_P99_MS[strength]} ms",
        p99 < MOST_PAGE_P99_MS[strength],
    )


def _cost_on_cpython() -> Row:
    game = Game(Rules(200, 200, apples=99), FIRST_SEED, players=8)
    bots = [Hard(seat) for seat in range(8)]
    taken = []
    while not game.over and game.tick < TIMED_STEPS:
        moves = [None] * 8
        for snake in game.living:
            start = time.process_time()
            moves[snake.seat] = bots[snake.seat].move(game, snake)
            taken.append(1000 * (time.process_time() - start))
        game.step(*moves)
    return Row(
        "a hard move on CPython: 200x200, 8 snakes, apples=99",
        f"mean {mean(taken):.2f} ms, p99 {percentile(taken, 99):.2f} ms",
        f"mean under {MOST_CPYTHON_MS} ms",
        mean(taken) < MOST_CPYTHON_MS,
    )
