"""Restocked food keeps out of dead ends and tight pockets."""

import random

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Game, Level, Replay, Rules, Snake
from greedysnake.play.daily.challenge import Challenge

NOOK = ["######", "#..>.#", "#....#", "##.###", "######"]
SEED = 3
RELEASED = "snake1-26-jDmUFv5Zdf-RET9giJiihNiIgA-357e0300"


def first_apples(rules, body, way=RIGHT, seeds=200, **more):
    games = [Game(rules, seed, snakes=[Snake(body, way)], **more) for seed in range(seeds)]
    return {food.cell for game in games for food in game.food}


def rules_of(rows, **more):
    walls = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    return Rules(len(rows[0]), len(rows), walls=walls, **more)


def test_no_apple_opens_in_the_dead_end():
    level = Level(NOOK, goal=5)
    cells = {level.new_game(seed).food[0].cell for seed in range(60)}
    assert cells == {(4, 1), (1, 2), (2, 2), (3, 2), (4, 2)}


def test_a_pocket_gets_apples_only_while_the_snake_can_turn_in_it():
    rules = rules_of(["......##..", "..........", "......####", "......####"])
    pocket = {(6, 1), (7, 1), (8, 0), (9, 0), (8, 1), (9, 1)}
    assert pocket <= first_apples(rules, [(2, 3), (1, 3), (0, 3)])
    longer = [(3, 3), (2, 3), (1, 3), (0, 3)]
    assert not pocket & first_apples(rules, longer)
    assert pocket <= first_apples(rules.replace(bite="pass"), longer)


def test_a_warp_is_a_way_out():
    rows = ["..>.....", ".1......", "........", "####.###", "####.###", "####1###"]
    for last, is_served in (("####1###", True), ("####.###", False)):
        top = rows[:5] if is_served else [row.replace("1", ".") for row in rows[:5]]
        level = Level([*top, last])
        assert ((4, 4) in {level.new_game(seed).food[0].cell for seed in range(150)}) is is_served


def test_with_nothing_else_free_a_dead_end_is_filled_from_its_mouth():
    rules = rules_of(["..##", "..##", ".###", ".###"])
    game = Game(rules, snakes=[Snake([(0, 1), (0, 0), (1, 0), (1, 1)], DOWN)])
    assert game.food[0].cell == (0, 2)
    game.step()
    game.step()
    assert game.snakes[0].score == 2
    assert game.won


def test_the_rule_is_recorded_only_where_it_matters():
    room = Level(["######", "#..>.#", "#....#", "######"])
    placed = Level([*NOOK[:3], "##*###", NOOK[4]])
    for level in (room, placed, Level(NOOK, twists=["flip"]), Challenge("2027-01-01")):
        assert str(level.new_game().replay()).startswith("snake1-")
    game = Level(NOOK).new_game(SEED)
    replay = Replay.parse(str(game.replay()))
    assert replay.start.rule_fields == {"safe-food": ""}
    assert replay.run().food[0].cell == game.food[0].cell != (2, 3)


def test_a_released_replay_keeps_its_apple_in_the_dead_end():
    replay = Replay.parse(RELEASED)
    assert (replay.seed, replay.run().food[0].cell) == (SEED, (2, 3))
    assert str(replay.run().replay()) == RELEASED


def lives_on(board, body, seen):
    """By trying every way: whether a snake can come back to a position that it has been in."""
    if body in seen:
        return True
    ahead = [board.next_cell(body[0], way) for way in (UP, DOWN, LEFT, RIGHT)]
    free = [cell for cell in ahead if not board.is_wall(cell) and cell not in body[:-1]]
    return any(lives_on(board, (cell, *body[:-1]), seen | {body}) for cell in free)


def bodies(board, body, length):
    if len(body) == length:
        yield body
        return
    for way in (UP, DOWN, LEFT, RIGHT):
        cell = board.next_cell(body[-1], way)
        if not board.is_wall(cell) and cell not in body:
            yield from bodies(board, (*body, cell), length)


@pytest.mark.parametrize("seed", range(12))
def test_in_any_maze_a_snake_can_eat_its_apple_and_live(seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choice("#..") for _ in range(9)) for _ in range(5)]
    rules = Level(["....>" + "." * 4, "." * 9, *rows]).rules
    board = Game(rules).board
    for cell in first_apples(rules, [(4 - back, 0) for back in range(5)], seeds=80):
        assert any(lives_on(board, body, frozenset()) for body in bodies(board, (cell,), 6)), cell
