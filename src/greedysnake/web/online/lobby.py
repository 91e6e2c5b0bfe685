"""The dialog in which people gather, and which says what has gone wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.lineup import NAME
from ..dom import Slot, by_id, on_click
from ..panels.dialog import open_dialog
from ..panels.fields import Field
from .choices import Choices
from .connection import CLOSED
from .invitation import Invitation
from .lists import list_members, list_replays
from .status import describe_role, describe_trouble

if TYPE_CHECKING:
    from ..page import Page
    from .visit import Visit

_ROOM_IS_GONE = ("no-such-room", "room-failed")


class Lobby:
    _visit: Visit

    def __init__(self, page: Page) -> None:
        self._page = page
        self._dialog = by_id("room")
        self._invitation = Invitation(page)
        self._choices = Choices(page)
        self._name = Field(NAME, by_id("room-name"), page.words, self._rename)
        page.words.label(by_id("room-name").querySelector(".name"), "room-name")
        self._trouble = Slot(by_id("room-trouble"))
        self._note = Slot(by_id("room-note"))
        self._shown: object = None
        self._listed: object = None
        self._named: object = None
        on_click(by_id("room-ready"), self._toggle_ready)
        on_click(by_id("room-start"), lambda: self._ask("start"))
        on_click(by_id("room-back"), lambda: self._dialog.close())
        on_click(by_id("room-retry"), lambda: self._visit.connect())

    def begin(self, visit: Visit) -> None:
        self._visit = visit
        self._choices.forget_edits()
        self.open()

    def open(self) -> None:
        if not self._dialog.open:
            self._shown = self._listed = None
            self.show()
            open_dialog(self._page, "room")

    def show(self) -> None:
        visit, client = self._visit, self._visit.client
        if self._choices.send(client):
            visit.complaint = ""
        moment = (client.room, visit.connection.state, visit.complaint, visit.is_steering)
        if (moment, visit.replays, client.round) != self._shown:
            self._shown = (moment, visit.replays, client.round)
            self._refresh(visit)

    def _refresh(self, visit: Visit) -> None:
        words, room = self._page.words, visit.client.room
        if visit.complaint or not visit.connection.is_up:
            self._choices.forget_edits()
        self._trouble.show(describe_trouble(words, visit))
        self._note.show(describe_role(words, visit))
        self._invitation.show(visit)
        if room:
            list_members(words, room, visit.client.me)
            self._choices.show(room)
        if visit.client.name != self._named:
            self._named = visit.client.name
            self._name.show(visit.client.name)
        if visit.replays != self._listed:
            self._listed = visit.replays
            list_replays(self._page, visit.replays)
        self._dialog.toggleAttribute("data-steering", visit.is_steering)
        self._offer_controls(visit)

    def _offer_controls(self, visit: Visit) -> None:
        room, member = visit.client.room, visit.member
        is_inside = room is not None and visit.connection.is_up
        is_closed = visit.connection.state == CLOSED
        is_gone = is_closed and visit.client.farewell in _ROOM_IS_GONE
        gathers = is_inside and not visit.in_match
        has_company = room is not None and len(room["members"]) > 1
        is_ready = member is not None and member["ready"]
        for name, is_offered in (
            ("room-inside", is_inside),
            ("room-form", gathers and visit.is_host),
            ("room-ready", gathers and has_company),
            ("room-start", gathers and visit.is_host),
            ("room-back", is_inside and visit.in_match),
            ("room-retry", is_closed and not is_gone),
            ("room-new", is_gone),
        ):
            by_id(name).hidden = not is_offered
        self._page.words.label(by_id("room-ready"), "room-unready" if is_ready else "room-ready")
        by_id("room-ready").classList.toggle("primary", not is_ready)
        by_id("room-start").classList.toggle("primary", not has_company)

    def _rename(self, _option: str, name: object) -> None:
        self._visit.rename(str(name))

    def _toggle_ready(self) -> None:
        member = self._visit.member
        self._ask("ready", ready=not (member and member["ready"]))

    def _ask(self, kind: str, **fields: object) -> None:
        self._visit.complaint = ""
        self._choices.send(self._visit.client, at_once=True)
        self._visit.client.say(kind, **fields)
