"""The dialog in which people gather, and which says what has gone wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.lineup import NAME
from ..dom import Slot, by_id, from_template, on_click
from ..panels.dialog import open_dialog
from ..panels.fields import Field
from ..replays import watch_text
from ..sharing import show_link
from .invitation import Invitation
from .room_socket import CLOSED
from .rules_editor import RulesEditor
from .status import describe_role, describe_trouble

if TYPE_CHECKING:
    from typing import Any

    from ..dom import Element
    from ..page import Page
    from .joined_room import JoinedRoom

_ROOM_IS_GONE = ("no-such-room", "room-failed")


class Lobby:
    _joined: JoinedRoom

    def __init__(self, page: Page) -> None:
        self._page = page
        self._dialog = by_id("room")
        self._invitation = Invitation(page)
        self._rules = RulesEditor(page)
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
        on_click(by_id("room-retry"), lambda: self._joined.connect())

    def begin(self, joined: JoinedRoom) -> None:
        self._joined = joined
        self._rules.forget_edits()
        self.open()

    def open(self) -> None:
        if not self._dialog.open:
            self._shown = self._listed = None
            self.show()
            open_dialog(self._page, "room")

    def show(self) -> None:
        joined, client = self._joined, self._joined.client
        if self._rules.send(client):
            joined.complaint = ""
        moment = (client.room, joined.socket.state, joined.complaint, joined.is_steering)
        if (moment, joined.replays, client.round) != self._shown:
            self._shown = (moment, joined.replays, client.round)
            self._refresh(joined)

    def _refresh(self, joined: JoinedRoom) -> None:
        words, room = self._page.words, joined.client.room
        if joined.complaint or not joined.socket.is_up:
            self._rules.forget_edits()
        self._trouble.show(describe_trouble(words, joined))
        self._note.show(describe_role(words, joined))
        self._invitation.show(joined)
        if room:
            self._list_members(room)
            self._rules.show(room)
        if joined.member and joined.member["name"] != self._named:
            self._named = joined.member["name"]
            self._name.show(self._named)
        if joined.replays != self._listed:
            self._listed = joined.replays
            rows = [self._replay_row(number, text) for number, text in reversed(joined.replays)]
            by_id("room-replays").replaceChildren(*rows)
            by_id("room-replays").parentNode.hidden = not rows
        self._dialog.toggleAttribute("data-steering", joined.is_steering)
        self._offer_controls(joined)

    def _list_members(self, room: dict[str, Any]) -> None:
        rows, words = by_id("room-members"), self._page.words
        standings = ("watching", "playing") if room["match"] else ("unready", "ready")
        rows.replaceChildren()
        for member in room["members"]:
            row = from_template("member")
            words.fill(row)
            row.querySelector("bdi").textContent = self._joined.name_of(member)
            row.querySelector(".you").hidden = member["number"] != self._joined.client.me
            row.querySelector(".host").hidden = member["number"] != room["host"]
            standing = standings[int(member["ready"])] if member["present"] else "away"
            row.dataset.standing = standing
            row.querySelector(".standing").textContent = words.say("member-" + standing)
            rows.append(row)

    def _replay_row(self, number: str, text: str) -> Element:
        def watch() -> None:
            self._dialog.close()
            watch_text(page, text)

        page, row = self._page, from_template("room-replay")
        page.words.fill(row)
        row.querySelector(".what").textContent = page.words.say("room-round", number=number)
        on_click(row.querySelector(".watch"), watch)
        on_click(row.querySelector(".share"), lambda: show_link(page, page.link.to("replay", text)))
        return row

    def _offer_controls(self, joined: JoinedRoom) -> None:
        room, member = joined.client.room, joined.member
        is_inside = room is not None and joined.socket.is_up
        is_closed = joined.socket.state == CLOSED
        is_gone = is_closed and joined.client.farewell in _ROOM_IS_GONE
        gathers = is_inside and not joined.in_match
        has_company = room is not None and len(room["members"]) > 1
        is_ready = member is not None and member["ready"]
        for name, is_offered in (
            ("room-inside", is_inside),
            ("room-form", gathers and joined.is_host),
            ("room-ready", (gathers and has_company) or joined.sits_out),
            ("room-start", gathers and joined.is_host),
            ("room-back", is_inside and joined.in_match),
            ("room-retry", is_closed and not is_gone),
            ("room-new", is_gone),
        ):
            by_id(name).hidden = not is_offered
        label = "room-unready" if is_ready else "room-ready" if gathers else "room-join"
        self._page.words.label(by_id("room-ready"), label)
        by_id("room-ready").classList.toggle("primary", gathers and not is_ready)
        by_id("room-start").classList.toggle("primary", not has_company)

    def _rename(self, _option: str, name: object) -> None:
        self._joined.rename(str(name))

    def be_ready(self) -> None:
        self._ask("ready", ready=True)

    def _toggle_ready(self) -> None:
        member = self._joined.member
        if member and member["ready"]:
            self._joined.client.say("ready", ready=False)
        else:
            self.be_ready()

    def _ask(self, kind: str, **fields: object) -> None:
        """Ask to play, under the rules that the form shows."""
        joined = self._joined
        if joined.in_match or not joined.is_host or self._rules.form.check():
            joined.complaint = ""
            self._rules.send(joined.client, at_once=True)
            joined.client.say(kind, **fields)
