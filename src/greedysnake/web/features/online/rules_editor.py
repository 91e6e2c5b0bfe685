"""The host's choices: a form for the host, and a summary for everyone."""

from typing import TYPE_CHECKING

from ....engine.level import Level
from ....engine.rules import MOST_SNAKES
from ....play.lineup import bot_drivers
from ....play.match.plan import FEWEST_SNAKES, TERM_OPTIONS, MatchPlan
from ....play.online.protocol import MOST_MESSAGE_BYTES
from ....play.options import Choice, Number
from ....play.settings import Settings
from ...browser import now
from ...dom import by_id
from ...menus.fields import Form
from ...menus.traits import traits_of
from ...panels.overlay import rule_lines
from ...words import say
from ..match.plan_form import PlanForm

if TYPE_CHECKING:
    from typing import Any

    from ....play.online.client import Client

_BOT_OPTIONS = (Number("seats", FEWEST_SNAKES, MOST_SNAKES), Choice("strength", bot_drivers()))
_TERMS = tuple([option.name for option in TERM_OPTIONS])
_CHOSEN = ("settings", "level", "rounds", "seats", "strength") + _TERMS
_SEND_EVERY_MS = 200  # a held arrow key changes a number faster than the server allows


class RulesEditor:
    def __init__(self) -> None:
        self.form = PlanForm("room", self._read_form)
        self.form.longest_link = MOST_MESSAGE_BYTES - 520  # the rest is for any settings
        self._bots = Form(by_id("room-bots"), _BOT_OPTIONS, self._change)
        self._values: dict[str, Any] = {}
        self._sent_at = 0.0
        self.forget_edits()

    def forget_edits(self) -> None:
        self._unsent = False
        self._awaited: dict[str, Any] | None = None

    def show(self, room: dict[str, Any]) -> None:
        """The echo of an earlier edit must not undo a later one."""
        values = {name: room[name] for name in _CHOSEN}
        if values == self._awaited:
            self._awaited = None
        if not (self._unsent or self._awaited) and values != self._values:
            self._values = values
            self.form.show(plan_of(room))
            self._bots.show(values)
        self._bots.fields["seats"].row.hidden = self.form.plan.is_field
        by_id("room-summary").textContent = "\n".join(summary(self.form.plan, self._values))

    def send(self, client: Client, *, at_once: bool = False) -> bool:
        """Whether there were edits, and it was time for them to go."""
        if not (self._unsent and (at_once or now() >= self._sent_at + _SEND_EVERY_MS)):
            return False
        self._unsent, self._sent_at, self._awaited = False, now(), dict(self._values)
        client.say("configure", level_speed=False, **self._values)
        return True

    def _change(self, name: str, value: object) -> None:
        self._values[name] = value
        self._read_form()

    def _read_form(self) -> None:
        plan = self.form.plan
        self._values.update(settings=plan.settings.as_query(), rounds=plan.rounds)
        self._values.update({name: getattr(plan, name) for name in _TERMS})
        self._values["level"], self._unsent = plan.level.link_text() if plan.level else "", True


def plan_of(room: dict[str, Any]) -> MatchPlan:
    level = Level.from_link(room["level"]) if room["level"] else None
    plan = MatchPlan(Settings.from_query(room["settings"]), [], room["rounds"], level)
    if room["level_speed"]:
        plan.choose_level(level)
    for name in _TERMS:
        setattr(plan, name, room[name])
    return plan


def headline(plan: MatchPlan) -> str:
    if plan.is_field:
        terms = [
            say("mode-field"),
            say("room-time", time=f"{plan.seconds // 60}:{plan.seconds % 60:02}"),
        ]
    else:
        terms = [say("first-to", rounds=plan.rounds)]
        terms += [say("room-lives", count=plan.lives)] if plan.lives > 1 else []
    return " · ".join(terms + ([say("room-teams", count=plan.teams)] if plan.teams else []))


def summary(plan: MatchPlan, bots: dict[str, Any]) -> list[str]:
    played = plan.played_settings
    traits = [plan.level.name or say("feature-level")] if plan.level and not plan.is_field else []
    traits += traits_of(played.changed("twists", ()))
    lines = [headline(plan), " · ".join(traits)]
    seats = plan.fill if plan.is_field else bots["seats"]
    if seats > 1:
        lines.append(say("room-seats", count=seats, strength=say("strength-" + bots["strength"])))
    return lines + rule_lines(played.rules.replace(wrap=False))
