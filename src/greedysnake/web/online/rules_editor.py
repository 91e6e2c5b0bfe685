"""The host's choices: a form for the host, and a summary for everyone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import Level
from ...engine.rules import MOST_SNAKES
from ...play.lineup import STRENGTHS
from ...play.match.plan import FEWEST_SNAKES, MatchPlan
from ...play.online.protocol import MOST_MESSAGE_BYTES
from ...play.options import Choice, Number
from ...play.settings import Settings
from ..browser import now
from ..dom import by_id
from ..match.plan_form import PlanForm
from ..panels.fields import Field
from ..panels.overlay import twist_lines

if TYPE_CHECKING:
    from typing import Any

    from ...play.online.client import Client
    from ..page import Page

_BOT_OPTIONS = (Number("seats", FEWEST_SNAKES, MOST_SNAKES), Choice("strength", STRENGTHS))
_CHOSEN = ("settings", "level", "rounds", "seats", "strength")
_SEND_EVERY_MS = 200  # a held arrow key changes a number faster than the server allows


class RulesEditor:
    def __init__(self, page: Page) -> None:
        self._words = page.words
        self.form = PlanForm(page, "room", self._read_form)
        self.form.longest_link = MOST_MESSAGE_BYTES - 520  # the rest is for any settings
        self._fields = [
            Field(o, by_id("room-bots"), page.words, self._change) for o in _BOT_OPTIONS
        ]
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
            for field in self._fields:
                field.show(values[field.option.name])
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
        say, values, plan = self._words.say, self._values, self.form.plan
        played = plan.played_settings
        traits = [plan.level.name or say("feature-level")] if plan.level else []
        traits += [
            f"{played['width']}×{played['height']}",
            say("speed") + " " + say("speed-value", cells=f"{1000 / played['speed']:.1f}"),
            say("one-apple" if played["apples"] == 1 else "short-apples", count=played["apples"]),
        ]
        traits += [say(f"short-{name}-on") for name in ("wrap", "ramp") if played[name]]
        if played["bite"] != "die":
            traits.append(say("short-bite-" + played["bite"]))
        bots = say("strength-" + values["strength"])
        lines = [say("first-to", rounds=plan.rounds), " · ".join(traits)]
        lines.append(say("room-seats", count=values["seats"], strength=bots))
        lines += twist_lines(self._words, played["twists"])
        by_id("room-summary").textContent = "\n".join(lines)
