"""The editor's screen, which makes its parts and introduces them, and the screen of a test play."""

from typing import TYPE_CHECKING

from ....engine.level import Level, LevelError
from ....engine.level.keys import NAMES
from ....play.editor.draft import Draft, draft_options
from ....play.editor.mode import TEST_MARK, open_mode
from ...appearance import styled
from ...browser import link_to
from ...dialog import Dialog
from ...dom import by_id, on_click, top_dialog, window
from ...files import on_file, save_file, share_link
from ...menus.fields import Form, lead_to_invalid_field
from ...notice import notice
from ...screen import Screen
from ...words import say
from ..level.files import read_level_file, tell_of_skipped_lines
from ..level.screen import LevelBanner, level_ending
from ..solver.panel import SolverPanel
from .keys import EditorKeys
from .palette import fill_palette
from .picture import DraftPicture
from .playability import PlayabilityLine
from .pointer import EditorPointer
from .tool import Tool
from .viewport import Viewport, set_available

if TYPE_CHECKING:
    from collections.abc import Callable

    from ....play.editor.mode import EditorMode, TestPlayMode
    from ...dom import Event
    from ...panels.overlay import Caption

__all__ = ["open_mode", "open_screen"]


class EditorScreen(Screen):
    def __init__(self, mode: EditorMode) -> None:
        super().__init__(mode)
        self._history = mode.history
        self._look = styled(mode.settings, self.navigator.preferences.look())
        self._dialog = dialog = self.own(Dialog("editor", self.navigator.leave))
        self._picture, self._viewport = DraftPicture(), self.own(Viewport())
        fill_palette(self._look)
        self._tool = Tool(mode, self._draw, self._show)
        self._playability = self.own(PlayabilityLine(mode.history, self._tool))
        self._form = Form(by_id("editor-fields"), draft_options(), self._change)
        self._in_form: object = None
        EditorPointer(self._tool, self._viewport)
        self.listen(window, "keydown", EditorKeys(self._tool, self._viewport).on_shortcut)
        self.listen(window, "storage", lambda _event: self._follow_other_tab())
        SolverPanel(self, self._with_level)
        self._connect()
        self._show_panel(shown=False)
        dialog.open()
        self._follow_other_tab()
        if mode.has_opened_link:
            mode.has_opened_link = False
            notice.flash(say("editor-opened"))

    def _connect(self) -> None:
        for field in [self._form.fields[name] for name in NAMES]:  # saved letter by letter
            field.input.addEventListener("input", lambda _event, field=field: field.read())
        on_click("editor-undo", lambda: self._travel(self._history.undo))
        on_click("editor-redo", lambda: self._travel(self._history.redo))
        on_click("editor-clear", lambda: self._replace(self._history.draft.cleared(), "cleared"))
        on_click("editor-more", lambda: self._show_panel(shown=not self._shows_panel))
        on_click("editor-test", lambda: self._with_level(self._test))
        on_click("editor-share", lambda: self._with_level(lambda it: share_link(_link_of(it))))
        on_click("editor-save", lambda: self._with_level(_save))
        on_file("editor-open", lambda file: read_level_file(file, self._take))
        self._dialog.element.addEventListener("cancel", self._on_escape)
        self._dialog.element.addEventListener("drop", self._on_drop)
        by_id("editor-link").addEventListener("submit", self._on_link)

    def _draw(self) -> None:
        self._picture.show(self._history.draft, self._look)

    def _show(self) -> None:
        history = self._history
        self._viewport.hold(history.draft.width, history.draft.height)
        self._tool.hover(self._tool.cursor)
        self._draw()
        if history.draft.details != self._in_form:  # or what is being typed would be written over
            self._in_form = history.draft.details
            self._form.show(history.draft.details)
        in_use = history.draft.parameters_in_use()
        for key in [key for key in self._form.fields if "." in key]:
            self._form.fields[key].row.hidden = key not in in_use
        self._playability.refresh()
        set_available("editor-undo", available=history.can_undo)
        set_available("editor-redo", available=history.can_redo)

    def _change(self, name: str, value: object) -> None:
        self._history.draft = self._history.draft.changed(name, value)
        self._history.commit(name if name in NAMES else "")
        self._in_form = self._history.draft.details
        self._show()

    def _travel(self, step: Callable[[], None]) -> None:
        self._tool.lift()
        step()
        self._show()

    def _take(self, level: Level) -> None:
        self._replace(Draft.of(level), "opened")
        tell_of_skipped_lines(level)

    def _replace(self, draft: Draft, how: str) -> None:
        self._history.replace(draft)
        self._in_form = None
        self._show_board()
        self._show()
        notice.clear()
        notice.flash(say("editor-" + how))

    def _with_level(self, use: Callable[[Level], object]) -> None:
        """If it cannot be played, lead the player's eye to the reason instead."""
        self._tool.lift()
        if lead_to_invalid_field(by_id("editor-fields")):
            self._show_panel(shown=True)
            lead_to_invalid_field(by_id("editor-fields"))
            notice.flash(say("editor-not-yet"))
            return
        level = self._playability.level()
        if level:
            use(level)
        else:
            self._show_board()
            self._viewport.reveal(self._playability.marker)
            notice.flash(say("editor-not-yet"))

    def _test(self, level: Level) -> None:
        self.navigator.go("editor", TEST_MARK + level.link_text())

    def _show_panel(self, *, shown: bool) -> None:
        """Only a small screen has to choose between the board and the fields."""
        self._shows_panel = shown and by_id("editor-more").getClientRects().length > 0
        self._dialog.element.toggleAttribute("data-more", self._shows_panel)
        by_id("editor-more").setAttribute("aria-expanded", "true" if self._shows_panel else "false")

    def _show_board(self) -> None:
        if self._shows_panel:
            self._show_panel(shown=False)
            by_id("editor-more").focus()

    def _on_escape(self, event: Event) -> None:
        if self._shows_panel and event.target.id == "editor":  # a file picker cancels too
            event.preventDefault()
            self._show_board()

    def _on_drop(self, event: Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()  # or the page would play it
            read_level_file(event.dataTransfer.files.item(0), self._take)

    def _on_link(self, event: Event) -> None:
        event.preventDefault()
        try:
            self._take(Level.from_link(by_id("editor-link-text").value))
            by_id("editor-link-text").value = ""
        except LevelError as error:
            notice.refuse(error)

    def _follow_other_tab(self) -> None:
        if not self._tool.is_down:
            self._history.catch_up()
            self._show()


class TestPlayScreen(Screen):
    """What it copies and saves is the level, as in the editor."""

    shares = "level"
    mode: TestPlayMode

    def __init__(self, mode: TestPlayMode) -> None:
        super().__init__(mode)
        LevelBanner(self, mode.level)
        self.mount("test-play-parts")
        on_click("editor-return", self._edit)
        self.listen(window, "keydown", self._on_key)

    def ending(self) -> Caption:
        return level_ending(self.mode.level, self.mode.session, None) or super().ending()

    def link(self) -> str:
        return _link_of(self.mode.level)

    def file(self) -> tuple[str, str]:
        return self.mode.level.name or "level", str(self.mode.level)

    def _edit(self) -> None:
        """Someone who came by the address has no editor waiting, and another draft."""
        is_waiting = ("editor", "") in self.navigator.route.places
        self.navigator.go("editor", "" if is_waiting else self.mode.level.link_text())

    def _on_key(self, event: Event) -> None:
        is_taken = event.defaultPrevented or event.ctrlKey or event.metaKey or event.altKey
        if getattr(event, "code", "") == "KeyE" and not is_taken and not top_dialog():
            self._edit()


def _link_of(level: Level) -> str:
    return link_to("level", level.link_text())


def _save(level: Level) -> None:
    save_file(level.name or "level", ".txt", str(level))


def open_screen(mode: EditorMode | TestPlayMode) -> Screen:
    return (TestPlayScreen if mode.argument else EditorScreen)(mode)  # type: ignore[arg-type]
