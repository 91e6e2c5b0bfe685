"""Games by Battlesnake's rules: from any position, or from its usual start."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING

from ..engine.battlesnake import (
    FULL_HEALTH,
    HAZARDS,
    HEALTH,
    MOST_HAZARDS,
    Battlesnake,
    clear_of,
)
from ..engine.board import Board
from ..engine.checks import as_cells, whole_number
from ..engine.direction import UP
from ..engine.game import Game
from ..engine.random import LARGEST_SEED, Random
from ..engine.rules import Rules
from ..engine.start import RULESET, Start

if TYPE_CHECKING:
    from ..engine.direction import Cell

MOST_PLAYERS = 16
START_LENGTH = 3
_SMALL, _MEDIUM = 7, 11  # sides
_RING_PLACES = 8
_MOST_FED_ON_A_SMALL_BOARD = 4


def new_game(
    seed: int = 0,
    players: int = 2,
    *,
    width: int = _MEDIUM,
    height: int = _MEDIUM,
    wrap: bool = False,
    hazards: Iterable[Cell] = (),
    damage: int = Battlesnake.damage,
    food_chance: int = Battlesnake.chance,
    minimum_food: int = 1,
) -> Game:
    """Snakes and food start as they do there, in places that the seed chooses."""
    rules = rules_of(width, height, wrap, damage, food_chance, minimum_food)
    players = whole_number("players", players, 1, MOST_PLAYERS)
    random = Random(Random(seed).below(LARGEST_SEED))  # apart from the luck of later food
    heads = _places(rules, players, random)[:players]
    if len(heads) < players:
        raise ValueError(f"a {width}x{height} board has no room for {players} snakes")
    snakes = [([head] * START_LENGTH, FULL_HEALTH) for head in heads]
    return game_at(rules, seed, snakes, _first_food(rules, heads, random), hazards)


def is_usual(start: Start) -> bool:
    """Whether `new_game` gives these snakes and this food for this seed. Hazards may be any."""
    rules = start.rules
    try:
        usual = new_game(
            start.seed, len(start.snakes), width=rules.width, height=rules.height
        ).start
    except ValueError:
        return False  # too many snakes
    placed = (start.snakes, start.owed, start.food) == (usual.snakes, usual.owed, usual.food)
    return placed and HEALTH not in start.rule_fields


def rules_of(width: int, height: int, wrap: bool, damage: int, chance: int, food: int) -> Rules:
    tuned = {"damage": damage, "chance": chance}
    parameters = {f"battlesnake.{n}": v for n, v in tuned.items() if v != getattr(Battlesnake, n)}
    return Rules(width, height, wrap=wrap, apples=food, twists=[Battlesnake], parameters=parameters)


def game_at(
    rules: Rules,
    seed: int,
    snakes: Sequence[tuple[list[Cell], int]],
    food: list[Cell],
    hazards: Iterable[Cell],
) -> Game:
    """Each snake is its body, whose tail may be stacked, and its health."""
    board, start = Board(rules), Start(rules, seed, [], [(cell, 1) for cell in food])
    for body, _ in snakes:
        laid = body[: body.index(body[-1]) + 1]
        if any(cell != body[-1] for cell in body[len(laid) :]):
            laid = body  # it overlaps itself, which the game reports
        heading = board.direction_between(laid[1], laid[0]) if len(laid) > 1 else None
        start.snakes.append((laid, heading or UP, 0))
        start.owed.append(len(body) - len(laid))
    start.rule_fields[RULESET] = Battlesnake.name()
    if any(health != FULL_HEALTH for _, health in snakes):
        start.rule_fields[HEALTH] = ",".join(str(health) for _, health in snakes)
    if cells := as_cells("hazard", hazards):
        whole_number("the number of hazards", len(cells), 0, MOST_HAZARDS)
        for cell in cells:
            if not board.contains(cell):
                raise ValueError(f"hazard {cell} is off the {rules.width}x{rules.height} board")
        start.rule_fields[HAZARDS] = ",".join(str(y * rules.width + x) for x, y in cells)
    return start.new_game()


def _places(rules: Rules, players: int, random: Random) -> list[Cell]:
    side = rules.width if rules.width == rules.height else 0
    if side >= _SMALL and players <= _RING_PLACES:
        ends, middle = (1, side - 2), _centre(rules)[0]
        corners = _shuffled(product(ends, ends), random)
        edges = _shuffled([*product(ends, [middle]), *product([middle], ends)], random)
        return corners + edges if random.below(2) else edges + corners
    if side >= _MEDIUM:  # four places in each quarter, and the quarters take turns
        near = (side // 6, side // 2 - side // 6)
        halves = (near, [side - 1 - line for line in near])
        quarters = [_shuffled(product(*lines), random) for lines in product(halves, halves)]
        first = random.below(len(quarters))
        turns = zip(*quarters[first:], *quarters[:first], strict=True)
        return [cell for turn in turns for cell in turn]
    # On one colour of a chessboard, so that any two heads can meet.
    even = [cell for cell in _cells(rules) if sum(cell) % 2 == 0 and cell != _centre(rules)]
    return _shuffled(even, random)


def _first_food(rules: Rules, heads: list[Cell], random: Random) -> list[Cell]:
    """One in the centre, and one diagonally beside each snake, on its outer side."""
    side, centre = rules.width, _centre(rules)
    if side != rules.height or side < _SMALL:
        return _shuffled(clear_of(heads, _cells(rules)), random)[: len(heads)]
    food: list[Cell] = []
    barred = [centre, *heads, *product((0, side - 1), repeat=2)]
    for x, y in heads if side >= _MEDIUM or len(heads) <= _MOST_FED_ON_A_SMALL_BOARD else ():
        outer = [
            (x + dx, y + dy)
            for dx, dy in product((-1, 1), repeat=2)
            if dx * (x - centre[0]) > 0 or dy * (y - centre[1]) > 0
        ]
        food += _shuffled([cell for cell in outer if cell not in barred + food], random)[:1]
    return [*food, centre]


def _centre(rules: Rules) -> Cell:
    return (rules.width - 1) // 2, rules.height // 2


def _cells(rules: Rules) -> list[Cell]:
    return list(product(range(rules.width), range(rules.height)))


def _shuffled(cells: Iterable[Cell], random: Random) -> list[Cell]:
    return sorted(cells, key=lambda _: random.below(LARGEST_SEED))
