"""Browsers may clear a site's storage: Safari after seven days without a visit."""

from typing import TYPE_CHECKING

from ..dom import window
from ..notice import notice
from ..words import say

if TYPE_CHECKING:
    from ...play.storage.preferences import Preferences
    from ...play.storage.store import Store


def ask_to_keep(store: Store, preferences: Preferences) -> None:
    """Once. If the browser will not promise, offer the other ways to be safe."""

    def export() -> None:
        from ..files import export_records

        export_records(store)

    def answered(is_granted: object = False) -> None:
        if is_granted is not True:
            notice.tell(say("storage-fragile"), "export", export)

    preferences.set("asked-to-keep", True)
    manager = getattr(window.navigator, "storage", None)  # plain HTTP has none
    if manager:
        manager.persist().then(answered, answered)
    else:
        answered()
