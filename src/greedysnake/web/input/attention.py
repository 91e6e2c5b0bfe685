"""A game that nobody is looking at waits, and is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import document, window

if TYPE_CHECKING:
    from ...play.cabinet import Cabinet


def pause_when_away(cabinet: Cabinet) -> None:
    for event in ("blur", "pagehide"):
        window.addEventListener(event, lambda _event: cabinet.pause())
    document.addEventListener("visibilitychange", lambda _event: cabinet.pause())
