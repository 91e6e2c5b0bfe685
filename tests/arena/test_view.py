import pytest

from greedysnake import DOWN, UP, Direction, Food, Game, Rules

SEED = 0x1234_5678_9ABC_DEF0


def fed_game(seed=SEED):
    game = Game(Rules(8, 4, apples=0), seed, food=[Food((3, 2)), Food((7, 0))])
    game.step()
    return game


def reachable(thing):
    yield thing
    if isinstance(thing, list | tuple):
        for item in thing:
            yield from reachable(item)
    elif hasattr(thing, "__dict__") and not isinstance(thing, Direction):
        yield from reachable(list(vars(thing).values()))


def test_a_view_shows_the_game_and_can_be_stepped():
    game = fed_game()
    view = game.view()
    assert (str(view), view.tick, view.rules, view.snakes[0].score) == (str(game), 1, game.rules, 1)
    view.step(UP)
    assert (view.tick, game.tick) == (2, 1)


def test_a_view_shares_nothing_that_can_change():
    game = fed_game()
    real = {id(thing): thing for thing in reachable(game)}  # held, so that no id is reused
    shared = {type(thing) for thing in reachable(game.view()) if id(thing) in real}
    assert shared <= {int, bool, str, bytes, tuple, type(None), Direction}


def test_views_of_games_that_differ_only_in_their_seed_hold_the_same_numbers():
    def numbers(seed):
        return [thing for thing in reachable(fed_game(seed).view()) if isinstance(thing, int)]

    assert numbers(SEED) == numbers(1)


def test_directions_cannot_change():
    with pytest.raises(AttributeError, match="cannot change"):
        UP.dy = 5
    with pytest.raises(AttributeError, match="cannot change"):
        del UP.opposite
    assert (UP.dy, UP.opposite) == (-1, DOWN)
