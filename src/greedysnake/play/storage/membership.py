"""What a device keeps for the leaderboards. `play/boards/` does the rest, once it is fetched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .store import Kind

if TYPE_CHECKING:
    from .store import Store

MEMBER = Kind("member", {"secret": str, "name": str})  # it has no name until the server gives one
SEEDS = Kind("seeds", {"seeds": str})  # which the server has issued, with spaces between
WAITING = Kind("waiting", {"replay": str})  # a result that the server has yet to answer; TIME/ID


def member_name(store: Store) -> str:
    """Empty unless the player has joined."""
    member = store.read(MEMBER, "")
    return str(member["name"]) if member else ""


def issued_seeds(store: Store) -> list[str]:
    item = store.read(SEEDS, "")
    return [seed for seed in item["seeds"].split() if seed.isdigit()] if item else []


def take_issued_seed(store: Store) -> int | None:
    seeds = issued_seeds(store)
    if not seeds:
        return None
    store.write(SEEDS, "", {"seeds": " ".join(seeds[1:])})
    return int(seeds[0])
