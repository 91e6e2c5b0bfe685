"""The Lab's screen, which makes its parts and introduces them."""

from typing import TYPE_CHECKING

import jsffi

from ....play.lab.lessons.course import number_in
from ....play.lab.messages import LIMITS
from ....play.lab.mode import LabMode
from ....play.session import COUNTDOWN, READY
from ...dom import Slot, by_id, focus_board, from_template, on_click, top_dialog, window
from ...panels.overlay import Caption, death_line
from ...screen import Screen
from ...words import say, words
from .code_editor import CodeEditor
from .drafts_bar import DraftsBar
from .lesson_panel import LessonInvitation, LessonPanel
from .output import LabOutput
from .players import PlayerMenus, player_name
from .sandbox import Sandbox
from .scene import LabScene, MarkSheet
from .table import TablePanel

if TYPE_CHECKING:
    from collections.abc import Callable

    from ....play.lab.messages import Message
    from ....play.settings import Settings
    from ...dom import Event


class LabScreen(Screen):
    """One sandbox plays the game on the board. `sandbox` is for tables and lessons' checks."""

    mode: LabMode
    shows_whole_board = True

    def __init__(self, mode: LabMode) -> None:
        super().__init__(mode)
        self.listeners: list[Callable[[Message], object]] = []  # to the messages of `sandbox`
        for name in ("lab-desk", "lab-console"):
            part = self.own(from_template(name + "-part"))
            by_id("page").append(part)
            part.addEventListener("keydown", self._on_key)
            for event in ("keydown", "pointerdown"):  # typing and scrolling never steer
                part.addEventListener(event, lambda event: event.stopPropagation())
        self.mount("lab-steps-part")
        self.sandbox = self.own(Sandbox(self._on_job_message))
        self._games = self.own(Sandbox(self._on_game_message))
        self._games.open()
        mode.connect(self._send_to_game)
        self._output, self._table, self._sheet = LabOutput(), TablePanel(), MarkSheet()
        self.players = PlayerMenus(self._on_other_players)
        self._wants_the_keys = False
        self._position: object = None
        self._tick = Slot(by_id("lab-tick"))
        self.editor = self.own(CodeEditor(by_id("lab-code"), self._on_change, self.run))
        self.drafts = DraftsBar(self)
        self._lessons = (LessonPanel if number_in(mode.argument) else LessonInvitation)(self)
        self._connect()

    def _connect(self) -> None:
        mode, slider, speed = self.mode, by_id("lab-seek"), by_id("lab-speed")
        on_click("lab-run", self.run)
        on_click("lab-games", self._run_table)
        on_click("lab-stop", self._stop_table)
        on_click("lab-worst", lambda: mode.run(self._table.worst_game))
        on_click("lab-back", lambda: mode.session.seek(mode.session.game.tick - 1))
        on_click("lab-on", lambda: mode.session.seek(mode.session.game.tick + 1))
        slider.addEventListener("input", lambda _event: mode.session.seek(int(slider.value)))
        speed.addEventListener("change", lambda _event: mode.set_speed(float(speed.value)))
        by_id("lab-code").addEventListener("focusin", self._on_editing)
        self.listen(window, "keydown", self._on_key)

    def say(self, text: str) -> None:
        self._output.note(text)

    def run(self) -> None:
        self._stop_table()
        self._table.hide()
        self.mode.run(self._request())
        by_id("stage").scrollIntoView(jsffi.to_js({"block": "nearest"}))  # on a phone

    def send_job(self, request: Message) -> None:
        """About the code in the editor. `listeners` hear the answers."""
        self._stop_table()
        self._table.hide()
        self.mode.clear()
        self._output.clear()
        self.editor.clear_error()
        self.sandbox.send(dict(self._request(), **request))

    # What the page shows.

    def update(self) -> None:
        session = self.mode.session
        self._output.show(session)
        position = (session.first, max(0, session.last), session.game.tick)
        if position != self._position:
            slider, self._position = by_id("lab-seek"), position
            slider.min, slider.max, slider.value = position
            self._tick.show(session.game.tick)

    def moment(self) -> object:
        return self.mode.session.last >= 0, words.language

    def refresh(self) -> None:
        session = self.mode.session
        for contestant, name in zip(session.lineup, session.names):
            contestant.name = player_name(name)
        by_id("lab-steps").toggleAttribute("data-idle", self.mode.request is None)
        by_id("lab-steps").toggleAttribute("data-steered", bool(session.players))
        for control in by_id("lab-steps").querySelectorAll("button, input"):
            control.disabled = session.last < 0
        self._table.show()
        self._lessons.show()

    def scene(self, look: Settings) -> LabScene:
        return LabScene(self.mode.session, look, self._sheet)

    def caption(self) -> Caption:
        """Nothing covers a paused board, since that is when people study it."""
        session = self.mode.session
        if session.state == COUNTDOWN:
            return Caption(str(session.count))
        if session.has_failed:
            return Caption("", [say("lab-failed")])
        if session.finished:
            return self.ending()
        if self.mode.request is None:
            return Caption("", [say("lab-idle")])
        if session.state == READY and session.players:
            lines = [" — ".join([text for text in twist if text]) for twist in session.twists]
            return Caption("", lines + [self.prompt()])
        return Caption()

    def ending(self) -> Caption:
        session, snake = self.mode.session, self.mode.session.snake
        if session.lineup:
            name = session.winner is not None and player_name(session.names[session.winner])
            lines = [say("lab-winner", name=name) if name else say("lab-draw")]
            lines.append(" : ".join([str(it.score) for it in session.game.snakes]))
        elif snake.death:
            fate = (
                death_line(snake.death)
                if session.players
                else say("death-other", cause=snake.death)
            )
            lines = [fate, self.result()]
        else:
            lines = [say("lab-ended" if session.winner is None else "won-title"), self.result()]
        return Caption("", lines)

    # Requests, and what comes of them.

    def _request(self) -> Message:
        file = self.drafts.name + ".py"
        return {"source": self.editor.text, "file": file, "players": self.players.chosen}

    def _send_to_game(self, request: Message) -> None:
        if "source" in request:
            self._wants_the_keys = True
            self._output.clear()
            self.editor.clear_error()
        self._games.send(request)

    def _run_table(self) -> None:
        self.send_job({"do": "table"})
        self._table.begin(self._request())
        self._table.show()

    def _stop_table(self) -> None:
        if self._table.is_running:
            self.sandbox.remove()
            self._table.is_running = False
            self._table.show()

    def _on_game_message(self, message: Message) -> None:
        session = self.mode.session
        if self.mode.request is None or session.has_failed:
            return
        if not session.expects(message):
            self._games.remove()
            message = {"is": "stopped", "why": "garbled"}
        session.take(message)
        if message["is"] == "loaded":
            self.players.show(message["bots"], message["players"])
            self._wants_the_keys &= bool(message["twists"] or message["bots"])
        elif message["is"] == "picture" and session.last == 0:
            if session.players and self._wants_the_keys:
                focus_board()
        elif message["is"] in ("error", "stopped"):
            self._tell_fault(message, self.mode.request["source"])

    def _on_job_message(self, message: Message) -> None:
        kind = message["is"]
        if kind in ("error", "stopped"):
            self._tell_fault(message, self.sandbox.source)
        if self._table.is_running:
            self._table.is_running = kind not in ("done", "stopped")
            self._table.show(message if kind == "table" else None)
        for listener in self.listeners:
            listener(message)

    def _tell_fault(self, message: Message, source: str) -> None:
        if message["is"] == "stopped":
            limits = {"seconds": LIMITS["ms"] // 1000, "megabytes": LIMITS["bytes"] >> 20}
            limits["lines"], limits["characters"] = LIMITS["prints"], LIMITS["printed"]
            self._output.note(say("lab-stopped-" + message["why"], **limits), "fault")
            return
        self._output.note(message["traceback"], "traceback")
        if message["lacks"]:
            self._output.note(say("lab-lacks", name=message["lacks"]), "fault")
        elif message["cause"].startswith("RecursionError"):
            self._output.note(say("lab-stopped-recursion"), "fault")
        if source == self.editor.text:  # or the line may have moved
            self.editor.mark_error(message["line"], message["cause"])

    def _on_other_players(self) -> None:
        if self.mode.request:
            self.run()

    def _on_change(self) -> None:
        self.editor.clear_error()

    def _on_editing(self, _event: Event) -> None:
        self._wants_the_keys = False  # or a game that is still loading would take them mid-word
        if self.mode.session.is_steered:
            self.mode.pause()

    def _on_key(self, event: Event) -> None:
        is_shortcut = getattr(event, "key", "") == "Enter" and (event.ctrlKey or event.metaKey)
        if is_shortcut and not (event.repeat or top_dialog()):
            event.preventDefault()
            self.run()


open_mode, open_screen = LabMode, LabScreen
