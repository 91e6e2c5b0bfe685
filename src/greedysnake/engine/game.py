"""A game of Snake. `Game.step` is the whole of the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import questions
from .board import Board
from .cell_index import CellIndex
from .checks import GameOverError, as_cause, as_list, quoted, whole_number
from .direction import Direction
from .food import APPLE, Food
from .piece import Warp
from .random import LARGEST_SEED, Random
from .rules import Rules
from .setup import (
    checked_food,
    checked_pieces,
    count_seats,
    fair_snake,
    lay_snake,
    recreate_food,
    recreate_snake,
    seat_snake,
)
from .snake import Snake, Stride, shared_targets
from .start import SAFE_FOOD, Start
from .state import copies
from .tick_log import TickLog

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import TypeVar

    from .direction import Cell
    from .piece import Piece
    from .referee import Referee
    from .replay import Replay
    from .seat import Seat
    from .terms import Terms

    G = TypeVar("G", bound="Game")
    Choice = Callable[[list[Cell]], list[Cell]]

__all__ = ["Game", "GameOverError"]


class Game:
    """Snakes, food and pieces on a board. Equal rules, seeds and moves give equal games."""

    # In a view that hides something: whose it is, and how many living snakes are out of sight.
    viewer: int | None = None
    unseen = 0
    _food_class: type[Food] | None = None
    _is_stepping = True  # also while it is set up

    food_at = questions.food_at
    pieces_at = questions.pieces_at
    goals = questions.goals
    landing = questions.landing
    obstacle = questions.obstacle
    is_safe = questions.is_safe
    food_seen_by = questions.food_seen_by
    is_seen_by = questions.is_seen_by
    will_cover = questions.will_cover
    can_cross = questions.can_cross
    is_protected = questions.is_protected

    def __init__(
        self,
        rules: Rules,
        seed: int = 0,
        *,
        players: int | None = None,
        snakes: Iterable[Snake] | None = None,
        food: Iterable[Food] | None = None,
        pieces: Iterable[Piece] = (),
        terms: Terms | None = None,
        safe_food: bool | None = None,  # by default, wherever the floor has dead ends
    ) -> None:
        if not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules object, not {quoted(rules)}")
        given = None if snakes is None else as_list("snakes", snakes)
        seats = count_seats(given, players)
        self.rules, self.terms = rules, terms
        self.referee: Referee | None = None
        if seats > 1 or terms is not None:
            from . import referee  # only now, so that the page starts sooner

            self.referee = referee.Referee(terms, seats)
        self._random = Random(seed)
        self.seed = self._random.state
        self.board = Board(rules)
        laid: list[Snake] = []
        for seat in range(seats):
            laid.append(given[seat] if given else fair_snake(self.board, rules, laid, seats))
            lay_snake(self.board, rules, laid[seat], seat)
        self.food = [] if food is None else checked_food(self.board, food)
        if rules.twists or pieces:  # which may change food that the caller gave to another game too
            self.food = copies(self.food)
        for kind in rules.twist_classes:
            laid = [recreate_snake(snake, kind.snake_class) for snake in laid]
            self.food = [recreate_food(item, kind.food_class) for item in self.food]
            self._food_class = kind.food_class or self._food_class
        self.pieces = checked_pieces(self.board, pieces) if pieces else []
        if self.pieces:  # a snake that fills the board leaves the warps bare
            self.board.open_cells -= len([p for p in self.pieces if isinstance(p, Warp)])
        self._food_index, self._piece_index = CellIndex(), CellIndex()
        # Seated after every check, so that a refused set-up leaves the caller's snakes untouched.
        self.snakes = [seat_snake(snake, seat) for seat, snake in enumerate(laid)]
        self.living = list(self.snakes)
        self.start = Start.of(self, food is not None)
        if safe_food is None and (rules.walls or self.pieces):
            from .dead_ends import has_dead_ends  # only now, so that the page starts sooner

            safe_food = has_dead_ends(self)
        if safe_food:
            self.start.rule_fields[SAFE_FOOD] = ""
        self.turns = [TickLog() for _ in laid]
        self.kills: tuple[tuple[int, int, str], ...] = ()  # between steps: tick, seat and cause
        self.tick = 0
        self.apples_eaten = 0
        self.twists = rules.new_twists()
        for twist in self.twists:
            twist.begin(self)
        self._serve_food(rules.apples if food is None else None)
        self._decide_the_end()
        self._is_stepping = False

    def step(self, *moves: Direction | None) -> None:
        """Play one step: a move for each snake, in order. None or no move keeps the course."""
        if self.over:
            raise GameOverError(f"the game is over: it ended at step {self.tick}")
        if len(moves) > len(self.snakes):
            raise ValueError(f"{len(moves)} moves were given for {len(self.snakes)} snake(s)")
        strides = []
        for snake in self.living:
            strides.append(self._plan(snake, moves))  # noqa: PERF401  (a comprehension is slower)
        self._is_stepping = True
        self.judge(self._let_twists_plan(strides) if self.twists else strides)
        for stride in strides:
            self._carry_out(stride)
        self.tick += 1
        if self.pieces:
            self._enter_pieces(strides)
        for twist in self.twists:
            twist.moved(self, strides)
        if self.referee:
            self.referee.settle(self)
        if self.twists or self.terms or len(self.food) < self.rules.apples:
            self._serve_food(self.rules.apples)
        self._decide_the_end()
        self._is_stepping = False

    @property
    def seats(self) -> list[Seat]:
        """Each snake's team and lives. A lone snake with no terms has none."""
        return self.referee.seats if self.referee else []

    @property
    def won(self) -> bool:
        """Whether a lone snake has won."""
        return len(self.snakes) == 1 and self.winner is not None

    @property
    def winner(self) -> Snake | None:
        """Once the game is over: the last snake in, or of several, the one that scored most."""
        if not self.over:
            return None
        winner = self.living[0] if self.living else None
        if self.referee:
            winner = self.referee.winner(self)
        for twist in self.twists:
            winner = twist.winner(self, winner)
        return winner

    def kill(self, snake: Snake, cause: str, killer: int | None = None) -> None:
        """A dead snake keeps its body, for drawing, but blocks nothing."""
        if not any(snake is seated for seated in self.snakes):
            raise ValueError(f"only a snake of this game can be killed, not {quoted(snake)}")
        if snake.death:
            return
        snake.death, snake.killer = as_cause(cause), killer
        self._take_off(snake)
        if self.referee:
            self.referee.count_death(self, snake)
        if not self._is_stepping:  # no rule did it, so a replay has to be told
            self.kills += ((self.tick, snake.seat, cause),)
            self._decide_the_end()

    def join(self, seat: int) -> None:
        """Take an empty seat. Its snake appears at the end of the next step."""
        self._referee_between_steps().join(self, seat)
        self._decide_the_end()

    def leave(self, seat: int) -> None:
        """Empty a seat, which takes its snake and its score out of the game."""
        self._referee_between_steps().leave(self, seat)
        self._decide_the_end()

    def copy(self: G) -> G:
        """A game of its own in the same state, for trying moves out."""
        from .copying import copy_as

        return copy_as(self, type(self))

    def view(self, seat: int | None = None) -> Game:
        """A copy for a player, who may see the board but not where food will land.

        It can be stepped, with made-up food. Nothing done to it reaches this game. With a seat,
        it lacks all that a twist hides from that snake.
        """
        from .view import view

        return view(self, seat)

    def replay(self) -> Replay:
        """This game so far, in a form that can be shared and played again."""
        if self.viewer is not None and len(self.snakes) > 1:
            raise ValueError("a view that hides other snakes has no replay")
        from .replay import Replay

        return Replay.of(self)

    # For twists and pieces.

    def roll(self, sides: int) -> int:
        """A random number from 0 to sides - 1."""
        if type(sides) is not int or sides < 1:
            sides = whole_number("sides", sides, 1, LARGEST_SEED)
        return self._random.below(sides)

    def draw_cells(self, count: int, choose: Choice = list) -> list[Cell]:
        """Up to `count` random cells with nothing on them, or those that `choose` keeps of them."""
        avoided = self._taken_cells()
        if SAFE_FOOD in self.start.rule_fields:
            from .dead_ends import deadly_cells

            avoided += deadly_cells(self, avoided)
        return choose(self.board.draw_free_cells(self._random, count, avoided))

    def find_cell(self, tries: int, is_wanted: Callable[[Cell], bool]) -> Cell | None:
        """As if `draw_cells(1)` were tried until it gave a cell that is wanted, but sooner."""
        return self.board.find_free_cell(self._random, tries, self._taken_cells(), is_wanted)

    def aim(self, stride: Stride, direction: Direction) -> None:
        """Send a snake another way than its player asked."""
        stride.direction, stride.target = direction, self.landing(stride.origin, direction)
        stride.food = self.food_at(stride.target)

    def shorten(self, snake: Snake, cells: int) -> None:
        """Cut cells off a living snake's tail. Its head always stays."""
        for _ in range(min(cells, len(snake.body) - 1) if snake.alive else 0):
            self.board.uncover(snake.seat, snake.body.drop_tail())

    def judge(self, strides: list[Stride]) -> None:
        shared = shared_targets(strides) if len(strides) > 1 else ()
        for stride in strides:
            if not stride.waits:
                self._judge(stride, strides, shared)
        for twist in self.twists:
            twist.judge(self, strides)

    # The stages.

    def _plan(self, snake: Snake, moves: tuple[Direction | None, ...]) -> Stride:
        move = snake.steer(moves[snake.seat] if snake.seat < len(moves) else None)
        if move is None or move is snake.direction.opposite:
            move = snake.direction
        elif not isinstance(move, Direction):
            raise ValueError(f"a move is UP, DOWN, LEFT, RIGHT or None, not {quoted(move)}")
        head = snake.body.head
        target = self.landing(head, move) if self.pieces else self.board.next_cell(head, move)
        return Stride(snake, move, target, self.food_at(target))

    def _let_twists_plan(self, strides: list[Stride]) -> list[Stride]:
        """Gives the strides that are left to judge, since a twist may kill, cut or feed a snake."""
        for twist in self.twists:
            twist.plan(self, strides)
        for stride in strides:
            stride.measure(self.snakes[stride.seat])
        if len(strides) == len(self.living):
            return strides
        return [stride for stride in strides if self.snakes[stride.seat].alive]

    def _judge(self, stride: Stride, strides: list[Stride], shared: Sequence[Cell]) -> None:
        """Find the first cause of death that applies, as if every snake had moved."""
        taken = not self.board.is_free(stride.target)  # seldom, which spares most questions
        if taken and self.board.is_wall(stride.target):
            stride.death = "wall"
            return
        if self.pieces or (stride.food and self.twists):
            entered = stride.food.cell if stride.food else stride.target  # food may lead elsewhere
            stride.death = self.obstacle(self.snakes[stride.seat], entered, stride.direction)
            if stride.death:
                return
        if taken and self.will_cover(stride, stride.target):
            if self.rules.bite == "die":
                stride.death = "self"
                return
            stride.sheds = self.rules.bite == "shed"
        if taken or (len(strides) > 1 and stride.target in shared):
            self._judge_meetings(stride, strides)

    def _judge_meetings(self, stride: Stride, strides: list[Stride]) -> None:
        longest = stride.length_before - 1  # a head-on is credited to the longest rival
        lying_there = self.board.seats_at(stride.target)
        for other in strides:
            if other is stride or not (other.seat in lying_there or other.target == stride.target):
                continue
            if self.referee and self.referee.spares(self, stride.seat, other.seat):
                continue
            traded = other.target == stride.origin and other.origin == stride.target
            if traded or self.will_cover(other, stride.target, stride.seat):
                stride.death, stride.killer = "snake", other.seat
                return
            if other.target == stride.target and other.length_before > longest:
                longest = other.length_before
                stride.death, stride.killer = "head-on", other.seat

    def _carry_out(self, stride: Stride) -> None:
        snake = self.snakes[stride.seat]
        snake.stride = stride
        if stride.asked is not stride.heading_before:
            self.turns[snake.seat].add(self.tick, stride.asked is stride.heading_before.right)
        if snake.death:  # a twist has just killed it
            stride.death, stride.killer = snake.death, snake.killer
            return
        if stride.waits:
            return
        snake.direction = stride.direction
        if stride.death:
            self.kill(snake, stride.death, stride.killer)
            return
        seat, target, food = stride.seat, stride.target, stride.food
        self.board.cover(seat, target)
        if food:
            snake.owed += food.growth
        if snake.owed > 0:
            snake.body.add_head(target)
            snake.owed -= 1
        else:
            self.board.uncover(seat, snake.body.slide(target))
            if snake.owed:
                self.shorten(snake, -snake.owed)
                snake.owed = 0
        if food:
            self._feed(snake, food)
        if stride.sheds:
            snake.score = 0
            self.shorten(snake, len(snake.body))

    def _feed(self, snake: Snake, food: Food) -> None:
        if food in self.food:  # two heads may share a cell, where a twist lets them
            self.food.remove(food)
            self._food_index.forget(food)
            self.apples_eaten += food.kind == APPLE
        snake.eat(food)

    def _enter_pieces(self, strides: list[Stride]) -> None:
        for stride in strides:
            snake = self.snakes[stride.seat]
            for piece in self.pieces_at(stride.target):
                if snake.alive and not stride.waits:
                    piece.entered(self, snake)

    def _take_off(self, snake: Snake) -> None:
        self.living = [other for other in self.living if other is not snake]
        for cell in snake.body:
            self.board.uncover(snake.seat, cell)

    def _referee_between_steps(self) -> Referee:
        if self._is_stepping or not self.referee:
            raise ValueError("seats change between steps, in a game with rivals or terms")
        return self.referee

    def _taken_cells(self) -> list[Cell]:
        return [food.cell for food in self.food] + [piece.cell for piece in self.pieces]

    def _serve_food(self, apples: int | None) -> None:
        """Top the food up to a number of apples. None leaves hand-placed food as it is."""
        if apples is not None:
            missing = apples - len(self.food)
            if self.referee:
                missing = self.referee.restock(self, missing)
            for twist in self.twists:
                missing = twist.restock(self, missing)
            if missing > 0:
                kind = self._food_class or Food
                self.food.extend([kind(cell) for cell in self.draw_cells(missing)])
        for twist in self.twists:
            twist.served(self)

    def _decide_the_end(self) -> None:
        referee = self.referee
        if referee:
            self.over = referee.ends(self)
        else:
            self.over = not self.living or self.snakes[0].body.length >= self.board.open_cells
        for twist in self.twists:
            must_end = referee.must_end(self) if referee else not self.living
            self.over = bool(twist.ends(self, self.over)) or must_end

    def __str__(self) -> str:
        from .drawing import draw

        return draw(self)

    def __repr__(self) -> str:
        state = "won" if self.won else "over" if self.over else "in play"
        return f"<Game {self.rules.width}x{self.rules.height}, step {self.tick}, {state}>"


Start.game_class = Game
