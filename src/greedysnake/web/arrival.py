"""What the page opens: a game that was left unfinished, and on top whatever the link carries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .dom import window

if TYPE_CHECKING:
    from .dom import Event
    from .page import Page


def arrive(page: Page) -> None:
    window.addEventListener("hashchange", lambda _event: _open_fragment(page))
    window.addEventListener("dragover", _welcome_files)
    window.addEventListener("drop", lambda event: _open_dropped(page, event))
    saves = [e for e in page.records.unfinished() if page.suits_link(e.contest, e.item["seed"])]
    if page.link.fragment:  # a save that has to fetch its code first would land on top of the link
        saves = [entry for entry in saves if not entry.item["origin"]]
    if saves:
        from .replays import resume

        resume(page, saves[-1])
        linked, cabinet = page.linked_settings, page.cabinet
        if linked and cabinet.mode is cabinet.home and linked.rules == cabinet.home.settings.rules:
            cabinet.configure(linked)  # the link's look goes before the save's
    _open_fragment(page)


def _welcome_files(event: Event) -> None:
    if event.dataTransfer.types.includes("Files"):
        event.preventDefault()


def _open_dropped(page: Page, event: Event) -> None:
    file = event.dataTransfer.files.item(0)
    if file is not None and not event.defaultPrevented:
        from .features import with_feature

        event.preventDefault()
        with_feature(page, "level", lambda feature: feature.open_file(page, file))


def _open_fragment(page: Page) -> None:
    fragment = page.link.fragment
    if fragment.startswith(("replay=", "snake")):
        from .replays import watch_text

        watch_text(page, fragment)
    elif fragment:
        from .features import FEATURES, open_feature

        name, _, text = fragment.partition("=")
        if name in FEATURES:
            open_feature(page, name, text)
