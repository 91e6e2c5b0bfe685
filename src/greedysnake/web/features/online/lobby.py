"""The dialog in which people gather, and the bar beside the board that stands for it."""

from typing import TYPE_CHECKING

from ....play.lineup import NAME
from ...browser import link_to
from ...dialog import Dialog
from ...dom import Slot, by_id, document, from_template, on_click, window
from ...files import show_link
from ...menus.fields import Field, lead_to_invalid_field
from ...words import say, words
from .mode import ROOM_IS_GONE, OnlineMode
from .room_socket import CLOSED, CONNECTED
from .rules_editor import RulesEditor

if TYPE_CHECKING:
    from typing import Any

    from ...dom import Element, Event


class Lobby:
    def __init__(self, joined: OnlineMode) -> None:
        self._joined = joined
        self.dialog = Dialog("room", lambda: None)
        self._link = by_id("room-link")
        self._link.addEventListener("focus", lambda _event: self._link.select())
        self._rules = RulesEditor()
        self._name = Field(NAME, by_id("room-name"), lambda _key, name: joined.rename(name))
        words.label(by_id("room-name").querySelector(".name"), "room-name")
        self._texts = [Slot(by_id(name)) for name in ("room-trouble", "room-note", "role")]
        self._lines = [(Slot(e), Slot(e, "data-line")) for e in (by_id("line"), by_id("room-line"))]
        self._shown: object = None
        self._listed: object = None
        self._pinged: object = None
        self._named = self._linked = ""
        by_id("room-form").addEventListener("change", self._wait_while_invalid)
        on_click("open-room", self.dialog.open)
        on_click("join-in", self.be_ready)
        on_click("room-copy", self._copy_link)
        on_click("room-ready", self._toggle_ready)
        on_click("room-start", lambda: self._ask("start"))
        on_click("room-back", self.dialog.hide)
        on_click("room-retry", joined.connect)
        on_click("room-leave", joined.leave)
        on_click("room-new", lambda: joined.navigator.go(joined.name))

    def show(self) -> None:
        joined, client = self._joined, self._joined.client
        if self._rules.send(client):
            joined.client.complaint = ""
        state, ping, live = joined.socket.state, client.ping_ms, client.round
        key = "line-ping" if state == CONNECTED and ping is not None else "line-" + state
        moment = (client.room, state, client.complaint, client.is_steering, live and live.ended)
        if (moment, joined.replays, live, words.language) != self._shown:
            self._shown = (moment, joined.replays, live, words.language)
            self._refresh(joined)
        if (key, ping) != self._pinged:
            self._pinged = (key, ping)
            for text, attribute in self._lines:
                text.show(say(key, ms=round(ping or 0)))
                attribute.show(state)

    def _refresh(self, joined: OnlineMode) -> None:
        room, role = joined.client.room, joined.role()
        if joined.client.complaint or not joined.socket.is_up:
            self._rules.forget_edits()
        for slot, text in zip(self._texts, (joined.trouble(), role, joined.client.round and role)):
            slot.show(text or "")
        if joined.socket.is_up and joined.code != self._linked:
            self._invite(joined)
        if room:
            self._list_members(room)
            self._rules.show(room)
        if joined.client.member and joined.client.member["name"] != self._named:
            self._named = joined.client.member["name"]
            self._name.show(self._named)
        if joined.replays != self._listed:
            self._listed = joined.replays
            rows = [self._replay_row(number, text) for number, text in reversed(joined.replays)]
            by_id("room-replays").replaceChildren(*rows)
            by_id("room-replays").parentNode.hidden = not rows
        self.dialog.element.toggleAttribute("data-steering", joined.client.is_steering)
        self._offer_controls(joined)

    def _invite(self, joined: OnlineMode) -> None:
        def improve(invite: Any) -> None:
            """This page's own address may be 127.0.0.1, which is no use to anyone else."""
            if joined.code == self._linked and hasattr(invite, "link"):
                self._link.value = invite.link
                document.documentElement.dataset.sharedAs = invite.link.partition("#")[0]

        self._linked, self._link.value = joined.code, link_to("online", joined.code)
        by_id("room-qr").src = joined.path + "qr.svg"
        answer = window.fetch(joined.path + "invite").then(lambda response: response.json())
        answer.then(improve, lambda _error: None)

    def _copy_link(self) -> None:
        self._link.select()
        copied = document.execCommand("copy")  # plain HTTP has no `navigator.clipboard`
        by_id("room-copy").textContent = say("copied" if copied else "share")

    def _list_members(self, room: dict[str, Any]) -> None:
        rows = by_id("room-members")
        standings = ("watching", "playing") if room["match"] else ("unready", "ready")
        rows.replaceChildren()
        for member in room["members"]:
            row = from_template("member")
            row.querySelector("bdi").textContent = self._joined.name_of(member)
            row.querySelector(".you").hidden = member["number"] != self._joined.client.me
            row.querySelector(".host").hidden = member["number"] != room["host"]
            standing = standings[int(member["ready"])] if member["present"] else "away"
            row.dataset.standing = standing
            row.querySelector(".standing").textContent = say("member-" + standing)
            rows.append(row)

    def _replay_row(self, number: str, text: str) -> Element:
        row = from_template("room-replay")
        row.querySelector(".what").textContent = say("room-round", number=number)
        on_click(row.querySelector(".watch"), lambda: self._joined.navigator.go("replay", text))
        on_click(row.querySelector(".share"), lambda: show_link(link_to("replay", text)))
        return row

    def _offer_controls(self, joined: OnlineMode) -> None:
        room, member = joined.client.room, joined.client.member
        is_inside = room is not None and joined.socket.is_up
        is_closed = joined.socket.state == CLOSED
        is_gone = is_closed and joined.client.farewell in ROOM_IS_GONE
        gathers = is_inside and not joined.client.in_match
        has_company = room is not None and len(room["members"]) > 1
        is_ready = member is not None and member["ready"]
        for name, is_offered in (
            ("room-inside", is_inside),
            ("room-form", gathers and joined.client.is_host),
            ("room-ready", (gathers and has_company) or joined.sits_out),
            ("room-start", gathers and joined.client.is_host),
            ("room-back", is_inside and joined.client.in_match),
            ("room-retry", is_closed and not is_gone),
            ("room-new", is_gone),
            ("join-in", joined.sits_out),
        ):
            by_id(name).hidden = not is_offered
        label = "room-unready" if is_ready else "room-ready" if gathers else "room-join"
        words.label(by_id("room-ready"), label)
        by_id("room-ready").classList.toggle("primary", gathers and not is_ready)
        by_id("room-start").classList.toggle("primary", not has_company)

    def be_ready(self) -> None:
        self._ask("ready", ready=True)

    def _toggle_ready(self) -> None:
        member = self._joined.client.member
        self._ask("ready", ready=not (member and member["ready"]))

    def _wait_while_invalid(self, event: Event) -> None:
        if event.target.getAttribute("aria-invalid") == "true":
            self._ask("ready", ready=False)

    def _ask(self, kind: str, **fields: object) -> None:
        """The host cannot ask to play while the form shows rules that the room does not have."""
        client = self._joined.client
        sets_rules = client.is_host and not client.in_match and fields.get("ready", True)
        if not sets_rules or not lead_to_invalid_field(by_id("room")):
            client.complaint = ""
            self._rules.send(client, at_once=True)
            client.say(kind, **fields)
