"""The one owner of the route, the history and the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clock import FrameTimer
from .options import OptionError
from .route import HOME, Route, read_places
from .settings import LOOK_OPTIONS, OPTIONS, PRESET, Settings

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from .mode import Mode
    from .options import Option
    from .route import Place
    from .storage.preferences import Preferences
    from .storage.records import Record, Records

    class Display(Protocol):
        """The page, or in tests something much smaller."""

        def load(self, names: list[str], then: Callable[[], None]) -> None:
            """Fetch the code of some modes, or of the twists."""

        def open_mode(self, navigator: Navigator, place: Place) -> Mode:
            """Raises ValueError."""

        def mount(self, mode: Mode) -> None: ...
        def refuse(self, error: ValueError) -> None: ...
        def now(self) -> float: ...
        def random_seed(self) -> int: ...

    class History(Protocol):
        def read(self) -> tuple[dict[str, str], str, str]:
            """The address's query and its fragment, and what was kept beside it."""

        def write(self, address: str, beside: str, *, push: bool) -> None: ...


_REFRESH_EVERY_MS = 1000


class Navigator:
    """Everything else asks it to `go`, `leave` or `configure`. None of these ends a game."""

    def __init__(
        self, display: Display, history: History, records: Records, preferences: Preferences
    ) -> None:
        self.display = display
        self.records = records
        self.preferences = preferences
        self.settings: Settings  # of solo play. Other modes take their look from it.
        self.modes: list[Mode] = []  # the last is on screen, and the others wait beneath it
        self._history = history
        self._argument = ""  # as the address has it
        self._written: object = None
        self._request: object = None
        self._timer = FrameTimer()
        self._idle_ms = 0.0

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def route(self) -> Route:
        return Route(self.settings, [(mode.name, mode.argument) for mode in self.modes])

    def next_seed(self) -> int:
        seed: int | None = self.settings["seed"]
        return self.display.random_seed() if seed is None else seed

    def follow_address(self) -> None:
        """Show what the address says: on arrival, and after Back, Forward or a typed link."""
        texts, fragment, beneath = self._history.read()
        route, refusal = self._where_left_off(), None
        try:
            if any(option.name in texts for option in OPTIONS + (PRESET,)):
                route = Route(Settings.from_texts(texts), [HOME])
        except OptionError as error:
            refusal = error
        if fragment or beneath:
            route = Route(route.settings, read_places(fragment, beneath))
        self._request_route(route, push=False)
        if refusal:
            self.display.refuse(refusal)

    def go(self, name: str, argument: str = "", settings: Settings | None = None) -> None:
        route = Route(settings or self.settings, self.route.places + [(name, argument)])
        self._request_route(route, push=True)

    def leave(self) -> None:
        """Back to what waits beneath, or else to solo play."""
        self._request_route(Route(self.settings, self.route.places[:-1] or [HOME]), push=True)

    def resume(self, save: Record) -> None:
        route = self._route_of(save)
        self._request_route(route, push=True, then=lambda mode: mode.resume(save))

    def configure(self, settings: Settings, changed: tuple[Option, ...] = ()) -> None:
        """Take other settings without leaving the screen, and keep the changed ones."""
        self.preferences.remember(settings, changed)
        self._take(settings, self.modes)
        self._write(push=False)

    def pause(self) -> None:
        if self.modes:
            self.mode.pause()

    def refresh(self) -> None:
        """Catch up with other tabs, and with the calendar."""
        self._idle_ms = 0
        if self.modes and not self.mode.session.running:
            self.mode.refresh()

    def frame(self, now: float) -> None:
        elapsed = self._timer.elapsed(now)
        try:
            self.mode.advance(elapsed)
        except ValueError as error:
            from ..engine.envelope import UnreadableError  # so that a first visit starts sooner

            if not isinstance(error, UnreadableError):
                raise
            self.mode.recover()
            self.display.refuse(error)
        self._idle_ms += elapsed
        if self._idle_ms >= _REFRESH_EVERY_MS:
            self.refresh()
        if self.mode.argument != self._argument:
            self._write(push=False)

    def _request_route(
        self, route: Route, *, push: bool, then: Callable[[Mode], None] | None = None
    ) -> None:
        self._request = route

        def arrive() -> None:
            if self._request is route:  # or the player has gone on while its code was fetched
                is_open = self._open(route)
                if then and is_open:
                    then(self.mode)
                self._write(push=push)

        self.pause()
        twists = ["twists"] if route.settings["twists"] else []
        self.display.load([name for name, _ in route.places] + twists, arrive)

    def _open(self, route: Route) -> bool:
        """Says whether its last place could be opened. If not, what is on screen stays."""
        self.pause()
        before = self.modes
        self._take(route.settings, [])
        opened, is_open = [], True
        modes: list[Mode] = []
        for place in route.places:
            try:
                opened.append(self._mode_at(place))
            except ValueError as error:
                self.display.refuse(error)
                is_open = False
            else:
                modes, is_open = _stacked(modes, opened[-1]), True
        self.modes = modes if is_open else before or [self._mode_at(HOME)]
        for mode in set(before + opened) - set(self.modes):
            mode.close()
        self._take(self.settings, [mode for mode in self.modes if mode in before])
        if self.modes[-1:] != before[-1:]:
            self.mode.refresh()
            self.display.mount(self.mode)
        return is_open

    def _mode_at(self, place: Place) -> Mode:
        waiting = [mode for mode in self.modes if (mode.name, mode.argument) == place]
        return waiting[0] if waiting else self.display.open_mode(self, place)

    def _take(self, settings: Settings, modes: list[Mode]) -> None:
        self.settings = settings.paced(relaxed=self.preferences["relaxed"])
        for mode in modes:
            mode.follow_settings()

    def _write(self, *, push: bool) -> None:
        route, self._argument = self.route, self.mode.argument
        if (route.address, route.beneath) != self._written or not push:
            self._written = (route.address, route.beneath)
            self._history.write(route.address, route.beneath, push=push)

    def _where_left_off(self) -> Route:
        """The game that was saved last, unless another has been finished since."""
        saves = self.records.unfinished()[-1:]
        if saves and all(game.when < saves[0].when for game in self.records.recent(1)):
            return self._route_of(saves[0])
        return Route(self.preferences.settings(), [HOME])

    def _route_of(self, save: Record) -> Route:
        settings = self.settings if self.modes else self.preferences.settings()
        name, _, argument = save.origin.partition(":")
        if name:
            return Route(settings, [(name, argument)])
        try:
            played = Settings.from_query(save.item["settings"])
            own = self.preferences.settings(played.preset)
            settings = played.updated(own.chosen(LOOK_OPTIONS)).paced(relaxed=own.relaxed)
            if settings.contest != save.contest:  # it was played at the other pace
                settings = settings.changed("speed", Settings.from_query(save.contest)["speed"])
        except OptionError:
            pass  # resuming it says what is wrong
        return Route(settings, [HOME])


def _stacked(modes: list[Mode], mode: Mode) -> list[Mode]:
    """The modes, once another has come on top."""
    if mode in modes:
        return modes[: modes.index(mode) + 1]
    if not mode.covers:
        return [mode]
    return [other for other in modes if other.waits and type(other) is not type(mode)] + [mode]
