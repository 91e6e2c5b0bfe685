"""The dialog in which a match is planned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.clone import clone
from ...engine.rules import MOST_SNAKES
from ...play import lineup
from ...play.match.match import Match
from ...play.match.plan import FEWEST_SNAKES, MOST_PEOPLE, MatchPlan
from ..dom import by_id, from_template, on_click
from ..panels.dialog import open_dialog
from ..panels.fields import Field
from .contestants import swatch
from .plan_form import PlanForm

if TYPE_CHECKING:
    from ..page import Page

_STORED_AS = "setting:match:plan"
_OWN_OPTIONS = (lineup.NAME, lineup.DRIVER, lineup.COLOUR, lineup.PATTERN, lineup.LENGTH)


class SetupPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._form = PlanForm(page, "match", self._changed)
        page.archive.expect(_STORED_AS, lambda item: MatchPlan.from_query(item["value"]))
        item = page.archive.read(_STORED_AS)
        usual = MatchPlan.usual(touch=page.touch)
        self._plan = MatchPlan.from_query(item["value"]) if item else usual
        on_click(by_id("add-snake"), self._add)
        on_click(by_id("play-match"), self._play)

    def open(self) -> None:
        plan = self._plan
        plan.settings = plan.settings.paced(relaxed=self._page.preferences["relaxed"])
        self._form.show(plan)
        self._list_snakes()
        open_dialog(self._page, "match")

    def _list_snakes(self) -> None:
        by_id("contestants").replaceChildren(*[self._row(s) for s in range(len(self._plan.lineup))])
        by_id("add-snake").hidden = len(self._plan.lineup) == MOST_SNAKES
        self._check()

    def _row(self, seat: int) -> object:
        contestant, words = self._plan.lineup[seat], self._page.words
        row = from_template("contestant")
        words.fill(row)
        row.setAttribute("aria-label", words.say("snake-number", number=seat + 1))
        picture = row.querySelector(".look")

        def redraw() -> None:
            picture.replaceChildren(swatch(contestant))
            row.querySelector("[name=name]").placeholder = self._usual_name(seat)

        def change(name: str, value: object) -> None:
            setattr(contestant, name, value)
            redraw()
            self._changed()

        for option in _OWN_OPTIONS:
            Field(option, row, words, change).show(getattr(contestant, option.name))
        redraw()
        remove = row.querySelector(".remove")
        remove.disabled = len(self._plan.lineup) == FEWEST_SNAKES
        on_click(
            remove, lambda: self._relist([c for c in self._plan.lineup if c is not contestant])
        )
        row.append(remove)
        return row

    def _usual_name(self, seat: int) -> str:
        contestant = self._plan.lineup[seat]
        key = "bot-number" if contestant.is_bot else "player-number"
        return self._page.words.say(key, number=seat + 1)

    def _add(self) -> None:
        snakes = self._plan.lineup
        self._relist(snakes + [lineup.Contestant(0).look_unlike(snakes)])

    def _relist(self, snakes: list[lineup.Contestant]) -> None:
        self._plan.lineup = snakes
        self._list_snakes()
        self._changed()
        by_id("play-match" if by_id("add-snake").hidden else "add-snake").focus()

    def _changed(self) -> None:
        self._page.archive.write(_STORED_AS, {"value": self._plan.as_query()})
        self._check()

    def _named_plan(self) -> MatchPlan:
        """A copy to play, in which everyone has a name."""
        plan = clone(self._plan)
        plan.lineup = [clone(contestant) for contestant in plan.lineup]
        for seat, contestant in enumerate(plan.lineup):
            contestant.name = contestant.name or self._usual_name(seat)
        return plan

    def _check(self) -> bool:
        flaw = self._named_plan().flaw()
        limits = {"people": MOST_PEOPLE, "length": self._plan.longest_start}
        by_id("match-flaw").textContent = flaw and self._page.words.say("flaw-" + flaw, **limits)
        return not flaw

    def _play(self) -> None:
        if self._form.check() and self._check():
            by_id("match").close()
            self._start(self._named_plan())

    def _start(self, plan: MatchPlan) -> None:
        page, seed = self._page, self._page.link.seed
        match = Match(plan, page.records, page.link.next_seed if seed is None else lambda: seed)
        page.switch_to(match)
        # An address that names something else would keep a reload from resuming the match.
        page.link.drop_fragment()
        page.follow(match.contest, "")
