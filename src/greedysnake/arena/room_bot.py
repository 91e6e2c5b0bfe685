"""A bot's end of a room: the page's client, with a bot at the keys. It knows no socket."""

from collections.abc import Callable
from math import inf
from typing import Any

from ..engine.checks import quoted
from ..engine.direction import Direction
from ..engine.game import Game
from ..engine.opening import unpack_start
from ..engine.stamps import ModNeededError
from ..play.match.ranking import is_field, rank_of, ranking
from ..play.online.client import Client
from ..play.online.live_round import LiveRound
from .forfeits import ForfeitError, raised, traceback_of

PAUSE_MS = 10_000  # between matches that wait for no person, for the host to change the rules


class RoomBot(Client):
    def __init__(
        self, name: str, make_bot: Callable[[int], Any], tell: Callable[[str], None]
    ) -> None:
        """`make_bot` is given a seed, and `tell` each line for whoever runs the bot."""
        super().__init__(name, bot=True)
        self._make_bot, self._tell = make_bot, tell
        self._bot: Any = None
        self._bot_round = 0  # the number of the round that it was made for
        self._thought_at = -1  # a tick
        self._booked: float = 0  # the tick of the latest turn; infinite until the room has said
        self._late_turns = 0
        self._match_ended_at = -inf
        self._said_ready = False

    def act(self, now: float) -> None:
        """Call this once all that has come is received, so that a slow bot sees the latest step.

        Raises ForfeitError if the bot fails.
        """
        self._get_ready(now)
        live = self.round
        if live and live.is_steered and self._is_current and live.confirmed.tick > self._thought_at:
            self._steer(live)

    def _get_ready(self, now: float) -> None:
        if not (self.room and self.member) or self.member["ready"] or self._said_ready:
            return
        waits = any(not (it.get("bot") or it.get("watching")) for it in self.room["members"])
        if self.in_match or waits or now >= self._match_ended_at + PAUSE_MS:
            self._said_ready = True
            self.say("ready", ready=True)

    def _steer(self, live: LiveRound) -> None:
        assert live.seat is not None
        game = live.confirmed
        self._thought_at = game.tick
        view = game.view(live.seat)
        view.__class__ = Game  # which has luck of its own
        move = self._ask(live.number, view, live.seat)
        ahead = game.snakes[live.seat].direction
        # Behind a late turn, this one would be late too, and so would every one after it.
        if move in (ahead.left, ahead.right) and self._booked <= game.tick:
            self._booked = inf
            self.say("turn", round=live.number, tick=game.tick + 1, way=move.name)

    def _ask(self, number: int, view: Game, seat: int) -> Direction:
        ahead, doing = view.snakes[seat].direction, "its constructor"
        try:
            if self._bot_round != number:
                self._bot, self._bot_round = self._make_bot(number * 1000 + seat), number
            doing = "move()"
            move = self._bot.move(view, view.snakes[seat])
        except (Exception, SystemExit) as error:  # noqa: BLE001
            reason = f"the bot {raised(error, doing, None)}"
            raise ForfeitError(reason, traceback_of(error)) from None
        if not (move is None or isinstance(move, Direction)):
            raise ForfeitError(f"move() returned {quoted(move)}, not UP, DOWN, LEFT, RIGHT or None")
        return move or ahead

    def _on_welcome(self, message: dict[str, Any], now: float) -> None:
        super()._on_welcome(message, now)
        self.room = self.member = None  # until this connection has described them

    def _on_room(self, message: dict[str, Any], now: float) -> None:
        is_new, was_in_match = self.room is None, self.in_match
        super()._on_room(message, now)
        self.news.clear()
        self._said_ready = False
        if was_in_match and not self.in_match:
            self._match_ended_at = now
        if is_new and self.member:
            self._tell(f"In the room as {self.member['name']}. Ctrl-C leaves.")

    def _on_round(self, message: dict[str, Any], now: float) -> None:
        snapshot = message["snapshot"]
        # First, since this also names a mod that is missing. With another version, it would stray.
        for file in unpack_start(bytes.fromhex(snapshot["start"])).changed_mods:
            raise ModNeededError("other-mod", file)
        super()._on_round(message, now)
        self._thought_at, self._booked, self._late_turns = -1, 0, 0
        if not snapshot["tick"]:  # after a restart, a number may be used again
            self._bot_round = 0

    def _on_turned(self, message: dict[str, Any], now: float) -> None:
        super()._on_turned(message, now)
        self._booked = message["tick"] or 0
        self._late_turns += (message["early"] or 0) < 0

    def _on_end(self, message: dict[str, Any], now: float) -> None:
        super()._on_end(message, now)
        live = self.round
        # On coming back, it may hear again of a round that it has told of.
        if live and live.seat is not None and live.number == self._bot_round:
            self._bot, self._bot_round = None, 0
            self._tell(f"Round {live.number}: {self._result(live, live.seat)}.")

    def _result(self, live: LiveRound, seat: int) -> str:
        game = live.confirmed
        if live.was_stopped:
            return "stopped by the host"
        outcome = "won" if live.is_won else "drawn" if live.winner is None else "lost"
        snake = game.snakes[seat]
        facts = [outcome, f"score {snake.score}", f"{game.tick} steps"]
        if is_field(game):
            facts.insert(1, f"place {rank_of(game, seat)} of {len(ranking(game))}")
        elif snake.death:
            facts.append(f"death: {snake.death}")
        if self._late_turns:
            facts.append(f"{self._late_turns} of its turns came late")
        return ", ".join(facts)
