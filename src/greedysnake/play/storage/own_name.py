"""The name that the player goes by, in rooms and on challenges."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..lineup import NAME
from .preferences import SETTING

if TYPE_CHECKING:
    from .store import Store

_KEY = "online:name"


def own_name(store: Store) -> str:
    stored = store.read(SETTING, _KEY) or {"value": ""}
    return NAME.parse(stored["value"][: NAME.longest])


def set_own_name(store: Store, name: str) -> None:
    store.write(SETTING, _KEY, {"value": name})
