"""Who is playing, in place of the solo scoreboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import Slot, by_id, from_template
from .badges import name_of, swatch

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page


class Roster:
    def __init__(self, page: Page) -> None:
        self._words = page.words
        self._list = by_id("roster")
        self._hidden = Slot(self._list, "hidden")
        self._chips: list[tuple[Slot, Slot, Slot]] = []
        self._built: object = None
        self._shown: object = None

    def show(self, session: Session) -> None:
        self._hidden.show(not session.lineup)
        if (session.lineup, self._words.language) != self._built:
            self._built = (session.lineup, self._words.language)
            self._build(session)
        moment = (session.game, session.game.tick, session.state)
        if moment == self._shown:
            return
        self._shown = moment
        for (score, stars, out), snake in zip(self._chips, session.game.snakes):
            score.show(snake.score)
            wins = session.tally.wins[snake.seat] if session.tally else 0
            stars.show(f"★{wins}" if wins else "")
            out.show(not snake.alive)

    def _build(self, session: Session) -> None:
        self._list.replaceChildren()
        self._list.dataset.count = len(session.lineup)
        self._chips, self._shown = [], None
        for seat, contestant in enumerate(session.lineup):
            chip = from_template("chip")
            chip.toggleAttribute("data-own", session.is_live and seat in session.players)
            chip.prepend(swatch(contestant))
            chip.querySelector("bdi").textContent = name_of(self._words, contestant, seat)
            score, stars = chip.querySelector(".score"), chip.querySelector(".stars")
            self._chips.append((Slot(score), Slot(stars), Slot(chip, "data-out")))
            self._list.append(chip)
