"""What the overlay says about a game of several snakes: who won, and who died of what."""

from typing import TYPE_CHECKING

from ....play.lineup import LOOKS
from ....play.match.ranking import (
    best_few,
    is_field,
    rank_of,
    ranking,
    round_winner,
    sides_left,
    team_ranking,
)
from ....play.match.round import was_decided
from ...dom import by_id, from_template
from ...panels.overlay import Caption, death_line
from ...words import say, words
from .contestants import name_of, swatch_of, team_name

if TYPE_CHECKING:
    from ....engine.snake import Snake
    from ....play.session import Session
    from ...dom import Element

_FIELD_ROWS = 6


def round_ending(session: Session) -> Caption:
    """It also fills the table of results."""
    tally, game, lineup = session.tally, session.game, session.lineup
    table = by_id("results")
    table.toggleAttribute("data-tally", tally is not None and not is_field(game))
    rows = _field_rows(session) if is_field(game) else _match_rows(session)
    table.querySelector("tbody").replaceChildren(*rows)
    if not (tally or game.over or was_decided(game, lineup, session.replay().note)):
        return Caption(say("replay-ends"))
    winner = round_winner(game, lineup)
    title = say("draw") if winner is None else say("wins-round", name=_side(session, winner))
    if is_field(game):
        return Caption(title, [_own_rank(session)])
    is_called_off = len(sides_left(game, lineup)) > 1
    has_lives = game.terms and game.terms.lives != 1
    lines = [say("called-off-lives" if has_lives else "called-off") if is_called_off else ""]
    if tally and tally.champion is not None:
        title = say("wins-match", name=_side(session, tally.champion))
        return Caption(title, lines, say("rematch"))
    return Caption(title, lines, say("next-round") if tally else "")


def _match_rows(session: Session) -> list[Element]:
    lineup = session.lineup
    ranked = sorted(
        session.game.snakes,
        key=lambda s: (-lineup[s.seat].wins, lineup[s.seat].team, not s.alive, -s.score, s.seat),
    )
    return [_snake_row(session, snake, "", _fate(session, snake)) for snake in ranked]


def _field_rows(session: Session) -> list[Element]:
    game, lineup = session.game, session.lineup
    teams = team_ranking(game, lineup)
    rows = [_row(LOOKS[team - 1], ("", team_name(team), "", points, "")) for team, points in teams]
    for rank, seat in best_few(game, session.followed, _FIELD_ROWS - len(rows)):
        counts = say("field-counts", kills=game.seats[seat].kills, deaths=game.seats[seat].deaths)
        rows.append(_snake_row(session, game.snakes[seat], rank, counts))
        rows[-1].toggleAttribute("data-own", seat in session.players)
    return rows


def _snake_row(session: Session, snake: Snake, rank: object, fate: str) -> Element:
    contestant = session.lineup[snake.seat]
    values = (rank, _name(session, snake.seat), fate, snake.score, contestant.wins)
    return _row(contestant.look, values)


def _row(look: tuple[str, str], values: tuple[object, ...]) -> Element:
    row = from_template("result")
    for part, value in zip((".rank", "bdi", ".fate", ".score", ".wins"), values):
        row.querySelector(part).textContent = value
    row.querySelector("bdi").before(swatch_of(look))
    return row


def _own_rank(session: Session) -> str:
    seats, own = ranking(session.game), session.snake.seat
    if len(session.players) != 1 or own not in seats:
        return ""
    return say("field-rank", rank=rank_of(session.game, own), count=len(seats))


def _fate(session: Session, snake: Snake) -> str:
    killer = "" if snake.killer is None else _name(session, snake.killer)
    fate = "left" if session.lineup[snake.seat].has_left else snake.death or "alive"
    return say("fate-" + fate, name=killer) if words.knows("fate-" + fate) else death_line(fate)


def _side(session: Session, seat: int) -> str:
    team = session.lineup[seat].team
    return team_name(team) if team else _name(session, seat)


def _name(session: Session, seat: int) -> str:
    return name_of(session.lineup[seat], seat)
