"""A bot that heads for the food, but first counts the room that each move would leave it."""

from greedysnake import DIRECTIONS, mark


def room_at(game, start, enough):
    """How many free cells can be reached from one, up to `enough`."""
    found = [start]
    for cell in found:  # the list grows as it is read
        for way in DIRECTIONS:
            beside = game.board.next_cell(cell, way)
            if len(found) < enough and game.board.is_free(beside) and beside not in found:
                found.append(beside)
    return len(found)


class Planner:
    def move(self, game, snake):
        def cost(way):
            cell = game.landing(snake.head, way)
            gaps = [game.board.distance(cell, goal) for goal in game.goals(snake)]
            room = room_at(game, cell, len(snake.body))
            mark(cell, "lime" if room == len(snake.body) else "red", room)  # shown in the Lab
            return -room, min(gaps, default=0)

        safe = [way for way in DIRECTIONS if game.is_safe(snake, way)]
        return min(safe, key=cost, default=None)
