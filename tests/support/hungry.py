"""A player for the environments' tests."""

from greedysnake import DIRECTIONS


def hungry_action(game, choices):
    """Mostly towards food and out of harm, so that twists get to act."""
    snake = game.snakes[0]

    def cost(action):
        cell = game.landing(snake.head, DIRECTIONS[action])
        gaps = [game.board.distance(cell, goal) for goal in game.goals(snake)]
        return not game.is_safe(snake, DIRECTIONS[action]), min(gaps, default=0)

    return min(range(4), key=cost) if choices.random() < 0.85 else choices.randrange(4)
