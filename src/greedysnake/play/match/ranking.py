"""Who is ahead in a game of several snakes, and who has won it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ..lineup import Contestant


def is_field(game: Game) -> bool:
    """Whether it is played against the clock, for points."""
    return bool(game.terms and game.terms.last_step)


def ranking(game: Game) -> list[int]:
    """The seats that are taken, best first."""
    seats = game.seats
    taken = [s for s in game.snakes if seats[s.seat].is_taken]
    return [seat for _, seat in sorted([(-snake.score, snake.seat) for snake in taken])]


def rank_of(game: Game, seat: int) -> int:
    """Equal scores share a rank."""
    score = game.snakes[seat].score
    return 1 + len([snake for snake in game.snakes if snake.score > score])


def best_few(game: Game, own: list[int], rows: int) -> list[tuple[int, int]]:
    """Ranks and seats: the first few, of whom the last make way for some seats of one's own."""
    seats = ranking(game)
    shown = own + [seat for seat in seats if seat not in own][: max(0, rows - len(own))]
    return [(rank_of(game, seat), seat) for seat in seats if seat in shown]


def team_ranking(game: Game, lineup: list[Contestant]) -> list[tuple[int, int]]:
    """Each team with its points, best first."""
    points = {contestant.team: 0 for contestant in lineup if contestant.team}
    for snake in game.snakes if points else ():
        points[lineup[snake.seat].team] += snake.score
    return sorted(points.items(), key=lambda pair: (-pair[1], pair[0]))


def sides_left(game: Game, lineup: list[Contestant]) -> list[list[Snake]]:
    """The snakes that may yet win, by team. Without teams, each is a side of its own."""
    sides: dict[int, list[Snake]] = {}
    for snake, seat in zip(game.snakes, game.seats):
        if seat.is_in and not lineup[snake.seat].has_left:
            sides.setdefault(seat.team, []).append(snake)
    return list(sides.values())


def round_winner(game: Game, lineup: list[Contestant]) -> int | None:
    """The game's winner, or if it was called off, a seat of the side with most lives left and
    then most length. None is a draw.
    """
    winner = game.winner
    if game.over and not (winner and lineup[winner.seat].has_left):
        return winner.seat if winner else None
    sides = [
        (
            (sum([game.seats[s.seat].lives or 0 for s in side]), sum([len(s.body) for s in side])),
            side,
        )
        for side in sides_left(game, lineup)
    ]
    leaders = [side for strength, side in sides if strength == max([it for it, _ in sides])]
    return leaders[0][0].seat if len(leaders) == 1 else None


def winners(game: Game, lineup: list[Contestant]) -> list[int]:
    """The winner's seat and those of its team-mates, alive or not."""
    winner = round_winner(game, lineup)
    if winner is None:
        return []
    team = game.seats[winner].team
    return [n for n, seat in enumerate(game.seats) if seat.team == team and seat.is_taken]
