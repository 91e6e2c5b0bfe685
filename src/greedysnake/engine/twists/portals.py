"""Apples come in pairs: eat one, and come out at the other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..food import APPLE
from ..twist import Twist

if TYPE_CHECKING:
    from ..direction import Cell
    from ..food import Food
    from ..game import Game
    from ..snake import Snake, Stride


class Portals(Twist):
    """Both apples of a pair go, for one point. An apple with no partner is an ordinary apple."""

    help = "Eat one apple, come out at its partner"
    group = "food"
    order = -2

    def __init__(self) -> None:
        # The way in, the way out, the pair's number, and the tick when the tail is through.
        self.gates: list[tuple[Cell, Cell, int, int]] = []

    def plan(self, game: Game, strides: list[Stride]) -> None:
        for stride in strides:
            partner = _partner(game, stride.food) if stride.food else None
            if partner:
                stride.target = partner.cell

    def moved(self, game: Game, strides: list[Stride]) -> None:
        if self.gates:
            self.gates = [gate for gate in self.gates if gate[3] > game.tick]
        for stride in strides:
            food = stride.food
            if food and not stride.death and food.cell != stride.target:
                through = game.tick + stride.length_before + 1
                self.gates.append((food.cell, stride.target, pair_of(food), through))
                game.apples_eaten += 1  # the partner
                game.food = [other for other in game.food if pair_of(other) != pair_of(food)]

    def conceal(self, game: Game, snake: Snake) -> None:
        self.gates = [g for g in self.gates if all(game.is_seen_by(snake, end) for end in g[:2])]

    def restock(self, game: Game, missing: int) -> int:
        return missing + game.rules.apples

    def served(self, game: Game) -> None:
        if not _is_paired_up(game.food):
            _pair_up(game)


def _is_paired_up(foods: list[Food]) -> bool:
    """A quick look for how it nearly always is: each apple is listed beside its partner."""
    waiting = 0
    for food in foods:
        if food.kind == APPLE:
            pair = pair_of(food)
            if not pair or (waiting and pair != waiting):
                return False
            waiting = 0 if waiting else pair
    return not waiting


def _pair_up(game: Game) -> None:
    apples = [food for food in game.food if food.kind == APPLE]
    members = [0] * (1 + max([0] + [pair_of(food) for food in apples]))  # by pair
    for food in apples:
        members[pair_of(food)] += 1
    single = [food for food in apples if not pair_of(food) or members[pair_of(food)] < 2]
    for food in single:
        members[pair_of(food)] = 0
        food.pair = 0
    if len(single) < 2:
        return
    members += [0] * len(apples)
    unused = [number for number in range(1, len(apples) + 1) if not members[number]]
    for number, one, other in zip(unused, single[::2], single[1::2]):
        one.pair = other.pair = number


def pair_of(food: Food) -> int:
    """Apples with the same number belong together. Any other food has 0."""
    return getattr(food, "pair", 0)


def _partner(game: Game, food: Food) -> Food | None:
    for other in game.food:
        if pair_of(food) and pair_of(other) == pair_of(food) and other is not food:
            return other
    return None
