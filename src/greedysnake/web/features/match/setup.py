"""The dialog in which a match is planned."""

from typing import TYPE_CHECKING

from ....engine.clone import clone
from ....engine.rules import MOST_SNAKES
from ....play import lineup
from ....play.match.plan import MOST_PEOPLE, SMALLEST_FIELD, MatchPlan
from ....play.options import Choice
from ....play.storage.store import Kind
from ...browser import IS_TOUCH, new_id
from ...dialog import Dialog
from ...dom import by_id, from_template, on_click
from ...menus.fields import Field, lead_to_invalid_field
from ...screen import Screen
from ...words import say
from .contestants import swatch
from .plan_form import PlanForm

if TYPE_CHECKING:
    from ....play.mode import Mode

PLAN = Kind("match", {"value": str}, lambda _name, item: MatchPlan.from_query(item["value"]))
_DRIVER = Choice("driver", lineup.CONTROLS + lineup.bot_drivers())


class MatchSetup(Screen):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        dialog, records = self.own(Dialog("match", self.navigator.leave)), self.navigator.records
        item = records.store.read(PLAN, "plan")
        plan = MatchPlan.from_query(item["value"]) if item else MatchPlan.usual(touch=IS_TOUCH)
        plan.settings = plan.settings.paced(relaxed=mode.settings.relaxed)
        self._plan = plan
        PlanForm("match", self._follow_form).show(plan)
        self._list_snakes()
        waiting = [save for save in records.unfinished() if save.origin.startswith("match:")]
        by_id("resume-match").hidden = not waiting
        on_click("resume-match", lambda: self.navigator.resume(waiting[-1]))
        on_click("add-snake", self._add)
        on_click("play-match", self._play)
        dialog.open()

    def _follow_form(self) -> None:
        plan = self._plan
        if (plan.teams, plan.mode) == self._listed:
            self._changed()
            return
        if len(plan.lineup) < plan.fewest_snakes:
            plan.lineup.append(lineup.Contestant(0).look_unlike(plan.lineup))
        for contestant in plan.lineup if plan.teams != self._listed[0] else ():
            contestant.team = 0  # so that they are shared out afresh
        self._list_snakes()
        self._changed()

    def _list_snakes(self) -> None:
        self._plan.share_teams()
        self._listed = (self._plan.teams, self._plan.mode)
        by_id("contestants").replaceChildren(*[self._row(s) for s in range(len(self._plan.lineup))])
        by_id("add-snake").hidden = len(self._plan.lineup) >= MOST_SNAKES
        self._check()

    def _row(self, seat: int) -> object:
        contestant = self._plan.lineup[seat]
        row = from_template("contestant")
        row.setAttribute("aria-label", say("snake-number", number=seat + 1))
        picture = row.querySelector(".look")

        def redraw() -> None:
            picture.replaceChildren(swatch(contestant))
            row.querySelector("[name=name]").placeholder = _usual_name(contestant, seat)

        def change(name: str, value: object) -> None:
            setattr(contestant, name, int(str(value)) if name == "team" else value)
            redraw()
            self._changed()

        teams = [str(team + 1) for team in range(self._plan.teams)]
        looks = (Choice("team", teams),) if teams else (lineup.COLOUR, lineup.PATTERN)
        row.toggleAttribute("data-team", bool(teams))
        for option in (lineup.NAME, _DRIVER) + looks + (lineup.LENGTH,):
            Field(option, row, change).show(getattr(contestant, option.name))
        redraw()
        remove = row.querySelector(".remove")
        remove.disabled = len(self._plan.lineup) == self._plan.fewest_snakes
        on_click(
            remove, lambda: self._relist([c for c in self._plan.lineup if c is not contestant])
        )
        row.append(remove)
        return row

    def _add(self) -> None:
        snakes = self._plan.lineup
        self._relist(snakes + [lineup.Contestant(0).look_unlike(snakes)])

    def _relist(self, snakes: list[lineup.Contestant]) -> None:
        self._plan.lineup = snakes
        self._list_snakes()
        self._changed()
        by_id("play-match" if by_id("add-snake").hidden else "add-snake").focus()

    def _changed(self) -> None:
        self.navigator.records.store.write(PLAN, "plan", {"value": self._plan.as_query()})
        self._check()

    def _check(self) -> bool:
        flaw = with_names(self._plan).flaw()
        limits = {"people": MOST_PEOPLE, "length": self._plan.longest_start, "side": SMALLEST_FIELD}
        by_id("match-flaw").textContent = flaw and say("flaw-" + flaw, **limits)
        return not flaw

    def _play(self) -> None:
        """Its id tells this match from another with the same plan, which may be waiting."""
        if not lead_to_invalid_field(by_id("match")) and self._check():
            self.navigator.go("match", f"{with_names(self._plan).as_query()}&id={new_id()}")


def with_names(plan: MatchPlan) -> MatchPlan:
    """A copy to play, in which everyone has a name."""
    plan = clone(plan)
    plan.lineup = [clone(contestant) for contestant in plan.lineup]
    for seat, contestant in enumerate(plan.lineup):
        contestant.name = contestant.name or _usual_name(contestant, seat)
    return plan


def _usual_name(contestant: lineup.Contestant, seat: int) -> str:
    return say("bot-number" if contestant.is_bot else "player-number", number=seat + 1)
