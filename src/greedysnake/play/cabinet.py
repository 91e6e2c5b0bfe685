"""What every input device talks to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clock import FrameTimer

if TYPE_CHECKING:
    from ..engine.direction import Direction
    from .modes.mode import Mode
    from .modes.solo import Solo
    from .session import Session
    from .settings import Settings

SAVE_EVERY_MS = 5000


class Cabinet:
    """Like an arcade cabinet: one game at a time, and a few controls that always work.

    Its home is solo play. Other modes are entered on top of that, and left again.
    """

    def __init__(self, home: Solo) -> None:
        self.home = home
        self.mode: Mode = home
        self.session: Session = home.new_session()
        self._beneath: list[tuple[Mode, Session]] = []
        self._timer = FrameTimer()
        self._unsaved_ms = 0.0
        self.stepped = False  # in the latest frame

    def start(self) -> None:
        if self.session.finished:
            self.session = self.mode.next_session()
        self.session.start()

    def pause(self) -> None:
        self.session.pause()
        self.mode.save()

    def pause_or_start(self) -> None:
        if self.session.running:
            self.pause()
        else:
            self.start()

    def reset(self) -> None:
        self.mode.conclude()
        self.session = self.mode.new_session()

    def turn(self, direction: Direction, control: int = 0) -> None:
        self.session.turn(direction, control)

    def enter(self, mode: Mode, session: Session | None = None) -> None:
        """Show another mode. The game beneath it waits, unless it is of the same sort."""
        session = session or mode.new_session()
        if type(mode) is type(self.mode):
            self.leave()
        self.pause()
        self._beneath.append((self.mode, self.session))
        self.mode, self.session = mode, session

    def leave(self) -> None:
        if self._beneath:
            self.mode.give_up()
            self.mode, self.session = self._beneath.pop()

    def escape(self) -> None:
        """Close what is only being watched, and reset what is being played."""
        if self.session.players or self.session.is_live or not self._beneath:
            self.reset()
        else:
            self.leave()

    def back_out(self) -> None:
        """Leave a session that cannot go on."""
        if self._beneath:
            self.leave()
        else:
            self.reset()

    def go_home(self) -> None:
        while self._beneath:
            self.mode.set_aside()
            self.mode, self.session = self._beneath.pop()

    def configure(self, settings: Settings) -> None:
        """Play solo with new settings. A change of looks alone keeps the game in progress."""
        self.go_home()
        old = self.home.settings
        keeps_game = settings.contest == old.contest and settings.rules == old.rules
        if not keeps_game:
            self.home.conclude()
        self.home.settings = self.session.settings = settings
        if not keeps_game:
            self.reset()

    def frame(self, now: float) -> None:
        elapsed = self._timer.elapsed(now)
        tick = self.session.game.tick
        self.session.advance(elapsed)
        busy, self.stepped = self.stepped, self.session.game.tick != tick
        self._unsaved_ms += elapsed
        if self.session.finished:
            self.mode.conclude()
        elif self._unsaved_ms >= SAVE_EVERY_MS * (2 if busy or self.stepped else 1):
            # In case the browser dies without a word; and if it can be, in a quiet frame.
            self._unsaved_ms = 0
            self.mode.save()
