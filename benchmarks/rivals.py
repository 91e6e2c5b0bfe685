"""Whether each rival beats the one below it, and what a hard move costs."""

import time
from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from greedysnake import Game, Rules
from greedysnake.bots import RIVALS, Hard

from .harness.figures import Row, percentile
from .harness.rig import Rig

BOARDS = ((18, 16), (11, 11), (20, 20), (40, 30))
PAIRS = (("normal", "easy"), ("hard", "normal"))
DUELS = 200
FIRST_SEED = 1_000_000  # the weights were tuned on seeds below 10,000
MOST_STEPS = 10_000
LEAST_WINS = 160

TIMED_STEPS = 1000
ROUNDS = 3
MOST_PAGE_P99_MS = 3
MOST_CPYTHON_MS = 0.2

_IN_THE_PAGE = """
import js
from greedysnake import Game, Rules
from greedysnake.bots import Hard

class Melee:
    def __init__(self, apples, twists):
        self.rules = Rules(40, 30, apples=apples, twists=twists)
        self.seed = 0
        self.game = None

    def step(self):
        if self.game is None or self.game.over:
            self.seed += 1
            self.game = Game(self.rules, self.seed, players=8)
            self.bots = [Hard(seat) for seat in range(8)]
        moves, costs, clock = [None] * 8, [], js.performance
        for snake in self.game.living:
            start = clock.now()
            moves[snake.seat] = self.bots[snake.seat].move(self.game, snake)
            costs.append(str(clock.now() - start))
        self.game.step(*moves)
        return " ".join(costs)
"""


def run(rig: Rig) -> Iterator[Row]:
    for width, height in BOARDS:
        for stronger, weaker in PAIRS:
            yield _duels(Rules.preset("classic", width=width, height=height), stronger, weaker)
    for apples, twists in ((1, []), (99, []), (1, ["dark"]), (99, ["dark"])):
        yield _cost_in_the_page(rig, apples, twists)
    yield _cost_on_cpython()


def _duels(rules: Rules, stronger: str, weaker: str) -> Row:
    outcomes: Counter[str] = Counter()
    lengths = []
    for duel in range(DUELS):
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
        f"at least {LEAST_WINS} of {DUELS} won",
        outcomes["won"] >= LEAST_WINS,
    )


def _cost_in_the_page(rig: Rig, apples: int, twists: list[str]) -> Row:
    with rig.tab() as tab:
        tab.open()
        tab.python("import host\nresult = host.loadPack('bots')")
        rounds = []
        for _ in range(ROUNDS):
            tab.python(f"{_IN_THE_PAGE}\nmelee = Melee({apples}, {twists})")
            # A call for each step, because MicroPython collects garbage only between calls.
            steps = [tab.python("result = melee.step()") for _ in range(TIMED_STEPS)]
            rounds.append([float(cost) for step in steps for cost in step.split()])
    # Every round plays the same moves, so a move's best time leaves out other processes' turns.
    moves = [min(samples) for samples in zip(*rounds, strict=True)]
    p99 = percentile(moves, 99)
    return Row(
        f"a hard move in the page: 40x30, 8 snakes, apples={apples}, twists={twists}",
        f"mean {mean(moves):.2f} ms, p99 {p99:.1f} ms",
        f"p99 under {MOST_PAGE_P99_MS} ms",
        p99 < MOST_PAGE_P99_MS,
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
