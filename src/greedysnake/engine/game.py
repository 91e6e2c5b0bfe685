"""A game of Snake. `Game.step` is the whole of the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import Board
from .checks import GameOverError, as_list, quoted
from .clone import clone
from .direction import Direction
from .drawing import draw
from .food import APPLE, Food
from .food_index import FEW, FoodIndex
from .random import Random
from .rules import Rules
from .setup import checked_food, count_seats, fair_snake, lay_snake, seat_snake
from .snake import Snake, Stride
from .start import Start
from .tick_log import TickLog
from .view import view

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from .direction import Cell
    from .replay import Replay

__all__ = ["Game", "GameOverError"]


class Game:
    """Snakes and food on a board. The same rules, seed and moves always give the same game."""

    # In a view that hides something: whose it is, and how many living snakes are out of sight.
    viewer: int | None = None
    unseen = 0

    def __init__(
        self,
        rules: Rules,
        seed: int = 0,
        *,
        players: int | None = None,
        snakes: Iterable[Snake] | None = None,
        food: Iterable[Food] | None = None,
    ) -> None:
        if not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules object, not {quoted(rules)}")
        given = None if snakes is None else as_list("snakes", snakes)
        seats = count_seats(given, players)
        self.rules = rules
        self._random = Random(seed)
        self.seed = self._random.state
        self.board = Board(rules, seats)
        laid: list[Snake] = []
        for seat in range(seats):
            laid.append(given[seat] if given else fair_snake(self.board, rules, laid, seats))
            lay_snake(self.board, rules, laid[seat], seat)
        self.food = [] if food is None else checked_food(self.board, food)
        self._food_index = FoodIndex()
        if rules.twists:  # which may change food that the caller also gave to another game
            self.food = [item.copy() for item in self.food]
        # Seated after every check, so that a refused set-up leaves the caller's snakes untouched.
        self.snakes = [seat_snake(snake, seat) for seat, snake in enumerate(laid)]
        self.living = list(self.snakes)
        self.start = Start(
            rules,
            self.seed,
            [(list(snake.body), snake.direction, snake.score) for snake in laid],
            None if food is None else [(item.cell, item.points) for item in self.food],
        )
        self.turns = [TickLog() for _ in laid]
        self.tick = 0
        self.apples_eaten = 0
        self.twists = [twist() for twist in rules.twist_classes]
        for twist in self.twists:
            twist.begin(self)
        self._serve_food(rules.apples if food is None else None)
        self._decide_the_end()

    def step(self, *moves: Direction | None) -> None:
        """Play one step: a move for each snake, in order. None or no move keeps the course."""
        if self.over:
            raise GameOverError(f"the game is over: it ended at step {self.tick}")
        if len(moves) > len(self.snakes):
            raise ValueError(f"{len(moves)} moves were given for {len(self.snakes)} snake(s)")
        strides = []
        for snake in self.living:
            strides.append(self._plan(snake, moves))  # noqa: PERF401  (a comprehension is slower)
        for twist in self.twists:
            twist.plan(self, strides)
        self.judge(strides)
        for stride in strides:
            self._carry_out(stride)
        self.tick += 1
        for twist in self.twists:
            twist.moved(self, strides)
        self._serve_food(self.rules.apples)
        self._decide_the_end()

    @property
    def winner(self) -> Snake | None:
        """The snake that filled the board or outlived the others, once the game is over."""
        return self.living[0] if self.over and self.living else None

    def food_at(self, cell: Cell) -> Food | None:
        if len(self.food) > FEW:
            return self._food_index.find(self.food, cell)
        for food in self.food:
            if food.cell == cell:
                return food
        return None

    def food_seen_by(self, snake: Snake) -> list[Food]:
        if not self.twists:
            return self.food
        return [food for food in self.food if self.is_seen_by(snake, food.cell)]

    def is_seen_by(self, snake: Snake, cell: Cell) -> bool:
        return not any(twist.hides(self, snake, cell) for twist in self.twists)

    def is_safe(self, snake: Snake, direction: Direction) -> bool:
        """Whether the next cell that way is free now, and no twist warns against it."""
        cell = self.board.next_cell(snake.head, direction)
        if not self.board.is_free(cell):
            return False
        return not any(twist.threatens(self, snake, cell) for twist in self.twists)

    def copy(self) -> Game:
        """A game of its own in the same state, for trying moves out."""
        twin = clone(self)
        twin._random = clone(self._random)
        twin.board = self.board.copy()
        twin.snakes = [snake.copy() for snake in self.snakes]
        twin.living = [twin.snakes[snake.seat] for snake in self.living]
        twin.food = [food.copy() for food in self.food]
        twin._food_index = FoodIndex()
        twin.twists = [twist.copy() for twist in self.twists]
        twin.turns = [log.copy() for log in self.turns]
        return twin

    def view(self, seat: int | None = None) -> Game:
        """A copy for a player, who may see the board but not where food will land.

        It can be stepped, with made-up food. Nothing done to it reaches this game. With a seat,
        it lacks all that a twist hides from that snake.
        """
        return view(self, seat)

    def replay(self) -> Replay:
        """This game so far, in a form that can be shared and played again."""
        if self.viewer is not None and len(self.snakes) > 1:
            raise ValueError("a view that hides other snakes has no replay")
        from .replay import Replay  # only now, so that the page starts sooner

        return Replay.of(self)

    # For twists.

    def roll(self, sides: int) -> int:
        """A random number from 0 to sides - 1."""
        return self._random.below(sides)

    def draw_cells(self, count: int) -> list[Cell]:
        """Up to `count` random cells with nothing on them."""
        return self.board.draw_free_cells(self._random, count, [food.cell for food in self.food])

    def find_cell(self, tries: int, is_wanted: Callable[[Cell], bool]) -> Cell | None:
        """As if `draw_cells(1)` were tried until it gave a cell that is wanted, but sooner."""
        taken = [food.cell for food in self.food]
        return self.board.find_free_cell(self._random, tries, taken, is_wanted)

    def shorten(self, snake: Snake, cells: int) -> None:
        """Cut cells off a living snake's tail. Its head always stays."""
        for _ in range(min(cells, len(snake.body) - 1)):
            self.board.uncover(snake.seat, snake.body.drop_tail())

    def judge(self, strides: list[Stride]) -> None:
        for stride in strides:
            if not stride.waits:
                self._judge(stride, strides)
        for twist in self.twists:
            twist.judge(self, strides)

    def will_cover(self, stride: Stride, cell: Cell) -> bool:
        """Whether a snake's body, behind its new head, blocks a cell after this step."""
        if self.board.segments(stride.seat, cell) <= (1 if cell == stride.vacated else 0):
            return False
        return not any(twist.is_gap(self, cell) for twist in self.twists)

    # The stages.

    def _plan(self, snake: Snake, moves: tuple[Direction | None, ...]) -> Stride:
        move = snake.steer(moves[snake.seat] if snake.seat < len(moves) else None)
        if move is None or move is snake.direction.opposite:
            move = snake.direction
        elif not isinstance(move, Direction):
            raise ValueError(f"a move is UP, DOWN, LEFT, RIGHT or None, not {quoted(move)}")
        target = self.board.next_cell(snake.body.head, move)
        return Stride(snake, move, target, self.food_at(target))

    def _judge(self, stride: Stride, strides: list[Stride]) -> None:
        """Find the first cause of death that applies, as if every snake had moved."""
        taken = not self.board.is_free(stride.target)  # seldom, which spares most questions
        if taken and self.board.is_wall(stride.target):
            stride.death = "wall"
            return
        if taken and self.will_cover(stride, stride.target):
            if self.rules.bite == "die":
                stride.death = "self"
                return
            stride.sheds = self.rules.bite == "shed"
        longest = stride.length_before - 1  # a head-on is credited to the longest rival
        for other in strides:
            if other is stride:
                continue
            traded = other.target == stride.origin and other.origin == stride.target
            if traded or (taken and self.will_cover(other, stride.target)):
                stride.death, stride.killer = "snake", other.seat
                return
            if other.target == stride.target and other.length_before > longest:
                longest = other.length_before
                stride.death, stride.killer = "head-on", other.seat

    def _carry_out(self, stride: Stride) -> None:
        snake = self.snakes[stride.seat]
        snake.stride = stride
        if stride.direction is not snake.direction:
            self.turns[snake.seat].add(self.tick, stride.direction is snake.direction.right)
        if stride.waits:
            return
        snake.direction = stride.direction
        if stride.death:
            self._bury(snake, stride)
            return
        snake.body.add_head(stride.target)
        self.board.cover(snake.seat, stride.target)
        if stride.food:
            self.food.remove(stride.food)
            self._food_index.forget(stride.food)
            self.apples_eaten += stride.food.kind == APPLE
            snake.eat(stride.food)
        else:
            self.board.uncover(snake.seat, snake.body.drop_tail())
        if stride.sheds:
            snake.score = 0
            self.shorten(snake, len(snake.body))

    def _bury(self, snake: Snake, stride: Stride) -> None:
        """A dead snake keeps its body, for drawing, but blocks nothing."""
        snake.death, snake.killer = stride.death, stride.killer
        self.living = [other for other in self.living if other is not snake]
        for cell in snake.body:
            self.board.uncover(snake.seat, cell)

    def _serve_food(self, apples: int | None) -> None:
        """Top the food up to a number of apples. None leaves hand-placed food as it is."""
        if apples is not None:
            missing = apples - len(self.food)
            for twist in self.twists:
                missing = twist.restock(self, missing)
            if missing > 0:
                self.food.extend([Food(cell) for cell in self.draw_cells(missing)])
        for twist in self.twists:
            twist.served(self)

    def _decide_the_end(self) -> None:
        if len(self.snakes) == 1:
            self.won = self.snakes[0].body.length >= self.board.open_cells and bool(self.living)
            self.over = self.won or not self.living
        else:
            self.won = False
            self.over = len(self.living) + self.unseen <= 1

    def __str__(self) -> str:
        return draw(self)

    def __repr__(self) -> str:
        state = "won" if self.won else "over" if self.over else "in play"
        return f"<Game {self.rules.width}x{self.rules.height}, step {self.tick}, {state}>"


Start.game_class = Game
