"""A game's look as plain data, and back to something that the board view can draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.body import Body
from ...engine.direction import DIRECTIONS
from ...engine.food import Food
from ...engine.game import Game
from ...engine.sketch import Sketch, marks_of
from ...engine.snake import Snake
from ...engine.view import hides_anything
from .messages import LARGEST_NUMBER, LONGEST_WORD, MOST_MARKS, MOST_THINGS, RULES

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...engine.direction import Cell
    from ...engine.thing import Thing
    from .messages import Message

_DARK = "#05070c"


def word(value: object) -> str:
    return "" if value is None else str(value)[:LONGEST_WORD]


def bounded(number: float) -> float:
    return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, number))


def index_of(cell: Cell | None) -> int | None:
    """None for a cell that is off the board."""
    if cell and 0 <= cell[0] < RULES.width and 0 <= cell[1] < RULES.height:
        return int(cell[1] * RULES.width + cell[0])
    return None


def cell_at(index: int) -> Cell:
    return index % RULES.width, index // RULES.width


class PictureWriter:
    """In the sandbox. Things that look alike share one entry in "looks"."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._looks: list[Any] = []

    def write(self, viewer: Snake | None) -> Message:
        game = self._game
        walls = game.board.walls
        return {
            "tick": game.tick,
            "snakes": [self._snake(snake) for snake in game.snakes],
            "food": self._things(game.food),
            "pieces": self._things(game.pieces),
            "looks": self._looks,
            "walls": [i for i, wall in enumerate(walls) if wall] if any(walls) else [],
            "marks": _short(self._overlay(viewer)),
        }

    def _snake(self, snake: Snake) -> Message:
        stride = snake.stride
        if stride and (stride.death or stride.sheds or stride.waits or stride.turned_round):
            stride = None
        meals = self._things([stride.food]) if stride and stride.food else []
        return {
            "body": [y * RULES.width + x for x, y in snake.body],
            "way": DIRECTIONS.index(snake.direction),
            "way_before": DIRECTIONS.index(stride.heading_before) if stride else None,
            "vacated": index_of(stride.vacated) if stride else None,
            "meal": meals[0] if meals else None,
            "score": bounded(snake.score),
            "death": word(snake.death),
            "colour": word(snake.colour),
            "head_colour": word(snake.head_colour),
            "marks": _short(marks_of(snake)),
        }

    def _things(self, things: Sequence[Thing]) -> list[Any]:
        rows = []
        for thing in things[:MOST_THINGS]:
            look = (word(thing.colour), word(thing.label), _short(marks_of(thing)))
            if look not in self._looks:
                self._looks.append(look)
            origin = index_of(thing.came_from) if thing.moved_at == self._game.tick else None
            rows.append((index_of(thing.cell), origin, self._looks.index(look)))
        return [row for row in rows if row[0] is not None]

    def _overlay(self, viewer: Snake | None) -> list[tuple[Any, ...]]:
        """What the twists sketch, draw and hide."""
        game, pen = self._game, Sketch()
        for twist in game.twists:
            for character, cell in twist.sketch(game):
                if game.board.is_free(cell):
                    pen.text(character, cell[0], cell[1], 0.8)
            twist.draw(game, pen)
        watchers = [viewer] if viewer and viewer.alive else game.living
        for y in range(RULES.height) if hides_anything(game) else ():
            start = 0
            for x in range(RULES.width + 1):
                if x == RULES.width or any(game.is_seen_by(it, (x, y)) for it in watchers):
                    if x > start:
                        pen.rectangle(start - 0.51, y - 0.51, x - start + 0.02, 1.02, _DARK)
                    start = x + 1
        return pen.marks


def _short(marks: Sequence[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    return [m[:5] + (word(m[5]),) if m[0] == "text" else m for m in marks[:MOST_MARKS]]


class PicturedThing(Food):
    marks: Sequence[tuple[Any, ...]] = ()

    def draw(self, pen: Sketch) -> None:
        pen.marks.extend(self.marks)


class PicturedSnake(Snake):
    marks: Sequence[tuple[Any, ...]] = ()

    def draw(self, pen: Sketch) -> None:
        pen.marks.extend(self.marks)


class PicturedStride:
    death = None
    sheds = waits = turned_round = False

    def __init__(self, facts: Message, meal: Food | None) -> None:
        self.direction = DIRECTIONS[facts["way"]]
        self.heading_before = DIRECTIONS[facts["way_before"]]
        self.vacated = None if facts["vacated"] is None else cell_at(facts["vacated"])
        self.food = meal


class PictureReader:
    """In the page. Its game is never stepped: each checked picture is copied into it."""

    def __init__(self) -> None:
        self.game = Game(RULES, food=[])
        self.marks: list[tuple[Any, ...]] = []
        self._walls: list[int] = []
        self._things: dict[int, PicturedThing] = {}  # kept, or each would pop up at every step

    def read(self, picture: Message) -> None:
        game: Any = self.game
        game.tick, self.marks = picture["tick"], _marks(picture["marks"])
        self._looks = [(colour, label, _marks(marks)) for colour, label, marks in picture["looks"]]
        self._before, self._things = self._things, {}
        game.food = [self._thing(*row) for row in picture["food"]]
        game.pieces = [self._thing(*row) for row in picture["pieces"]]
        game.snakes = [self._snake(seat, facts) for seat, facts in enumerate(picture["snakes"])]
        game.living = [snake for snake in game.snakes if snake.alive]
        if picture["walls"] != self._walls:
            self._walls = picture["walls"]
            game.rules = RULES.replace(walls=[cell_at(index) for index in self._walls])

    def _thing(self, index: int, origin: int | None, look: int) -> PicturedThing:
        colour, label, marks = self._looks[look] if look < len(self._looks) else ("", "", [])
        thing = self._before.pop(index if origin is None else origin, None) or PicturedThing((0, 0))
        thing.cell, thing.colour, thing.label, thing.marks = cell_at(index), colour, label, marks
        thing.came_from = None if origin is None else cell_at(origin)
        thing.moved_at = self.game.tick
        self._things[index] = thing
        return thing

    def _snake(self, seat: int, facts: Message) -> Snake:
        snake: Any = PicturedSnake([(0, 0)], DIRECTIONS[facts["way"]])
        snake.body = Body([cell_at(index) for index in facts["body"]])
        snake.seat, snake.score, snake.death = seat, facts["score"], facts["death"] or None
        snake.colour, snake.head_colour = facts["colour"], facts["head_colour"]
        snake.marks = _marks(facts["marks"])
        has_a_way_back = len(snake.body) > 1 or facts["vacated"] is not None
        if facts["way_before"] is not None and has_a_way_back:
            snake.stride = PicturedStride(facts, facts["meal"] and self._thing(*facts["meal"]))
        return snake  # type: ignore[no-any-return]


def _marks(rows: list[Any]) -> list[tuple[Any, ...]]:
    """Through a pen, since a canvas throws at a negative radius."""
    pen = Sketch()
    for row in rows:
        if row[0] == "text":
            pen.text(row[5], row[2], row[3], row[4], row[1])
        elif row[0] == "circle":
            pen.circle(row[2], row[3], row[4], row[1])
        elif row[0] == "line":
            pen.line(row[2], row[1], row[3])
        else:
            pen.polygon(row[2], row[1])
    return pen.marks
