"""A closing ring never leaves food out of reach."""

import json

import pytest

from engine.positions import game_from, moves, state
from greedysnake import DOWN, LEFT, RIGHT, UP, Food, Game, Replay, Rules, Snake
from greedysnake.engine.clone import recast
from greedysnake.engine.neighbours import Neighbours
from greedysnake.engine.online.games import ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot
from greedysnake.engine.random import Random
from greedysnake.engine.twists.closing import KEEPS_FOOD, STEPS_A_RING

DIVIDER = [(6, y) for y in range(1, 8)]  # the only way round it is on the first ring
TWO_ROOMS = Rules(13, 8, walls=DIVIDER, twists=["closing"], bite="pass")
CIRCLE = (RIGHT, DOWN, LEFT, UP)
# As greedysnake wrote it before there were rule fields: two rooms, one step before the ring.
OLD_SAVE = "snake1-76-AtBYHCSQgKDRo0aNGoQAY2xvc2luZ9N2AtYMAF____________"
OLD_SAVE += "_________________AN9r_joiA-aed6ec22"


def two_rooms(seed, rules=TWO_ROOMS, heads=((2, 2),), food=None):
    return Game(rules, seed, snakes=[Snake([head]) for head in heads], food=food)


def circle(game, until):
    while game.tick < until:
        game.step(*[CIRCLE[game.tick % 4]] * len(game.snakes))
    return game


def columns(game):
    return {food.cell[0] for food in game.food}


def test_the_apple_is_served_in_the_snakes_room():
    for seed in range(100):
        game = circle(two_rooms(seed), STEPS_A_RING)
        assert game.food[0].cell[0] < 6
        assert max(x for x, _ in game.draw_cells(99)) == 5


def test_placed_apples_move_and_are_paired_again():
    rules = TWO_ROOMS.replace(apples=0, twists=["closing", "portals"])
    food = [Food(cell) for cell in [(0, 0), (12, 7), (9, 3), (5, 5)]]
    game = circle(two_rooms(0, rules, food=food), STEPS_A_RING)
    assert sorted(food.pair for food in game.food) == [1, 1, 2, 2]
    assert columns(game) <= {1, 2, 3, 4, 5}


def test_apples_wait_for_room():
    food = [Food((x, y)) for x in range(7, 13) for y in range(8)]
    game = circle(two_rooms(0, TWO_ROOMS.replace(apples=0), food=food), STEPS_A_RING + 9)
    (twist,) = game.twists
    assert twist.owed > 0
    assert len(game.food) + twist.owed + game.snakes[0].score == len(food)


def test_a_snake_shut_in_a_closet_has_not_won():
    picture = "........ .oo#.... .v.#.... .###.... ........ ........ ........ ........"
    game = game_from(picture, twists=["closing", "zen"])
    for move in (moves(">^<v") * STEPS_A_RING)[: STEPS_A_RING + 5]:
        game.step(move)
    game.snakes[0].body.add_head(game.snakes[0].head)  # as long as the closet is large
    game.step()
    assert game.board.is_wall((5, 5))
    assert not game.over


def test_a_room_is_sealed_when_its_last_snake_dies():
    game = two_rooms(1, TWO_ROOMS.replace(apples=9), heads=[(2, 2), (2, 5), (9, 2)])
    circle(game, STEPS_A_RING + 2)
    assert max(columns(game)) > 6
    while game.snakes[2].alive:
        game.step(CIRCLE[game.tick % 4], CIRCLE[game.tick % 4], RIGHT)
    assert (len(game.food), game.over) == (9, False)
    assert max(columns(game)) < 6


def test_a_room_is_sealed_when_its_last_snake_jumps_out():
    rules = TWO_ROOMS.replace(apples=0, twists=["closing", "portals"])
    game = circle(two_rooms(1, rules, heads=[(2, 2), (9, 2)]), STEPS_A_RING + 2)
    game.food = [Food((10, 2)), Food((4, 5)), Food((11, 6))]
    game.food[0].pair = game.food[1].pair = 1
    circle(game, game.tick + 1)
    assert game.snakes[1].head == (4, 5)
    assert len(game.food) == 1
    assert max(columns(game)) < 6


def test_a_view_in_the_dark_knows_nothing_of_the_other_room():
    rules = TWO_ROOMS.replace(twists=["closing", "dark"])
    alone = circle(two_rooms(1, rules), STEPS_A_RING)
    assert alone.twists[0].sealed
    assert alone.view(0).twists[0].sealed == []
    pair = circle(two_rooms(1, rules, heads=[(2, 2), (10, 2)]), STEPS_A_RING - 1)
    assert circle(pair.view(0), STEPS_A_RING + 2).living
    assert circle(pair, STEPS_A_RING).twists[0].heads
    assert pair.view(0).twists[0].heads == []


def test_an_old_save_goes_on_under_the_old_rule():
    game = Replay.parse(OLD_SAVE).run()
    assert str(game.replay()) == OLD_SAVE
    circle(game, STEPS_A_RING + 5)
    assert min(columns(game)) > 6
    assert str(game.replay()).startswith("snake1-")
    assert state(Replay.parse(str(game.replay())).run()) == state(game)


def test_the_rule_reaches_copies_saves_and_clients():
    early = circle(two_rooms(Replay.parse(OLD_SAVE).seed), 5)
    saved = Replay.parse(str(early.replay())).run()
    for game in (early.copy(), early.view(), saved):
        assert max(columns(circle(game, STEPS_A_RING))) < 6
    assert not early.twists[0].sealed
    server = recast(early, ServerGame)
    server.luck = []
    while server.tick < STEPS_A_RING + 5:
        client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
        client.luck = circle(server, server.tick + 1).take_luck()
        assert take_snapshot(circle(client, server.tick)) == take_snapshot(server)
    assert str(server) == str(circle(saved, server.tick))


@pytest.mark.parametrize("seed", range(60))
def test_the_rule_is_written_just_where_a_ring_cuts_the_floor(seed):
    random, width, height = Random(seed), 12 + seed % 4, 10 + seed % 3
    walls = [(random.below(width), random.below(height)) for _ in range(seed)]
    game = Game(Rules(width, height, walls=walls, twists=["closing"]))
    pieces = []
    for rings in range(1, (min(width, height) - 6) // 2 + 1):
        inside = [(x, y) for y in range(rings, height - rings) for x in range(rings, width - rings)]
        floor = [y * width + x for x, y in inside if (x, y) not in walls]
        blocked = [index not in floor for index in range(width * height)]
        reached = Neighbours(width, height, wrap=False).reachable(floor[:1], blocked)
        pieces.append(sum(reached) < len(floor))
    assert (KEEPS_FOOD in game.start.rule_fields) == any(pieces)
