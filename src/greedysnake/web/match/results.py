"""What the overlay says about a game of several snakes: who won, and who died of what."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.lineup import CONTROLS
from ...play.match.round import contenders, round_winner, was_decided
from ...play.session import READY
from ..dom import by_id, from_template
from ..input.keyboard import key_name
from ..panels.overlay import Caption, twist_lines
from .contestants import name_of, swatch

if TYPE_CHECKING:
    from ...engine.snake import Snake
    from ...play.session import Session
    from ..page import Page


class ResultsTable:
    def __init__(self, page: Page) -> None:
        self._words = page.words
        self._touch = page.touch
        self._preferences = page.preferences
        self._table = by_id("results")
        page.narrators.append(self._narrate)

    def _narrate(self, session: Session) -> Caption | None:
        self._table.hidden = not (session.lineup and session.finished)
        if session.lineup and session.finished:
            self._fill(session)
            return self._verdict(session)
        if session.tally and session.state == READY:
            return self._introduction(session, session.tally.goal)
        return None

    def _introduction(self, session: Session, goal: int) -> Caption:
        say = self._words.say
        keys = [
            self._name(session, seat) + " — " + say("driver-" + contestant.driver)
            for seat, contestant in enumerate(session.lineup)
            if contestant.driver in CONTROLS and len(session.players) > 1
        ]
        start = key_name(self._preferences["key-start"])
        twists = twist_lines(self._words, session.game.rules.twists)
        prompt = say("ready-touch") if self._touch else say("ready-match", start=start)
        detail = "\n".join(keys + twists + [prompt])
        return Caption(say("first-to", rounds=goal), detail, side="middle")

    def _verdict(self, session: Session) -> Caption:
        say, tally, game, lineup = self._words.say, session.tally, session.game, session.lineup
        if not (tally or was_decided(game, lineup, session.replay().note)):
            return Caption(say("replay-ends"), "", side="outside middle")
        winner = round_winner(game, lineup)
        detail = say("called-off") if len(contenders(game, lineup)) > 1 else ""
        if tally and tally.champion is not None:
            title = say("wins-match", name=self._name(session, tally.champion))
            return Caption(title, detail, say("rematch"), "outside middle")
        title = say("draw")
        if winner is not None:
            title = say("wins-round", name=self._name(session, winner))
        return Caption(title, detail, say("next-round") if tally else "", "outside middle")

    def _fill(self, session: Session) -> None:
        wins = [contestant.wins for contestant in session.lineup]
        self._table.toggleAttribute("data-tally", session.tally is not None)
        rows = self._table.querySelector("tbody")
        rows.replaceChildren()
        ranked = sorted(
            session.game.snakes, key=lambda s: (-wins[s.seat], not s.alive, -s.score, s.seat)
        )
        for snake in ranked:
            row = from_template("result")
            row.querySelector("th").prepend(swatch(session.lineup[snake.seat]))
            row.querySelector("bdi").textContent = self._name(session, snake.seat)
            row.querySelector(".fate").textContent = self._fate(session, snake)
            row.querySelector(".score").textContent = snake.score
            row.querySelector(".wins").textContent = wins[snake.seat]
            rows.append(row)

    def _fate(self, session: Session, snake: Snake) -> str:
        killer = "" if snake.killer is None else self._name(session, snake.killer)
        fate = "left" if session.lineup[snake.seat].has_left else snake.death or "alive"
        return self._words.say("fate-" + fate, name=killer)

    def _name(self, session: Session, seat: int) -> str:
        return name_of(self._words, session.lineup[seat], seat)
