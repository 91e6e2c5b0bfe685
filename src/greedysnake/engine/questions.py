"""What anyone may ask about a game. Each is a method of `Game`, and changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .direction import Cell, Direction
    from .food import Food
    from .game import Game
    from .piece import Piece
    from .snake import Snake, Stride

_FEW = 8  # so much food is found sooner by looking at each, as it comes and goes


def food_at(game: Game, cell: Cell) -> Food | None:
    if len(game.food) > _FEW:
        found = game._food_index.find(game.food, cell)
        return found[0] if found else None
    for food in game.food:
        if food.cell == cell:
            return food
    return None


def pieces_at(game: Game, cell: Cell) -> tuple[Piece, ...]:
    return game._piece_index.find(game.pieces, cell) if game.pieces else ()


def goals(game: Game, snake: Snake) -> list[Cell]:
    """The cells that are worth heading for now: good food, unless a twist knows better."""
    cells = [food.cell for food in game.food if food.points >= 0]
    for twist in game.twists:
        cells = twist.goals(game, snake, cells)
    return cells


def landing(game: Game, cell: Cell, direction: Direction) -> Cell:
    """Where a head on a cell gets to in one step, warps included."""
    target = game.board.next_cell(cell, direction)
    for piece in game._piece_index.find(game.pieces, target) if game.pieces else ():
        beyond = piece.leads_to(game, direction)
        if beyond != target:
            return beyond
    return target


def obstacle(game: Game, snake: Snake, cell: Cell, direction: Direction) -> str | None:
    """The kind of piece, or the twist that guards food, that kills a head coming that way."""
    for piece in game._piece_index.find(game.pieces, cell) if game.pieces else ():
        if piece.blocks(game, snake, direction):
            return piece.kind
    food = game.food_at(cell) if game.twists else None
    if food:
        for twist in game.twists:
            if twist.guards(game, snake, food, direction):
                return twist.name()
    return None


def is_safe(game: Game, snake: Snake, direction: Direction) -> bool:
    """Whether the next cell that way is free now, and no twist warns against it."""
    cell = game.landing(snake.head, direction)
    if not game.board.is_free(cell) or game.obstacle(snake, cell, direction):
        return False
    return not any(twist.threatens(game, snake, cell) for twist in game.twists)


def food_seen_by(game: Game, snake: Snake) -> list[Food]:
    if not game.twists:
        return game.food
    return [food for food in game.food if game.is_seen_by(snake, food.cell)]


def is_seen_by(game: Game, snake: Snake, cell: Cell) -> bool:
    return not any(twist.hides(game, snake, cell) for twist in game.twists)


def will_cover(game: Game, stride: Stride, cell: Cell, seat: int | None = None) -> bool:
    """Whether a snake's body, after this step, blocks a cell for its own head or a seat's."""
    segments = game.board.segments(stride.seat, cell)
    if not segments or (segments == 1 and cell == stride.vacated):
        return False
    snake, other = game.snakes[stride.seat if seat is None else seat], game.snakes[stride.seat]
    return not game.can_cross(snake, other, cell)


def can_cross(game: Game, snake: Snake, other: Snake, cell: Cell) -> bool:
    if game.referee and game.referee.spares(game, snake.seat, other.seat):
        return True
    return any(twist.crosses(game, snake, other, cell) for twist in game.twists)


def is_protected(game: Game, snake: Snake) -> bool:
    """Whether it is new, so that in the next step it and other snakes pass through each other."""
    return bool(game.referee and game.tick < game.referee.seats[snake.seat].safe_until)
