"""Presets, starting places, and set-ups that cannot be played."""

import re
from itertools import product

import pytest

from greedysnake import RIGHT, Food, Game, Rules, Snake

SMALL = Rules(6, 5, walls=[(3, 3)])
EVERY_CELL = list(product(range(4), range(4)))


@pytest.mark.parametrize(
    ("name", "size", "bite", "body"),
    [
        ("classic", (18, 16), "die", [(4, 8), (3, 8), (2, 8)]),
        ("neon", (40, 25), "die", [(2, 0), (1, 0), (0, 0)]),
        ("numbers", (25, 25), "die", [(3, 3), (2, 3), (1, 3)]),
        ("blocks", (40, 30), "pass", [(2, 0), (1, 0), (0, 0)]),
        ("dash", (40, 40), "shed", [(0, 0)]),
        ("grid", (15, 10), "pass", [(5, 2), (4, 2), (3, 2), (2, 2), (1, 2)]),
    ],
)
def test_preset(name, size, bite, body):
    game = Game(Rules.preset(name))
    assert game.rules == Rules(*size, wrap=False, bite=bite, apples=1, start=body)
    assert (list(game.snakes[0].body), game.snakes[0].direction) == (body, RIGHT)
    assert len(game.food) == 1


def test_a_preset_keeps_its_start_until_it_is_resized():
    assert Rules.preset("dash", wrap=True, width=40).start == ((0, 0),)
    assert Rules.preset("grid", width=4).start == ()


def test_rules_are_values():
    rules, same = Rules(walls=[(1, 2), (2, 1), (1, 2)]), Rules(walls=[[2, 1], [1, 2]])
    assert (rules, hash(rules)) == (same, hash(same))
    assert rules != rules.replace(wrap=True)
    assert eval(repr(rules)) == rules
    with pytest.raises(AttributeError, match="rules cannot change"):
        rules.wrap = True


def game_with(*bodies, **options):
    return Game(SMALL, snakes=[Snake(body) for body in bodies], **options)


def dead_snake():
    game = game_with([(5, 0)])
    game.step()
    return game.snakes[0]


IMPOSSIBLE = {
    "width must be a whole number from 4 to 200, not 0": lambda: Rules(0),
    "width must be a whole number from 4 to 200, not 3": lambda: Rules(3),
    "height must be a whole number from 4 to 200, not 201": lambda: Rules(4, 201),
    "width must be a whole number from 4 to 200, not 5.0": lambda: Rules(5.0),
    "apples must be a whole number from 0 to 99, not -1": lambda: Rules(apples=-1),
    "apples must be a whole number from 0 to 99, not 100": lambda: Rules(apples=100),
    "apples must be a whole number from 0 to 99, not True": lambda: Rules(apples=True),
    "wrap must be True or False, not 'no'": lambda: Rules(wrap="no"),
    "unknown bite 'nip': choose from die, pass, shed": lambda: Rules(bite="nip"),
    "unknown twist 'jam'": lambda: Rules(twists=["jam"]),
    "twists must be a list, not 'jam'": lambda: Rules(twists="jam"),
    "walls must be a list, not 5": lambda: Rules(walls=5),
    "a wall must be an (x, y) pair of whole numbers, not 3": lambda: Rules(walls=(3, 3)),
    "wall (4, 0) is off the 4x4 board": lambda: Rules(4, 4, walls=[(4, 0)]),
    "start cell (0, -1) is off the 4x4 board": lambda: Rules(4, 4, start=[(0, -1)]),
    "unknown preset 'nokia': choose from classic, neon": lambda: Rules.preset("nokia"),
    "unknown preset '" + "x" * 39 + "...: choose": lambda: Rules.preset("x" * 999),
    "unknown rule 'speed'": lambda: SMALL.replace(speed=1),
    "rules must be a Rules object, not 'classic'": lambda: Game("classic"),
    "seed must be a whole number from 0 to 18446744073709551615": lambda: Game(SMALL, -1),
    "not 18446744073709551616": lambda: Game(SMALL, 2**64),
    "players must be a whole number from 1 to 40, not 0": lambda: Game(SMALL, players=0),
    "players must be a whole number from 1 to 40, not 41": lambda: Game(SMALL, players=41),
    "players is 2, but 1 snakes were given": lambda: game_with([(0, 0)], players=2),
    "the number of snakes must be a whole number from 1 to 40, not 0": game_with,
    "snakes must be a list": lambda: Game(SMALL, snakes=Snake([(0, 0)])),
    "snakes must be Snake objects, not (0, 0)": lambda: Game(SMALL, snakes=[(0, 0)]),
    "snake 0 is dead": lambda: Game(SMALL, snakes=[dead_snake()]),
    "a snake's body is empty": lambda: Snake([]),
    "a body cell must be an (x, y) pair": lambda: Snake([(1, 2, 3)]),
    "a direction is UP, DOWN, LEFT or RIGHT, not 'up'": lambda: Snake([(0, 0)], "up"),
    "colour must be text, not 5": lambda: Snake([(0, 0)], colour=5),
    "snake 0's body cell (6, 0) is off the 6x5 board": lambda: game_with([(6, 0)]),
    "snake 0's body cell (3, 3) is on a wall": lambda: game_with([(3, 3)]),
    "not connected: (1, 1) then (0, 0)": lambda: game_with([(1, 1), (0, 0)]),
    "not connected: (0, 0) then (5, 0)": lambda: game_with([(0, 0), (5, 0)]),
    "overlaps itself at (0, 0)": lambda: game_with([(0, 0), (1, 0), (0, 0)]),
    "snake 1 overlaps another snake at (0, 0)": lambda: game_with([(0, 0)], [(0, 0)]),
    "the walls leave no room for snake 0": lambda: Game(Rules(4, 4, walls=EVERY_CELL)),
    "food must be an (x, y) pair": lambda: Food((0.5, 1)),
    "food must be Food objects, not (0, 0)": lambda: Game(SMALL, food=[(0, 0)]),
    "food at (-1, 0) is off the 6x5 board": lambda: Game(SMALL, food=[Food((-1, 0))]),
    "food at (3, 3) is on a wall": lambda: Game(SMALL, food=[Food((3, 3))]),
    "food at (0, 0) is on a snake": lambda: game_with([(0, 0)], food=[Food((0, 0))]),
    "food at (0, 0) is given twice": lambda: Game(SMALL, food=[Food((0, 0))] * 2),
}


@pytest.mark.parametrize("message", IMPOSSIBLE)
def test_an_impossible_set_up_names_its_cause(message):
    with pytest.raises(ValueError, match=re.escape(message)):
        IMPOSSIBLE[message]()


def test_a_body_may_lie_across_a_wrapped_edge_or_itself_where_the_rules_allow():
    body = [(0, 0), (5, 0), (5, 1), (0, 1), (0, 0)]
    game = Game(Rules(6, 5, wrap=True, bite="pass"), snakes=[Snake(body)])
    assert list(game.snakes[0].body) == body


@pytest.mark.parametrize("players", range(2, 9))
def test_starting_places_are_fair(players):
    for width, height in product([4, 5, 6, 7, 8, 9, 18, 200], repeat=2):
        game = Game(Rules(width, height, apples=0), players=players)
        assert len({len(snake.body) for snake in game.snakes}) == 1
        for even, odd in zip(game.snakes[::2], game.snakes[1::2], strict=False):
            assert list(odd.body) == [(width - 1 - x, height - 1 - y) for x, y in even.body]
            assert odd.direction is even.direction.opposite
        game.step()
        assert len(game.living) == players


@pytest.mark.parametrize("players", range(1, 9))
def test_a_wall_that_displaces_a_snake_dooms_nobody(players):
    for wall in product(range(8), range(6)):
        game = Game(Rules(8, 6, walls=[wall]), players=players)
        game.step()
        assert len(game.living) == players, wall


def test_a_crowded_board_still_seats_everyone():
    assert len(Game(Rules(4, 4, walls=[(0, 0)]), players=8).living) == 8
