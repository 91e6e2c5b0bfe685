"""A game of Snake. `Game.step` is the whole of the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import Board
from .cell_index import FEW, CellIndex
from .checks import GameOverError, as_cause, as_list, quoted
from .clone import clone, recast
from .dead_ends import deadly_cells, has_dead_ends
from .direction import Direction
from .drawing import draw
from .food import APPLE, Food
from .random import Random
from .rules import Rules
from .setup import checked_food, checked_pieces, count_seats, fair_snake, lay_snake, seat_snake
from .snake import Snake, Stride
from .start import SAFE_FOOD, Start
from .state import StateCopier, copies, owners
from .tick_log import TickLog
from .view import view

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import TypeVar

    from .direction import Cell
    from .piece import Piece
    from .replay import Replay

    G = TypeVar("G", bound="Game")
    Choice = Callable[[list[Cell]], list[Cell]]

__all__ = ["Game", "GameOverError"]


class Game:
    """Snakes, food and pieces on a board. Equal rules, seeds and moves give equal games."""

    # In a view that hides something: whose it is, and how many living snakes are out of sight.
    viewer: int | None = None
    unseen = 0
    _is_stepping = True  # also while it is set up

    def __init__(
        self,
        rules: Rules,
        seed: int = 0,
        *,
        players: int | None = None,
        snakes: Iterable[Snake] | None = None,
        food: Iterable[Food] | None = None,
        pieces: Iterable[Piece] = (),
        safe_food: bool | None = None,  # by default, wherever the floor has dead ends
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
        if rules.twists or pieces:  # which may change food that the caller gave to another game too
            self.food = copies(self.food)
        self.pieces = checked_pieces(self.board, pieces) if pieces else []
        self._food_index, self._piece_index = CellIndex(), CellIndex()
        # Seated after every check, so that a refused set-up leaves the caller's snakes untouched.
        self.snakes = [seat_snake(snake, seat) for seat, snake in enumerate(laid)]
        self.living = list(self.snakes)
        self.start = Start.of(self, food is not None)
        if has_dead_ends(self) if safe_food is None else safe_food:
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
        for twist in self.twists:
            twist.plan(self, strides)
        self.judge(strides)
        for stride in strides:
            self._carry_out(stride)
        self.tick += 1
        if self.pieces:
            self._enter_pieces(strides)
        for twist in self.twists:
            twist.moved(self, strides)
        self._serve_food(self.rules.apples)
        self._decide_the_end()
        self._is_stepping = False

    @property
    def winner(self) -> Snake | None:
        """Once the game is over: the last snake alive, or of several, the one that scored most."""
        if not self.over:
            return None
        best = [s for s in self.living if s.score == max([other.score for other in self.living])]
        winner = best[0] if len(best) == 1 else None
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
        self.living = [other for other in self.living if other is not snake]
        for cell in snake.body:
            self.board.uncover(snake.seat, cell)
        if not self._is_stepping:  # no rule did it, so a replay has to be told
            self.kills += ((self.tick, snake.seat, cause),)
            self._decide_the_end()

    def food_at(self, cell: Cell) -> Food | None:
        for food in self._food_index.find(self.food, cell) if len(self.food) > FEW else self.food:
            if food.cell == cell:
                return food
        return None

    def pieces_at(self, cell: Cell) -> Sequence[Piece]:
        return self._piece_index.find(self.pieces, cell)

    def goals(self, snake: Snake) -> list[Cell]:
        """The cells that are worth heading for now: good food, unless a twist knows better."""
        cells = [food.cell for food in self.food if food.points >= 0]
        for twist in self.twists:
            cells = twist.goals(self, snake, cells)
        return cells

    def landing(self, cell: Cell, direction: Direction) -> Cell:
        """Where a head on a cell gets to in one step, warps included."""
        target = self.board.next_cell(cell, direction)
        for piece in self.pieces_at(target) if self.pieces else ():
            beyond = piece.leads_to(self, direction)
            if beyond != target:
                return beyond
        return target

    def obstacle(self, snake: Snake, cell: Cell, direction: Direction) -> str | None:
        """The kind of piece, or the twist that guards food, that kills a head coming that way."""
        for piece in self.pieces_at(cell) if self.pieces else ():
            if piece.blocks(self, snake, direction):
                return piece.kind
        food = self.food_at(cell) if self.twists else None
        for twist in self.twists if food else ():
            if food and twist.guards(self, snake, food, direction):
                return twist.name()
        return None

    def food_seen_by(self, snake: Snake) -> list[Food]:
        if not self.twists:
            return self.food
        return [food for food in self.food if self.is_seen_by(snake, food.cell)]

    def is_seen_by(self, snake: Snake, cell: Cell) -> bool:
        return not any(twist.hides(self, snake, cell) for twist in self.twists)

    def is_safe(self, snake: Snake, direction: Direction) -> bool:
        """Whether the next cell that way is free now, and no twist warns against it."""
        cell = self.landing(snake.head, direction)
        if not self.board.is_free(cell) or self.obstacle(snake, cell, direction):
            return False
        return not any(twist.threatens(self, snake, cell) for twist in self.twists)

    def copy(self: G) -> G:
        """A game of its own in the same state, for trying moves out."""
        return self._copy_as(type(self))

    def _copy_as(self, kind: type[G]) -> G:
        twin = recast(self, kind)
        twin._random = clone(self._random)
        twin.board = self.board.copy()
        twin.snakes = [snake.copy() for snake in self.snakes]
        twin.living = [twin.snakes[snake.seat] for snake in self.living]
        twin.food = [food.copy() for food in self.food]
        twin.pieces = [piece.copy() for piece in self.pieces]
        twin._food_index, twin._piece_index = CellIndex(), CellIndex()
        twin.twists = [twist.copy() for twist in self.twists]
        twin.turns = [log.copy() for log in self.turns]
        copier = StateCopier(owners(self), owners(twin))
        copier.separate(twin.snakes, but=("body", "stride"))
        copier.separate(twin.twists + twin.food + twin.pieces)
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

    # For twists and pieces.

    def roll(self, sides: int) -> int:
        """A random number from 0 to sides - 1."""
        return self._random.below(sides)

    def draw_cells(self, count: int, choose: Choice = list) -> list[Cell]:
        """Up to `count` random cells with nothing on them, or those that `choose` keeps of them."""
        avoided = self._taken_cells()
        if SAFE_FOOD in self.start.rule_fields:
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
        for _ in range(min(cells, len(snake.body) - 1)):
            self.board.uncover(snake.seat, snake.body.drop_tail())

    def judge(self, strides: list[Stride]) -> None:
        for stride in strides:
            if not stride.waits:
                self._judge(stride, strides)
        for twist in self.twists:
            twist.judge(self, strides)

    def will_cover(self, stride: Stride, cell: Cell, seat: int | None = None) -> bool:
        """Whether a snake's body, after this step, blocks a cell for its own head or a seat's."""
        segments = self.board.segments(stride.seat, cell)
        if not segments or (segments == 1 and cell == stride.vacated):
            return False
        snake, other = self.snakes[stride.seat if seat is None else seat], self.snakes[stride.seat]
        return not self.can_cross(snake, other, cell)

    def can_cross(self, snake: Snake, other: Snake, cell: Cell) -> bool:
        return any(twist.crosses(self, snake, other, cell) for twist in self.twists)

    # The stages.

    def _plan(self, snake: Snake, moves: tuple[Direction | None, ...]) -> Stride:
        move = snake.steer(moves[snake.seat] if snake.seat < len(moves) else None)
        if move is None or move is snake.direction.opposite:
            move = snake.direction
        elif not isinstance(move, Direction):
            raise ValueError(f"a move is UP, DOWN, LEFT, RIGHT or None, not {quoted(move)}")
        target = (self.landing if self.pieces else self.board.next_cell)(snake.body.head, move)
        return Stride(snake, move, target, self.food_at(target))

    def _judge(self, stride: Stride, strides: list[Stride]) -> None:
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
        longest = stride.length_before - 1  # a head-on is credited to the longest rival
        for other in strides:
            if other is stride:
                continue
            traded = other.target == stride.origin and other.origin == stride.target
            if traded or (taken and self.will_cover(other, stride.target, stride.seat)):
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
        if stride.waits or snake.death:
            return
        snake.direction = stride.direction
        if stride.death:
            self.kill(snake, stride.death, stride.killer)
            return
        snake.body.add_head(stride.target)
        self.board.cover(snake.seat, stride.target)
        if stride.food:
            snake.owed += stride.food.growth
        if snake.owed > 0:
            snake.owed -= 1
        else:
            self.board.uncover(snake.seat, snake.body.drop_tail())
        if stride.food:
            self._feed(snake, stride.food)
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
            for piece in () if stride.waits else self.pieces_at(stride.target):
                if snake.alive:
                    piece.entered(self, snake)

    def _taken_cells(self) -> list[Cell]:
        return [food.cell for food in self.food] + [piece.cell for piece in self.pieces]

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
        is_alone = len(self.snakes) == 1
        if is_alone:
            self.over = not self.living or self.snakes[0].body.length >= self.board.open_cells
        else:
            self.over = len(self.living) + self.unseen <= 1
        for twist in self.twists:
            self.over = twist.ends(self, self.over) or not self.living
        self.won = self.over and is_alone and self.winner is not None

    def __str__(self) -> str:
        return draw(self)

    def __repr__(self) -> str:
        state = "won" if self.won else "over" if self.over else "in play"
        return f"<Game {self.rules.width}x{self.rules.height}, step {self.tick}, {state}>"


Start.game_class = Game
