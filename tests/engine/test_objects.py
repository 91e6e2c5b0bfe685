"""Copying, pickling and subclassing."""

import copy
import pickle

import pytest

from engine.positions import moves, state
from greedysnake import DOWN, UP, Food, Game, Rules, Snake


class Diver(Snake):
    def steer(self, move):
        return move or DOWN


class Melon(Food):
    points = 5


def pickled(game):
    return pickle.loads(pickle.dumps(game))


def played_on(game):
    for move in moves("^^>>vv"):
        game.step(move, move.opposite)
    return state(game)


each_way_to_copy = pytest.mark.parametrize("duplicate", [Game.copy, copy.deepcopy, pickled])


@each_way_to_copy
def test_a_copy_is_independent_and_has_the_same_future(duplicate):
    game = Game(Rules(apples=99), seed=3, players=2)
    game.step()
    before, twin = state(game), duplicate(game)
    future = played_on(twin)
    assert twin.snakes[0].score > game.snakes[0].score
    assert state(game) == before
    assert played_on(game) == future


@each_way_to_copy
def test_subclasses_steer_and_score_in_a_copy_too(duplicate):
    game = duplicate(Game(Rules(), snakes=[Diver([(0, 0)], colour="red")], food=[Melon((0, 1))]))
    game.step()
    snake = game.snakes[0]
    assert (repr(snake), snake.score, snake.colour) == ("Diver([(0, 1), (0, 0)], DOWN)", 5, "red")


def test_a_snake_plays_in_its_first_game_and_is_copied_into_others():
    snake = Snake([(5, 5)])
    first, second = Game(Rules(), snakes=[snake]), Game(Rules(), snakes=[snake])
    first.step(UP)
    assert (snake.head, second.snakes[0].head) == ((5, 4), (5, 5))


def test_a_refused_set_up_does_not_use_up_the_snake():
    snake = Snake([(5, 5)])
    with pytest.raises(ValueError, match="on a snake"):
        Game(Rules(), snakes=[snake], food=[Food((5, 5))])
    assert Game(Rules(), snakes=[snake]).snakes[0] is snake
