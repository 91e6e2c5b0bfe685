"""Sends results between games, and says on the end card what became of them."""

from typing import TYPE_CHECKING

from ....play.boards.board import FIRST_ISSUED_SEED
from ....play.boards.client import PASSING, BoardsClient
from ....play.session import READY
from ....play.solo.mode import SoloMode
from ....play.solo.ranked_mode import RankedMode
from ...notice import notice
from ...words import say
from .server import BrowserServer, refusal_in

if TYPE_CHECKING:
    from typing import Any

    from ....play.boards.client import Answer
    from ....play.navigator import Navigator
    from ....play.session import Session
    from ...screen import Screen


class Reporter:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._store = navigator.records.store
        self._writes = -1
        self._ended: Session | None = None
        self._mark = ""  # of that session's game
        self._answer: Answer = {}
        self.member = BoardsClient(self._store, BrowserServer())
        self.member.listeners.append(self._hear)

    def show(self, screen: Screen) -> None:
        """In every frame."""
        session = screen.mode.session
        if session.running:
            return
        if session.finished and isinstance(screen.mode, RankedMode):
            self._follow(screen.mode)
        if self._writes != self._store.writes:
            self._writes = self._store.writes
            self.member.catch_up()

    def enter_last_game(self) -> None:
        """The player has just joined, most likely from its end card."""
        for mode in self._navigator.modes:
            if mode.session.finished and isinstance(mode, RankedMode) and not mode.mark:
                mode.hand_in()
                self._ended = None
                self._follow(mode)
        self.member.catch_up()

    def _follow(self, mode: RankedMode) -> None:
        if mode.session is not self._ended:
            self._ended, self._mark, self._answer = mode.session, mode.mark, {}
            if self._mark and _lacks_a_seed(mode):
                self._answer = {"error": "not-issued"}

    def standing(self) -> str:
        """Of the game that has just ended."""
        answer = self._answer
        if "ranks" in answer:
            rank, players = answer["ranks"]["today"]
            return say("rank-today", rank=rank, players=players)
        if "error" in answer:
            return say("result-waits" if answer["error"] in PASSING else "result-not-ranked")
        return say("result-waits" if self._mark and self.member.is_held_up else "leaderboard")

    def _hear(self, mark: str, answer: Answer) -> None:
        if mark and mark == self._mark:
            self._answer = answer
        if "seeds" in answer:
            self._use_an_issued_seed()
        elif "error" in answer and answer["error"] not in PASSING:
            notice.tell(refusal_in(answer))

    def _use_an_issued_seed(self) -> None:
        """So that the very next game counts."""
        for mode in self._navigator.modes:
            if isinstance(mode, SoloMode) and mode.session.state == READY and _lacks_a_seed(mode):
                mode.reset()


def _lacks_a_seed(mode: RankedMode) -> bool:
    is_free = isinstance(mode, SoloMode) and mode.has_board
    return is_free and mode.session.game.seed < FIRST_ISSUED_SEED


_reporters: list[Reporter] = []


def reporter_of(navigator: Navigator) -> Reporter:
    if not _reporters:
        _reporters.append(Reporter(navigator))
        page: Any = navigator.display
        page.each_frame.append(_reporters[0].show)
    return _reporters[0]
