"""A player on the leaderboards. Until they join, no request holds anything of theirs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.replay import Replay
from ..storage.membership import MEMBER, SEEDS, WAITING, issued_seeds, member_name
from .board import FIRST_ISSUED_SEED, board_of

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from ..storage.store import Store
    from .board import Leaderboard

    Answer = dict[str, Any]
    Then = Callable[[Answer], object]

    class Server(Protocol):
        def ask(self, method: str, path: str, secret: str, body: Answer | None, then: Then) -> None:
            """A refusal has an `error`, which is AWAY if the server gave no answer."""

        def new_secret(self) -> str: ...
        def later(self, seconds: float, action: Callable[[], object]) -> None: ...


AWAY = "unavailable"
FEWEST_SEEDS = 32  # in hand, for games while the server is away
_RETRY_SECONDS = 15
_LONGEST_WAIT = 3600
PASSING = (AWAY, "too-many", "too-soon")  # the same result may be taken later


class BoardsClient:
    def __init__(self, store: Store, server: Server) -> None:
        self._store = store
        self._server = server
        self._is_asking = False
        self._postponed: list[str] = []  # results, and "" for everything
        self.listeners: list[Callable[[str, Answer], object]] = []  # a game's mark, and its answer

    @property
    def name(self) -> str:
        return member_name(self._store)

    @property
    def waiting(self) -> int:
        return len(self._store.names(WAITING))

    @property
    def is_held_up(self) -> bool:
        """Whether the server was away or busy a moment ago."""
        return "" in self._postponed

    def join(self, name: str, then: Then) -> None:
        """Or take another name. The secret is kept first, in case only the answer gets lost."""

        def answered(answer: Answer) -> None:
            if "name" in answer:
                self._store.write(MEMBER, "", {"secret": secret, "name": answer["name"]})
                self._postponed = []
            then(answer)

        secret = self._secret() or self._server.new_secret()
        self._store.write(MEMBER, "", {"secret": secret, "name": self.name})
        self._server.ask("PUT", "player", secret, {"name": name}, answered)

    def leave(self, then: Then) -> None:
        """The name and all its entries go."""

        def answered(answer: Answer) -> None:
            if "error" not in answer:
                for kind in (MEMBER, SEEDS, WAITING):
                    for name in self._store.names(kind):
                        self._store.remove(kind, name)
            then(answer)

        self._ask("DELETE", "player", None, answered)

    def look_at(self, board: Leaderboard, period: str, after: str, then: Then) -> None:
        self._ask("GET", f"{board.key}?period={period}&after={after}", None, then)

    def fetch_entry(self, entry: int, then: Then) -> None:
        self._server.ask("GET", f"entries/{entry}", "", None, then)

    def delete_entry(self, entry: int, then: Then) -> None:
        self._ask("DELETE", f"entries/{entry}", None, then)

    def catch_up(self) -> None:
        """Send the results that wait and fetch seeds, one request after another."""
        if self._is_asking or self.is_held_up or not self.name:
            return
        for name in self._store.names(WAITING):
            if name not in self._postponed and self._send(name):
                return
        if len(issued_seeds(self._store)) < FEWEST_SEEDS:
            self._ask_in_turn("", "seeds", None, self._keep_seeds)

    def _send(self, name: str) -> bool:
        def answered(answer: Answer) -> None:
            if answer.get("error") == "unknown":
                return  # it waits until the player has joined again
            if answer.get("error") not in PASSING:
                self._store.remove(WAITING, name)
            self._tell(name.partition("/")[2], answer)

        item = self._store.read(WAITING, name)
        board = _board_for(item["replay"]) if item else None
        if item and board:
            self._ask_in_turn(name, board.key, {"replay": item["replay"]}, answered)
        else:
            self._store.remove(WAITING, name)
        return board is not None

    def _keep_seeds(self, answer: Answer) -> None:
        if "seeds" in answer and self.name:
            seeds = issued_seeds(self._store) + answer["seeds"]
            self._store.write(SEEDS, "", {"seeds": " ".join(seeds)})
            self._tell("", answer)

    def _ask_in_turn(self, result: str, path: str, body: Answer | None, then: Then) -> None:
        def answered(answer: Answer) -> None:
            self._is_asking, error = False, answer.get("error")
            if error in PASSING or (error and not result):
                seconds = min(answer.get("seconds", _RETRY_SECONDS), _LONGEST_WAIT)
                self._postpone(result if error == "too-soon" else "", seconds)
            then(answer)
            self.catch_up()

        self._is_asking = True
        self._ask("POST", path, body, answered)

    def _postpone(self, result: str, seconds: float) -> None:
        def go_on() -> None:
            self._postponed = [other for other in self._postponed if other != result]
            self.catch_up()

        self._postponed.append(result)
        self._server.later(seconds, go_on)

    def _ask(self, method: str, path: str, body: Answer | None, then: Then) -> None:
        def answered(answer: Answer) -> None:
            name = "" if answer.get("error") == "unknown" else answer.get("name", self.name)
            # The secret stays: the server may only have been started with another database.
            if secret and secret == self._secret() and name != self.name:
                self._store.write(MEMBER, "", {"secret": secret, "name": name})
                if not name:
                    self._store.remove(SEEDS, "")
                    self._tell("", answer)
            then(answer)

        secret = self._secret() if self.name else ""
        self._server.ask(method, path, secret, body, answered)

    def _tell(self, mark: str, answer: Answer) -> None:
        for listener in self.listeners:
            listener(mark, answer)

    def _secret(self) -> str:
        member = self._store.read(MEMBER, "")
        return str(member["secret"]) if member else ""


def _board_for(text: str) -> Leaderboard | None:
    """None for a game that could never be taken, so that it stays on the device."""
    try:
        replay = Replay.parse(text)
    except ValueError:
        return None
    board = board_of(replay)
    return board if board and (board.has_one_seed or replay.seed >= FIRST_ISSUED_SEED) else None
