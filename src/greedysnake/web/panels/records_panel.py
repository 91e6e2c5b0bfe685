"""The records screen: best scores, progress, recent games, and moving them between devices."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
import jsffi

from ...engine.envelope import UnreadableError
from ...engine.replay import MOST_CHARACTERS, Replay
from ...play.settings import read_query
from ...play.storage import backup
from .. import replays
from ..dom import by_id, from_template, on_click
from ..features import with_feature
from ..sharing import on_file, save_file
from .progress_plot import plot

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.storage.records import Entry
    from ..dom import Element, Event
    from ..page import Page

_LISTED_AT_A_TIME = 10
_PLOTTED = 100
_LONGEST_VALUE = 12
_LONGEST_TITLE = 60
# A name in a contest, and the feature that it shows the game to be of. The last one counts.
_FEATURE_MARKS = (
    ("level", "level"),
    ("daily", "daily"),
    ("snakes", "match"),
)
_DATE_STYLE = {"dateStyle": "medium", "timeStyle": "short"}


class RecordsPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._say = page.words.say
        self._contest = by_id("plotted-contest")
        self._contest.addEventListener("change", lambda _event: self._plot())
        on_click(by_id("more-games"), lambda: self._list_recent(self._listed + _LISTED_AT_A_TIME))
        on_click(by_id("export"), self._export)
        on_file("import", backup.MOST_BYTES, self._import, self._refuse_import)
        by_id("open-replay-file").addEventListener("change", self._note_file)
        on_file("open-replay", 2 * MOST_CHARACTERS, self._open, self._refuse_replay)

    def refresh(self) -> None:
        records, session = self._page.records, self._page.cabinet.session
        bests = records.bests()
        self._list("bests", bests)
        playing_now = (str(session.game.seed), session.game.tick)
        unfinished = records.unfinished()
        others = [e for e in unfinished if (e.item["seed"], e.item["steps"]) != playing_now]
        self._list("unfinished", others[::-1])
        self._list_recent(_LISTED_AT_A_TIME)
        self._contest.replaceChildren()
        for entry in bests:
            is_current = entry.contest == self._page.cabinet.home.contest
            name = " · ".join(self._describe(entry))
            self._contest.append(js.Option.new(name, entry.contest, False, is_current))
        by_id("progress").hidden = not bests
        self._plot()
        by_id("records-status").textContent = ""

    def _list_recent(self, count: int) -> None:
        self._listed = count
        games = self._page.records.recent(count + 1)[::-1]
        self._list("recent", games[:count])
        by_id("more-games").hidden = len(games) <= count
        by_id("no-records").hidden = bool(games)

    def _list(self, name: str, entries: list[Entry]) -> None:
        section = by_id(name)
        section.hidden = not entries
        rows = section.querySelector("ul")
        rows.replaceChildren()
        for entry in entries:
            rows.append(self._row(entry, unfinished=name == "unfinished"))

    def _row(self, entry: Entry, *, unfinished: bool) -> Element:
        row = from_template("record")
        self._page.words.fill(row)
        name, rules = self._describe(entry)
        when = js.Date.new(entry.when)
        date = when.toLocaleString(self._page.words.language, jsffi.to_js(_DATE_STYLE))
        row.querySelector(".points").textContent = str(entry.score)
        row.querySelector("strong").textContent = name + (" ★" if entry.ending == "won" else "")
        row.querySelector(".rules").textContent = rules
        row.querySelector("time").textContent = date
        text = entry.item["replay"]
        actions = {
            "watch": lambda: self._leave_to(text, replays.watch),
            "race": lambda: self._leave_to(text, replays.race),
            "resume": lambda: self._resume(entry),
        }
        has_ghost = "&snakes=" not in entry.contest and "&level=" not in entry.contest
        for action, act in actions.items():
            button = row.querySelector("." + action)
            cannot_race = action == "race" and not has_ghost
            button.hidden = cannot_race or unfinished != (action == "resume")
            on_click(button, act)
        return row

    def _describe(self, entry: Entry) -> tuple[str, str]:
        """A game's name, and the rules under which its score competes."""
        words, rules = self._page.words, _short_values(entry.contest)
        preset = "preset-" + _short_values(entry.item["settings"]).get("preset", "")
        parts = [f"{rules.get('width')}×{rules.get('height')}", f"{rules.get('speed')} ms"]
        for mark, feature in _FEATURE_MARKS:
            if mark in rules:
                preset = "feature-" + feature
        if rules.get("apples") != "1" and "level" not in rules:
            parts.append(self._say("short-apples", count=rules.get("apples")))
        for name in ("wrap", "bite", "ramp", "boost"):
            key = f"short-{name}-{rules.get(name)}"
            if words.knows(key):
                parts.append(self._say(key))
        twists = read_query(entry.contest).get("twists", "").split(",")
        parts += [self._say("twist-" + name) for name in twists if words.knows("twist-" + name)]
        name = self._say(preset if words.knows(preset) else "preset-classic")
        title = str(entry.item.get("title", ""))[:_LONGEST_TITLE]
        if title and preset != "feature-level":
            parts.insert(0, name)
        return title or name, " · ".join(parts)

    def _plot(self) -> None:
        scores = [entry.score for entry in self._page.records.recent(_PLOTTED, self._contest.value)]
        summary = self._say("plot", count=len(scores), best=max(scores + [0]))
        plot(by_id("plot"), scores, summary)

    def _leave_to(self, text: str, action: Callable[[Page, Replay], None]) -> None:
        by_id("records").close()
        replays.with_text(self._page, text, action)

    def _resume(self, entry: Entry) -> None:
        by_id("records").close()
        replays.resume(self._page, entry)

    def _open(self, text: str) -> None:
        """A file with no replay in it may hold a level, which is read afresh from its bytes."""
        page, file = self._page, self._file
        try:
            Replay.parse(text)
        except UnreadableError as error:
            if error.reason == "missing":
                with_feature(page, "level", lambda feature: feature.open_file(page, file))
                return
        self._leave_to(text, replays.watch)

    def _note_file(self, event: Event) -> None:
        self._file = event.target.files.item(0)

    def _export(self) -> None:
        save_file("greedysnake-records.json", backup.export_text(self._page.archive))

    def _import(self, text: str) -> None:
        try:
            news, stored = backup.import_text(self._page.archive, text)
        except UnreadableError as error:
            self._refuse_import(error.reason)
            return
        self._page.take_up_imported()
        self.refresh()
        self._report("imported" if stored else "storage-unsaved", count=news)

    def _refuse_import(self, reason: str) -> None:
        self._report("import-" + reason)

    def _refuse_replay(self, reason: str) -> None:
        self._report("replay-" + reason)

    def _report(self, key: str, **values: object) -> None:
        status = by_id("records-status")
        status.textContent = self._say(key, **values)
        status.scrollIntoView(False)


def _short_values(query: str) -> dict[str, str]:
    """An imported record may hold any text at all."""
    return {name: text[:_LONGEST_VALUE] for name, text in read_query(query).items()}
