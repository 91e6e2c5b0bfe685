"""Each of Battlesnake's rules, in that game's own coordinates."""

import pickle

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Game, Replay, Rules
from greedysnake.battlesnake import new_game, read_request, write_request
from greedysnake.bots import RIVALS, Autopilot
from greedysnake.engine.envelope import UnreadableError
from greedysnake.engine.online.games import ClientGame, ServerGame

EAST = [(2, 3), (1, 3), (0, 3)]  # heading for (3, 3)
WEST = [(4, 3), (5, 3), (6, 3)]  # and so is this
LONG_WEST = [*WEST, (6, 4)]
ACROSS = [(3, 4), (3, 3), (3, 2)]  # its middle is in their way
ENDING = [(3, 5), (3, 4), (3, 3)]  # its tail is


def cells(points):
    return [(point["x"], point["y"]) for point in points]


def seen(game, seat=0):
    you = write_request(game, seat)["you"]
    return you["health"], cells(you["body"])


def facts(game):
    snakes = [(list(s.body), s.health, s.death, s.killer) for s in game.snakes]
    return snakes, [food.cell for food in game.food], str(game)


@pytest.mark.parametrize(
    ("snakes", "moves", "things", "deaths"),
    [
        ([EAST], [LEFT], {}, ["snake-self-collision"]),
        ([[(2, 3), (1, 3), (1, 3)]], [LEFT], {}, ["snake-self-collision"]),
        ([[(2, 3), (1, 3)]], [LEFT], {}, [None]),
        ([[(2, 3)] * 3], [DOWN], {}, [None]),
        ([[(1, 1), (1, 2), (2, 2), (2, 1)]], [RIGHT], {}, [None]),
        ([[(1, 1), (1, 2), (2, 2), (2, 1), (2, 1)]], [RIGHT], {}, ["snake-self-collision"]),
        ([EAST[::-1]], [LEFT], {}, ["wall-collision"]),
        ([EAST[::-1]], [LEFT], {"name": "wrapped"}, [None]),
        ([(1, EAST[::-1])], [LEFT], {}, ["out-of-health"]),
        ([(1, EAST)], [RIGHT], {"food": [(3, 3)]}, [None]),
        ([(15, EAST)], [RIGHT], {"hazards": [(3, 3)]}, ["hazard"]),
        ([(1, EAST)], [RIGHT], {"hazards": [(3, 3)]}, ["hazard"]),
        ([EAST, WEST], [RIGHT, LEFT], {}, ["head-collision", "head-collision"]),
        ([EAST, LONG_WEST], [RIGHT, LEFT], {}, ["head-collision", None]),
        ([[*EAST, EAST[-1]], WEST], [RIGHT, LEFT], {}, [None, "head-collision"]),
        ([EAST, (1, LONG_WEST)], [RIGHT, LEFT], {}, [None, "out-of-health"]),
        ([EAST, [(3, 3), (4, 3), (5, 3)]], [RIGHT, LEFT], {}, ["snake-collision"] * 2),
        ([EAST, ACROSS], [RIGHT, UP], {}, ["snake-collision", None]),
        ([EAST, (1, ACROSS)], [RIGHT, UP], {}, [None, "out-of-health"]),
        ([EAST, [(3, 6), *ENDING, (3, 2)]], [RIGHT, UP], {}, [None, "wall-collision"]),
        ([EAST, [(3, 5), *ACROSS]], [RIGHT, DOWN], {}, ["snake-collision", "snake-self-collision"]),
        ([EAST, ENDING], [RIGHT, UP], {"food": [(3, 6)]}, [None, None]),
        ([EAST, [*ENDING, (3, 3)]], [RIGHT, UP], {}, ["snake-collision", None]),
        ([EAST, WEST, ACROSS], [RIGHT, LEFT, UP], {}, ["snake-collision"] * 2 + [None]),
    ],
)
def test_who_is_eliminated_and_why(request_of, snakes, moves, things, deaths):
    game = read_request(request_of(*snakes, **things))
    game.step(*moves)
    assert [snake.death for snake in game.snakes] == deaths
    assert game.over == (deaths.count(None) < min(2, len(deaths)))
    assert facts(Replay.parse(str(game.replay())).run()) == facts(game)


@pytest.mark.parametrize(
    ("things", "health"),
    [
        ({}, 49),
        ({"hazards": [(3, 3)]}, 35),
        ({"hazards": [(3, 3), (0, 0), (3, 3)]}, 21),
        ({"hazards": [(2, 3)]}, 49),
        ({"hazards": [(3, 3)] * 9, "food": [(3, 3)]}, 100),
        ({"hazards": [(3, 3)], "hazardDamagePerTurn": -60}, 100),
    ],
)
def test_health_after_a_step(request_of, things, health):
    game = read_request(request_of(EAST, **things))
    game.step()
    assert seen(game)[0] == health


def test_a_stacked_start_unfolds_upward_by_default(request_of):
    game = read_request(request_of([(2, 2)] * 3))
    game.step()
    assert seen(game) == (49, [(2, 3), (2, 2), (2, 2)])
    game.step()
    assert seen(game) == (48, [(2, 4), (2, 3), (2, 2)])


def test_a_meal_doubles_the_tail_which_then_waits(request_of):
    game = read_request(request_of(EAST, food=[(3, 3)]))
    game.step(RIGHT)
    assert seen(game) == (100, [(3, 3), (2, 3), (1, 3), (1, 3)])
    game.step(RIGHT)
    assert seen(game) == (99, [(4, 3), (3, 3), (2, 3), (1, 3)])


def test_food_is_gone_even_if_all_who_ate_it_die(request_of):
    game = read_request(request_of(EAST, WEST, food=[(3, 3)]))
    game.step()
    assert (game.food, game.living, game.winner) == ([], [], None)


def test_food_is_topped_up_away_from_heads_or_else_comes_by_chance(request_of):
    game = read_request(request_of(EAST, minimumFood=99))
    game.step()
    assert len(game.food) == 49 - 3 - 3
    assert min(game.board.distance(food.cell, game.snakes[0].head) for food in game.food) == 2
    games = [read_request(request_of(EAST, foodSpawnChance=15), seed) for seed in range(200)]
    for game in games:
        game.step()
    assert 15 < sum(len(game.food) for game in games) < 45


@pytest.mark.parametrize(
    ("side", "players", "food"),
    [(7, 1, 2), (7, 4, 5), (7, 8, 1), (11, 8, 9), (19, 4, 5), (19, 16, 17), (25, 16, 17)],
)
def test_the_usual_starts(side, players, food):
    for seed in range(5):
        game = new_game(seed, players, width=side, height=side)
        assert all(list(s.body) == [s.head] * 3 and s.health == 100 for s in game.snakes)
        assert (len(game.food), game.food[-1].cell) == (food, (side // 2, side // 2))
        for snake, near in zip(game.snakes, game.food[:-1], strict=False):
            assert game.board.offset(snake.head, near.cell) == (1, 1)
        lines = {line for snake in game.snakes for line in snake.head}
        assert players > 8 or lines <= {1, side // 2, side - 2}


def test_on_other_boards_snakes_start_on_one_colour_while_there_is_room():
    assert {sum(snake.head) % 2 for snake in new_game(0, 6, width=9, height=5).snakes} == {0}
    with pytest.raises(ValueError, match="no room for 16 snakes"):
        new_game(0, 16, width=4, height=4)


def test_a_whole_game_is_copied_viewed_followed_and_replayed():
    game = ServerGame.of(new_game(2, 4, wrap=True, hazards=[(0, y) for y in range(11)]))
    follower = ClientGame.of(pickle.loads(pickle.dumps(game.view(0))))
    bots = [RIVALS["normal"](seat) for seat in range(4)]
    while not game.over:
        before = facts(game)
        game.copy().step(DOWN, DOWN)
        assert facts(game) == before
        moves = [bots[s.seat].move(game, s) if s.alive else None for s in game.snakes]
        game.step(*moves)
        follower.luck = game.take_luck()
        follower.step(*moves)
    assert game.tick > 20
    assert facts(follower) == facts(Replay.parse(str(game.replay())).run()) == facts(game)


@pytest.mark.parametrize("kind", [*RIVALS.values(), Autopilot])
def test_a_built_in_bot_feeds_itself_and_respects_hazards(kind):
    game, bot = new_game(1, 1, hazards=[(x, y) for x in range(3) for y in range(11)]), kind()
    while not game.over and game.tick < 110:
        game.step(bot.move(game, game.snakes[0]))
    assert game.snakes[0].alive


@pytest.mark.parametrize(
    ("name", "text"),
    [("battlesnake.health", "0"), ("battlesnake.hazards", "121"), ("owed", "40000")],
)
def test_a_replay_with_an_impossible_start_is_refused(name, text):
    replay = new_game(0, 1).replay()
    replay.start.owed, replay.start.rule_fields[name] = [], text
    with pytest.raises(UnreadableError, match="must be a whole number"):
        Replay.parse(str(replay))


def test_only_these_rules_have_reversals_and_they_take_no_twist():
    replay = Game(Rules()).replay()
    replay.reversals = [(0, 0)]
    with pytest.raises(UnreadableError, match="turns back"):
        Replay.parse(str(replay))
    rules = new_game().rules
    with pytest.raises(ValueError, match="take no twists"):
        Game(rules.replace(twists=[*rules.twist_classes, "bonus"]))
