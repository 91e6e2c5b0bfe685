"""A member's name and team: one's own in the lobby, or anyone's for the room's owner."""

from typing import TYPE_CHECKING

import js

from ....play.lineup import NAME
from ...dialog import Dialog
from ...dom import by_id, from_template, on_click
from ...menus.fields import Field, lead_to_invalid_field
from ...words import say, words
from ..match.contestants import team_name
from .members import team_of
from .status import member_name

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...dom import Element
    from .mode import OnlineMode


class MemberForm:
    def __init__(
        self, parent: Element, rename: Callable[[str], None], join_team: Callable[[int], None]
    ) -> None:
        self.name = Field(NAME, parent, lambda _key, name: rename(name))
        self._team = parent.appendChild(from_template("team-field"))
        self._choice = self._team.querySelector("select")
        self._choice.addEventListener("change", lambda _event: join_team(int(self._choice.value)))
        self._named: str | None = None
        self._teamed: object = None

    def show(self, member: dict[str, Any], room: dict[str, Any]) -> None:
        """The player may be typing."""
        if member["name"] != self._named:
            self._named = member["name"]
            if not self.name.input.matches(":focus"):
                self.name.show(self._named)
        teamed = (room["teams"], team_of(member, room), words.language)
        if teamed != self._teamed:
            self._teamed, self._team.hidden = teamed, not room["teams"]
            names = [say("team-any")] + [team_name(team + 1) for team in range(room["teams"])]
            options = [js.Option.new(name, team) for team, name in enumerate(names)]
            self._choice.replaceChildren(*options)
            self._choice.value = teamed[1]


def open_member_dialog(mode: OnlineMode, number: int) -> None:
    def rename(name: str) -> None:
        if number == mode.client.me:
            mode.rename(name)
        else:
            mode.ask("rename", member=number, name=name or say("player-number", number=number))

    def finish() -> None:
        if not lead_to_invalid_field(dialog.element):
            dialog.close()

    def remove() -> None:
        mode.ask("remove", member=number)
        dialog.close()

    room = mode.client.room
    assert room is not None
    found = [member for member in room["members"] + room["absent"] if member["number"] == number]
    if not found:  # they were forgotten as the finger came down
        return
    member = found[0]
    dialog = Dialog("manage")
    by_id("manage-title").textContent = member_name(member)
    form = MemberForm(
        by_id("manage-fields"), rename, lambda team: mode.ask("team", member=number, team=team)
    )
    form.show(member, room)
    by_id("manage-remove").hidden = by_id("manage-note").hidden = number == mode.client.me
    on_click("manage-remove", remove)
    on_click("manage-done", finish)
    dialog.open()
