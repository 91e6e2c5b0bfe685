"""The dailies in the records: a month at a time, with each day's best score."""

from typing import TYPE_CHECKING

import js
import jsffi

from ...play.daily.dates import days_of_month, is_day, month_after, weekday
from ...play.daily.results import day_in, played_days, today
from ..dom import by_id, from_template, on_click
from ..words import say, words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.storage.records import Record, Records
    from ..dom import Element

_A_WEEK = days_of_month("2024-01")[:7]  # from a Monday


class Calendar:
    def __init__(self, records: Records, row_of: Callable[[str, Record | None], Element]) -> None:
        """`row_of` makes what is shown of the chosen day, given its best game."""
        self._records, self._row_of = records, row_of
        self._chosen = today(records)
        self._month = self._chosen[:7]
        on_click("earlier-month", lambda: self._turn_to(month_after(self._month, -1)))
        on_click("later-month", lambda: self._turn_to(month_after(self._month, 1)))
        for label, day in zip(by_id("weekdays").children, _A_WEEK):
            label.textContent = _written(day, weekday="narrow")

    def show(self, bests: list[Record]) -> None:
        self._bests = {day_in(best.contest): best for best in bests}
        self._played = {day for day in played_days(self._records) if is_day(day)}
        by_id("dailies").hidden = not self._played
        self._draw()

    def _turn_to(self, month: str) -> None:
        self._month = month
        self._choose(max([month + "-01"] + [day for day in self._played if day[:7] == month]))

    def _choose(self, day: str) -> None:
        self._chosen = day
        self._draw()

    def _draw(self) -> None:
        days, now = days_of_month(self._month), today(self._records)
        by_id("month").textContent = _written(days[0], year="numeric", month="long")
        by_id("earlier-month").disabled = self._month == "0001-01"
        by_id("later-month").disabled = self._month >= max(self._played | {now})[:7]
        by_id("days").replaceChildren(*[self._button(day, now) for day in days])
        by_id("days").firstElementChild.style.gridColumn = str(1 + weekday(days[0]))
        by_id("chosen-day").replaceChildren(
            self._row_of(self._chosen, self._bests.get(self._chosen))
        )

    def _button(self, day: str, now: str) -> Element:
        button, best = from_template("day"), self._bests.get(day)
        button.value, button.disabled = day, day > now and day not in self._played
        button.firstElementChild.textContent = int(day[8:])
        button.lastElementChild.textContent = best.score if best else ""
        button.toggleAttribute("data-played", day in self._played)
        button.setAttribute("aria-current", "date" if day == now else "false")
        button.setAttribute("aria-pressed", str(day == self._chosen).lower())
        button.title = day + (" · " + say("score-spoken", score=best.score) if best else "")
        on_click(button, lambda: self._choose(day))
        on_click(button, lambda: by_id("days").querySelector("[aria-pressed=true]").focus())
        return button


def _written(day: str, **parts: str) -> str:
    style = jsffi.to_js(dict(parts, timeZone="UTC"))
    return str(js.Date.new(day).toLocaleDateString(words.language, style))
