"""The lobby's two lists: the people, and the rounds that they have played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import by_id, from_template, on_click
from ..replays import watch_text
from ..sharing import show_link

if TYPE_CHECKING:
    from typing import Any

    from ..dom import Element
    from ..page import Page
    from ..words import Words


def list_members(words: Words, room: dict[str, Any], me: int | None) -> None:
    rows = by_id("room-members")
    rows.replaceChildren()
    for member in room["members"]:
        number, row = member["number"], from_template("member")
        words.fill(row)
        name = member["name"] or words.say("player-number", number=number)
        row.querySelector("bdi").textContent = name
        row.querySelector(".you").hidden = number != me
        row.querySelector(".host").hidden = number != room["host"]
        row.dataset.standing = standing = _standing(member, room)
        row.querySelector(".standing").textContent = words.say("member-" + standing)
        rows.append(row)


def _standing(member: dict[str, Any], room: dict[str, Any]) -> str:
    if not member["present"]:
        return "away"
    if room["match"]:
        return "playing" if member["ready"] else "watching"
    return "ready" if member["ready"] else "unready"


def list_replays(page: Page, replays: list[tuple[str, str]]) -> None:
    rows = by_id("room-replays")
    rows.replaceChildren()
    rows.parentNode.hidden = not replays
    for number, text in replays:
        rows.prepend(_replay_row(page, number, text))


def _replay_row(page: Page, number: str, text: str) -> Element:
    def watch() -> None:
        by_id("room").close()
        watch_text(page, text)

    row = from_template("room-replay")
    page.words.fill(row)
    row.querySelector(".what").textContent = page.words.say("room-round", number=number)
    on_click(row.querySelector(".watch"), watch)
    on_click(row.querySelector(".share"), lambda: show_link(page, page.link.to("replay", text)))
    return row
