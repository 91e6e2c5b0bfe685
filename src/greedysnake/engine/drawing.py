"""The board as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Game

FLOOR = "."
WALL = "#"
DEAD_HEAD = "X"
HEADS = {"up": "^", "right": ">", "down": "v", "left": "<"}
BODIES = "obcdefgh"  # by seat


def draw(game: Game) -> str:
    rows = [[FLOOR] * game.rules.width for _ in range(game.rules.height)]
    seated = [snake for snake in game.snakes if not game.seats or game.seats[snake.seat].is_taken]
    dead_then_living = [snake for snake in seated if snake.death and snake.body] + game.living
    sketched = [mark for twist in game.twists for mark in twist.sketch(game)]
    for symbol, (x, y) in sketched + [(piece.symbol, piece.cell) for piece in game.pieces]:
        if game.viewer is None or game.is_seen_by(game.snakes[game.viewer], (x, y)):
            rows[y][x] = symbol
    for y, row in enumerate(rows):
        for x in range(len(row)):
            if game.board.is_wall((x, y)):
                row[x] = WALL
    for snake in dead_then_living:
        for x, y in snake.body:
            rows[y][x] = BODIES[snake.seat % len(BODIES)]
        x, y = snake.head
        rows[y][x] = HEADS[snake.direction.name] if snake.alive else DEAD_HEAD
    for food in game.food:
        x, y = food.cell
        rows[y][x] = food.symbol
    return "\n".join("".join(row) for row in rows)
