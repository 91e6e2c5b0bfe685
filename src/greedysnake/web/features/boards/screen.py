"""The dialog that shows one leaderboard, and chooses another."""

from typing import TYPE_CHECKING

import js

from ....engine.presets import PRESET_NAMES
from ....play.boards.board import board_named
from ....play.boards.mode import BoardsMode
from ....play.campaign.stages import STAGES
from ....play.daily.results import today
from ...dialog import Dialog
from ...dom import by_id, from_template, on_click
from ...notice import notice
from ...screen import Screen
from ...words import say
from ..campaign.picker import title_of
from .joining import JoinForm
from .reporter import reporter_of
from .server import refusal_in

if TYPE_CHECKING:
    from ....play.boards.board import Leaderboard
    from ....play.boards.client import Answer
    from ...dom import Element, Event


class BoardsScreen(Screen):
    mode: BoardsMode

    def __init__(self, mode: BoardsMode) -> None:
        super().__init__(mode)
        self._dialog = self.own(Dialog("boards", self.navigator.leave))
        reporter = reporter_of(self.navigator)
        self._member = reporter.member
        self._form = JoinForm(self.navigator.records.store, reporter, self._load)
        self._request: object = None
        self._next = ""  # where the following page begins
        self._list_games()
        by_id("board-game").addEventListener("change", self._choose_game)
        by_id("board-day").addEventListener("change", self._choose_day)
        by_id("board-pace").addEventListener("change", self._choose_pace)
        by_id("board-periods").addEventListener("click", self._choose_period)
        on_click("more-entries", lambda: self._load(self._next))
        on_click("reload-board", self._load)
        on_click("play-board", mode.play)
        self._member.listeners.append(self._hear)
        self._show(mode.board)
        self._dialog.open()

    def unmount(self) -> None:
        self._request = None
        self._member.listeners.pop()
        super().unmount()

    def _list_games(self) -> None:
        choice = by_id("board-game")
        choice.querySelector("optgroup").before(js.Option.new(say("feature-daily"), "daily"))
        presets, stages = choice.querySelectorAll("optgroup")
        presets.label, stages.label = say("solo-games"), say("feature-campaign")
        for name in PRESET_NAMES:
            presets.append(js.Option.new(say("preset-" + name), "preset:" + name))
        for stage in STAGES:
            stages.append(js.Option.new(title_of(stage), "campaign:" + stage.name))
        by_id("board-day").max = today(self.navigator.records)

    def _choose_game(self, event: Event) -> None:
        key = event.target.value
        day = ":" + today(self.navigator.records) if key == "daily" else ""
        self._show(self.mode.own_board(key + day))

    def _choose_day(self, event: Event) -> None:
        if event.target.value and event.target.checkValidity():
            self._show(board_named("daily:" + event.target.value))

    def _choose_pace(self, event: Event) -> None:
        self._show(board_named(f"{self.mode.board.game_key}:{event.target.value}"))

    def _choose_period(self, event: Event) -> None:
        if event.target.tagName == "BUTTON":
            self.mode.period = event.target.value
            self._load()

    def _show(self, board: Leaderboard) -> None:
        self.mode.show(board)
        is_daily, paces = board.kind == "daily", by_id("board-pace")
        by_id("board-game").value = "daily" if is_daily else board.game_key
        by_id("board-day").hidden, paces.hidden = not is_daily, is_daily
        if is_daily and by_id("board-day").value != board.name:
            by_id("board-day").value = board.name
        paces.replaceChildren()
        offered = board.paces + [self.mode.own_board(board.game_key).pace, board.pace]
        for pace in sorted(set(offered), key=offered.index):
            paces.append(js.Option.new(_pace_in_words(pace, board), pace))
        paces.value = board.pace
        self._load()

    def _hear(self, mark: str, _answer: Answer) -> None:
        if mark:
            self._load()

    def _load(self, after: str = "") -> None:
        def answered(answer: Answer) -> None:
            if self._request is request:  # or the player has chosen something else since
                self._take(answer, is_first=not after)

        request = self._request = object()
        for button in by_id("board-periods").children:
            button.setAttribute("aria-pressed", str(button.value == self.mode.period).lower())
        by_id("entries").setAttribute("aria-busy", "true")
        by_id("more-entries").hidden = True
        self._form.refresh()
        self._member.look_at(self.mode.board, self.mode.period, after, answered)

    def _take(self, answer: Answer, *, is_first: bool) -> None:
        if answer.get("error") == "unknown":  # the name has gone, so look as a visitor
            self._load()
            return
        self._form.refresh()
        entries, own = by_id("entries"), answer.get("own") or {}
        entries.removeAttribute("aria-busy")
        if is_first:
            entries.replaceChildren()
        for entry in answer.get("entries", ()):
            entries.append(self._row(entry, is_own=entry["id"] == own.get("id")))
        is_listed = not own or entries.querySelector("[aria-current]")
        by_id("own-entry").replaceChildren(*([] if is_listed else [self._row(own, is_own=True)]))
        self._next = answer.get("next", "")
        by_id("more-entries").hidden = not self._next
        by_id("reload-board").hidden = "error" not in answer
        by_id("board-summary").textContent = self._summary(answer)

    def _summary(self, answer: Answer) -> str:
        if "error" in answer:
            return refusal_in(answer)
        if not answer["players"]:
            return say("board-empty")
        aim = say("fewest-steps-win" if self.mode.board.counts_steps else "most-points-win")
        if answer["own"]:
            rank = answer["own"]["rank"]
            return aim + " · " + say("own-rank", rank=rank, players=answer["players"])
        return aim + " · " + say("board-players", players=answer["players"])

    def _row(self, entry: Answer, *, is_own: bool) -> Element:
        row = from_template("board-entry")
        for part in ("rank", "name", "result"):
            row.querySelector("." + part).textContent = str(entry[part])
        on_click(row.querySelector(".watch"), lambda: self._open("replay", entry["id"]))
        on_click(row.querySelector(".race"), lambda: self._open("race", entry["id"]))
        if is_own:
            row.setAttribute("aria-current", "true")
            on_click(row.querySelector(".delete"), lambda: self._offer_to_delete(entry))
        else:
            row.querySelector(".delete").remove()
        return row

    def _open(self, place: str, entry: int) -> None:
        def answered(answer: Answer) -> None:
            if "error" in answer:
                notice.tell(refusal_in(answer))
            elif self._dialog.is_open:
                self.navigator.go(place, answer["replay"])

        self._member.fetch_entry(entry, answered)

    def _offer_to_delete(self, entry: Answer) -> None:
        def answered(answer: Answer) -> None:
            if "error" in answer:
                notice.tell(refusal_in(answer))
            elif self._dialog.is_open:
                self._load()

        question = say("delete-entry", result=entry["result"])
        notice.tell(question, "delete", lambda: self._member.delete_entry(entry["id"], answered))


def _pace_in_words(pace: str, board: Leaderboard) -> str:
    parts = pace.split("-")
    details = " · ".join([parts[0] + " ms"] + [say(f"short-{part}-on") for part in parts[1:]])
    return say("pace-touch", pace=details) if pace in board.paces[1:] else details


open_mode, open_screen = BoardsMode, BoardsScreen
