"""Battlesnake's `standard` and `wrapped` rules: a twist that is always played alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .body import Body
from .checks import whole_number
from .food import Food
from .hazards import Hazards
from .rule_numbers import read_numbers
from .snake import Snake
from .start import RULESET
from .twist import Twist

if TYPE_CHECKING:
    from typing import Any

    from .direction import Cell, Direction
    from .game import Game
    from .snake import Stride

FULL_HEALTH = 100
_LOW_HEALTH = 40
MOST_HAZARDS = 10_000
MOST_STACKED = 255  # at the start
HEALTH, HAZARDS = "battlesnake.health", "battlesnake.hazards"  # rule fields


class HungrySnake(Snake):
    health = FULL_HEALTH
    turns_back = False

    def steer(self, move: Direction | None) -> Direction | None:
        self.turns_back = move is self.direction.opposite  # which the usual rules would ignore
        return move


class Ration(Food):
    growth = 0  # the tail moves on as usual, and is then doubled


class Battlesnake(Twist):
    """A snake grows by a second segment on its tail's cell, so the tail waits a turn."""

    help = "Health falls with each step, and faster in hazards"
    snake_class, food_class = HungrySnake, Ration
    parameters = {"damage": (-FULL_HEALTH, 1_000_000), "chance": (0, 100)}
    rule_fields = (RULESET, HEALTH, HAZARDS)

    damage = 14  # from each hazard on a cell
    chance = 15  # in 100, of more food in a step when there is enough already

    reversals: tuple[tuple[int, int], ...] = ()  # tick and seat; a log of turns cannot hold them
    request = ""  # the JSON that the game was read from, if any

    def begin(self, game: Game) -> None:
        rules = game.rules
        if len(game.twists) > 1 or rules.walls or rules.bite != "die" or game.pieces or game.terms:
            raise ValueError("Battlesnake's rules take no twists, walls, pieces, terms or bite")
        game.start.rule_fields[RULESET] = self.name()
        self.hazards = Hazards(game.board, [])
        for snake in game.snakes:
            _stack(game, snake, whole_number("a stack on a tail", snake.owed, 0, MOST_STACKED))
            snake.owed = 0

    def read_fields(self, game: Game) -> None:
        """The rest of the opening position, which only `game.start` knows."""
        fields, last = game.start.rule_fields, len(game.board.load) - 1
        snakes: list[Any] = game.snakes
        if HEALTH in fields:
            healths = read_numbers(HEALTH, fields[HEALTH], len(snakes), 1, FULL_HEALTH)
            for snake, health in zip(snakes, healths):
                snake.health = health
        if HAZARDS in fields:
            count = min(fields[HAZARDS].count(",") + 1, MOST_HAZARDS)
            spots = read_numbers(HAZARDS, fields[HAZARDS], count, 0, last)
            self.hazards = Hazards(game.board, spots)

    def plan(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            snake: Any = game.snakes[stride.seat]
            if snake.turns_back:
                game.aim(stride, stride.heading_before.opposite)
                self.reversals += ((game.tick, stride.seat),)

    def judge(self, game: Game, strides: list[Stride]) -> None:
        """Those who starve or leave the board go first, and so are in nobody's way."""
        for stride in strides:
            stride.death = stride.killer = None
            if not self.health_at(game, game.snakes[stride.seat], stride.target):
                stride.death = "hazard" if self.hazards.layers(stride.target) else "out-of-health"
            elif game.board.is_wall(stride.target):
                stride.death = "wall-collision"
        ranked = sorted([(-s.length_before, s.seat, s) for s in strides if not s.death])
        longest_first = [stride for _, _, stride in ranked]
        for stride in longest_first:
            stride.death, stride.killer = _collision(game, stride, longest_first)

    def moved(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            snake: Any = game.snakes[stride.seat]
            snake.health = FULL_HEALTH if stride.food else self._drained(snake, stride.target)
            if stride.food and snake.alive:
                _stack(game, snake, 1)
            elif stride.food and stride.food in game.food:  # it ate before it collided
                game.food.remove(stride.food)

    def restock(self, game: Game, missing: int) -> int:
        return 0 if game.tick else missing

    def served(self, game: Game) -> None:
        """New food never lands where a head could take it at once."""
        if not game.tick:
            return
        count = game.rules.apples - len(game.food)
        if count <= 0:
            count = 1 if game.roll(100) < self.chance else 0
        if count:
            heads = [snake.head for snake in game.living]
            cells = game.draw_cells(count + 4 * len(heads), lambda c: clear_of(heads, c)[:count])
            game.food.extend([Ration(cell) for cell in cells])

    def ends(self, game: Game, over: bool) -> bool:
        """A lone snake plays on, even on a full board."""
        return over and len(game.snakes) > 1

    def goals(self, game: Game, snake: Snake, cells: list[Cell]) -> list[Cell]:
        """Food that is worth its hazards. A snake that is in one with none near gets out."""
        cells = [cell for cell in cells if self._is_worth_it(game, snake, cell)]
        if self._steps_out(snake.head) and not self._leads_to_food(game, snake, snake.head):
            return self.hazards.ways_out(snake.head, game.board) or cells
        return cells

    def urges(self, game: Game, snake: Any) -> bool:
        return snake.health < _LOW_HEALTH or self._steps_out(snake.head) > 0

    def threatens(self, game: Game, snake: Snake, cell: Cell) -> bool:
        """A hazard, unless it is on the way out, to food, or away from a head-on."""
        steps = self._steps_out(cell)
        if not steps or steps < self._steps_out(snake.head):
            return False
        if not self.health_at(game, snake, cell):
            return True
        return not (_risks_head_on(game, snake) or self._leads_to_food(game, snake, cell))

    def sketch(self, game: Game) -> list[tuple[str, Cell]]:
        return [("~", cell) for cell in self.hazards.cells]

    def health_at(self, game: Game, snake: Snake, cell: Cell) -> int:
        """A snake's health after a step onto a cell."""
        return FULL_HEALTH if game.food_at(cell) else self._drained(snake, cell)

    def _drained(self, snake: Any, cell: Cell) -> int:
        health: int = snake.health - 1 - self.damage * self.hazards.layers(cell)
        return max(0, min(FULL_HEALTH, health))

    def _steps_out(self, cell: Cell) -> int:
        return self.hazards.steps_out(cell) if self.damage > 0 else 0

    def _is_worth_it(self, game: Game, snake: Any, food: Cell) -> bool:
        """Whether it can get there alive, and back with half its health, or at all if hungry."""
        toll = max(0, self._steps_out(food) - 1) * self.damage * self.hazards.layers(food)
        to_spare = FULL_HEALTH - min(snake.health, FULL_HEALTH // 2)
        steps = game.board.distance(snake.head, food)
        toll_there = min(toll, (steps - 1) * self.damage * self.hazards.layers(food))
        return not toll or (toll < to_spare and steps + toll_there <= snake.health)

    def _leads_to_food(self, game: Game, snake: Snake, cell: Cell) -> bool:
        """Whether a cell is on a shortest way into the hazards to food that is worth it."""
        return any(
            game.board.distance(cell, food.cell) < self._steps_out(food.cell)
            and self._is_worth_it(game, snake, food.cell)
            for food in game.food
        )


def clear_of(heads: list[Cell], cells: list[Cell]) -> list[Cell]:
    """The cells that are not on or beside a head."""
    return [(x, y) for x, y in cells if all(abs(x - a) + abs(y - b) > 1 for a, b in heads)]


def _risks_head_on(game: Game, snake: Snake) -> bool:
    rivals = [other for other in game.living if len(other.body) >= len(snake.body)]
    return any(game.board.distance(other.head, snake.head) == 2 for other in rivals)


def _stack(game: Game, snake: Snake, count: int) -> None:
    extra = [snake.body.tail] * count
    snake.body = Body(list(snake.body) + extra)
    for cell in extra:
        game.board.cover(snake.seat, cell)


def _collision(game: Game, stride: Stride, strides: list[Stride]) -> tuple[str | None, int | None]:
    """The first cause that applies, and who is credited with it."""
    if game.will_cover(stride, stride.target):
        return "snake-self-collision", None
    others = [other for other in strides if other is not stride]
    for other in others:
        if game.will_cover(other, stride.target, stride.seat):
            return "snake-collision", other.seat
    for other in others:
        if other.target == stride.target and other.length_before >= stride.length_before:
            return "head-collision", other.seat
    return None, None
