"""The host's choices: a form for the host, and a summary for everyone."""

from typing import TYPE_CHECKING

from ....engine.level import Level
from ....engine.rules import MOST_SNAKES
from ....play.lineup import bot_drivers
from ....play.match.plan import FEWEST_SNAKES, MatchPlan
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
_CHOSEN = ("settings", "level", "rounds", "seats", "strength")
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
            level = Level.from_link(values["level"]) if values["level"] else None
            plan = MatchPlan(Settings.from_query(values["settings"]), [], values["rounds"], level)
            if room["level_speed"]:
                plan.choose_level(level)
            self._values = values
            self.form.show(plan)
            self._bots.show(values)
        self._summarise()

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
        self._values["level"], self._unsent = plan.level.link_text() if plan.level else "", True

    def _summarise(self) -> None:
        values, plan = self._values, self.form.plan
        played = plan.played_settings
        traits = [plan.level.name or say("feature-level")] if plan.level else []
        traits += traits_of(played.changed("twists", ()))
        bots = say("strength-" + values["strength"])
        lines = [say("first-to", rounds=plan.rounds), " · ".join(traits)]
        lines.append(say("room-seats", count=values["seats"], strength=bots))
        lines += rule_lines(played.rules.replace(wrap=False))
        by_id("room-summary").textContent = "\n".join(lines)
