"""A player who always takes the shortest safe way to the nearest goal, and never plans."""

from greedysnake import DOWN, LEFT, RIGHT, UP

MOST_STEPS = 300


def play_greedily(level, seed):
    game = level.new_game(seed)
    while not (game.over or level.is_complete(game)) and game.tick < MOST_STEPS:
        game.step(_first_move(game, game.snakes[0]))
    return game


def _first_move(game, snake):
    safe = [way for way in (UP, RIGHT, DOWN, LEFT) if game.is_safe(snake, way)]
    found = [(game.landing(snake.head, way), way) for way in safe]
    seen, goals = {cell for cell, _ in found}, game.goals(snake)
    for cell, first in found:  # which grows as it is read
        if cell in goals:
            return first
        for way in (UP, RIGHT, DOWN, LEFT):
            to = game.landing(cell, way)
            is_open = game.board.is_free(to) and not game.obstacle(snake, to, way)
            if is_open and to not in seen:
                seen.add(to)
                found.append((to, first))
    return safe[0] if safe else None
