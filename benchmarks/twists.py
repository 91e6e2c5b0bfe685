"""How well the bots play each twist alone on `classic`, and what it adds to a step."""

import time
from collections.abc import Iterator
from statistics import median

from greedysnake import TWISTS, Direction, Game, Rules
from greedysnake.bots import Autopilot, Easy, Hard

from .harness.figures import Row, interleaved, percentile
from .harness.rig import Rig

SEEDS = range(1_000_000, 1_000_100)  # the bots were tuned on seeds below 10,000
LEAST_POINTS = 30
FILLED = ("trail",)  # judged by the cells covered instead
MOST_SOLO_STEPS = 5000
LEAST_WON_PERCENT = 80
MOST_DUEL_STEPS = 5000
STEPS_WITHOUT_DEATH = 300  # where nothing kills, the higher score wins after so many
TIMED_GAMES = 3
ROUNDS = 5
MOST_COST = 4
PAGE_STEPS = 200
PAGE_ROUNDS = 2
FRAME_MS = 16

Played = tuple[Rules, int, list[Direction]]

_IN_THE_PAGE = """
import js
from greedysnake import Game, Rules
from greedysnake.bots import Autopilot, Hard

class Timed:
    def __init__(self, twist, bot, players):
        self.rules = Rules.preset("classic", twists=[twist])
        self.bot, self.players, self.seed, self.game = bot, players, 0, None

    def step(self):
        if self.game is None or self.game.over:
            self.seed += 1
            self.game = Game(self.rules, self.seed, players=self.players)
            self.bots = [self.bot() for _ in self.game.snakes]
        start = js.performance.now()
        moves = [bot.move(self.game, snake) for bot, snake in zip(self.bots, self.game.snakes)]
        taken = js.performance.now() - start
        self.game.step(*moves)
        return str(taken / self.players)
"""


def run(rig: Rig) -> Iterator[Row]:
    for name in TWISTS:
        yield from rows(name, SEEDS)
    yield from page_rows(rig, list(TWISTS))


def page_rows(rig: Rig, names: list[str]) -> Iterator[Row]:
    with rig.tab() as tab:
        tab.open()
        for pack in ("twists", "bots"):
            tab.python(f"import host\nresult = host.loadPack({pack!r})")
        tab.python(_IN_THE_PAGE)
        for name in names:
            slow = []
            for bot, players in (("Autopilot", 1), ("Hard", 2)):
                rounds = []
                for _ in range(PAGE_ROUNDS):
                    tab.python(f"timed = Timed({name!r}, {bot}, {players})")
                    # A call for each step, because MicroPython collects garbage only between calls.
                    steps = [tab.python("result = timed.step()") for _ in range(PAGE_STEPS)]
                    rounds.append(map(float, steps))
                # Every round plays the same moves, and a move's best time is its own.
                slow.append(percentile(map(min, *rounds), 99))
            yield Row(
                f"`{name}`: a move in the page, 99th percentile",
                f"autopilot {slow[0]:.1f} ms, hard {slow[1]:.1f} ms",
                f"under {FRAME_MS} ms",
                max(slow) < FRAME_MS,
            )


def rows(name: str, seeds: range) -> Iterator[Row]:
    rules = Rules.preset("classic", twists=[name])
    mark, unit = LEAST_POINTS, "points"
    if name in FILLED:
        mark, unit = rules.width * rules.height // 2, "cells"
    games = [_solo(rules, seed, mark, name in FILLED) for seed in seeds]
    results = [result for result, _ in games]
    yield Row(
        f"`{name}`: the autopilot's median, stopping at the mark",
        f"{median(results):g} {unit}; {sum(r >= mark for r in results)} of {len(seeds)} reach it",
        f"at least {mark}",
        median(results) >= mark,
    )
    won = sum(_hard_wins(rules, seed) for seed in seeds)
    yield Row(
        f"`{name}`: duels that `hard` wins against `easy`",
        f"{won} of {len(seeds)}",
        f"at least {LEAST_WON_PERCENT}%",
        100 * won >= LEAST_WON_PERCENT * len(seeds),
    )
    plain = [_solo(Rules.preset("classic"), seed, LEAST_POINTS)[1] for seed in seeds[:TIMED_GAMES]]
    twisted = [played for _, played in games[:TIMED_GAMES]]
    without, with_it = map(min, interleaved(_seconds_a_step, (plain, twisted), ROUNDS))
    yield Row(
        f"`{name}`: a CPython step against a plain one",
        f"{with_it / without:.1f}x",
        f"at most {MOST_COST}x",
        with_it / without <= MOST_COST,
    )


def _solo(rules: Rules, seed: int, mark: int, by_cells: bool = False) -> tuple[int, Played]:
    game, pilot, moves, result = Game(rules, seed), Autopilot(), [], 0
    snake = game.snakes[0]
    while not game.over and result < mark and game.tick < MOST_SOLO_STEPS:
        moves.append(pilot.move(game, snake))
        game.step(moves[-1])
        result = len(snake.body) if by_cells else snake.score
    return result, (rules, seed, moves)


def _hard_wins(rules: Rules, seed: int) -> bool:
    """A draw is no win, and nor is a duel that could end but does not."""
    game, seat = Game(rules, seed, players=2), seed % 2
    bots = [Hard(seed), Easy(seed + 1)][:: -1 if seat else 1]
    is_timed = any(twist.spares_lives for twist in game.twists)
    while not game.over and game.tick < (STEPS_WITHOUT_DEATH if is_timed else MOST_DUEL_STEPS):
        game.step(*[bots[snake.seat].move(game, snake) for snake in game.snakes])
    if is_timed and not game.over:
        return game.snakes[seat].score > game.snakes[1 - seat].score
    return game.winner is game.snakes[seat]


def _seconds_a_step(played: list[Played]) -> float:
    """The autopilot's games again, without its thinking."""
    games = [(Game(rules, seed), moves) for rules, seed, moves in played]
    start = time.process_time()
    for game, moves in games:
        for move in moves:
            game.step(move)
    return (time.process_time() - start) / sum(len(moves) for _, moves in games)
