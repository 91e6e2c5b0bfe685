"""Push a crate on to a mark to release an apple."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clearing import find_clearing, is_clear
from ..direction import DIRECTIONS
from ..food import Food
from ..piece import Piece
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell, Direction
    from ..game import Game
    from ..sketch import Sketch
    from ..snake import Snake, Stride

MOST = 3  # crates at a time; any more apples are served as usual
_OFFSETS = [(x, y) for y in range(-3, 4) for x in range(-3, 4) if 2 <= abs(x) + abs(y) <= 4]
_TRIES = 8
_MOST_WORK = 200_000  # cells searched, times crates, times marks: a huge yard must not stall


class Mark(Piece):
    symbol = "x"

    def draw(self, pen: Sketch) -> None:
        for colour, width in (("#4a2c12", 0.2), ("#ffd23c", 0.13)):
            for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                pen.line(
                    [(0.2 * x, 0.4 * y), (0.4 * x, 0.4 * y), (0.4 * x, 0.2 * y)], colour, width
                )
                pen.line([(0, 0), (0.13 * x, 0.13 * y)], colour, width)


class Crate(Piece):
    """It never kills: one that cannot give way breaks, and comes back."""

    symbol = "c"
    home = (0, 0)
    route: tuple[Direction, ...] = ()  # pushes that bring it to a mark; none if it is stuck

    def draw(self, pen: Sketch) -> None:
        pen.rectangle(-0.46, -0.46, 0.92, 0.92, "#4a2c12")
        pen.rectangle(-0.41, -0.41, 0.82, 0.82, "#e0a458")
        pen.rectangle(-0.29, -0.29, 0.58, 0.58, "#9c6228")
        pen.line([(-0.3, -0.3), (0.3, 0.3)], "#e0a458", 0.12)
        pen.line([(-0.3, 0.3), (0.3, -0.3)], "#efbd78", 0.12)


class Crates(Twist):
    """Each crate holds one of the board's apples. Any crate fits any mark."""

    help = "Push a crate on to a mark to get its apple"
    emoji = "📦"
    group = "food"
    pieces = (Crate, Mark)
    order = 3  # after twists that count the apples, or build walls

    def begin(self, game: Game) -> None:
        self.is_placed = any(isinstance(piece, (Crate, Mark)) for piece in game.pieces)
        self.floor = game.board.open_cells
        self.broken: list[Cell] = []  # in the latest step
        for crate in _crates(game):
            crate.home, crate.route = crate.cell, _route(game, crate.cell)

    def moved(self, game: Game, strides: list[Stride]) -> None:
        self.broken = []
        has_changed, self.floor = game.board.open_cells != self.floor, game.board.open_cells
        for stride in strides:
            if game.pieces_at(stride.target):
                has_changed = self._push_all(game, strides) or has_changed
                break
        if has_changed:
            for crate in _crates(game):
                self._find_route(game, crate)

    def restock(self, game: Game, missing: int) -> int:
        packed = 0
        for piece in game.pieces:
            packed += isinstance(piece, Crate) and len(piece.route) > 0
        while packed < missing and packed < MOST and not self.is_placed and _deal(game):
            packed += 1
        return missing - packed

    def goals(self, game: Game, snake: Snake, cells: list[Cell]) -> list[Cell]:
        """First the cell to push from, and then the crate."""
        places = [(crate.cell, _behind(game, crate)) for crate in _crates(game) if crate.route]
        return cells + [cell if behind == snake.head else behind for cell, behind in places]

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        """A push the wrong way does no harm, but wastes time."""
        for crate in game.pieces_at(cell):
            if isinstance(crate, Crate) and crate.route:
                return _behind(game, crate) != snake.head
        return False

    def threat_area(self, game: Game, snake: Snake) -> list[Cell]:
        return [crate.cell for crate in _crates(game)]

    def conceal(self, game: Game, snake: Snake) -> None:
        self.broken = [cell for cell in self.broken if game.is_seen_by(snake, cell)]

    def _push_all(self, game: Game, strides: list[Stride]) -> bool:
        has_changed = False
        for crate in _crates(game):
            ways = [
                s.direction for s in strides if s.target == crate.cell and not (s.death or s.waits)
            ]
            if ways:
                has_changed = self._push(game, crate, ways) or has_changed
        return has_changed

    def _push(self, game: Game, crate: Crate, ways: list[Direction]) -> bool:
        """True if it has left its route or used a mark up."""
        beyond = game.board.next_cell(crate.cell, ways[0])
        marks = game.pieces_at(beyond)
        is_free = game.board.is_free(beyond) and not game.food_at(beyond)
        if len(ways) > 1 or not is_free or not all(isinstance(mark, Mark) for mark in marks):
            self._bring_back(game, crate)
        elif marks:
            game.pieces.remove(marks[0])
            game.pieces.remove(crate)
            game.food.append(Food(beyond))
        else:
            crate.move(game, beyond)
            if len(crate.route) > 1 and crate.route[0] is ways[0]:
                crate.route = crate.route[1:]
                return False
        return True

    def _find_route(self, game: Game, crate: Crate) -> None:
        crate.route = () if game.board.is_wall(crate.cell) else _route(game, crate.cell)
        if not crate.route:
            self._bring_back(game, crate)

    def _bring_back(self, game: Game, crate: Crate) -> None:
        """To where it was placed. One that was dealt goes with a mark, to be dealt afresh."""
        if crate.cell != crate.home or not self.is_placed:
            self.broken.append(crate.cell)
        if self.is_placed:
            if crate.cell != crate.home:
                crate.move(game, crate.home)
            crate.route = () if game.board.is_wall(crate.cell) else _route(game, crate.cell)
            return
        game.pieces.remove(crate)
        marks = [piece for piece in game.pieces if isinstance(piece, Mark)]
        for _, cell in sorted([(game.board.span(m.cell, crate.home), m.cell) for m in marks])[:1]:
            game.pieces.remove(next(mark for mark in marks if mark.cell == cell))


def _crates(game: Game) -> list[Crate]:
    return [piece for piece in game.pieces if isinstance(piece, Crate)]


def _behind(game: Game, crate: Crate) -> Cell:
    return game.board.next_cell(crate.cell, crate.route[0].opposite)


def _deal(game: Game) -> bool:
    """A crate, a mark and the turn between them all stand clear. A crowded board gets none."""
    cell = find_clearing(game) if 2 * game.board.free_cells > game.board.open_cells else None
    for _ in range(_TRIES) if cell else ():
        across, down = _OFFSETS[game.roll(len(_OFFSETS))]
        if cell and is_clear(game, (cell[0] + across, cell[1] + down)):
            mark, turn = Mark((cell[0] + across, cell[1] + down)), (cell[0] + across, cell[1])
            if not (across and down) or is_clear(game, turn):
                route = (DIRECTIONS[1 if across > 0 else 3],) * abs(across)
                route += (DIRECTIONS[2 if down > 0 else 0],) * abs(down)
                game.pieces.extend([mark, Crate(cell, home=cell, route=route)])
                return True
    return False


def _route(game: Game, start: Cell) -> tuple[Direction, ...]:
    """Tries the pushes towards a mark first. Each needs floor before the crate and behind it."""
    board = game.board
    marks = [piece.cell for piece in game.pieces if isinstance(piece, Mark)]
    seen = {start[1] * board.width + start[0]}
    trails: list[tuple[Cell, tuple[Direction, ...]]] = [(start, ())] if marks else []
    most = _MOST_WORK // max(1, len(marks) * len(_crates(game)))
    while trails and len(seen) <= most:
        cell, route = trails.pop()
        pushes = []
        for turn, way in enumerate(DIRECTIONS):
            to, behind = board.next_cell(cell, way), board.next_cell(cell, way.opposite)
            if board.is_wall(to) or board.is_wall(behind) or to[1] * board.width + to[0] in seen:
                continue
            if to in marks:
                return route + (way,)
            seen.add(to[1] * board.width + to[0])
            if all(isinstance(piece, Crate) for piece in game.pieces_at(to)):
                pushes.append((min([sum(board.offset(to, mark)) for mark in marks]), turn, to))
        for _, turn, to in sorted(pushes, reverse=True):
            trails.append((to, route + (DIRECTIONS[turn],)))
    return ()
