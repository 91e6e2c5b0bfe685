"""The dialog in which a match is planned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.clone import clone
from ...engine.rules import MOST_SNAKES
from ...play import lineup
from ...play.match.match import Match
from ...play.match.plan import FEWEST_SNAKES, MOST_PEOPLE, ROUNDS, SET_BY_A_LEVEL, Plan
from ...play.settings import PACE_OPTIONS, RULE_OPTIONS
from ..dom import by_id, from_template, on_click
from ..panels.dialog import open_dialog
from ..panels.fields import Field, new_field
from .badges import swatch
from .level_field import LevelField

if TYPE_CHECKING:
    from ...engine.level import Level
    from ..page import Page

_STORED_AS = "setting:match:plan"
_OWN_OPTIONS = (lineup.NAME, lineup.DRIVER, lineup.COLOUR, lineup.PATTERN, lineup.LENGTH)
_BOARD_OPTIONS = RULE_OPTIONS + tuple(option for option in PACE_OPTIONS if option.name != "boost")


class SetupPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._rounds = Field(ROUNDS, by_id("match-rounds"), page.words, self._change_rounds)
        self._board_fields = [
            new_field(option, by_id("match-board"), page.words, self._change_board)
            for option in _BOARD_OPTIONS
        ]
        self._level_field = LevelField(page, "match", self._change_level)
        self._plan = self._stored_plan()
        on_click(by_id("add-snake"), self._add)
        on_click(by_id("play-match"), self._play)

    def open(self) -> None:
        plan = self._plan
        plan.settings = plan.settings.paced(relaxed=self._page.preferences["relaxed"])
        self._rounds.show(plan.rounds)
        self._show_board()
        self._list_snakes()
        open_dialog(self._page, "match")

    def _show_board(self) -> None:
        plan = self._plan
        self._level_field.show(plan.level)
        for field in self._board_fields:
            field.show(plan.settings[field.option.name])
        for name in SET_BY_A_LEVEL:
            row = by_id("match-board").querySelector(f"[name={name}]").closest(".field")
            row.hidden = plan.level is not None

    def _stored_plan(self) -> Plan:
        archive = self._page.archive
        archive.expect(_STORED_AS, lambda item: Plan.from_query(item["value"]))
        item = archive.read(_STORED_AS)
        return Plan.from_query(item["value"]) if item else Plan.usual(touch=self._page.touch)

    def _list_snakes(self) -> None:
        rows = by_id("contestants")
        rows.replaceChildren()
        for seat in range(len(self._plan.lineup)):
            rows.append(self._row(seat))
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
        on_click(remove, lambda: self._remove(seat))
        row.append(remove)
        return row

    def _usual_name(self, seat: int) -> str:
        contestant = self._plan.lineup[seat]
        key = "bot-number" if contestant.is_bot else "player-number"
        return self._page.words.say(key, number=seat + 1)

    def _add(self) -> None:
        self._plan.add()
        self._relist()

    def _remove(self, seat: int) -> None:
        self._plan.lineup.pop(seat)
        self._relist()

    def _relist(self) -> None:
        self._list_snakes()
        self._changed()
        by_id("play-match" if by_id("add-snake").hidden else "add-snake").focus()

    def _change_rounds(self, _name: str, value: object) -> None:
        self._plan.rounds = int(str(value))
        self._changed()

    def _change_board(self, name: str, value: object) -> None:
        self._plan.settings = self._plan.settings.changed(name, value)
        self._changed()

    def _change_level(self, level: Level | None) -> None:
        self._plan.level = level
        if level and level.speed:
            self._plan.settings = self._plan.settings.changed("speed", level.speed)
        self._show_board()
        self._changed()

    def _changed(self) -> None:
        self._page.archive.write(_STORED_AS, {"value": self._plan.as_query()})
        self._check()

    def _check(self) -> bool:
        flaw = self._plan.flaw()
        limits = {"people": MOST_PEOPLE, "length": self._plan.longest_start}
        by_id("match-flaw").textContent = flaw and self._page.words.say("flaw-" + flaw, **limits)
        return not flaw

    def _play(self) -> None:
        invalid = by_id("match").querySelector("[aria-invalid=true]")
        if invalid:
            if invalid.closest("details"):
                invalid.closest("details").open = True
            invalid.focus()
        elif self._check():
            named = [clone(contestant) for contestant in self._plan.lineup]
            for seat, contestant in enumerate(named):
                contestant.name = contestant.name or self._usual_name(seat)
            by_id("match").close()
            self._start(Plan(self._plan.settings, named, self._plan.rounds, self._plan.level))

    def _start(self, plan: Plan) -> None:
        page, seed = self._page, self._page.link.seed
        match = Match(plan, page.records, page.link.next_seed if seed is None else lambda: seed)
        page.switch_to(match)
        # An address that names something else would keep a reload from resuming the match.
        page.link.drop_fragment()
        page.follow(match.contest, "")
