"""Each twist keeps its promise."""

import pytest

from engine.positions import game_from, moves
from greedysnake import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Food, Game, Rules, Snake
from greedysnake.bots import RIVALS, Autopilot
from greedysnake.engine.twists import bonus, closing, statues


def play(game, arrows):
    for move in moves(arrows):
        game.step(move)
    return game.snakes[0]


def feast(twist, apples, size=20, seed=0):
    """A game in which the snake has just eaten a row of apples."""
    game = Game(
        Rules(size, size, apples=0, twists=[twist]),
        seed,
        snakes=[Snake([(2, 1), (1, 1), (0, 1)])],
        food=[Food((3 + x, 1)) for x in range(apples)],
    )
    play(game, "-" * apples)
    return game


def rooms(board, walls):
    floor = {(x, y) for x in range(board.width) for y in range(board.height)} - set(walls)
    count = 0
    while floor:
        count, edge = count + 1, [floor.pop()]
        for cell in edge:
            beside = {board.next_cell(cell, way) for way in DIRECTIONS} & floor
            floor -= beside
            edge.extend(beside)
    return count


@pytest.mark.parametrize("seed", range(8))
def test_rubble_keeps_clear_of_heads_and_seals_nothing_off(seed):
    walls = [(6, y) for y in range(1, 9)] if seed % 4 > 1 else []
    twists = ["rubble", "zen"] + [["flip"], ["statues"], []][seed % 3]
    rules = Rules(14, 12, wrap=seed % 2 == 1, apples=20, walls=walls, twists=twists)
    game = Game(rules, seed, players=1 + seed // 4)
    blocks = next(twist for twist in game.twists if twist.name() == "rubble").blocks
    bot = RIVALS["easy"](seed)
    for _ in range(120):
        known = len(blocks)
        game.step(*[bot.move(game, snake) for snake in game.snakes])
        assert all(game.board.span(c, s.head) > 3 for c in blocks[known:] for s in game.living)
    assert blocks
    assert rooms(game.board, walls + blocks) == 1


def test_rubble_falls_at_every_second_apple():
    assert [len(feast("rubble", apples).twists[0].blocks) for apples in (1, 2, 3, 4)] == [
        0,
        1,
        1,
        2,
    ]


def test_a_portal_takes_both_apples_for_one_point():
    game = game_from("oo>*.. ...... ...... .*....", twists=["portals"])
    snake = play(game, "--")
    assert (list(snake.body), snake.score, game.food) == ([(2, 3), (1, 3), (2, 0), (1, 0)], 1, [])


def test_apples_that_lose_their_partners_pair_up():
    game = game_from("oo>... ...... **.... **....", twists=["portals"])
    del game.food[1:3]
    game.step()
    assert [food.pair for food in game.food] == [1, 1]


@pytest.mark.parametrize(("left", "death"), [(0, "self"), (1, None)])
def test_a_sieve_is_crossed_on_every_other_cell(left, death):
    body = [(left + 5 - x, 1) for x in range(6)]
    game = Game(Rules(9, 5, apples=0, twists=["sieve"]), snakes=[Snake([*body, (left, 0)])])
    assert play(game, "v<<^").death == death


def test_a_flip_sets_off_from_the_tail():
    snake = play(game_from("...... .oo>*. ...... ......", twists=["flip"]), "-")
    assert (snake.head, snake.direction) == ((1, 1), LEFT)


def test_a_flip_turns_aside_from_a_wall_or_does_not_happen():
    snake = play(game_from("oo>*.. ...... ...... ......", twists=["flip"]), "-")
    assert (snake.head, snake.direction) == ((0, 0), DOWN)
    snake = play(game_from("oo>*.. #..... ...... ......", twists=["flip"]), "-")
    assert (snake.head, snake.direction) == ((3, 0), RIGHT)


def test_food_drifts_every_third_step_and_bounces():
    game = game_from("o>........ .......... .......... ...*...... ..........", twists=["drift"])
    game.food[0].velocity = (1, 1)
    places = [play(game, "-") and game.food[0].cell for _ in range(6)]
    assert places == [(3, 3), (3, 3), (4, 4), (4, 4), (4, 4), (5, 3)]


def test_the_twin_kills():
    game = game_from("...... .oo>.. ...... ......", twists=["mirror"])
    assert not game.is_safe(game.snakes[0], DOWN)
    assert play(game, "v").death == "mirror"


def test_no_apple_is_left_where_a_head_meets_its_twin():
    for seed in range(20):
        game = Game(Rules(5, 5, apples=12, twists=["mirror"], start=[(1, 0), (0, 0)]), seed)
        assert (len(game.food), game.food_at((2, 2))) == (12, None)


@pytest.mark.parametrize(("score", "left"), [(5, 3), (1, 0)])
def test_poison_costs_two_cells_and_two_points(score, left):
    game = game_from("oooo>..... " + ".......... " * 5, twists=["poison"])
    (poison,) = game.food
    poison.cell, game.snakes[0].score = (5, 0), score
    snake = play(game, "-")
    assert (len(snake.body), snake.score) == (3, left)


def test_poison_leaves_the_last_cells_to_apples():
    assert game_from("oooo> ..... ..... #####", twists=["poison"]).food == []


def test_a_statue_kills_until_it_crumbles():
    game = feast("statues", 1, size=40)
    assert play(game.copy(), "v<^").death == "wall"
    play(game, "-" * (statues.LIFETIME + 3))
    assert [game.board.is_wall((x, 1)) for x in range(4)] == [False, False, False, True]
    game.step()
    assert game.board.free_cells == 40 * 40 - 4


def test_the_dark_hides_far_food_from_a_view():
    food = [Food((4, 1)), Food((15, 15))]
    game = Game(Rules(twists=["dark"]), snakes=[Snake([(1, 1)])], food=food)
    view = game.view(0)
    assert [item.cell for item in view.food] == [cell for cell, _ in view.start.food] == [(4, 1)]
    assert len(game.view().food) == 2


@pytest.mark.parametrize("strength", RIVALS)
def test_a_rival_is_not_drawn_to_food_in_the_dark(strength):
    def route(cell):
        game = Game(Rules(40, 40, twists=["dark"]), snakes=[Snake([(20, 20)])], food=[Food(cell)])
        bot = RIVALS[strength](1)
        for _ in range(8):
            game.step(bot.move(game, game.snakes[0]))
        return game.snakes[0].head

    assert route((0, 0)) == route((39, 39))


def test_eating_widens_the_light():
    assert [feast("dark", apples).twists[0].light for apples in (0, 1, 3)] == [[60], [85], [90]]


def test_a_prize_is_in_reach_and_wanes_for_twenty_steps():
    assert feast("bonus", 4).food == []
    game = feast("bonus", 5, size=40)
    (prize,) = game.food
    assert sum(game.board.offset(prize.cell, game.snakes[0].head)) <= bonus.REACH
    prize.cell, worth = (0, 39), []
    while game.food:
        worth.append(prize.points)
        game.step()
    assert worth == [points for points in range(10, 0, -1) for _ in range(2)]


def circling(twists, corner):
    """One step before the first ring closes, going round a square."""
    game = Game(Rules(10, 10, apples=0, twists=twists), snakes=[Snake([corner], UP)])
    play(game, (">v<^" * closing.STEPS_A_RING)[: closing.STEPS_A_RING - 1])
    return game


def test_walls_close_after_a_warning_and_stop_at_six_cells():
    game = circling(["closing"], (4, 4))
    assert str(game).startswith(":" * 10)
    play(game, "v<^>" * 75)
    assert (game.over, game.board.open_cells) == (False, 36)


def test_closing_walls_wait_for_a_snake_that_cannot_die():
    game = circling(["closing", "zen"], (0, 0))
    play(game, "^^^")
    assert game.board.open_cells == 100
    play(game, "v")
    assert game.board.open_cells == 64


def test_a_blocked_zen_snake_waits_and_a_trapped_one_shrinks_and_turns():
    game = game_from("oo>#.. ...... ...... ......", twists=["zen"])
    assert list(play(game, "---").body) == [(2, 0), (1, 0), (0, 0)]
    game = game_from("oo>#.. ###... ...... ......", twists=["zen"])
    assert list(play(game, "----").body) == [(1, 0)]


def test_a_zen_snake_that_can_follow_its_tail_keeps_its_length():
    snake = Snake([(0, 0), (1, 0), (1, 1), (0, 1)], LEFT)
    assert len(play(Game(Rules(apples=0, twists=["zen"]), snakes=[snake]), "--").body) == 4


@pytest.mark.parametrize("twist", ["bonus", "dark", "drift", "sieve", "zen"])
def test_the_board_can_still_be_filled(twist):
    game, pilot = Game(Rules(6, 6, twists=[twist]), 2), Autopilot()
    while not game.over and game.tick < 3000:
        game.step(pilot.move(game, game.snakes[0]))
    assert game.won
