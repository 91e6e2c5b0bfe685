"""The editor's screen: this makes its parts and introduces them to each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.editor.draft import Draft
from ...play.editor.trial import Trial
from ...play.editor.workbench import Workbench
from ..appearance import Appearance
from ..dom import Slot, by_id, document, on_click, window
from ..level import show_levels
from ..panels.dialog import open_dialog
from .form import Form
from .hand import Hand
from .keys import Keys
from .picture import Picture
from .pointer import Pointer
from .transfer import Transfer
from .verdict import Verdict
from .viewport import Viewport, set_available

if TYPE_CHECKING:
    from ...engine.level import Level
    from ...play.session import Session
    from ..dom import Event
    from ..page import Page

_FRAGMENT = "editor"


class Editor:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._dialog = by_id("editor")
        self._bench = bench = Workbench(page.archive)
        self._appearance = Appearance(page.preferences)
        self._picture = Picture()
        self._viewport = Viewport()
        self._hand = Hand(page, bench, self._draw, self._refresh)
        self._verdict = Verdict(page, bench, self._hand)
        self._form = Form(page.words, self._change)
        self._transfer = Transfer(page, self._playable, self._take)
        self._trial: Trial | None = None
        self._not_testing = Slot(by_id("editor-return"), "hidden")
        Pointer(self._hand, self._viewport)
        Keys(self._hand, self._viewport)
        self._listen()
        page.displays.append(self)

    def open(self, link_text: str = "") -> None:
        page = self._page
        page.cabinet.pause()
        self._bench.catch_up()
        if not self._dialog.open:
            # Behind a modal dialog, the page's messages could be neither seen nor heard.
            self._dialog.append(by_id("notice"), by_id("toast"))
            self._show_panel(shown=False)
            open_dialog(page, "editor")
        window.history.replaceState(None, "", "#" + _FRAGMENT)  # so that a reload comes back here
        self._hand.take(self._hand.tool)
        self._refresh()
        if link_text:
            self._transfer.open_link(link_text)

    def show(self, _session: Session) -> None:
        self._not_testing.show(self._page.cabinet.mode is not self._trial)
        if self._trial and self._trial.was_left:
            self._trial = None
            self.open()

    def _listen(self) -> None:
        for name, action in (
            ("editor-undo", self._undo),
            ("editor-redo", self._redo),
            ("editor-clear", self._clear),
            ("editor-test", self._test),
            ("editor-return", self._page.cabinet.leave),
            ("editor-more", lambda: self._show_panel(shown=not self._shows_panel)),
        ):
            on_click(by_id(name), action)
        self._dialog.addEventListener("close", lambda _event: self._on_close())
        self._dialog.addEventListener("cancel", self._on_escape)
        window.addEventListener("hashchange", lambda _event: self._make_way())
        window.addEventListener("keydown", self._on_key_in_play)
        window.addEventListener("storage", lambda _event: self._follow_other_tab())

    def _draw(self) -> None:
        look = self._appearance.look(self._page.cabinet.home.settings)
        self._picture.show(self._bench.draft, look)

    def _refresh(self) -> None:
        bench = self._bench
        self._viewport.hold(bench.draft.width, bench.draft.height)
        self._hand.hover(self._hand.cursor)
        self._draw()
        self._form.show(bench.draft)
        self._verdict.refresh()
        set_available("editor-undo", available=bench.can_undo)
        set_available("editor-redo", available=bench.can_redo)

    def _change(self, name: str, value: object) -> None:
        self._bench.draft = self._bench.draft.changed(name, value)
        self._bench.commit(name if name == "name" else "")
        self._refresh()

    def _undo(self) -> None:
        self._hand.lift()
        self._bench.undo()
        self._refresh()

    def _redo(self) -> None:
        self._hand.lift()
        self._bench.redo()
        self._refresh()

    def _clear(self) -> None:
        self._replace(self._bench.draft.cleared())
        self._page.notice.flash("editor-cleared")

    def _take(self, level: Level) -> None:
        self._replace(Draft.of(level))
        self._page.notice.flash("editor-opened")

    def _replace(self, draft: Draft) -> None:
        self._bench.replace(draft)
        self._show_board()
        self._refresh()

    def _playable(self) -> Level | None:
        """The level, or else None, with the player's eye led to the reason."""
        self._hand.lift()
        if document.activeElement.matches("[type=number]"):
            document.activeElement.blur()  # in Safari a button leaves the focus, and the edit, open
        level = self._verdict.level()
        if level is None:
            self._show_board()
            self._viewport.reveal(self._verdict.marker)
            self._page.notice.flash("editor-not-yet")
        return level

    def _test(self) -> None:
        page, level = self._page, self._playable()
        if level:
            show_levels(page)
            settings = page.cabinet.home.settings.paced(relaxed=page.preferences["relaxed"])
            self._trial = Trial(level, settings, page.records, page.link.next_seed)
            page.switch_to(self._trial)
            self._dialog.close()

    def _show_panel(self, *, shown: bool) -> None:
        self._shows_panel = shown
        self._dialog.toggleAttribute("data-more", shown)
        by_id("editor-more").setAttribute("aria-expanded", "true" if shown else "false")

    def _show_board(self) -> None:
        if self._shows_panel:
            self._show_panel(shown=False)
            by_id("editor-more").focus()

    def _on_escape(self, event: Event) -> None:
        if self._shows_panel and event.target.id == "editor":  # a file picker cancels too
            event.preventDefault()
            self._show_board()

    def _on_close(self) -> None:
        if self._dialog.open:  # the event comes late, and the editor has been opened again
            return
        by_id("stage").parentNode.prepend(by_id("notice"))
        by_id("announcer").after(by_id("toast"))
        by_id("toast").replaceChildren()
        if self._page.link.fragment == _FRAGMENT and self._page.cabinet.mode is not self._trial:
            self._page.link.drop_fragment()

    def _make_way(self) -> None:
        if self._page.link.fragment.partition("=")[0] != _FRAGMENT:
            self._dialog.close()

    def _follow_other_tab(self) -> None:
        if self._dialog.open and not self._hand.is_down:
            self._bench.catch_up()
            self._refresh()

    def _on_key_in_play(self, event: Event) -> None:
        if self._page.cabinet.mode is not self._trial or getattr(event, "code", "") != "KeyE":
            return
        is_taken = event.defaultPrevented or event.ctrlKey or event.metaKey or event.altKey
        if not is_taken and not document.querySelector("dialog[open]"):
            self._page.cabinet.leave()
