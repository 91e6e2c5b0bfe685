"""What a device keeps for the leaderboards. `play/boards/` does the rest, once it is fetched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.random import LARGEST_SEED
from .store import Kind

if TYPE_CHECKING:
    from .store import Item, Store

_SECRET_LENGTHS = range(32, 129)


def _check_secret(_name: str, item: Item) -> None:
    if item["secret"].strip("0123456789abcdef") or len(item["secret"]) not in _SECRET_LENGTHS:
        raise ValueError("this is no secret")


def _check_seeds(_name: str, item: Item) -> None:
    if not all(0 <= int(seed) <= LARGEST_SEED for seed in item["seeds"].split()):
        raise ValueError("these are no seeds")


MEMBER = Kind("member", {"secret": str, "name": str}, _check_secret)  # no name: not joined
SEEDS = Kind("seeds", {"seeds": str}, _check_seeds)  # which the server has issued
WAITING = Kind("waiting", {"replay": str})  # a result that the server has yet to answer; TIME/ID


def member_name(store: Store) -> str:
    """Empty unless the player has joined."""
    member = store.read(MEMBER, "")
    return str(member["name"]) if member else ""


def issued_seeds(store: Store) -> list[str]:
    item = store.read(SEEDS, "")
    return list(item["seeds"].split()) if item else []


def take_issued_seed(store: Store) -> int | None:
    seeds = issued_seeds(store)
    if not seeds:
        return None
    store.write(SEEDS, "", {"seeds": " ".join(seeds[1:])})
    return int(seeds[0])
