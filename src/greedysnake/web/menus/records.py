"""The records: best scores, progress, recent games, and moving them between devices."""

from typing import TYPE_CHECKING

import js
import jsffi

from ...engine.envelope import UnreadableError
from ...engine.values import read_names
from ...play.daily.challenge import Challenge
from ...play.daily.dates import is_day
from ...play.daily.results import day_in
from ...play.lineup import LONGEST_NAME
from ...play.options import OptionError
from ...play.recorded_mode import RecordedMode
from ...play.session import SLICE_MS
from ...play.settings import Settings, read_query
from ...play.storage import backup
from ...play.storage.membership import member_name
from ...play.storage.records import BEST, MOST_RECENT_GAMES, UNFINISHED
from .. import packs
from ..browser import now
from ..dialog import Dialog
from ..dom import by_id, from_template, on_click, window
from ..files import on_file, read_file, save_file
from ..notice import notice
from ..words import say, words
from .calendar import Calendar
from .sharing import name_field, share_record
from .traits import traits_of

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ...play.navigator import Navigator
    from ...play.storage.records import Record
    from ...play.storage.store import Store
    from ..dom import Element

_LISTED_AT_A_TIME = 10
_PLOTTED = 100
_SIDE = 100  # of the plot's view box
_FEWEST_COLUMNS = 12
_LONGEST_TITLE = 60
# Release 0.1 stored no mode with a game, but marked its contest. The last mark counts.
_MODE_MARKS = (("level", "level"), ("daily", "daily"), ("snakes", "match"))
_DATE_STYLE = {"dateStyle": "medium", "timeStyle": "short"}


class RecordsMenu:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._records = navigator.records
        self._listed = _LISTED_AT_A_TIME
        self._dialog = Dialog("records")
        self._calendar = Calendar(self._records, self._day_row)
        name_field(self._records.store, by_id("records-name"))
        by_id("plotted-contest").addEventListener("change", lambda _event: self._plot())
        by_id("records-boards").hidden = "boards" not in packs.FEATURES
        on_click("records-boards", lambda: navigator.go("boards"))
        on_click("more-games", self._list_more)
        on_click("export", lambda: export_records(self._records.store))
        on_file("import", lambda f: read_file(f, backup.MOST_BYTES, "import-too-big", self._import))
        on_file("open-replay", lambda file: open_game_file(navigator, file))
        self._refresh()
        self._dialog.open()

    def _refresh(self) -> None:
        self._navigator.refresh()
        if not self._dialog.element.isConnected:
            return
        modes = [mode for mode in self._navigator.modes if isinstance(mode, RecordedMode)]
        open_now = [mode.slot.name for mode in modes]
        bests, choice = self._records.bests(), by_id("plotted-contest")
        dailies = [best for best in bests if is_day(day_in(best.contest))]
        self._calendar.show(dailies)
        bests = [best for best in bests if not is_day(day_in(best.contest))]
        self._list("bests", bests)
        self._list(
            "unfinished", [s for s in self._records.unfinished() if s.name not in open_now][::-1]
        )
        games = self._records.recent(self._listed + 1)[::-1]
        self._list("recent", games[: self._listed])
        by_id("more-games").hidden = len(games) <= self._listed
        by_id("no-records").hidden = bool(games) or not by_id("unfinished").hidden
        plotted = choice.value or (modes[-1].contest if modes else "")
        choice.replaceChildren()
        bests += [best for best in dailies if best.contest == plotted]
        for best in bests:
            name = " · ".join(_describe(best))
            choice.append(js.Option.new(name, best.contest, False, best.contest == plotted))
        by_id("progress").hidden = not bests
        self._plot()

    def _list_more(self) -> None:
        self._listed += _LISTED_AT_A_TIME
        self._refresh()

    def _list(self, name: str, records: list[Record]) -> None:
        by_id(name).hidden = not records
        by_id(name).querySelector("ul").replaceChildren(*[self._row(record) for record in records])

    def _row(self, record: Record, day: str = "") -> Element:
        navigator, text = self._navigator, record.item["replay"]
        actions: dict[str, Callable[[], object]] = {"delete": lambda: self._delete(record)}
        if record.kind is UNFINISHED:
            actions["resume"] = lambda: navigator.resume(record)
        else:
            actions["watch"] = lambda: navigator.go("replay", text)
        if day:
            actions["play"] = lambda: navigator.go("daily", day)
        elif record.kind is not UNFINISHED and _can_race(record):
            actions["race"] = lambda: navigator.go("race", text)
        if record.kind is BEST and _can_race(record):
            actions["share"] = lambda: share_record(navigator, record)
        name, rules = _describe(record)
        row = _new_row(name + (" ★" if record.is_won else ""), rules, actions)
        date = js.Date.new(record.when).toLocaleString(words.language, jsffi.to_js(_DATE_STYLE))
        row.querySelector("time").textContent = "" if day else date
        if _mode_of(record) != "match":  # a round is not played for points
            row.querySelector(".points").textContent = str(record.score)
        return row

    def _day_row(self, day: str, best: Record | None) -> Element:
        if best:
            return self._row(best, day)
        twists = " · ".join([say("twist-" + twist) for twist in Challenge(day).twists])
        row = _new_row(day, twists, {"play": lambda: self._navigator.go("daily", day)})
        row.querySelector(".points").textContent = "–"
        return row

    def _delete(self, record: Record) -> None:
        def undo() -> None:
            if record.kind is BEST:  # another tab may have set a better one meanwhile
                self._records.offer_best(record)
            else:
                self._records.put(record)
            self._refresh()

        self._records.remove(record)
        self._refresh()
        notice.tell(say("deleted", name=_describe(record)[0], score=record.score), "undo", undo)
        by_id("notice-action").focus()

    def _plot(self) -> None:
        """Scores from game to game, with the best so far as a staircase over them."""
        contest = by_id("plotted-contest").value
        best, games = self._records.read(BEST, contest), []
        if best:
            games = self._records.recent(MOST_RECENT_GAMES, contest)
        earlier, games = games[:-_PLOTTED], games[-_PLOTTED:]
        if best and not (games and games[0].when <= best.when):
            earlier.append(best)
        most = best.score if best else 0  # a game may claim more, if its best was deleted
        so_far = min(most, max([game.score for game in earlier] + [0]))
        top = max([game.score for game in games] + [so_far, 1])
        column, bars, stairs = _SIDE / max(len(games), _FEWEST_COLUMNS), [], []
        for index, game in enumerate(games):
            so_far, height = min(most, max(so_far, game.score)), max(1, _SIDE * game.score / top)
            bars.append(f"M{(index + 0.15) * column} {_SIDE}v{-height}h{0.7 * column}v{height}z")
            stairs.append(f"{'V' if index else 'M0 '}{_SIDE - _SIDE * so_far / top}h{column}")
        by_id("plot").querySelector(".bars").setAttribute("d", "".join(bars))
        by_id("plot").querySelector(".stairs").setAttribute("d", "".join(stairs))
        by_id("plot-caption").textContent = say("plot", count=len(games), best=so_far)

    def _import(self, text: str) -> None:
        try:
            merging = backup.Import(self._records, text)
        except UnreadableError as error:
            notice.tell(say("import-" + error.reason))
            return
        notice.tell(say("importing"))
        window.setTimeout(lambda *_lateness: self._go_on(merging, merging.steps()), 0)

    def _go_on(self, merging: backup.Import, steps: Iterator[None]) -> None:
        """A slice at a time, so that the page stays alive and garbage can be collected."""
        deadline = now() + 3 * SLICE_MS
        for _ in steps:
            if now() > deadline:
                window.setTimeout(lambda *_lateness: self._go_on(merging, steps), 0)
                return
        counts = (("disproved", merging.disproved), ("crowded-out", merging.crowded_out))
        lines = [say("imported", count=merging.added)]
        lines += [say("import-" + name, count=count) for name, count in counts if count]
        for key, name in (("member", merging.taken_name), ("other-member", merging.left_name)):
            if name:
                lines.append(say("import-" + key, name=name[:LONGEST_NAME]))
        if not self._records.store.save_the_rest():
            lines.append(say("storage-unsaved"))
        self._refresh()
        notice.clear()
        notice.tell("\n".join(lines))


open_menu = RecordsMenu


def export_records(store: Store) -> None:
    save_file("greedysnake-records", ".json", backup.export_text(store))
    if member_name(store):
        notice.tell(say("export-holds-name"))


def open_game_file(navigator: Navigator, file: Any) -> None:
    def use() -> None:
        if "replay" in packs.installed:
            from ..features.replay.opening import open_file

            open_file(navigator, file)
        else:
            notice.tell(say("pack-failed"))

    navigator.pause()
    packs.load(["replay"], use)


def _new_row(name: str, rules: str, actions: dict[str, Callable[[], object]]) -> Element:
    """It keeps the buttons that have an action."""
    row = from_template("record")
    row.querySelector("strong").textContent = name
    row.querySelector(".rules").textContent = rules
    for button in row.querySelectorAll("button"):
        action = actions.get(button.classList.item(0))
        button.hidden = action is None
        if action:
            on_click(button, action)
    return row


def _mode_of(record: Record) -> str:
    marked = [mode for mark, mode in _MODE_MARKS if mark in read_query(record.contest)]
    return str(record.item.get("mode") or "".join(marked[-1:]))


def _can_race(record: Record) -> bool:
    """The replays of release 0.1 do not know a level's goal."""
    marks = read_query(record.contest)
    return "snakes" not in marks and ("level" not in marks or "mode" in record.item)


def _describe(record: Record) -> tuple[str, str]:
    """A game's name, and the rules under which its score competes. It may hold any text at all."""
    preset = "preset-" + read_query(record.item["settings"]).get("preset", "")
    keys = [key for key in ("feature-" + _mode_of(record), preset) if words.knows(key)]
    name = say(keys[0] if keys else "preset-classic")
    try:
        texts = read_query(record.contest)
        twists = read_names(texts.pop("twists", ""))  # not all of them can be chosen in settings
        settings = Settings.from_texts(texts).changed("twists", twists)
        traits = traits_of(
            settings.changed("apples", 1) if "level=" in record.contest else settings
        )
    except OptionError:
        traits = []
    if _mode_of(record) == "match":
        name = say("match-round-won" if record.is_won else "match-round")
        snakes = read_query(record.contest).get("snakes", "")[:1]
        traits.insert(0, say("snake-count", count=snakes))
    title = str(record.item.get("title", ""))[:_LONGEST_TITLE]
    return title or name, " · ".join(
        ([name] if title and _mode_of(record) != "level" else []) + traits
    )
