"""Rounds, wherever they are played: what the bots do, when one ends, who won, and the tally."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from ...bots import RIVALS
from ...engine.mod import BOTS
from ...engine.mod_guard import SeatedBot
from ...engine.names import write_names
from ..lineup import BOT, EMPTY, PROGRAM, Contestant, write_lineup
from ..session import leading_score
from ..settings import read_query
from .ranking import is_field, ranking, round_winner, sides_left, winners

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ...bots.rivals import Rival
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.replay import Replay
    from ...engine.snake import Snake
    from ..settings import Settings

MOST_STEPS = 6000
MOST_BOTS_ONLY_STEPS = 2000  # careful bots could circle for ever
MOST_HARMLESS_STEPS = 600  # when a twist lets nobody die
MOST_STEPS_WITHOUT_PEOPLE = 60


class Tally:
    """Wins belong to the contestants, so they go with them when the seats change."""

    def __init__(self, lineup: list[Contestant], goal: int, fill: int = 0) -> None:
        self.lineup = lineup  # by seat
        self.goal = goal
        self.fill = fill  # in a field, bots keep it at so many snakes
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
        self.people = [seat for seat, c in enumerate(lineup) if c.is_person]
        self._pace = settings.new_pace()
        self.left: list[int] = []  # seats
        self.steps_without_people = 0
        self._last_step = _last_step(game, lineup)
        self._bot_seed = bot_seed
        self._bots = {s: _new_bot(c.driver, bot_seed ^ s) for s, c in enumerate(lineup) if c.is_bot}
        self._sittings = [(0, seat, c) for seat, c in enumerate(lineup) if not c.is_empty]
        self._moves: dict[int, Direction | None] = {}

    @property
    def interval(self) -> int:
        return self._pace.interval(leading_score(self.game))

    @property
    def is_decided(self) -> bool:
        is_late = self.steps_without_people > MOST_STEPS_WITHOUT_PEOPLE
        is_deserted = bool(self.left) and len(sides_left(self.game, self.lineup)) <= 1
        return self.game.over or is_deserted or is_late or self.game.tick >= self._last_step

    @property
    def ranking(self) -> list[int]:
        return ranking(self.game)

    def join(self, contestant: Contestant) -> int | None:
        """Seat a person in a field, on the team that they want or else the one with fewest people.
        Where bots have filled it, the last of them makes way. None if it is full of people.
        """
        lineup, ranked = self.lineup, self.ranking
        empty = [seat for seat, c in enumerate(lineup) if c.is_empty]
        bots = [seat for seat in reversed(ranked) if lineup[seat].is_bot]
        seats = bots + empty if len(ranked) >= self.tally.fill else empty + bots
        if not seats:
            return None
        teams = [lineup[seat].team for seat in self.people]
        seat = min(
            seats, key=lambda s: (lineup[s].team != contestant.team, teams.count(lineup[s].team))
        )
        self._seat(seat, contestant)
        return seat

    def leave(self, seat: int) -> None:
        """This may end the game, so ask `is_decided` before the next step."""
        if is_field(self.game):
            is_wanted = len(self.ranking) <= self.tally.fill
            heir = Contestant(seat, filler(seat) if is_wanted else EMPTY)
            self._seat(seat, heir.look_unlike(self.lineup))
        else:
            self.lineup[seat].has_left = True
            self.left.append(seat)
            self.game.leave(seat)

    def _seat(self, seat: int, contestant: Contestant) -> None:
        game = self.game
        contestant.team, contestant.has_left = self.lineup[seat].team, False
        self.lineup[seat] = contestant
        self.people = [seat for seat, c in enumerate(self.lineup) if c.is_person]
        self._bots.pop(seat, None)
        self._moves.pop(seat, None)
        game.leave(seat)
        if contestant.is_bot:
            self._bots[seat] = _new_bot(contestant.driver, self._bot_seed ^ seat)
        if not contestant.is_empty:
            game.join(seat)
            self._sittings.append((game.tick, seat, contestant))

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
        game.step(*moves)
        # People who are out do not wait for programs, any more than for the room's own bots.
        awaited = [s for s in self.people if self.lineup[s].driver != PROGRAM] or self.people
        if awaited and not any(game.seats[seat].is_in for seat in awaited):
            self.steps_without_people += 1
        return moves

    def finish(self) -> int | None:
        """Count the round, and give its winner's seat."""
        self.tally.played += 1
        for seat in winners(self.game, self.lineup):
            self.lineup[seat].wins += 1
        return round_winner(self.game, self.lineup)

    def replay(self) -> Replay:
        replay, left = self.game.replay(), ",".join([str(seat) for seat in self.left])
        replay.note = f"{self.settings.as_played()}&snakes={write_lineup(self.lineup)}"
        replay.note += f"&decided={int(self.is_decided)}" + (left and "&left=" + left)
        if is_field(self.game):
            write_names(replay, [(tick, seat, _name(c, seat)) for tick, seat, c in self._sittings])
        return replay


def filler(seat: int) -> str:
    """The strength of a bot that fills a field. Few are good, so that a person can win."""
    return "normal" if seat % 7 == 3 else "easy"


def was_decided(game: Game, lineup: list[Contestant], note: str) -> bool:
    """Whether a replay that ends in this game holds a whole round, and not one given up."""
    decided = read_query(note).get("decided")
    if game.over or decided or not (note and lineup[0].driver):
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
    if game.terms and game.terms.last_step:
        return game.terms.last_step
    if any(twist.spares_lives for twist in game.twists):
        return MOST_HARMLESS_STEPS
    return MOST_BOTS_ONLY_STEPS if all(c.is_bot for c in lineup) else MOST_STEPS


def _name(contestant: Contestant, seat: int) -> str:
    return contestant.name or (BOT + str(seat + 1) if contestant.is_bot else "")
