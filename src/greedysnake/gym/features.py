"""A few numbers about a snake's surroundings, as it faces: enough for a table or a tiny network."""

from ..bots.ground import goals_in_sight, is_stopped
from ..engine.direction import Direction
from ..engine.game import Game
from ..engine.snake import Snake
from ..engine.view import seen_by

COUNT = 14


def features(game: Game, seat: int) -> list[float]:
    """Each is from -1 to 1. docs/environments.md lists them."""
    snake = game.snakes[seat]
    if snake.death:
        return [0.0] * COUNT
    game = seen_by(game, snake)
    board, ahead = game.board, snake.direction
    ways = (ahead.left, ahead, ahead.right)
    longest = max(board.width, board.height)
    dangers = [_is_dangerous(game, snake, way) for way in ways]
    rivals = [other.head for other in game.living if other.seat != seat]
    return [
        *[float(danger) for danger in dangers],
        *[_run(game, snake, way, longest) / longest for way in ways],
        *[_room(game, snake, way) for way in ways],
        *[steps / longest for steps in _way_to(game, snake, goals_in_sight(game, snake))],
        *[steps / longest for steps in _way_to(game, snake, rivals)],
        min(1.0, len(snake.body) / (board.width * board.height)),
    ]


def _is_dangerous(game: Game, snake: Snake, way: Direction) -> bool:
    if is_stopped(game, snake, way):
        return True
    cell = game.landing(snake.head, way)
    others = [game.snakes[seat] for seat in game.board.seats_at(cell) if seat != snake.seat]
    if not all(game.can_cross(snake, other, cell) for other in others):
        return True
    return any(twist.threatens(game, snake, cell) for twist in game.twists)


def _run(game: Game, snake: Snake, way: Direction, most: int) -> int:
    """Free cells in a straight line."""
    cell = snake.head
    for steps in range(most):
        cell = game.board.next_cell(cell, way)
        if not game.board.is_free(cell) or (game.pieces and game.obstacle(snake, cell, way)):
            return steps
    return most


def _room(game: Game, snake: Snake, way: Direction) -> float:
    """How much of the snake would fit in the free cells that a step that way leads to."""
    board, length = game.board, len(snake.body)
    first = game.landing(snake.head, way)
    found = [first] if board.is_free(first) else []
    seen = set(found)
    for cell in found:  # which grows as it is read
        if len(found) >= length:
            return 1.0
        for onward in (way, way.left, way.right, way.opposite):
            beyond = board.next_cell(cell, onward)
            if beyond not in seen and board.is_free(beyond):
                seen.add(beyond)
                found.append(beyond)
    return len(found) / length


def _way_to(game: Game, snake: Snake, cells: list[tuple[int, int]]) -> tuple[int, int]:
    """How far ahead and to the right the nearest of some cells is."""
    if not cells:
        return 0, 0
    board, head, ahead = game.board, snake.head, snake.direction
    x, y = min(cells, key=lambda cell: board.distance(head, cell))
    across, down = x - head[0], y - head[1]
    if board.wrap:
        across = (across + board.width // 2) % board.width - board.width // 2
        down = (down + board.height // 2) % board.height - board.height // 2
    return across * ahead.dx + down * ahead.dy, across * ahead.right.dx + down * ahead.right.dy
