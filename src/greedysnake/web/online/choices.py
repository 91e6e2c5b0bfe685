"""The host's choices: a form for the host, and a summary for everyone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import Level
from ...engine.rules import MOST_SNAKES
from ...play.lineup import STRENGTHS
from ...play.match.plan import FEWEST_SNAKES, ROUNDS, SET_BY_A_LEVEL, Plan
from ...play.online.protocol import MOST_MESSAGE_BYTES, encode
from ...play.options import Choice, Number
from ...play.settings import PACE_OPTIONS, RULE_OPTIONS, Settings
from ..browser import now
from ..dom import by_id
from ..match.level_field import LevelField
from ..panels.fields import Field, new_field
from ..panels.overlay import twist_lines

if TYPE_CHECKING:
    from typing import Any

    from ...play.online.client import Client
    from ..page import Page

_MATCH_OPTIONS = (
    ROUNDS,
    Number("seats", FEWEST_SNAKES, MOST_SNAKES),
    Choice("strength", STRENGTHS),
)
_BOARD_OPTIONS = tuple(option for option in PACE_OPTIONS + RULE_OPTIONS if option.name != "boost")
_CHOSEN = ("settings", "level", "rounds", "seats", "strength")
_SEND_EVERY_MS = 200  # a held arrow key changes a number faster than the server allows
_LONGEST_LEVEL = (
    MOST_MESSAGE_BYTES
    - 400
    - len(  # leaves room for any settings chosen later
        encode("configure", settings="", level="", rounds=20, seats=8, strength="normal")
    )
)


class Choices:
    def __init__(self, page: Page) -> None:
        self._words = words = page.words
        self._match_fields = [
            Field(option, by_id("room-match"), words, self._change) for option in _MATCH_OPTIONS
        ]
        self._board_fields = [
            new_field(option, by_id("room-board"), words, self._change_board)
            for option in _BOARD_OPTIONS
        ]
        self._level_field = LevelField(page, "room", self._change_level)
        self._level: Level | None = None
        self._values: dict[str, Any] = {"level": ""}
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
            if values["level"] != self._values["level"]:
                self._level = Level.from_link(values["level"]) if values["level"] else None
            self._values = values
            self._fill_form()
        self._summarise()

    def send(self, client: Client, *, at_once: bool = False) -> bool:
        """Whether there were edits, and it was time for them to go."""
        if not (self._unsent and (at_once or now() >= self._sent_at + _SEND_EVERY_MS)):
            return False
        self._unsent, self._sent_at, self._awaited = False, now(), dict(self._values)
        client.say("configure", **self._values)
        return True

    @property
    def _settings(self) -> Settings:
        return Settings.from_query(self._values["settings"])

    def _change(self, name: str, value: object) -> None:
        self._values[name], self._unsent = value, True

    def _change_board(self, name: str, value: object) -> None:
        self._change("settings", self._settings.changed(name, value).as_query())

    def _change_level(self, level: Level | None) -> None:
        text = level.link_text() if level else ""
        if len(text) > _LONGEST_LEVEL:
            self._level_field.complain(self._words.say("room-level-too-big"))
            return
        self._level = level
        self._change("level", text)
        self._fill_form()

    def _fill_form(self) -> None:
        settings, level = self._settings, self._level
        for own in self._match_fields:
            own.show(self._values[own.option.name])
        for field in self._board_fields:
            field.show(settings[field.option.name])
        self._level_field.show(level)
        for name in SET_BY_A_LEVEL + ("speed",):
            row = by_id("room-board").querySelector(f"[name={name}]").closest(".field")
            row.hidden = level is not None and (name != "speed" or bool(level.speed))

    def _summarise(self) -> None:
        say, values, level = self._words.say, self._values, self._level
        played = Plan(self._settings, [], values["rounds"], level).played_settings
        speed = (level and level.speed) or played["speed"]
        traits = [level.name or say("feature-level")] if level else []
        traits += [
            f"{played['width']}×{played['height']}",
            say("speed") + " " + say("speed-value", cells=f"{1000 / speed:.1f}"),
            say("short-apples", count=played["apples"]),
        ]
        traits += [say(f"short-{name}-on") for name in ("wrap", "ramp") if played[name]]
        if played["bite"] != "die":
            traits.append(say("short-bite-" + played["bite"]))
        lines = [
            say("first-to", rounds=values["rounds"]),
            " · ".join(traits),
            say(
                "room-seats", count=values["seats"], strength=say("strength-" + values["strength"])
            ),
        ]
        by_id("room-summary").textContent = "\n".join(
            lines + twist_lines(self._words, played["twists"])
        )
