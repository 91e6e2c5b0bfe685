"""A mode whose games are saved as they go, and filed when they end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .mode import Mode
from .session import LOADING, WON
from .storage.records import BEST, SaveSlot

if TYPE_CHECKING:
    from ..engine.direction import Direction
    from ..engine.game import Game
    from .session import Session
    from .storage.records import Record
    from .storage.store import Item

SAVE_EVERY_MS = 5000


class RecordedMode(Mode):
    """It opens with its latest unfinished game, so leaving it loses nothing."""

    competes = True  # for a best score
    saves_as_it_goes = True  # and not only on pause, or when the tab is hidden
    fixed_contest = ""  # of a mode whose scores compete whatever the settings
    title = ""  # by which the records list its games
    best: Record | None = None  # as it is stored
    best_before: Record | None = None  # the finished session's game was measured against this
    set_best = False  # and beat it

    # What a subclass changes.

    def new_game(self) -> Game:
        raise NotImplementedError

    def session_for(self, game: Game) -> Session:
        """Raises ValueError for a saved game that is not of this mode."""
        raise NotImplementedError

    @property
    def contest(self) -> str:
        """The name under which this mode's scores compete."""
        return self.fixed_contest or self.settings.contest

    @property
    def origin(self) -> str:
        """Where a saved game belongs."""
        return f"{self.name}:{self.argument}"

    def owns(self, save: Record) -> bool:
        return save.origin == self.origin

    def on_filed(self) -> None:
        """Once for each game, when it has ended or been given up."""

    # Beginning.

    def new_session(self) -> Session:
        return self._begin(self.session_for(self.new_game()))

    def first_session(self) -> Session:
        saves = [save for save in self.navigator.records.unfinished() if self.owns(save)]
        return (self._resumed(saves[-1]) if saves else None) or self.new_session()

    def resume(self, save: Record) -> None:
        if save.name != self.slot.name or self._is_filed:
            self.session = self._resumed(save) or self.session

    def session_from(self, save: Record) -> Session:
        from .timed_playback import TimedPlayback  # only now, so that a first visit starts sooner

        playback = TimedPlayback(save.replay())
        session = self.session_for(playback.game)
        session.catch_up(playback, self.navigator.display.now)
        return session

    def _resumed(self, save: Record) -> Session | None:
        """A save that cannot be played is reported, and stays in the records."""
        try:
            return self._begin(self.session_from(save), save)
        except ValueError as error:
            self.navigator.display.refuse(error)
            return None

    def recover(self) -> None:
        if self.session.state == LOADING:
            self.session = self.new_session()
        else:
            super().recover()

    def _begin(self, session: Session, save: Record | None = None) -> Session:
        self.slot = SaveSlot(self.navigator.records, self.contest, save)
        self._is_filed = self.set_best = False
        self._unsaved_ms = 0.0
        self._read_best()
        return session

    # Playing.

    def start(self) -> None:
        if self._is_as_shown():
            super().start()

    def turn(self, direction: Direction, control: int = 0) -> None:
        if self._is_as_shown():
            super().turn(direction, control)

    def _is_as_shown(self) -> bool:
        """A key that was meant for one game does not set another off."""
        shown = self.session
        if not shown.running:
            self.refresh()
        return self.session is shown

    def refresh(self) -> None:
        self._read_best()
        if self._is_open and self.session.game.tick == self.slot.steps and self.slot.has_moved_on():
            self.session = self.first_session()

    def _read_best(self) -> None:
        self.best = self.navigator.records.read(BEST, self.contest)

    def advance(self, elapsed: float) -> None:
        session = self.session
        session.advance(elapsed)
        if session.finished:
            self.file()
        elif session.running:
            # In case the browser dies without a word; and if it can be, in a quiet frame.
            self._unsaved_ms += elapsed
            is_due = self._unsaved_ms >= SAVE_EVERY_MS * (2 if session.fraction < 0.25 else 1)
            if is_due and self.saves_as_it_goes:
                self.save()

    def pause(self) -> None:
        super().pause()
        self.save()

    def follow_settings(self) -> None:
        super().follow_settings()
        self.save()

    def reset(self) -> None:
        self.file()
        super().reset()

    # Keeping.

    def save(self) -> None:
        self._unsaved_ms = 0
        if self._is_open and self.has_begun:
            self.slot.save(self.describe(self.session, self.origin))

    def file(self) -> None:
        """The game has ended, or the player has given it up."""
        if not self._is_open:
            return
        self._is_filed = True
        if self.session.finished or self.session.snake.score > 0:
            self._read_best()
            self.best_before = self.best
            self.set_best = self.slot.finish(
                self.describe(self.session, ""), competes=self.competes
            )
            self._read_best()
        else:
            self.slot.discard()
        self.on_filed()

    @property
    def has_begun(self) -> bool:
        return self.session.game.tick > 0

    @property
    def _is_open(self) -> bool:
        return not self._is_filed and self.session.state != LOADING

    def describe(self, session: Session, origin: str) -> Item:
        snake = session.snake
        return {
            "when": self.navigator.records.time(),
            "mode": self.name,
            "title": self.title,
            "settings": session.settings.as_query(),
            "seed": str(session.game.seed),
            "score": snake.score,
            "length": len(snake.body),
            "steps": session.game.tick,
            "ending": "won" if session.state == WON else snake.death or "left",
            "replay": str(session.replay()),
            "origin": origin,
        }
