"""The walls close in, with a warning first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import APPLE, Food
from ..neighbours import UNREACHED, Neighbours
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell
    from ..game import Game
    from ..rules import Rules
    from ..snake import Snake, Stride

STEPS_A_RING = 90
WARNING_STEPS = 18
SMALLEST_SIDE = 6
KEEPS_FOOD = "closing.keeps-food"  # a rule field, which version 1 of replays plays without
_MOST_CELLS_SEARCHED = 64 * 64  # a larger board is not worth the wait: any walls may cut it
_MOST_SKETCHES = 32  # that are kept, since environments sketch every step
_sketches: dict[tuple[int, int, int], list[tuple[str, Cell]]] = {}


class Closing(Twist):
    """The outermost ring of floor turns to wall. A head caught on it has one step to get off.

    Floor that a ring cuts off from every snake is sealed too, and apples that would not be
    restocked are served again, so all food stays within reach.
    """

    help = "The walls close in after a red warning"
    group = "board"
    order = -1
    rule_fields = (KEEPS_FOOD,)

    def __init__(self) -> None:
        self.rings = 0
        self.closes_at = STEPS_A_RING
        self.sealed: list[int] = []  # cells, as y * width + x
        self.owed = 0  # apples that wait for room
        self.heads: list[Cell] = []  # by seat, while the snakes are in separate rooms

    def begin(self, game: Game) -> None:
        placed_for_good = game.food and not game.rules.apples
        if _last_ring(game.rules) and (placed_for_good or _may_cut_the_floor(game.rules)):
            game.start.rule_fields[KEEPS_FOOD] = ""

    def moved(self, game: Game, strides: list[Stride]) -> None:
        closes = game.tick >= self.closes_at and self._has_room(game) and not self._must_wait(game)
        if closes:
            for cell in _ring(game, self.rings):
                game.board.add_wall(cell)
            self.rings += 1
            self.closes_at = game.tick + STEPS_A_RING
        if self.rings and KEEPS_FOOD in game.start.rule_fields:
            self._keep_food(game, closes or self._may_have_left_a_room(game, strides))
        elif closes:
            game.food = [food for food in game.food if _depth(game, food.cell) >= self.rings]

    def spawned(self, game: Game, snake: Snake) -> None:
        if self.heads:
            self.heads[snake.seat] = snake.head

    def is_warning(self, game: Game) -> bool:
        return game.tick >= self.closes_at - WARNING_STEPS and self._has_room(game)

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        return self.is_warning(game) and _depth(game, cell) <= self.rings

    def threat_area(self, game: Game, snake: Snake) -> list[Cell]:
        rings = self.rings + 1 if self.is_warning(game) else 0
        return [cell for depth in range(rings) for cell in _ring(game, depth)]

    def conceal(self, game: Game, snake: Snake) -> None:
        width, self.heads = game.rules.width, []
        self.sealed = [i for i in self.sealed if game.is_seen_by(snake, (i % width, i // width))]

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        if not self.is_warning(game):
            return []
        key = (game.rules.width, game.rules.height, self.rings)
        if key not in _sketches:
            if len(_sketches) >= _MOST_SKETCHES:
                _sketches.clear()
            _sketches[key] = [(":", cell) for cell in _ring(game, self.rings)]
        return _sketches[key][:]

    def _keep_food(self, game: Game, rooms_changed: bool) -> None:
        if rooms_changed:
            reached = self._seal_empty_rooms(game)
            width, kept = game.rules.width, []
            for food in game.food:
                if reached[food.cell[1] * width + food.cell[0]]:
                    kept.append(food)
                elif food.kind == APPLE and not game.rules.apples:
                    self.owed += 1
            game.food = kept
        elif self.heads:
            self.heads = [snake.head for snake in game.snakes]
        if self.owed:
            served = [Food(cell) for cell in game.draw_cells(self.owed)]
            game.food.extend(served)
            self.owed -= len(served)

    def _seal_empty_rooms(self, game: Game) -> bytearray:
        """Gives 1 for each cell that is still floor."""
        board = game.board
        neighbours = Neighbours(board.width, board.height, wrap=False)
        closed = board.lasting_walls[:]
        for index in self.sealed:
            closed[index] = 1
        heads = [neighbours.index(snake.head) for snake in game.living]
        steps = neighbours.distances(heads[:1], closed)
        apart = any(steps[head] == UNREACHED for head in heads)
        self.heads = [snake.head for snake in game.snakes] if apart else []
        steps = neighbours.distances(heads, closed) if apart else steps
        floor = bytearray([not wall for wall in closed])
        if not any(floor[near] for head in heads for near in [head] + neighbours.around(head)):
            return floor  # no snake will live to need it
        for index, distance in enumerate(steps):
            if distance == UNREACHED and floor[index]:
                # Not `add_wall`, or a snake shut in a closet would win by filling the board.
                board.block(neighbours.cell(index))
                self.sealed.append(index)
                floor[index] = 0
        return floor

    def _may_have_left_a_room(self, game: Game, strides: list[Stride]) -> bool:
        """By dying, or by a jump such as a portal's."""
        return bool(self.heads) and any(
            stride.death or sum(game.board.offset(self.heads[stride.seat], stride.target)) > 1
            for stride in strides
        )

    def _must_wait(self, game: Game) -> bool:
        """A snake that cannot die would be walled in for ever."""
        caught = any(_depth(game, snake.head) <= self.rings for snake in game.living)
        return caught and any(twist.spares_lives for twist in game.twists)

    def _has_room(self, game: Game) -> bool:
        return self.rings < _last_ring(game.rules)


def _ring(game: Game, first: int) -> list[Cell]:
    right, bottom = game.rules.width - 1 - first, game.rules.height - 1 - first
    cells = [(x, y) for y in (first, bottom) for x in range(first, right + 1)]
    return cells + [(x, y) for x in (first, right) for y in range(first + 1, bottom)]


def _last_ring(rules: Rules) -> int:
    return max(0, (min(rules.width, rules.height) - SMALLEST_SIDE) // 2)


def _may_cut_the_floor(rules: Rules) -> bool:
    """Whether any ring leaves the floor in pieces.

    None does if all of it can be reached from the last room without ever stepping inwards.
    """
    if not rules.walls or len(rules.wall_map) > _MOST_CELLS_SEARCHED:
        return bool(rules.walls)
    width, height, last = rules.width, rules.height, _last_ring(rules)
    columns = [min(x, width - 1 - x, last) for x in range(width)]
    depths: list[int] = []
    for y in range(height):
        most = min(y, height - 1 - y)
        depths += [min(most, depth) for depth in columns]
    # What is left to reach holds its depth. Walls and the first ring hold 0.
    left = [0 if wall else depth for depth, wall in zip(depths, rules.wall_map)]
    found = [left.index(max(left))]
    left[found[0]] = 0
    for index in found:  # which grows as it is read
        for near in (index - width, index - 1, index + 1, index + width):
            if 0 < left[near] <= depths[index]:
                left[near] = 0
                found.append(near)
    return any(left)


def _depth(game: Game, cell: Cell) -> int:
    x, y = cell
    across, down = min(x, game.rules.width - 1 - x), min(y, game.rules.height - 1 - y)
    return min(across, down)
