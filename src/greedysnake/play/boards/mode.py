"""Looking at the leaderboards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..daily.results import today
from ..mode import DialogMode
from ..route import HOME
from ..settings import PACE_OPTIONS
from .board import PERIODS, board_named, board_of, pace_of

if TYPE_CHECKING:
    from ..navigator import Navigator
    from .board import Leaderboard


class BoardsMode(DialogMode):
    """With no argument it shows the board of the game beneath it, or else today's daily."""

    waits = True  # so that leaving an entry's replay leads back here

    def __init__(self, navigator: Navigator, argument: str) -> None:
        super().__init__(navigator, "boards")
        self.period = PERIODS[-1]
        beneath = [it for it in navigator.modes if getattr(it, "has_board", False)]
        own = board_of(beneath[-1].session.replay()) if beneath and not argument else None
        self.show(own or board_named(argument or "daily:" + today(navigator.records)))

    def show(self, board: Leaderboard) -> None:
        self.board, self.argument = board, board.key

    def own_board(self, game_key: str) -> Leaderboard:
        """A game's board at the pace at which this player would play it."""
        board, preferences = board_named(game_key), self.navigator.preferences
        if board.has_one_seed:
            settings = board.usual_settings(relaxed=preferences["relaxed"])
        else:
            settings = preferences.settings(board.name)
        return board_named(f"{game_key}:{pace_of(settings)}")

    def play(self) -> None:
        board, navigator = self.board, self.navigator
        if board.has_one_seed:
            navigator.go(board.kind, board.name)
            return
        own = board.usual_settings(relaxed=navigator.preferences["relaxed"])
        if pace_of(own) != board.pace:
            own = own.updated(board.settings.values(PACE_OPTIONS))
        navigator.go(*HOME, settings=own)
