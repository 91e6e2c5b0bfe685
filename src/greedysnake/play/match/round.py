"""Rounds, wherever they are played: what the bots do, when one ends, who won, and the tally."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from ...bots import RIVALS
from ...engine.mod import BOTS
from ...engine.mod_guard import SeatedBot
from ..lineup import write_lineup
from ..session import leading_score
from ..settings import read_query

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ...bots.rivals import Rival
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.replay import Replay
    from ...engine.snake import Snake
    from ..lineup import Contestant
    from ..settings import Settings

MOST_STEPS = 6000
MOST_BOTS_ONLY_STEPS = 2000  # careful bots could circle for ever
MOST_HARMLESS_STEPS = 600  # when a twist lets nobody die
MOST_STEPS_WITHOUT_PEOPLE = 60


class Tally:
    """Wins belong to the contestants, so they go with them when the seats change."""

    def __init__(self, lineup: list[Contestant], goal: int) -> None:
        self.lineup = lineup  # by seat
        self.goal = goal
        self.played = 0

    @property
    def wins(self) -> list[int]:
        return [contestant.wins for contestant in self.lineup]

    @property
    def champion(self) -> int | None:
        most = max(self.wins)
        return self.wins.index(most) if most >= self.goal else None

    def restore(self, wins: list[int], played: int = 0) -> None:
        self.played = played
        for contestant, count in zip(self.lineup, wins):
            contestant.wins = count


class RoundRunner:
    def __init__(self, game: Game, settings: Settings, tally: Tally, bot_seed: int) -> None:
        self.game, self.settings, self.tally = game, settings, tally
        self.lineup = lineup = tally.lineup
        self.people = [seat for seat, c in enumerate(lineup) if not c.is_bot]
        self._pace = settings.new_pace()
        self.left: list[int] = []  # seats
        self.steps_without_people = 0
        self._last_step = _last_step(game, lineup)
        self._bots = {s: _new_bot(c.driver, bot_seed ^ s) for s, c in enumerate(lineup) if c.is_bot}
        self._moves: dict[int, Direction | None] = {}

    @property
    def interval(self) -> int:
        return self._pace.interval(leading_score(self.game))

    @property
    def is_decided(self) -> bool:
        is_late = self.steps_without_people > MOST_STEPS_WITHOUT_PEOPLE
        is_deserted = bool(self.left) and len(contenders(self.game, self.lineup)) <= 1
        return self.game.over or is_deserted or is_late or self.game.tick >= self._last_step

    def leave(self, seat: int) -> None:
        self.lineup[seat].has_left = True
        self.left.append(seat)

    def undecided(self) -> list[Snake]:
        """The bots that have yet to choose their next move."""
        return [s for s in self.game.living if s.seat in self._bots and s.seat not in self._moves]

    def let_bots_think(self, share: float, most: int | None = None) -> None:
        """Have this share of the undecided choose."""
        waiting = self.undecided()
        for snake in waiting[: ceil(len(waiting) * share)][:most]:
            self._moves[snake.seat] = self._bots[snake.seat].move(self.game, snake)

    def step(self, turns: Mapping[int, Direction | None]) -> list[Direction | None]:
        """Play the people's turns, which are by seat. Gives everyone's moves."""
        game = self.game
        if self._bots:
            self.let_bots_think(1)
        self._moves.update(turns)
        moves = list(map(self._moves.get, range(len(self.lineup))))
        self._moves = {}
        for seat in self.left:
            moves[seat] = _way_out(game, game.snakes[seat]) if game.snakes[seat].alive else None
        game.step(*moves)
        if self.people and not any(game.snakes[s].alive for s in self.people if s not in self.left):
            self.steps_without_people += 1
        return moves

    def finish(self) -> int | None:
        """Count the round, and give its winner's seat."""
        winner = round_winner(self.game, self.lineup)
        self.tally.played += 1
        if winner is not None:
            self.lineup[winner].wins += 1
        return winner

    def replay(self) -> Replay:
        replay, left = self.game.replay(), ",".join([str(seat) for seat in self.left])
        replay.note = f"{self.settings.as_played()}&snakes={write_lineup(self.lineup)}"
        replay.note += f"&decided={int(self.is_decided)}" + (left and "&left=" + left)
        return replay


def contenders(game: Game, lineup: list[Contestant]) -> list[Snake]:
    return [snake for snake in game.living if not lineup[snake.seat].has_left]


def round_winner(game: Game, lineup: list[Contestant]) -> int | None:
    """The game's winner, or if it was called off, the longest contender. None is a draw."""
    winner = game.winner
    if game.over and not (winner and lineup[winner.seat].has_left):
        return winner.seat if winner else None
    snakes = contenders(game, lineup)
    longest = max([len(snake.body) for snake in snakes] + [0])
    leaders = [snake.seat for snake in snakes if len(snake.body) == longest]
    return leaders[0] if len(leaders) == 1 else None


def was_decided(game: Game, lineup: list[Contestant], note: str) -> bool:
    """Whether a replay that ends in this game holds a whole round, and not one given up."""
    decided = read_query(note).get("decided")
    if game.over or decided or not lineup[0].driver:
        return game.over or decided == "1"
    # Older notes do not say. A room, whose rounds are all whole, named no bot and gave every
    # person the same keys. One screen called a round 300 steps after its people were out.
    keys = [c.driver for c in lineup if not c.is_bot]
    is_online = len(set(keys)) < len(keys) or any(c.is_bot and not c.name for c in lineup)
    are_out = bool(keys) and all(lineup[snake.seat].is_bot for snake in game.living)
    return is_online or game.tick == _last_step(game, lineup) or (are_out and game.tick > 300)


def _new_bot(driver: str, seed: int) -> Rival | SeatedBot:
    if driver in BOTS:
        return SeatedBot(*BOTS[driver])
    return RIVALS.get(driver, RIVALS["normal"])(seed)  # a save may have taken a room's bot away


def _last_step(game: Game, lineup: list[Contestant]) -> int:
    if any(twist.spares_lives for twist in game.twists):
        return MOST_HARMLESS_STEPS
    return MOST_BOTS_ONLY_STEPS if all(c.is_bot for c in lineup) else MOST_STEPS


def _way_out(game: Game, snake: Snake) -> Direction:
    """Into the nearest wall, or with none, round on the spot. A step holds only moves."""
    ways = (snake.direction, snake.direction.right, snake.direction.left)
    cells = [snake.head] * len(ways)
    for _ in range(max(game.rules.width, game.rules.height)):
        cells = [game.board.next_cell(cell, way) for cell, way in zip(cells, ways)]
        for cell, way in zip(cells, ways):
            if game.board.is_wall(cell):
                return way
    return snake.direction.right
