"""Plays a handed-in game again. It needs no database, so it can run in a process of its own."""

import hashlib
import time
from dataclasses import dataclass

from ...engine.envelope import UnreadableError
from ...engine.replay import Replay
from ...engine.replay_check import faults_in
from ...play.boards.board import MOST_CHARACTERS, MOST_STEPS, Leaderboard, board_named, pace_of
from ...play.timed_playback import TimedPlayback, settings_of
from .refusal import RejectedError
from .route import GameRoute

MOST_SECONDS = 15  # of processor time
_REASONS = {"needs-mod": "mod", "other-mod": "mod", "newer": "version", "too-big": "too-big"}


@dataclass(frozen=True)
class CheckedGame:
    replay: str  # as others will get it
    seed: int
    result: int
    seconds: float  # the least in which it can be played
    route: str
    has_own_route: bool  # one that nobody else would find by chance
    mark: str  # tells this game from every other
    is_marked: bool  # by the page that played it


def check(board_key: str, text: str) -> CheckedGame:
    """Raises RejectedError."""
    if len(text) > MOST_CHARACTERS:
        raise RejectedError("too-big")
    board = board_named(board_key)
    try:
        replay = Replay.parse(text)
        _require_fair(replay, board)
        return _play(replay, board)
    except UnreadableError as error:
        raise RejectedError(_REASONS.get(error.reason, "damaged")) from None


def _require_fair(replay: Replay, board: Leaderboard) -> None:
    if replay.steps > MOST_STEPS:
        raise RejectedError("too-big")
    if faults := faults_in(replay, board.new_game(replay.seed)):
        raise RejectedError(faults[0])
    is_other_pace = replay.note and pace_of(settings_of(replay)) != board.pace
    if is_other_pace or (replay.marks.end and not board.settings["boost"]):
        raise RejectedError("pace")


def _play(replay: Replay, board: Leaderboard) -> CheckedGame:
    mark = replay.fields.get("game", "")
    # Only the look is the player's own, so that an entry can carry no text.
    look = settings_of(replay) if replay.note else board.settings
    replay.note, replay.fields = board.settings.styled_as(look).as_played(), board.fields
    playback, route = TimedPlayback(replay), GameRoute()
    game, deadline = playback.game, time.process_time() + MOST_SECONDS
    milliseconds = interval = 0
    while not playback.done:
        # The first step waits for nothing, and a slow one gains from the quick one before it.
        before, interval = interval, playback.pace.interval(game.snakes[0].score)
        milliseconds += min(before, interval)
        route.follow(game, playback.step)
        if game.tick % 64 == 0 and time.process_time() > deadline:
            raise RejectedError("too-big")
    if not (result := board.result_of(game)):
        raise RejectedError("no-result")
    which_game = f"{board.game_key} {replay.seed}"
    return CheckedGame(
        replay=str(replay),
        seed=replay.seed,
        result=result,
        seconds=milliseconds / 1000,
        route=_digest(f"{which_game} {route.turns}"),
        has_own_route=route.is_telling,
        mark=_digest(f"{which_game} {(mark or route.turns) if board.has_one_seed else ''}"),
        is_marked=bool(mark),
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
