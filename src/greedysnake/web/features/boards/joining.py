"""Joining the leaderboards, taking another name, and leaving."""

from typing import TYPE_CHECKING

from ....play.lineup import NAME
from ....play.storage.own_name import own_name, set_own_name
from ...dom import by_id, document, on_click
from ...notice import notice
from ...words import say
from .server import refusal_in

if TYPE_CHECKING:
    from collections.abc import Callable

    from ....play.boards.client import Answer
    from ....play.storage.store import Store
    from ...dom import Event
    from .reporter import Reporter


class JoinForm:
    def __init__(self, store: Store, reporter: Reporter, on_change: Callable[[], None]) -> None:
        self._store = store
        self._reporter, self._member = reporter, reporter.member
        self._on_change = on_change
        self._form, self._input = by_id("joining"), by_id("member-name")
        self._input.value = self._member.name or own_name(store)
        self._form.addEventListener("submit", self._join)
        on_click("leave-boards", lambda: self._ask_to_leave(is_asking=True))
        on_click("stay-on-boards", lambda: self._ask_to_leave(is_asking=False))
        on_click("really-leave", lambda: self._member.leave(self._answered))

    def refresh(self) -> None:
        name, waiting = self._member.name, self._member.waiting
        by_id("boards").toggleAttribute("data-joined", bool(name))
        # A visitor finds the way in without scrolling past everyone.
        above = by_id("board-table" if name else "board-choice")
        if above.nextElementSibling.id != "membership":
            above.after(by_id("membership"))
        by_id("join-boards").textContent = say("member-rename" if name else "member-join")
        by_id("waiting-results").textContent = say("results-wait", count=waiting) if waiting else ""

    def _join(self, event: Event) -> None:
        def answered(answer: Answer) -> None:
            if "error" not in answer and is_new:
                self._reporter.enter_last_game()
                set_own_name(self._store, own_name(self._store) or self._member.name)
                notice.tell(say("member-joined", name=self._member.name))
            self._answered(answer)

        event.preventDefault()
        notice.clear()
        is_new = not self._member.name
        try:
            name = NAME.parse(self._input.value)
        except ValueError:
            name = ""
        if name:
            self._member.join(name, answered)
        else:
            self._answered({"error": "name"})

    def _ask_to_leave(self, *, is_asking: bool) -> None:
        by_id("leaving").hidden, by_id("leave-boards").hidden = not is_asking, is_asking
        by_id("stay-on-boards" if is_asking else "leave-boards").focus()

    def _answered(self, answer: Answer) -> None:
        if not self._form.isConnected:
            return
        by_id("joining-problem").textContent = refusal_in(answer) if "error" in answer else ""
        if "error" not in answer:
            by_id("leaving").hidden, by_id("leave-boards").hidden = True, False
            self._on_change()
            if not by_id("boards").contains(document.activeElement):  # its button has moved
                by_id("board-game").focus()
