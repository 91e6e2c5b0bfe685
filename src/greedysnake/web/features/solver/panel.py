"""The editor's button that asks for a proof, and the line that says how the search stands."""

from typing import TYPE_CHECKING

from ....engine.solver.search import SEARCHING, WON, Solver
from ....play.level.mode import settings_on
from ....play.solo.session import SoloSession
from ...dom import Slot, by_id, on_click
from ...words import say

if TYPE_CHECKING:
    from collections.abc import Callable

    from ....engine.level import Level
    from ...screen import Screen

_SLICE_MS = 12


class SolverPanel:
    def __init__(
        self, screen: Screen, with_level: Callable[[Callable[[Level], None]], None]
    ) -> None:
        screen.mount("solver-parts")
        screen.each_frame.append(self._update)
        self._navigator, self._history = screen.navigator, screen.mode.history
        self._with_level = with_level
        self._text, self._button = Slot(by_id("solver-text")), Slot(by_id("solver-ask"))
        self._state, self._bar = Slot(by_id("solver"), "data-state"), by_id("solver-progress")
        self._solver: Solver | None = None
        self._replay = ""
        self._show("idle")
        on_click("solver-ask", self._press)

    def _press(self) -> None:
        if self._solver:
            self._show("stopped")
        elif self._replay:
            self._navigator.go("replay", self._replay)
        else:
            self._with_level(self._begin)

    def _begin(self, level: Level) -> None:
        if level.goal or level.is_cleared_by_eating:
            self._show(SEARCHING)
            self._solver = Solver(level, self._navigator.next_seed())
        else:
            self._show("endless")

    def _update(self) -> None:
        if self._history.draft is not self._draft:
            self._show("changed" if self._solver else "idle")
        solver, now = self._solver, self._navigator.display.now
        if solver is None:
            return
        until = now() + _SLICE_MS
        while solver.advance() and now() < until:
            pass
        self._bar.value = solver.work / solver.most_work
        if solver.proof:
            self._show(WON, steps=solver.proof.tick)
            settings = settings_on(solver.level, self._navigator.settings)
            self._replay = str(SoloSession(solver.proof, settings, solver.level).replay())
        elif solver.outcome != SEARCHING:
            self._show(solver.outcome, done=solver.best)

    def _show(self, state: str, **details: object) -> None:
        """Whatever was being sought, or had been found, is dropped."""
        self._solver, self._replay, self._draft = None, "", self._history.draft
        self._state.show(state)
        self._text.show("" if state == "idle" else say("solver-" + state, **details))
        self._button.show(
            say({SEARCHING: "solver-stop", WON: "solver-watch"}.get(state, "solver-ask"))
        )
