"""What the parts of the page share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.checks import LONGEST_QUOTE
from ..play.cabinet import Cabinet
from ..play.modes.solo import Solo
from ..play.options import OptionError
from ..play.session import READY
from ..play.storage.archive import Archive
from ..play.storage.preferences import Preferences
from ..play.storage.records import Records
from .browser import LocalShelf, matches, new_stamp, parse_json
from .link import Link
from .panels.notice import Notice
from .words import Words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    from ..play.modes.mode import Mode
    from ..play.options import Option
    from ..play.session import Session
    from ..play.settings import Settings
    from .panels.overlay import Caption
    from .stage import SceneMaker

    Part = TypeVar("Part")

    class Display(Protocol):
        def show(self, session: Session) -> None: ...


class Page:
    def __init__(self) -> None:
        self.archive = Archive(LocalShelf(), parse_json)
        self.records = Records(self.archive, new_stamp)
        self.touch = matches("(pointer: coarse)")
        self.preferences = Preferences(self.archive, touch=self.touch)
        self.words = Words()
        self.preferences.watch(lambda: self.words.choose(self.preferences["language"]))
        self.notice = Notice(self.words, self.archive)
        self.link = Link()
        self.linked_settings = self._read_link()
        settings = self.linked_settings or self.preferences.settings()
        self.cabinet = Cabinet(Solo(settings, self.records, self.link.next_seed))
        self.displays: list[Display] = [self.notice]  # each is shown the session once a frame
        # Each may say what the overlay shows for a session. The last to speak up is believed.
        self.narrators: list[Callable[[Session], Caption | None]] = []
        self.scene_makers: dict[str, SceneMaker] = {}  # for kinds of session that need their own
        self._parts: dict[object, Any] = {}

    def configure(self, settings: Settings, changed: tuple[Option, ...] = ()) -> None:
        """Play solo with these settings, now and at the next visit."""
        self.cabinet.configure(settings)
        self.preferences.remember(settings, changed)
        self.link.write(settings)
        self.linked_settings = settings

    def suits_link(self, contest: str, seed: str) -> bool:
        """A link names a game, and that is the game that opens. Others wait in the records."""
        linked = self.linked_settings
        if linked is None:
            return True
        same_seed = self.link.seed is None or seed == str(self.link.seed)
        return same_seed and contest == linked.paced(relaxed=self.preferences["relaxed"]).contest

    def follow(self, contest: str, seed: str) -> None:
        """Another game has come on. An address that would not bring it back on a reload goes."""
        if not self.suits_link(contest, seed):
            self.link.clear()
            self.linked_settings = None

    def take_up_imported(self) -> None:
        """Use settings and records that have just arrived, unless a game is under way."""
        self.preferences.load()
        if self.cabinet.session.state == READY and self.cabinet.mode is self.cabinet.home:
            settings = self.linked_settings or self.preferences.settings()
            self.cabinet.configure(settings.paced(relaxed=self.preferences["relaxed"]))
            self.cabinet.reset()

    def switch_to(self, mode: Mode, session: Session | None = None) -> None:
        """Play something other than the usual solo game, which waits beneath."""
        self.cabinet.go_home()
        self.cabinet.enter(mode, session)

    def part(self, kind: Callable[[Page], Part]) -> Part:
        """The page's one object of some class, made when it is first asked for."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: Part = self._parts[kind]
        return part

    def add_once(self, kind: Callable[[Page], Display]) -> None:
        """Add a display that only some sessions need."""
        if kind not in self._parts:
            self.displays.append(self.part(kind))

    def _read_link(self) -> Settings | None:
        try:
            settings = self.link.read()
        except OptionError as error:
            text = error.text[:LONGEST_QUOTE]
            self.notice.tell("bad-link", name=error.name, text=text, allowed=error.allowed)
            return None
        return settings and settings.paced(relaxed=self.preferences["relaxed"])
