"""A way to play or to watch, and the few controls that every device ends in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.game import Game
from .session import Session

if TYPE_CHECKING:
    from ..engine.direction import Direction
    from .navigator import Navigator
    from .settings import Settings
    from .storage.records import Record


class Mode:
    """Makes one session after another. By itself it is a still board, to go behind a dialog.

    A subclass is made with the navigator and the argument from `#NAME=ARGUMENT`, and raises
    ValueError for a bad one.
    """

    name = ""  # of its folders, and in its address
    covers = False  # it opens on top of what was there, and `leave` goes back to that
    waits = True  # it stays open while another covers it
    uses_rules = False  # those in the player's settings, and not only their look

    def __init__(self, navigator: Navigator, argument: str = "") -> None:
        self.navigator = navigator
        self.argument = argument  # the address follows it
        self.settings = self.make_settings()
        self.session = self.first_session()

    # What a subclass changes.

    def make_settings(self) -> Settings:
        """The rules, pace and look to play with, given the player's own settings."""
        return self.navigator.settings

    def new_session(self) -> Session:
        return Session(Game(self.settings.rules, self.navigator.next_seed()), self.settings)

    def first_session(self) -> Session:
        return self.new_session()

    def play_on(self) -> None:
        """The player wants what follows a finished session."""
        self.reset()
        self.session.start()

    @property
    def stars(self) -> int:
        """Those that the finished session has earned."""
        return 0

    # The controls.

    def start(self) -> None:
        if self.session.finished:
            self.play_on()
        else:
            self.session.start()

    def turn(self, direction: Direction, control: int = 0) -> None:
        self.session.turn(direction, control)

    def pause(self) -> None:
        self.session.pause()

    def pause_or_start(self) -> None:
        if self.session.running:
            self.pause()
        elif not self.session.has_just_ended:
            self.start()

    def reset(self) -> None:
        self.session = self.new_session()

    def escape(self) -> None:
        """Reset what is being played, and leave what is only being watched."""
        if self.session.players or self.session.is_live:
            self.reset()
        else:
            self.navigator.leave()

    # What the navigator says.

    def advance(self, elapsed: float) -> None:
        self.session.advance(elapsed)

    def follow_settings(self) -> None:
        """The player's settings may have changed. The game goes on, in the new look and pace."""
        self.settings = self.session.settings = self.make_settings()
        self.session.pace.step_ms = self.settings["speed"]

    def refresh(self) -> None:
        """Nothing is moving, and storage or the date may have changed."""

    def resume(self, save: Record) -> None:
        """The player has asked for one of this mode's saved games."""

    def recover(self) -> None:
        """A recording has turned out to be damaged, part of the way through."""
        self.navigator.leave()

    def close(self) -> None:
        """This mode will not be shown again."""


class DialogMode(Mode):
    """The board behind a dialog that is a screen of its own."""

    covers, waits = True, False

    def __init__(self, navigator: Navigator, name: str) -> None:
        self.name = name
        super().__init__(navigator)
