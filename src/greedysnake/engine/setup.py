"""Putting snakes and food on the board before the first step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import Board
from .checks import as_cell, as_list, quoted, whole_number
from .direction import LEFT, RIGHT
from .food import Food
from .piece import Piece
from .rules import MOST_SEATS, MOST_SNAKES
from .snake import Snake
from .state import copies

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .direction import Cell, Direction
    from .rules import Rules

USUAL_LENGTH = 3
MOST_PIECES_ON_A_CELL = 8  # at the start


def count_seats(snakes: list[Snake] | None, players: int | None) -> int:
    if snakes is None:
        return 1 if players is None else whole_number("players", players, 1, MOST_SEATS)
    if players is not None and players != len(snakes):
        raise ValueError(f"players is {quoted(players)}, but {len(snakes)} snakes were given")
    return whole_number("the number of snakes", len(snakes), 1, MOST_SEATS)


def lay_snake(board: Board, rules: Rules, snake: Snake, seat: int) -> None:
    """Check a snake and lay it on the board."""
    if not isinstance(snake, Snake):
        raise ValueError(f"snakes must be Snake objects, not {quoted(snake)}")
    if not snake.alive:
        raise ValueError(f"snake {seat} is dead and cannot start a game")
    previous = None
    for cell in snake.body:
        is_free = board.is_free(cell)
        if not is_free:
            _require_floor(board, f"snake {seat}'s body cell", cell)
        if previous is not None and board.direction_between(previous, cell) is None:
            raise ValueError(f"snake {seat}'s body is not connected: {previous} then {cell}")
        if not is_free and not board.segments(seat, cell):
            raise ValueError(f"snake {seat} overlaps another snake at {cell}")
        if not is_free and rules.bite != "pass":
            raise ValueError(f"snake {seat}'s body overlaps itself at {cell}")
        board.cover(seat, cell)
        previous = cell


def seat_snake(snake: Snake, seat: int) -> Snake:
    """Give a snake its seat. One that is in another game is copied first."""
    seated = snake if snake.seat < 0 else snake.copy()
    seated.seat = seat
    seated.stride = None
    return seated


def recreate_snake(snake: Snake, kind: type[Snake] | None) -> Snake:
    """A plain snake as one of a twist's own class."""
    if kind is None or type(snake) is not Snake:
        return snake
    twin = kind(list(snake.body), snake.direction)
    for name in ("score", "owed", "name", "colour", "head_colour"):
        setattr(twin, name, getattr(snake, name) or getattr(twin, name))
    return twin


def recreate_food(food: Food, kind: type[Food] | None) -> Food:
    if kind is None or type(food) is not Food:
        return food
    twin = kind(food.cell)
    for name, value in food.__dict__.items():
        setattr(twin, name, value)
    return twin


def checked_food(board: Board, food: Iterable[Food]) -> list[Food]:
    items = as_list("food", food)
    width, height, taken = board.width, board.height, board.load[:]
    for item in items:
        if not isinstance(item, Food):
            raise ValueError(f"food must be Food objects, not {quoted(item)}")
        x, y = item.cell
        if not (0 <= x < width and 0 <= y < height) or taken[y * width + x]:
            _require_floor(board, "food at", item.cell)
            cause = "given twice" if board.is_free(item.cell) else "on a snake"
            raise ValueError(f"food at {item.cell} is {cause}")
        taken[y * width + x] = 1
    return items


def checked_pieces(board: Board, pieces: Iterable[Piece]) -> list[Piece]:
    """Copies, since the game changes them and the caller may give them to another."""
    items = as_list("pieces", pieces)
    counts = bytearray(len(board.load))
    for item in items:
        if not isinstance(item, Piece):
            raise ValueError(f"pieces must be Piece objects, not {quoted(item)}")
        _require_floor(board, "a piece at", as_cell("a piece", getattr(item, "cell", None)))
        index = item.cell[1] * board.width + item.cell[0]
        counts[index] += 1
        if counts[index] > MOST_PIECES_ON_A_CELL:
            raise ValueError(f"there are over {MOST_PIECES_ON_A_CELL} pieces at {item.cell}")
    return copies(items)


def fair_snakes(rules: Rules, lengths: list[int], shift: int = 0) -> list[Snake]:
    """Snakes of the given lengths in fair places. `shift` moves each that many places on."""
    seats = len(lengths)
    board = Board(rules)
    placed: list[Snake] = []
    for place in range(seats):
        length = lengths[(place - shift) % seats]
        placed.append(fair_snake(board, rules, placed, seats, length, max(lengths)))
        lay_snake(board, rules, placed[place], place)
    return [placed[(seat + shift) % seats] for seat in range(seats)]


def fair_snake(
    board: Board,
    rules: Rules,
    rivals: list[Snake],
    seats: int,
    length: int = USUAL_LENGTH,
    longest: int = USUAL_LENGTH,
) -> Snake:
    """A snake for the next seat, in a place that is still free."""
    if seats == 1 and rules.start:
        return Snake(rules.start, RIGHT)
    seat = len(rivals)
    longest = min(longest, longest_start(rules, seats))  # all heads line up with this one's
    length = min(length, longest)
    near, way = usual_start(rules, seat, seats, length if seats == 1 else longest)
    if seats > 1 and rules.walls:
        from .start_finder import StartFinder  # only now, so that the page starts sooner

        snake = StartFinder(board).find(rivals, near, way, length)
    else:
        snake = _nearest_snake(board, rivals, near, way, length)
    if snake is None:
        cause = "the walls leave" if rules.walls else "the board has"
        raise ValueError(f"{cause} no room for snake {seat} to start")
    return snake


def usual_start(rules: Rules, seat: int, seats: int, length: int) -> tuple[Cell, Direction]:
    """A seat's head and heading on an empty board.

    Even seats line up on the left, and each odd seat is its neighbour turned half way round the
    centre, so that both have the same room.
    """
    width, height, lanes = rules.width, rules.height, (seats + 1) // 2
    if seats == 1:
        return (max(length - 1, width // 4), height // 2), RIGHT
    x = max(length - 1, width // 6)
    y = height // 3 if lanes == 1 else _lane_row(seat // 2, lanes, height)
    if seats > MOST_SNAKES:  # a crowd spreads over its half, out of line with those opposite
        columns = 1 + len([n for n in range(1, lanes) if 3 * n * n * height < lanes * width])
        row, column = divmod(seat // 2, columns)
        x = max(length - 1, (2 * column + 1) * width // (4 * columns))
        y = (4 * row + 1) * height // (4 * ((lanes + columns - 1) // columns))
    return ((width - 1 - x, height - 1 - y), LEFT) if seat % 2 else ((x, y), RIGHT)


def longest_start(rules: Rules, seats: int) -> int:
    """The longest snake that leaves room to turn before the edge, or the snake opposite."""
    return rules.width - 2 if seats == 1 else (rules.width - 2) // 2


def _lane_row(lane: int, lanes: int, height: int) -> int:
    if 2 * lane >= lanes:  # mirror the upper lanes, so that rounding favours neither edge
        return height - 1 - _lane_row(lanes - 1 - lane, lanes, height)
    return (2 * lane + 1) * height // (2 * lanes)


def _nearest_snake(
    board: Board, rivals: list[Snake], near: Cell, way: Direction, length: int
) -> Snake | None:
    # Keep out of the cells that rivals are about to enter, unless there is no other room.
    ahead = [board.next_cell(rival.head, rival.direction) for rival in rivals]
    for tried_length, claimed in ((length, ahead), (1, ahead), (1, [])):
        for head in _free_cells_from(board, near, way.dx):
            for heading in (way, way.right, way.left, way.opposite):
                body = _straight_body(board, head, heading, tried_length, claimed)
                if body:
                    return Snake(body, heading)
    return None


def _free_cells_from(board: Board, centre: Cell, sign: int) -> Iterator[Cell]:
    """Nearest first. Full rows are passed over, or an almost solid board would take seconds."""
    if board.is_free(centre):
        yield centre
    rows = board.rows_with_room()
    for distance in range(1, board.width + board.height):
        for y in rows if sign > 0 else reversed(rows):
            across = distance - abs(y - centre[1])
            for dx in (across, -across) if across > 0 else (0,) if across == 0 else ():
                if board.is_free((centre[0] + sign * dx, y)):
                    yield (centre[0] + sign * dx, y)


def _straight_body(
    board: Board, head: Cell, heading: Direction, length: int, claimed: list[Cell]
) -> list[Cell]:
    """The cells behind a head, or none unless they and the cell ahead are free and unclaimed."""
    body = [(head[0] - heading.dx * back, head[1] - heading.dy * back) for back in range(length)]
    needed = body + [board.next_cell(head, heading)]
    return body if all(board.is_free(cell) and cell not in claimed for cell in needed) else []


def _require_floor(board: Board, what: str, cell: Cell) -> None:
    if not board.contains(cell):
        raise ValueError(f"{what} {cell} is off the {board.width}x{board.height} board")
    if board.is_wall(cell):
        raise ValueError(f"{what} {cell} is on a wall")
