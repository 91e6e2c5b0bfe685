"""Browsers may clear a site's storage: Safari after seven days without a visit."""

from typing import TYPE_CHECKING

from ..dom import window
from ..notice import notice
from ..words import say

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.storage.preferences import Preferences


def ask_to_keep(preferences: Preferences, export: Callable[[], None]) -> None:
    """Once. If the browser will not promise, offer the other ways to be safe."""

    def answered(is_granted: object = False) -> None:
        if is_granted is not True:
            notice.tell(say("storage-fragile"), "export", export)

    preferences.set("asked-to-keep", True)
    manager = getattr(window.navigator, "storage", None)  # plain HTTP has none
    if manager:
        manager.persist().then(answered, answered)
    else:
        answered()
