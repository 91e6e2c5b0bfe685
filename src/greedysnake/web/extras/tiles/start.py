"""Writes the next level, the stars, today's twists and the streak on their tiles."""

from typing import TYPE_CHECKING

from ....play.daily.challenge import Challenge
from ....play.daily.results import days_in_a_row, today
from ... import packs
from ...dom import document
from ...words import say, words

if TYPE_CHECKING:
    from ....play.navigator import Navigator
    from ....play.storage.records import Records
    from ...page import Page
    from ...screen import Screen

_LOOK_EVERY = 60  # frames: another tab may play, and the day may end
_RESULTS = ("progress:", "day:", "best:")


class TileProgress:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._shown: object = None
        self._frames = 0

    def count_frame(self, screen: Screen) -> None:
        self._frames += 1
        if self._frames % _LOOK_EVERY == 0:
            self.refresh(screen)

    def refresh(self, screen: Screen) -> None:
        if not (self._shown and screen.mode.session.running):
            self._show_any_news()

    def _show_any_news(self) -> None:
        records = self._records
        results = [slot for slot in records.store.slots() if slot.startswith(_RESULTS)]
        news = (today(records), words.language, results)
        if news == self._shown:
            return
        self._shown, days = news, days_in_a_row(records)
        twists = [say("twist-" + twist) for twist in Challenge(today(records)).twists]
        _write("daily", " + ".join(twists), say("tile-streak", days=days) if days else "")
        if any(slot.startswith("progress:") for slot in results):
            packs.load(["campaign"], self._show_campaign)  # which a newcomer is spared
        else:
            _write("campaign", say("about-campaign"), "")

    def _show_campaign(self) -> None:
        if "campaign" in packs.installed:
            picker = __import__("greedysnake.web.features.campaign.picker", None, None, ["*"])
            _write("campaign", *picker.summary(self._records.store))


def _write(place: str, line: str, badge: str) -> None:
    for tile in document.querySelectorAll(f".tiles [value={place}]"):
        tile.querySelector("span").textContent = line
        tile.querySelector("b").textContent = badge


def start(page: Page, navigator: Navigator) -> None:
    progress = TileProgress(navigator.records)
    page.each_frame.append(progress.count_frame)
    page.on_refresh.append(progress.refresh)
