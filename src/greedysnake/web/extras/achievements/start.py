"""A first visit has nothing to count, so it is spared the download."""

from typing import TYPE_CHECKING

from ... import packs

if TYPE_CHECKING:
    from ....play.navigator import Navigator
    from ...page import Page
    from ...screen import Screen

_RESULTS = ("game:", "best:", "progress:", "day:", "lesson-passed:")
_LOOK_EVERY = 30  # frames


def start(page: Page, navigator: Navigator) -> None:
    frames = 0

    def wait(screen: Screen) -> None:
        nonlocal frames
        session = screen.mode.session
        frames = 0 if session.running else frames + 1
        if frames % _LOOK_EVERY == _LOOK_EVERY - 1:
            slots = navigator.records.store.slots()
            if screen.mode.name == "online" or any(slot.startswith(_RESULTS) for slot in slots):
                page.each_frame = [it for it in page.each_frame if it is not wait]
                packs.load(["looks"], watch)

    def watch() -> None:
        if "looks" in packs.installed:
            watching = __import__("greedysnake.web.looks.watcher", None, None, ["*"])
            page.each_frame.append(watching.watcher_of(navigator).show)

    page.each_frame.append(wait)
