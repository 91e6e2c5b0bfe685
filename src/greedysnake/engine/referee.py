"""What happens between snakes and between lives: teams, coming back, joining, leaving, the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import quoted, whole_number
from .clone import clone
from .remains import leave_remains, remains_in
from .seat import Seat
from .spawning import spawn
from .terms import USUAL_TERMS, Terms

if TYPE_CHECKING:
    from .game import Game
    from .snake import Snake

LEFT = "left"  # the `death` of an empty seat's snake
MOST_SPAWNS_A_STEP = 8


class Referee:
    """Keeps `game.seats` by the terms. Only a lone snake with no terms plays without one.

    Between steps it draws no luck and leaves the food alone. So whatever happens there, in any
    order, a replay and an online player can follow.
    """

    def __init__(self, terms: Terms | None, seats: int) -> None:
        if not (terms is None or isinstance(terms, Terms)):
            raise ValueError(f"terms must be a Terms object, not {quoted(terms)}")
        self.terms = terms = terms or USUAL_TERMS
        self._lives = lives = tuple([count or None for count in terms.lives_for(seats)])
        self.seats = [Seat(team, count) for team, count in zip(terms.teams_for(seats), lives)]
        self.joins: tuple[tuple[int, int], ...] = ()  # tick and seat
        self.leaves: tuple[tuple[int, int], ...] = ()
        self.fallen: tuple[int, ...] = ()  # seats whose remains are yet to be left
        self.is_settled = True  # while nobody has fallen or waits to come back
        self.is_decided = self._is_decided()

    def join(self, game: Game, seat: int) -> None:
        seat = whole_number("seat", seat, 0, len(self.seats) - 1)
        if self.seats[seat].is_taken:
            raise ValueError(f"seat {seat} is taken: leave it first")
        self.joins += ((game.tick, seat),)
        self._change(seat, is_taken=True, lives=self._lives[seat], back_at=game.tick + 1)

    def leave(self, game: Game, seat: int) -> None:
        seat = whole_number("seat", seat, 0, len(self.seats) - 1)
        if not self.seats[seat].is_taken:
            return
        if (game.tick, seat) in self.joins[-len(self.seats) :]:  # it never played
            self.joins = tuple([join for join in self.joins if join != (game.tick, seat)])
        else:
            self.leaves += ((game.tick, seat),)
        snake = game.snakes[seat]
        if snake.alive:
            game._take_off(snake)
            self.fallen += (seat,) if game.tick else ()
        snake.death, snake.killer, snake.score = LEFT, None, 0
        self._change(seat, is_taken=False, lives=0, back_at=None, safe_until=0, deaths=0, kills=0)

    def count_death(self, game: Game, snake: Snake) -> None:
        seat = self.seats[snake.seat]
        lives = seat.lives and seat.lives - 1
        back_at = None if lives == 0 else game.tick + 1 + self.terms.wait
        self.fallen += (snake.seat,)
        self._change(snake.seat, lives=lives, back_at=back_at, safe_until=0, deaths=seat.deaths + 1)
        if snake.killer is not None and snake.killer in range(len(self.seats)):
            killer = self.seats[snake.killer]
            self.seats[snake.killer] = killer.replace(kills=killer.kills + 1)

    def settle(self, game: Game) -> None:
        """A stage of a step: the dead turn into food, and those who are due come back."""
        if self.is_settled:
            return
        if self.terms.remains and self.fallen:
            leave_remains(game, [game.snakes[n] for n in sorted(self.fallen)], self.terms.remains)
        waiting = [(s.back_at, n) for n, s in enumerate(self.seats) if s.back_at is not None]
        self.fallen, self.is_settled = (), not waiting
        for back_at, seat in sorted(waiting)[:MOST_SPAWNS_A_STEP]:
            if back_at > game.tick or not spawn(game, game.snakes[seat]):
                break  # with no room, they wait on
            safe_until = game.tick + self.terms.safe
            self._change(seat, back_at=None, born_at=game.tick, safe_until=safe_until)
            for twist in game.twists:
                twist.spawned(game, game.snakes[seat])

    def restock(self, game: Game, missing: int) -> int:
        """Remains take no apple's place."""
        return missing + len(remains_in(game)) if self.terms.remains else missing

    def spares(self, game: Game, seat: int, other_seat: int) -> bool:
        """Whether two snakes pass through each other."""
        one, other = self.seats[seat], self.seats[other_seat]
        if seat == other_seat:
            return False
        return one.team == other.team or game.tick < one.safe_until or game.tick < other.safe_until

    def ends(self, game: Game) -> bool:
        if len(self.seats) == 1 and game.snakes[0].body.length >= game.board.open_cells:
            return True
        return self.is_decided or 0 < self.terms.last_step <= game.tick

    def must_end(self, game: Game) -> bool:
        """Whatever a twist says."""
        return 0 < self.terms.last_step <= game.tick or (self.is_decided and not self._teams_in())

    def team_scores(self, game: Game) -> dict[int, int]:
        scores: dict[int, int] = {}
        for seat, snake in zip(self.seats, game.snakes):
            scores[seat.team] = scores.get(seat.team, 0) + snake.score
        return scores

    def winner(self, game: Game) -> Snake | None:
        """Of the teams that are still in, the one that scored most, as its best snake."""
        scores, teams = self.team_scores(game), self._teams_in()
        most = max([scores[team] for team in teams] or [0])
        best = [team for team in teams if scores[team] == most]
        if len(best) != 1:
            return None
        members = [n for n, s in enumerate(self.seats) if s.team == best[0] and s.is_taken]
        return game.snakes[min([(-game.snakes[n].score, n) for n in members])[1]]

    def copy(self) -> Referee:
        twin = clone(self)
        twin.seats = self.seats[:]
        return twin

    def restore(self, seats: list[dict[str, object]], fallen: list[int]) -> None:
        for seat, facts in enumerate(seats):
            self._change(seat, **facts)
        self.fallen = tuple(fallen)

    def _change(self, seat: int, **changes: object) -> None:
        before = self.seats[seat]
        self.seats[seat], self.is_settled = before.replace(**changes), False
        if before.is_in != self.seats[seat].is_in:
            self.is_decided = self._is_decided()

    def _teams_in(self) -> set[int]:
        return {seat.team for seat in self.seats if seat.is_in}

    def _is_decided(self) -> bool:
        """Never with unlimited lives. If all are of one team, they play until it is out."""
        has_rivals = len({seat.team for seat in self.seats}) > 1
        return any(self._lives) and len(self._teams_in()) <= has_rivals
