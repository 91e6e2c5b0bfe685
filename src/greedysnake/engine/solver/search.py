"""A beam search over copies of the real game, tried again wider whenever it dies out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .candidate import Candidate
from .distances import GoalDistances

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..game import Game
    from ..level import Level

SEARCHING, WON, IMPOSSIBLE, GAVE_UP = "searching", "won", "impossible", "gave-up"

# Work and memory are counted in cells: a game weighs its board, and this much more.
_GAME_CELLS, _THING_CELLS = 600, 100
MOST_WORK = 100_000_000  # under a minute in the page
MOST_MEMORY = 3_000_000
_WIDENING = 4
_LOSS = 20  # of merit, for each goal that seems out of reach
_PATIENCE = 100  # steps with no gain, beyond one for each open cell


class Solver:
    """Call `advance` until it gives False, or `run`. Then `outcome` says what is known.

    WON: `proof` is a game that has just completed the level. IMPOSSIBLE: every move was tried, and
    chance had no part. GAVE_UP: a limit was reached, which proves nothing. A wider first beam takes
    longer, and finds shorter ways.
    """

    def __init__(
        self,
        level: Level,
        seed: int = 0,
        *,
        width: int = 3,
        most_work: int = MOST_WORK,
        most_memory: int = MOST_MEMORY,
    ) -> None:
        self.level = level
        self.outcome = SEARCHING
        self.proof: Game | None = None
        self.best = 0  # the most of `level.progress` that any game has made
        self.work, self.most_work = 0, most_work
        self._start = game = level.new_game(seed)
        things = len(game.food) + len(game.pieces)
        self._weight = len(game.board.load) + _GAME_CELLS + _THING_CELLS * things
        self._widest = max(1, most_memory // (3 * self._weight))  # each game has three children
        self._distances = GoalDistances(game)
        self._is_thorough = True
        self._slices = self._widen(min(width, self._widest))

    def advance(self) -> bool:
        """Do a slice of the work, about one step of one game. Says whether there is more."""
        if self.outcome == SEARCHING:
            for work in self._slices:
                self.work += work
                break
        if self.outcome == SEARCHING and self.work >= self.most_work:
            self.outcome = GAVE_UP
        return self.outcome == SEARCHING

    def run(self) -> Game | None:
        while self.advance():
            pass
        return self.proof

    def _widen(self, width: int) -> Iterator[int]:
        while True:
            yield from self._search(width)
            if self.proof or self._is_thorough or width == self._widest:
                break
            width = min(width * _WIDENING, self._widest)
        self.outcome = WON if self.proof else IMPOSSIBLE if self._is_thorough else GAVE_UP

    def _search(self, width: int) -> Iterator[int]:
        self._is_thorough = True
        self._ticks: dict[int, int] = {}  # when each game was met, by its identity
        self._visits: dict[int, int] = {}  # by spot
        beam, best, waited = [self._start.copy()], 0, 0
        while beam and waited < _PATIENCE + self._start.board.open_cells:
            candidates = yield from self._step_all(beam)
            merit = max([best] + [candidate.merit for candidate in candidates])
            best, waited = merit, 0 if merit > best else waited + 1
            beam = yield from self._choose(candidates, width)
        self._is_thorough = self._is_thorough and not beam

    def _step_all(self, beam: list[Game]) -> Generator[int, None, list[Candidate]]:
        """Where each game's three moves lead, unless one of them completes the level."""
        candidates = []
        for parent in beam:
            ahead = parent.snakes[0].direction
            for way, game in (
                (ahead, parent.copy()),
                (ahead.left, parent.copy()),
                (ahead.right, parent),
            ):
                game.step(way)
                yield self._weight
                if self.level.is_complete(game):
                    self.proof = game
                    return []
                if game._random.state != game.seed:
                    self._is_thorough = False  # another seed might do
                if not game.over:
                    candidates.append((yield from self._judge(game)))
        return candidates

    def _judge(self, game: Game) -> Generator[int, None, Candidate]:
        done, head = self.level.progress(game)[0], game.snakes[0].head
        candidate, self.best = Candidate(game, done), max(self.best, done)
        candidate.distance = yield from self._distances.steps(head, candidate.goals)
        candidate.merit -= _LOSS * (yield from self._distances.lost(head, candidate.goals))
        return candidate

    def _choose(self, candidates: list[Candidate], width: int) -> Generator[int, None, list[Game]]:
        beam: list[Game] = []
        for candidate in self._ranked(candidates):
            visits = self._visits.get(candidate.spot, 0)
            if len(beam) == width or visits > width // 4:
                self._is_thorough = False
                continue
            game, identity = candidate.game, candidate.identity()
            if identity not in self._ticks:
                self._ticks[identity], self._visits[candidate.spot] = game.tick, visits + 1
                beam.append(game)
            elif game.twists and self._ticks[identity] != game.tick:
                self._is_thorough = False  # a twist may go by the tick
            yield 0
        return beam

    def _ranked(self, candidates: list[Candidate]) -> list[Candidate]:
        """Spots, scenes and scores each take turns, or the beam would be all one greedy idea."""
        top = max([one.merit for one in candidates] or [0])
        on_spot, in_scene, with_merit = _Turns(), _Turns(), _Turns()
        for one in candidates:
            one.cost = on_spot.take(one.spot) + self._visits.get(one.spot, 0)
        for one in _cheapest_first(candidates):
            one.cost = in_scene.take(one.scene) + 2 * one.cost
        for one in _cheapest_first(candidates):
            one.cost = with_merit.take(one.merit) * (1 + top - one.merit)
        return _cheapest_first(candidates)


class _Turns:
    def __init__(self) -> None:
        self._taken: dict[int, int] = {}

    def take(self, group: int) -> int:
        """1 for the first of a group to ask, 2 for the second, and so on."""
        self._taken[group] = self._taken.get(group, 0) + 1
        return self._taken[group]


def _cheapest_first(candidates: list[Candidate]) -> list[Candidate]:
    rows = [(one.cost, one.distance, index) for index, one in enumerate(candidates)]
    return [candidates[index] for _, _, index in sorted(rows)]
