"""What the overlay says about a game of several snakes: who won, and who died of what."""

from typing import TYPE_CHECKING

from ....play.match.round import contenders, round_winner, was_decided
from ...dom import by_id, from_template
from ...panels.overlay import Caption, death_line
from ...words import say, words
from .contestants import name_of, swatch

if TYPE_CHECKING:
    from ....engine.snake import Snake
    from ....play.session import Session


def round_ending(session: Session) -> Caption:
    """It also fills the table of results."""
    tally, game, lineup = session.tally, session.game, session.lineup
    _fill_table(session)
    if not (tally or was_decided(game, lineup, session.replay().note)):
        return Caption(say("replay-ends"))
    winner = round_winner(game, lineup)
    lines = [say("called-off") if len(contenders(game, lineup)) > 1 else ""]
    if tally and tally.champion is not None:
        title = say("wins-match", name=_name(session, tally.champion))
        return Caption(title, lines, say("rematch"))
    title = say("draw") if winner is None else say("wins-round", name=_name(session, winner))
    return Caption(title, lines, say("next-round") if tally else "")


def _fill_table(session: Session) -> None:
    wins = [contestant.wins for contestant in session.lineup]
    by_id("results").toggleAttribute("data-tally", session.tally is not None)
    rows = by_id("results").querySelector("tbody")
    rows.replaceChildren()
    ranked = sorted(
        session.game.snakes, key=lambda s: (-wins[s.seat], not s.alive, -s.score, s.seat)
    )
    for snake in ranked:
        row = from_template("result")
        row.querySelector("th").prepend(swatch(session.lineup[snake.seat]))
        row.querySelector("bdi").textContent = _name(session, snake.seat)
        row.querySelector(".fate").textContent = _fate(session, snake)
        row.querySelector(".score").textContent = snake.score
        row.querySelector(".wins").textContent = wins[snake.seat]
        rows.append(row)


def _fate(session: Session, snake: Snake) -> str:
    killer = "" if snake.killer is None else _name(session, snake.killer)
    fate = "left" if session.lineup[snake.seat].has_left else snake.death or "alive"
    return say("fate-" + fate, name=killer) if words.knows("fate-" + fate) else death_line(fate)


def _name(session: Session, seat: int) -> str:
    return name_of(session.lineup[seat], seat)
