"""Numbered apples, to be eaten in order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import has_room, touches_wall
from ..food import APPLE, Food
from ..neighbours import UNREACHED, Neighbours
from ..piece import Piece
from ..remains import remains_in
from ..twist import Twist
from .portals import pair_of

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game

LETTERS = "ABCEFHIJ"  # in level files, in this order; D and G are taken
FEWEST_WAITING = 4
_TRIES = 8


class Unripe(Piece):
    """An apple that is as hard as a wall until its turn comes."""

    solid = True
    symbol = LETTERS[0]
    shape = "circle"
    colour = "#69737d"
    turn = 0  # lowest first; 0 for one that was not placed by hand
    variants = {letter: {"turn": 1 + place} for place, letter in enumerate(LETTERS)}


class Sequence(Twist):
    """One apple is ripe at a time. Each new one appears where the next number was waiting.

    Of those placed by hand, plain apples come first, by their walk from the start, so that none
    bars the way to an earlier one. Then come the lettered ones.
    """

    help = "Eat in order: the grey apples are as hard as walls"
    group = "food"
    pieces = (Unripe,)
    order = -1  # after portals has asked for pairs, and before others look where an apple is

    number = 0  # of the ripe apple
    sows = True
    floor = 0  # the open cells when it last looked

    def begin(self, game: Game) -> None:
        lettered = sorted([(p.turn, p.cell[1], p.cell[0]) for p in _waiting(game)])
        game.pieces = [piece for piece in game.pieces if not isinstance(piece, Unripe)]
        game.pieces += [Unripe((x, y), turn=1) for _, y, x in lettered]
        self.sows = not lettered and game.rules.apples > 0

    def restock(self, game: Game, missing: int) -> int:
        """As if the rules asked for one apple. The others wait."""
        apples = game.rules.apples
        if apples < 2:
            return missing
        served = len(game.food) - len(remains_in(game))
        return (missing + served) // apples - served

    def served(self, game: Game) -> None:
        if self.floor != game.board.open_cells:  # one that a new wall touches might bar the way
            self.floor = game.board.open_cells
            lost = [p for p in _waiting(game) if not p.turn and touches_wall(game, p.cell)]
            game.pieces = [piece for piece in game.pieces if piece not in lost]
            self._renumber(game)
        apples = [food for food in game.food if food.kind == APPLE]
        if not (apples and all(apple.label for apple in apples)):
            self._ripen(game, apples)

    def _ripen(self, game: Game, apples: list[Food]) -> None:
        fresh = [apple for apple in apples if not apple.label]
        if fresh and not game.tick and game.start.food:
            _line_up(game, fresh)
        elif fresh and game.rules.apples:
            fresh[0].cell = _take_turn(game) or fresh[0].cell
        elif not apples and _waiting(game) and _gets_no_apple(game):
            cell = _take_turn(game)
            fresh = [Food(cell) for cell in ([cell] if cell else game.draw_cells(1))]
            game.food += fresh
        if fresh:
            self.number += 1
            for apple in fresh:
                apple.label = str(self.number)
            self._sow(game)
            self._renumber(game)

    def _sow(self, game: Game) -> None:
        wanted = min(len(LETTERS), max(FEWEST_WAITING, game.rules.apples - 1)) if self.sows else 0
        for _ in range(wanted - len(_waiting(game))):
            cell = game.find_cell(_TRIES, lambda cell: has_room(game, [cell]))
            if cell:
                game.pieces.append(Unripe(cell))

    def _renumber(self, game: Game) -> None:
        for place, piece in enumerate(_waiting(game)):
            piece.label = str(self.number + 1 + place)
            piece.symbol = LETTERS[min(place, len(LETTERS) - 1)]


def _take_turn(game: Game) -> Cell | None:
    """Remove the first that waits. Gives its cell, unless that has been walled up."""
    for piece in _waiting(game)[:1]:
        game.pieces.remove(piece)
        if game.board.is_free(piece.cell):
            return piece.cell
    return None


def _gets_no_apple(game: Game) -> bool:
    """The game never restocks, or its last empty cells are those of waiting apples."""
    return not game.rules.apples or game.board.free_cells <= len(game.pieces) + len(game.food)


def _waiting(game: Game) -> list[Unripe]:
    """In order."""
    return [piece for piece in game.pieces if isinstance(piece, Unripe)]


def _line_up(game: Game, apples: list[Food]) -> None:
    """All but the nearest wait. A pair of portals stays, as it may be the only way to a room."""
    grid = Neighbours(game.rules.width, game.rules.height, game.rules.wrap)
    steps = grid.distances([grid.index(snake.head) for snake in game.snakes], game.board.walls)
    spots = [
        grid.index(apple.cell) for apple in apples if type(apple) is Food and not pair_of(apple)
    ]
    later = sorted([(steps[spot] == UNREACHED, steps[spot], spot) for spot in spots])[1:]
    gone = {spot for _, _, spot in later}
    game.food = [food for food in game.food if grid.index(food.cell) not in gone]
    game.pieces = [Unripe(grid.cell(spot), turn=1) for _, _, spot in later] + game.pieces
