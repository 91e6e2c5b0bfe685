"""A long snake that never dies. This runs in CPython and, as source text, in the page."""

from greedysnake import DOWN, LEFT, RIGHT, UP, Direction, Game, Rules, Snake


class CircuitSnake(Snake):
    """Sweeps the rows and returns up the first column. The board's height must be even."""

    def __init__(self, rules: Rules, length: int) -> None:
        self._right, self._bottom = rules.width - 1, rules.height - 1
        cells, heading = [(0, 0)], RIGHT
        while len(cells) < length:
            x, y = cells[-1]
            heading = self._way_on(x, y)
            cells.append((x + heading.dx, y + heading.dy))
        cells.reverse()
        super().__init__(cells, heading)

    def steer(self, _move: Direction | None) -> Direction:
        return self._way_on(*self.head)

    def _way_on(self, x: int, y: int) -> Direction:
        if x == 0:
            return UP if y else RIGHT
        if y % 2 == 0:
            return RIGHT if x < self._right else DOWN
        return LEFT if x > 1 or y == self._bottom else DOWN


def circuit_game(rules: Rules, length: int) -> Game:
    return Game(rules, seed=1, snakes=[CircuitSnake(rules, length)])
