"""Who is in a room, and their standings across its matches."""

from typing import TYPE_CHECKING

from ....play.lineup import LOOKS, MOST_TEAMS
from ...dom import from_template
from ...words import say
from ..match.contestants import swatch_of, team_name
from .rows import Rows
from .status import member_name

if TYPE_CHECKING:
    from typing import Any

    from ....play.online.client import Client
    from ...dom import Element

_FIGURES = ("matches", "wins", "points")


def head_count(room: dict[str, Any]) -> str:
    here = [member for member in room["members"] if member["present"]]
    ready = len([member for member in here if member["ready"]])
    return say("count-playing" if room["match"] else "count-ready", here=len(here), ready=ready)


class MemberCards:
    """By team, and then in order of arrival. The owner also sees the absent, to manage them."""

    def __init__(self, parent: Element) -> None:
        self._rows = Rows(parent, "member", self._fill)

    def show(self, client: Client, room: dict[str, Any]) -> None:
        items = [
            {
                "number": member["number"],
                "name": member_name(member),
                "you": member["number"] == client.me,
                "host": member["number"] == room["host"],
                "bot": member.get("bot"),
                "team": team_of(member, room),
                "standing": _standing(member, room),
                "is_managed": client.is_owner,
            }
            for member in room["members"] + (room["absent"] if client.is_owner else [])
        ]
        places = sorted(
            [(item["team"] or MOST_TEAMS + 1, place) for place, item in enumerate(items)]
        )
        self._rows.show([items[place] for _, place in places])

    def _fill(self, row: Element, item: dict[str, Any]) -> None:
        row.dataset.standing = item["standing"]
        row.querySelector("bdi").textContent = item["name"]
        row.querySelector(".standing").textContent = say("member-" + item["standing"])
        for tag in ("you", "host", "bot"):
            row.querySelector("." + tag).hidden = not item[tag]
        row.querySelector(".team").replaceChildren(*_team_mark(item["team"]))
        tools = row.querySelector("button")
        tools.value, tools.hidden = item["number"], not item["is_managed"]
        tools.setAttribute("aria-label", say("member-manage", name=item["name"]))


class Standings:
    def __init__(self, parent: Element) -> None:
        table = parent.appendChild(from_template("standings"))
        self._rows = Rows(table.querySelector("tbody"), "standing", self._fill)

    def show(self, client: Client, most: int | None = None) -> None:
        """The best few, and the player wherever they stand. Equals share a place."""
        members = client.room["members"] if client.room else []
        bots = [member["number"] for member in members if member.get("bot")]
        items: list[dict[str, Any]] = []
        for entry in client.standings:
            figures, number = [entry[name] for name in _FIGURES], entry["number"]
            place = items[-1]["place"] if items and items[-1]["figures"] == figures else 0
            item = {"number": number, "name": member_name(entry), "figures": figures}
            item.update(place=place or len(items) + 1, own=number == client.me, bot=number in bots)
            items.append(item)
        shown = items[:most] + [item for item in items[most or len(items) :] if item["own"]]
        self._rows.show(shown)

    def _fill(self, row: Element, item: dict[str, Any]) -> None:
        row.toggleAttribute("data-own", item["own"])
        row.querySelector("bdi").textContent = item["name"]
        row.querySelector(".bot").hidden = not item["bot"]
        for cell, figure in zip(row.querySelectorAll("td"), [item["place"]] + item["figures"]):
            cell.textContent = figure


def team_of(member: dict[str, Any], room: dict[str, Any]) -> int:
    """A choice that the room has no team for counts as none."""
    team: int = member.get("team") or 0
    return team if team <= room["teams"] else 0


def _standing(member: dict[str, Any], room: dict[str, Any]) -> str:
    if not member.get("present"):
        return "absent" if member in room["absent"] else "away"
    if room["match"] or member.get("watching"):
        return "playing" if member["ready"] else "watching"
    return "ready" if member["ready"] else "unready"


def _team_mark(team: int) -> list[Element]:
    if not team:
        return []
    mark = swatch_of(LOOKS[team - 1])
    mark.removeAttribute("aria-hidden")
    mark.setAttribute("role", "img")
    mark.setAttribute("aria-label", team_name(team))
    return [mark]
