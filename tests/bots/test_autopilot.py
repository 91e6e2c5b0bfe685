"""The autopilot wins every open board, and copes with everything else."""

import random
from itertools import pairwise, product
from statistics import mean

import pytest

from greedysnake import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Food, Game, Rules, Snake
from greedysnake.bots import Autopilot
from greedysnake.bots.autopilot import planner, search
from greedysnake.bots.autopilot.lanes import LAYOUTS, Lanes, lanes_under

SIZES = [(4, 4), (5, 4), (4, 5), (5, 5), (6, 6), (7, 5), (8, 9), (9, 9)]
PRESETS = ["classic", "neon", "numbers", "blocks", "dash", "grid"]


def play(game, most_steps=None, pilot=None):
    """Play seat 0, checking that it never bites itself, whatever the rules make of a bite."""
    pilot, snake = pilot or Autopilot(), game.snakes[0]
    last_tick = game.tick + (most_steps or len(game.board.load) ** 2 * 2)
    while not game.over and game.tick < last_tick:
        length = len(snake.body)
        game.step(pilot.move(game, snake))
        assert len(snake.body) >= length
        assert game.board.segments(0, snake.head) <= 1
    return game


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("wrap", [False, True])
def test_it_wins_from_the_usual_start(size, wrap):
    for seed, (apples, bite) in enumerate(product((1, 2, 7, 99), ("die", "pass", "shed"))):
        assert play(Game(Rules(*size, wrap=wrap, apples=apples, bite=bite), seed)).won


@pytest.mark.parametrize("size", SIZES[:4])
@pytest.mark.parametrize("apples", [1, 99])
@pytest.mark.parametrize("wrap", [False, True])
def test_it_wins_from_any_cell_heading_any_way(size, apples, wrap):
    rules = Rules(*size, apples=apples, wrap=wrap)
    for seed, (x, y, way) in enumerate(product(range(size[0]), range(size[1]), DIRECTIONS)):
        assert play(Game(rules, seed, snakes=[Snake([(x, y)], way)])).won, (x, y, way)


@pytest.mark.parametrize("name", ["classic", "grid"])
def test_it_wins_the_small_presets(name):
    assert play(Game(Rules.preset(name), 1)).won


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_starts_on_lanes(name):
    game = play(Game(Rules.preset(name), 2), 1)
    snake = game.snakes[0]
    assert lanes_under(game.board, list(snake.body), (-1, -1))
    assert play(game, 200).snakes[0].score >= 3
    assert snake.alive


def test_the_usual_start_is_on_lanes_at_any_size():
    for size in product([*range(4, 14), 199, 200], repeat=2):
        game = Game(Rules(*size))
        body = list(game.snakes[0].body)
        assert lanes_under(game.board, body, body[1]), size


@pytest.mark.parametrize("size", [*SIZES, (10, 8), (11, 12)])
@pytest.mark.parametrize("wrap", [False, True])
def test_each_set_of_exits_is_shared_by_as_many_cells_as_it_has(size, wrap):
    """This is why the snake cannot be trapped. Twins count as one cell."""
    board = Game(Rules(*size, wrap=wrap)).board
    for layout in range(LAYOUTS):
        lanes = Lanes(board, layout)
        spare = set(lanes.twins()[:1])
        table = [set(exits) - spare for cell, exits in enumerate(lanes.table())]
        table = [exits for cell, exits in enumerate(table) if cell not in spare]
        assert len(set().union(*table)) == len(table)
        for exits in table:
            assert [other for other in table if other & exits] == [exits] * len(exits)


@pytest.mark.parametrize("size", SIZES)
def test_sweeping_alone_wins(size, monkeypatch):
    monkeypatch.setattr(planner, "PATIENCE", 0)
    for apples in (1, 3, 99):
        assert play(Game(Rules(*size, apples=apples), apples)).won


def test_it_wins_when_searches_run_out(monkeypatch):
    monkeypatch.setattr(search, "MOST_CELLS", 12)
    for size in SIZES:
        assert play(Game(Rules(*size), 3)).won


@pytest.mark.parametrize("size", [(200, 200), (199, 199)])
def test_it_goes_straight_for_far_food_on_the_largest_boards(size):
    game = Game(Rules(*size), snakes=[Snake([(0, 0)])], food=[Food((190, 190))])
    assert play(game, 400).snakes[0].score >= 1


def test_it_fills_ten_by_ten_in_few_steps():
    games = [play(Game(Rules(10, 10), seed, snakes=[Snake([(4, 4)])])) for seed in range(30)]
    assert all(game.won for game in games)
    assert mean(game.tick for game in games) <= 960


@pytest.mark.parametrize("side", [10, 30, 40])
def test_it_weighs_both_ways_from_the_first_step_of_a_route(side, monkeypatch):
    first_steps = set()

    def end_cost(_exits, _times, route):
        first_steps.add(route[0])
        return 1000  # poor enough that the other way is worth a look

    monkeypatch.setattr(planner, "end_cost", end_cost)
    play(Game(Rules(side, side), snakes=[Snake([(4, 4)])], food=[Food((8, 8))]), 1)
    assert len(first_steps) == 2


def test_it_needs_only_what_a_player_sees():
    class Visible:
        def __init__(self, game):
            for name in ("board", "food", "living", "pieces", "tick", "twists", "unseen"):
                setattr(self, name, getattr(game, name))

    game, pilot = Game(Rules(6, 6), 4), Autopilot()
    while not game.over:
        game.step(pilot.move(Visible(game), game.snakes[0]))
    assert str(game.replay()) == str(play(Game(Rules(6, 6), 4)).replay())


def test_the_route_runs_from_the_head_to_food():
    game, pilot = Game(Rules(10, 10), 5), Autopilot()
    assert pilot.route == []
    routes = 0
    for _ in range(400):
        play(game, 1, pilot)
        cells = [game.snakes[0].head, *pilot.route]
        assert all(game.board.direction_between(*pair) for pair in pairwise(cells))
        if pilot.route:
            routes += 1
            assert game.food_at(pilot.route[-1])
    assert routes > 300


def test_it_takes_over_its_own_game_half_way():
    game = play(Game(Rules(9, 8), 6), 300)
    assert not game.over
    assert play(game).won


def test_it_brings_a_hand_placed_body_on_to_lanes():
    body = [(5, 3), (4, 3), (4, 4), (3, 4), (2, 4), (2, 3), (1, 3), (1, 2)]
    game = Game(Rules(8, 8), 7, snakes=[Snake(body, RIGHT)])
    assert lanes_under(game.board, body, body[1]) is None
    assert play(game).won


def test_it_lives_on_without_apples():
    assert play(Game(Rules(5, 5, apples=0)), 500).snakes[0].alive


def test_it_eats_among_walls():
    walls = [(5, y) for y in range(2, 10)] + [(x, 5) for x in range(7, 11)]
    games = [play(Game(Rules(12, 12, walls=walls), seed), 600) for seed in range(4)]
    assert min(game.snakes[0].score for game in games) >= 20


def test_it_outlives_a_snake_that_goes_straight_on():
    game = play(Game(Rules(12, 12), 8, players=2))
    assert game.winner is game.snakes[0]


def test_it_gives_a_direction_when_every_move_is_fatal():
    game = Game(Rules(4, 4, walls=[(1, 0), (0, 1)]), snakes=[Snake([(0, 0)], UP)])
    assert Autopilot().move(game, game.snakes[0]) is UP


def test_it_follows_food_that_moves():
    game, pilot = Game(Rules(8, 8), food=[Food((7, 7))]), Autopilot()
    play(game, 1, pilot)
    game.food[0] = Food((0, 0))
    play(game, 1, pilot)
    assert pilot.route[-1] == (0, 0)


def test_it_avoids_a_cell_that_is_blocked_under_way():
    game, pilot = (
        Game(Rules(8, 8), snakes=[Snake([(0, 0)], DOWN)], food=[Food((0, 7))]),
        Autopilot(),
    )
    play(game, 1, pilot)
    x, y = pilot.route[0]
    game.board.load[y * 8 + x] += 1
    assert play(game, 1, pilot).snakes[0].head != (x, y)


def test_one_pilot_can_be_handed_another_board():
    pilot = Autopilot()
    play(Game(Rules(9, 9), 1), 50, pilot)
    assert play(Game(Rules(4, 6), snakes=[Snake([(3, 3)], LEFT)]), pilot=pilot).won


@pytest.mark.parametrize("seed", range(40))
def test_it_never_raises_when_overruled_on_any_board(seed):
    chance = random.Random(seed)
    width, height = chance.randint(6, 11), chance.randint(6, 11)
    rules = Rules(
        width,
        height,
        wrap=chance.random() < 0.5,
        bite=chance.choice(["die", "pass", "shed"]),
        apples=chance.choice([0, 1, 5, 99]),
        walls=[(chance.randrange(width), chance.randrange(height)) for _ in range(seed % 2 * 6)],
    )
    game = Game(rules, seed, players=chance.choice([1, 1, 3]))
    pilots = [Autopilot() for _ in game.snakes]
    while not game.over and game.tick < 200:
        moves = [pilot.move(game, snake) for pilot, snake in zip(pilots, game.snakes, strict=True)]
        assert all(move in DIRECTIONS for move in moves)
        game.step(*(chance.choice(DIRECTIONS) if chance.random() < 0.05 else m for m in moves))
