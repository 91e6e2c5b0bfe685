"""What has changed in a room that someone looking at the board should hear of."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def news(before: dict[str, Any], after: dict[str, Any], me: int | None) -> list[tuple[str, Any]]:
    """From two `room` messages: a word for each event, and the member that it is about."""
    events, members = [], {member["number"]: member for member in after["members"]}
    for old in [member for member in before["members"] if member["number"] != me]:
        new = members.get(old["number"])
        if new is None:
            events.append(("left", old))
        elif new["present"] != old["present"]:
            events.append(("back" if new["present"] else "dropped", new))
    if after["host"] != before["host"]:
        events.append(("host", members[after["host"]]))
    return events
