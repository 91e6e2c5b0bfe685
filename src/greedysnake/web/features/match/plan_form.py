"""The fields that a match has both on one screen and in a room: its terms, level and rules."""

from typing import TYPE_CHECKING

from ....engine.level import Level, LevelError
from ....play.match.plan import (
    FILL,
    LIVES,
    MODE,
    ROUNDS,
    SECONDS,
    SET_BY_A_LEVEL,
    TEAM_COUNT,
    MatchPlan,
)
from ....play.settings import PACE_OPTIONS, RULE_OPTIONS
from ...dom import by_id, from_template, on_click
from ...files import on_file
from ...menus.fields import Form
from ...notice import describe
from ...words import say
from ..level.files import read_level_file

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...dom import Element, Event

_TERMS = (MODE, TEAM_COUNT, ROUNDS, LIVES, SECONDS, FILL)


class PlanForm:
    """Edits `plan` in place. The ids of its elements begin with the dialog's."""

    plan: MatchPlan
    longest_link: int | None = None  # of a level

    def __init__(self, dialog: str, changed: Callable[[], None]) -> None:
        self._dialog, self._changed = dialog, changed
        self._terms = Form(self._part("rounds"), _TERMS, self._change_term)
        self._part("rounds").classList.add("terms")
        options = [option for option in RULE_OPTIONS + PACE_OPTIONS if option.name != "boost"]
        self._board = Form(self._part("board"), tuple(options), self._change)
        self._part("level").append(from_template("level-field"))
        for element in self._part("level").querySelectorAll("[data-id]"):
            element.id = dialog + "-level-" + element.dataset.id
        self._link = self._part("level-link")
        self._link.setAttribute("aria-describedby", dialog + "-level-fault")
        self._link.addEventListener("input", lambda _event: self._read_link())
        by_id(dialog).addEventListener("drop", self._read_dropped)
        on_file(dialog + "-level-open", lambda file: read_level_file(file, self._choose_level))
        on_click(self._part("level-remove"), lambda: self._choose_level(None))

    def show(self, plan: MatchPlan) -> None:
        self.plan, level = plan, plan.level
        self._terms.show({option.name: getattr(plan, option.name) for option in _TERMS})
        for option in (ROUNDS, LIVES, SECONDS, FILL):
            self._terms.fields[option.name].row.hidden = plan.is_field == (
                option in (ROUNDS, LIVES)
            )
        self._part("level").hidden = plan.is_field
        self._board.show(plan.settings)
        for name in SET_BY_A_LEVEL:
            self._board.fields[name].row.hidden = level is not None and not plan.is_field
        self._link.value = ""
        self._link.setAttribute("aria-invalid", "false")
        self._complain("")
        self._link.parentNode.hidden = level is not None
        chosen = self._part("level-chosen")
        chosen.hidden = self._part("level-remove").hidden = level is None
        if level:
            traits = [f"{level.width}×{level.height}"] + [say("twist-" + t) for t in level.twists]
            chosen.querySelector("bdi").textContent = level.name or say("feature-level")
            chosen.querySelector("span").textContent = " · ".join(traits)

    def _part(self, name: str) -> Element:
        return by_id(self._dialog + "-" + name)

    def _change_term(self, name: str, value: object) -> None:
        if name == MODE.name:
            self.plan.choose_mode(str(value))
            self.show(self.plan)
        else:
            setattr(self.plan, name, int(str(value)))
        self._changed()

    def _change(self, name: str, value: object) -> None:
        self.plan.settings = self.plan.settings.changed(name, value)
        self._changed()

    def _choose_level(self, level: Level | None) -> None:
        if level and self.longest_link and len(level.link_text()) > self.longest_link:
            self._complain(say("room-level-too-big"))
            return
        self.plan.choose_level(level)
        self.show(self.plan)
        self._changed()
        primary = by_id(self._dialog).querySelector(".closing .primary:not([hidden])")
        (primary if level else self._link).focus()

    def _read_link(self) -> None:
        text = self._link.value.strip()
        self._link.setAttribute("aria-invalid", "true" if text else "false")
        try:
            self._choose_level(Level.from_link(text))
        except LevelError as error:
            self._complain(text and describe(error))

    def _read_dropped(self, event: Event) -> None:
        file = event.dataTransfer.files.item(0)
        if file is not None:
            event.preventDefault()
            read_level_file(file, self._choose_level)

    def _complain(self, text: str) -> None:
        self._part("level-fault").textContent = text
