"""A game as its start and its turns, which is all that it takes to play it again."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from .bits import BitReader, BitWriter
from .checks import GameOverError
from .clone import clone
from .envelope import Envelope, UnreadableError
from .events import KINDS, by_tick, read_events, repeat, write_events
from .fields import read_fields, write_fields
from .opening import pack_start, unpack_start
from .placed_pieces import MISFITS
from .rule_fields import read_rule_fields, write_rule_fields
from .start import RULESET
from .tick_log import TickLog

if TYPE_CHECKING:
    from .direction import Direction
    from .game import Game
    from .start import Start

MOST_STEPS = 5_000_000
MOST_CHARACTERS = 2_000_000
LONGEST_NOTE = 4096

ENVELOPE = Envelope("snake", "replay", version=2, most_characters=MOST_CHARACTERS)
_FINGERPRINT_BITS = 32


class Replay:
    """`game.replay()` makes one, `str` writes it as a line of text, and `parse` reads that back.

    `note`, `marks` and `fields` mean nothing to the engine. The page keeps its look and pace in the
    first two, and what the game was of, such as a level, in `fields`.
    """

    def __init__(self, start: Start, turns: list[TickLog], steps: int, fingerprint: int) -> None:
        self.start = start
        self.rules = start.rules
        self.seed = start.seed
        self.turns = turns
        self.steps = steps
        self.fingerprint = fingerprint
        self.kills: list[tuple[int, int, str]] = []  # as in `game.kills`
        self.leaves: list[tuple[int, int]] = []  # tick and seat
        self.joins: list[tuple[int, int]] = []
        self.reversals: list[tuple[int, int]] = []  # where the rules let a snake turn back
        self.note = ""
        self.marks = TickLog()
        self.fields: dict[str, str] = {}

    @classmethod
    def of(cls, game: Game) -> Replay:
        replay = cls(game.start, [log.copy() for log in game.turns], game.tick, _fingerprint(game))
        replay.kills = list(game.kills)
        if game.referee:
            replay.leaves, replay.joins = list(game.referee.leaves), list(game.referee.joins)
        if RULESET in game.start.rule_fields:
            replay.reversals = list(game.twists[0].reversals)  # type: ignore[attr-defined]
        return replay

    @classmethod
    def parse(cls, text: str) -> Replay:
        """Read a replay, or a link that holds one. Raises UnreadableError, a ValueError."""
        data, version = ENVELOPE.open_with_version(text)
        bits = BitReader(data)
        try:
            steps = _within_limit(bits.number())
            start = unpack_start(bits.block())
            turns = [TickLog.read(bits, steps) for _ in start.snakes]
            replay = cls(start, turns, steps, bits.get(_FINGERPRINT_BITS))
            replay.marks = TickLog.read(bits, steps)
            replay.note = _short_enough(bits.block()).decode()
            if version > 1:
                rule_fields = read_fields(bits)
                events = [rule_fields.pop(kind, "") for kind in KINDS]
                read_rule_fields(start, rule_fields)
                read_events(replay, events)
                replay.rules = start.rules
                replay.fields = read_fields(bits)
            bits.finish()
        except ValueError as error:
            raise _refusal(error)
        replay.playback()  # an impossible start is refused here, and not when it is watched
        return replay

    def new_game(self) -> Game:
        """The game before its first step."""
        return self.start.new_game()

    def playback(self) -> Playback:
        return Playback(self)

    def run(self) -> Game:
        """The game as it stood when the replay was taken. Raises UnreadableError."""
        playback = self.playback()
        while not playback.done:
            playback.step()
        return playback.game

    def __str__(self) -> str:
        if self.marks.end > self.steps:
            raise ValueError(f"a mark at tick {self.marks.end - 1} is past the replay's last step")
        bits = BitWriter()
        bits.number(_within_limit(self.steps))
        bits.block(pack_start(self.start))
        for log in self.turns:
            log.write(bits)
        bits.put(self.fingerprint, _FINGERPRINT_BITS)
        self.marks.write(bits)
        bits.block(_short_enough(self.note.encode()))
        rule_fields = write_rule_fields(self.start)
        rule_fields.update(write_events(self))
        if not (rule_fields or self.fields):
            return ENVELOPE.seal(bits.to_bytes())  # which every greedysnake can read
        write_fields(bits, rule_fields)
        write_fields(bits, self.fields)
        return ENVELOPE.seal(bits.to_bytes(), version=2)

    __hash__ = None  # type: ignore[assignment]  # it can change, like a list

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Replay) and self._values() == other._values()

    def _values(self) -> tuple[object, ...]:
        start = self.start
        opening = (self.rules, self.seed, start.snakes, start.food, write_rule_fields(start))
        described = (self.note, self.marks, self.fields)
        return (opening, self.turns, write_events(self), self.steps, self.fingerprint, described)

    def __repr__(self) -> str:
        return f"<Replay of {self.steps} steps on {self.rules.width}x{self.rules.height}>"


class Playback:
    """A replay being played, one step at a time."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self._events = by_tick(replay)
        self._reversals: dict[int, list[int]] = {}  # the seats, by tick
        for tick, seat in replay.reversals:
            self._reversals.setdefault(tick, []).append(seat)
        # Pieces come from the replay's writer, with state that their code may not expect.
        self._faults = (ValueError,) + MISFITS if replay.start.pieces else (ValueError,)
        try:
            self.game = replay.new_game()
            self._cursors = [log.cursor() for log in replay.turns]
            self._marks = replay.marks.cursor()
        except self._faults as error:
            raise _refusal(error)
        self._finish_tick()

    @property
    def done(self) -> bool:
        return self.game.tick == self.replay.steps

    def step(self) -> None:
        game = self.game
        if self.done:
            raise GameOverError(f"the replay is over: it ended at step {game.tick}")
        moves: list[Direction | None] = []
        try:
            for snake, cursor in zip(game.snakes, self._cursors):
                side, heading = cursor.at(game.tick), snake.direction
                moves.append(None if side is None else heading.right if side else heading.left)
            for seat in self._reversals.get(game.tick, ()):
                moves[seat] = game.snakes[seat].direction.opposite
            game.step(*moves)
        except self._faults as error:
            raise _refusal(error)
        self._finish_tick()

    def copy(self) -> Playback:
        twin = clone(self)
        twin.game = self.game.copy()
        twin._cursors = [cursor.copy() for cursor in self._cursors]
        twin._marks = self._marks.copy()
        return twin

    def _finish_tick(self) -> None:
        game = self.game
        try:
            for event in self._events.get(game.tick, ()):
                repeat(game, *event)
            # Read here first, so that whoever follows the marks never meets a damaged one.
            self._marks.at(game.tick)
        except ValueError as error:
            raise _refusal(error)
        strayed = _fingerprint(game) != self.replay.fingerprint if self.done else game.over
        for file in self.replay.start.changed_mods if strayed else ():
            from .stamps import ModNeededError

            raise ModNeededError("other-mod", file)
        if strayed:
            raise ENVELOPE.refusal(
                "strayed",
                "does not end as its game did: it was edited, or the game was changed from outside",
            )


def _fingerprint(game: Game) -> int:
    """A summary of how a game stands. It differs if the game did not keep to the plain rules."""
    facts: list[object] = []
    for snake in game.snakes:
        facts.extend(snake.head)
        facts.extend((snake.direction.name, len(snake.body), snake.score, snake.death or "alive"))
    for food in game.food:
        facts.extend(food.cell)
        facts.append(food.points)
    facts += [snake.owed for snake in game.snakes if snake.owed]
    for piece in game.pieces:
        facts.extend(piece.cell)
    return crc32(" ".join([str(fact) for fact in facts]).encode()) & 0xFFFFFFFF


def _refusal(error: Exception) -> UnreadableError:
    if isinstance(error, UnreadableError):
        return error
    return ENVELOPE.refusal("altered", f"is damaged: {error}")


def _within_limit(steps: int) -> int:
    if steps > MOST_STEPS:
        raise ENVELOPE.refusal("too-big", f"has {steps:,} steps: the limit is {MOST_STEPS:,}")
    return steps


def _short_enough(note: bytes) -> bytes:
    if len(note) > LONGEST_NOTE:
        raise ENVELOPE.refusal("too-big", f"has a note of over {LONGEST_NOTE} bytes")
    return note
