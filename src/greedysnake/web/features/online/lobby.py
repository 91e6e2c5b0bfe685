"""The dialog in which people gather."""

from typing import TYPE_CHECKING

from ...browser import link_to
from ...dialog import Dialog
from ...dom import Slot, by_id, from_template, on_click
from ...files import show_link
from ...menus.fields import lead_to_invalid_field
from ...words import say, words
from . import status
from .host_tools import HostTools
from .invitation_panel import InvitationPanel
from .member_form import MemberForm
from .members import MemberCards, Standings, head_count
from .room_socket import CLOSED
from .rules_editor import RulesEditor

if TYPE_CHECKING:
    from typing import Any

    from ...dom import Element, Event
    from .mode import OnlineMode

_FIRST_STANDINGS = 5


class Lobby:
    def __init__(self, mode: OnlineMode) -> None:
        self._mode = mode
        self.dialog = Dialog("room", lambda: None)
        self._invitation = InvitationPanel(mode)
        self._rules = RulesEditor()
        self._tools = HostTools(mode)
        self._own = MemberForm(by_id("room-name"), mode.rename, lambda t: mode.ask("team", team=t))
        words.label(self._own.name.row.querySelector(".name"), "room-name")
        self._members = MemberCards(by_id("room-members"))
        self._standings = Standings(by_id("room-standings"))
        self._most_standings: int | None = _FIRST_STANDINGS
        self._trouble, self._note = Slot(by_id("room-trouble")), Slot(by_id("room-note"))
        self._shown: object = None
        self._listed: object = None
        watch = by_id("room-watch")
        watch.addEventListener("change", lambda _event: mode.ask("watch", watching=watch.checked))
        by_id("room-form").addEventListener("change", self._wait_while_invalid)
        on_click("room-more", self._show_all_standings)
        on_click("room-ready", self._toggle_ready)
        on_click("room-start", lambda: self._ask_to_play("start"))
        on_click("room-stop", lambda: mode.ask("stop"))
        on_click("room-back", self.dialog.hide)
        on_click("room-retry", mode.connect)
        on_click("room-leave", mode.leave)
        on_click("room-new", lambda: mode.navigator.go(mode.name))

    def show(self, moment: object) -> None:
        """While it is closed it takes no time from the game."""
        mode = self._mode
        if self._rules.send(mode.client):
            mode.client.complaint = ""
        if not self.dialog.is_open:
            return
        self._invitation.show()
        moment = (moment, mode.replays, self._most_standings)
        if moment != self._shown:
            self._shown = moment
            self._refresh(mode)

    def be_ready(self) -> None:
        self._ask_to_play("ready", ready=True)

    def _refresh(self, mode: OnlineMode) -> None:
        client = mode.client
        if client.complaint or not mode.socket.is_up:
            self._rules.forget_edits()
        self._trouble.show(status.trouble(mode))
        self._note.show(status.role(mode))
        if client.room and client.member:
            self._show_room(client.room, client.member)
        if mode.replays != self._listed:
            self._listed = mode.replays
            rows = [self._replay_row(number, text) for number, text in reversed(mode.replays)]
            by_id("room-replays").replaceChildren(*rows)
            by_id("room-replays").parentNode.hidden = not rows
        self.dialog.element.toggleAttribute("data-steering", mode.is_seated)
        self._offer_controls(mode)

    def _show_room(self, room: dict[str, Any], member: dict[str, Any]) -> None:
        client = self._mode.client
        by_id("room-count").textContent = head_count(room)
        by_id("room-watch").checked = bool(member.get("watching"))
        self._own.show(member, room)
        if client.complaint == "named-by-host":
            self._own.name.show(member["name"])
        self._members.show(client, room)
        self._standings.show(client, self._most_standings)
        self._rules.show(room)
        self._tools.show(room)

    def _show_all_standings(self) -> None:
        self._most_standings = None

    def _replay_row(self, number: str, text: str) -> Element:
        row = from_template("room-replay")
        row.querySelector(".what").textContent = say("room-round", number=number)
        on_click(row.querySelector(".watch"), lambda: self._mode.navigator.go("replay", text))
        on_click(row.querySelector(".share"), lambda: show_link(link_to("replay", text)))
        return row

    def _offer_controls(self, mode: OnlineMode) -> None:
        client, room, member = mode.client, mode.client.room or {}, mode.client.member or {}
        is_inside = bool(room) and mode.socket.is_up
        is_closed = mode.socket.state == CLOSED
        gathers, plays = is_inside and not client.in_match, is_inside and client.in_match
        is_ready = bool(member.get("ready"))
        awaits_others = gathers and len(room["members"]) > 1 and not member.get("watching")
        for name, is_offered in (
            ("room-inside", is_inside),
            ("room-form", gathers and client.is_host),
            ("room-table", bool(client.standings)),
            ("room-more", len(client.standings) > (self._most_standings or len(client.standings))),
            ("room-ready", awaits_others or mode.sits_out),
            ("room-start", gathers and client.is_host),
            ("room-stop", plays and client.is_host),
            ("room-back", plays),
            ("room-retry", is_closed and client.farewell not in status.ROOM_IS_GONE),
            ("room-new", is_closed),
        ):
            by_id(name).hidden = not is_offered
        label = "room-unready" if is_ready else "room-ready" if gathers else "room-join"
        words.label(by_id("room-ready"), label)
        by_id("room-ready").classList.toggle("primary", gathers and not is_ready)
        by_id("room-start").classList.toggle("primary", not awaits_others)

    def _toggle_ready(self) -> None:
        member = self._mode.client.member
        if member and member["ready"]:
            self._mode.ask("ready", ready=False)
        else:
            self.be_ready()

    def _wait_while_invalid(self, event: Event) -> None:
        if event.target.getAttribute("aria-invalid") == "true":
            self._mode.ask("ready", ready=False)

    def _ask_to_play(self, kind: str, **fields: object) -> None:
        """Not while the host's form shows rules that the room does not have."""
        client = self._mode.client
        sets_rules = client.is_host and not client.in_match
        if not (sets_rules and lead_to_invalid_field(by_id("room"))):
            self._rules.send(client, at_once=True)
            self._mode.ask(kind, **fields)
