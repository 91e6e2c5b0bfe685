"""Gates, bridges, planes, hunger, trail and sequence each keep their promise."""

import pytest

from engine.positions import game_from, moves
from greedysnake import DIRECTIONS, LEFT, RIGHT, TWISTS, Food, Game, Level, Rules, Snake
from greedysnake.bots import RIVALS
from greedysnake.engine.neighbours import Neighbours
from greedysnake.engine.twists.bridges import Bridge
from greedysnake.engine.twists.planes import DAY, NIGHT

NAMES = ("gates", "bridges", "planes", "hunger", "trail", "sequence")
BUILDERS = ("gates", "planes", "sequence")


def level(rows, **keys):
    return Level(rows.split(), **keys).new_game()


def play(game, arrows):
    for move in moves(arrows):
        game.step(move)
    return game.snakes[0]


def kinds(game):
    return sorted(piece.kind for piece in game.pieces)


def twist(game, name):
    return next(one for one in game.twists if isinstance(one, TWISTS[name]))


def circle(game, steps):
    for _ in range(steps):
        game.step(game.snakes[0].direction.right)
    return game.snakes[0]


def lone(name, food, size=12, others=(), **rules):
    return Game(
        Rules(size, size, **{"apples": 0, "twists": [name, *others], **rules}),
        snakes=[Snake([(2, 1), (1, 1), (0, 1)])],
        food=food,
    )


COURSE = "........ ........ ..>.g.*. ........ ........"


def test_a_gate_scores_grows_and_falls():
    game = level(COURSE)
    assert str(game).split()[1:4] == ["....+...", "oo>.g.*.", "....+..."]
    snake = play(game, "---")
    assert (snake.score, len(snake.body), game.pieces) == (2, 4, [])
    assert play(game, "-").score == 3


def test_a_post_is_solid():
    assert play(level(COURSE), "^>>").death == "post"


def test_placed_apples_are_shut_until_the_course_is_run():
    game = level("........ ........ ..>*.G.. ........ ........")
    assert game.goals(game.snakes[0]) == [(5, 2)]
    assert not game.is_safe(game.snakes[0], RIGHT)
    assert play(game, "-").death == "gates"


def test_a_post_that_two_gates_share_stays_for_the_second():
    game = level("....... ..>g..* ....... ...g... .......")
    play(game, "-")
    assert sorted(piece.cell for piece in game.pieces) == [(3, 2), (3, 3), (3, 4)]


def test_a_gate_that_is_walled_off_shuts_nothing():
    game = level(COURSE)
    game.board.add_wall((5, 2))
    snake = play(game, "^")
    assert (game.pieces, game.goals(snake)) == ([], [(6, 2)])


def test_a_gate_that_is_left_alone_moves():
    game = lone("gates", [], size=16)
    first = game.pieces[0]
    circle(game, 80)
    assert kinds(game) == ["gate", "post", "post"]
    assert first not in game.pieces


@pytest.mark.parametrize(("bridge", "death"), [((2, 1), None), ((5, 5), "self")])
def test_a_body_is_crossed_only_on_a_bridge(bridge, death):
    snake = Snake([(2, 2), (3, 2), (3, 1), (2, 1), (1, 1), (0, 1)], LEFT)
    game = Game(Rules(8, 8, apples=0, twists=["bridges"]), snakes=[snake], pieces=[Bridge(bridge)])
    assert len(game.pieces) == 1
    assert play(game, "^").death == death


def test_bridges_are_dealt_only_to_crossroads():
    game = Game(Rules(walls=[(9, y) for y in range(12)], twists=["bridges"]))
    around = [game.board.next_cell(p.cell, way) for p in game.pieces for way in DIRECTIONS]
    assert len(game.pieces) > 8
    assert not any(game.board.is_wall(cell) or game.pieces_at(cell) for cell in around)


@pytest.mark.parametrize(
    ("row", "death"),
    [("..>*w.*.", None), ("..>*W.*.", "fence"), ("..>.W.*.", None), ("..>.w.*.", "fence")],
)
def test_a_fence_is_solid_on_its_own_plane_and_each_apple_swaps(row, death):
    game = level(f"........ {row} ........ ........")
    assert play(game, "--").death == death


def test_a_second_apple_brings_the_day_back():
    assert play(level("........ ..>**w.* ........ ........"), "---").death == "fence"


@pytest.mark.parametrize(("apple", "death"), [((2, 2), None), ((7, 7), "self")])
def test_a_body_blocks_only_on_the_plane_where_it_was_laid(apple, death):
    snake = Snake([(3, 2), (3, 1), (2, 1), (1, 1), (0, 1), (0, 0), (1, 0)], LEFT.left)
    game = Game(Rules(8, 8, apples=0, twists=["planes"]), snakes=[snake], food=[Food(apple)])
    game.pieces = []
    assert play(game, "<^").death == death
    assert twist(game, "planes").on == [DAY if death else NIGHT]


def test_hunger_kills_on_the_last_step_unless_that_is_a_meal():
    for x, death in ((6, None), (7, "hunger")):
        game = lone("hunger", [Food((x, 1))], parameters={"hunger.health": 4})
        assert play(game, "--").alive
        assert str(game).split()[0] == "~~~~~~......"
        assert play(game, "--").death == death
        assert twist(game, "hunger").left == [0 if death else 4]


def test_hunger_waits_while_there_is_nothing_to_be_had():
    health = {"hunger.health": 3}
    assert circle(lone("hunger", [], parameters=health), 20).alive
    assert circle(lone("hunger", [Food((11, 11))], others=["dark"], parameters=health), 20).alive
    shut = level(COURSE, twists=["hunger"])
    play(shut, "-")
    assert twist(shut, "hunger").left == twist(shut, "hunger").full


def test_hunger_allows_for_the_longest_walk_of_a_maze():
    walls = [(x + (y % 4 == 3), y) for y in range(1, 19, 2) for x in range(19)]
    game = Game(Rules(20, 19, walls=walls, twists=["hunger"]))
    assert twist(game, "hunger").left[0] > game.board.open_cells


def test_with_zen_starving_costs_a_cell():
    game = lone("hunger", [Food((9, 9))], others=["zen"], parameters={"hunger.health": 4})
    snake = circle(game, 4)
    assert (snake.alive, len(snake.body)) == (True, 2)


def test_a_trail_never_moves_and_wins_at_three_quarters():
    game = game_from("oo>. .... .... ....", twists=["trail"])
    snake = play(game, ">v<<<v>>")
    assert (snake.body.tail, len(snake.body), game.over) == ((0, 0), 11, False)
    play(game, ">")
    assert game.won


def test_a_trail_does_not_end_a_hunt_for_placed_apples():
    game = game_from("oo>. .... .... *...", twists=["trail"])
    play(game, ">v<<<v>>>v<<<")
    assert game.snakes[0].score == 1


def test_an_apple_that_a_trail_shuts_in_is_served_again():
    snake = Snake([(1, 1), (0, 1)], RIGHT)
    game = Game(Rules(8, 8, twists=["trail"]), snakes=[snake], food=[Food((0, 0))])
    play(game, "^>>")
    assert game.food[0].cell != (0, 0)


def test_apples_ripen_in_order_where_they_waited():
    game = Game(Rules(twists=["sequence"]), 3)
    bot, snake = RIVALS["normal"](0), game.snakes[0]
    for number in range(1, 6):
        waiting = [(piece.label, piece.cell) for piece in game.pieces]
        assert [food.label for food in game.food] == [str(number)]
        while snake.score < number:
            game.step(bot.move(game, snake))
        assert (game.food[0].label, game.food[0].cell) == waiting[0]


def test_lettered_apples_come_in_their_order_and_are_solid_until_then():
    rows = "........ ..>.B... ..A..... ..C....."
    assert play(level(rows, goal=3), "--").death == "unripe"
    game = level(rows, goal=3)
    assert play(game, "v>>^>vv<<<").score == 3


def test_placed_apples_are_numbered_so_that_none_bars_the_way():
    game = level("######## *.*.*<.. ######## ########", twists=["sequence"])
    assert str(game).split()[1] == "B.A.*<oo"
    assert (play(game, "-----").score, game.food, game.pieces) == (3, [], [])


def test_with_portals_a_pair_is_ripe():
    game = Game(Rules(apples=5, twists=["sequence", "portals"]))
    assert [food.label for food in game.food] == ["1", "1"]


@pytest.mark.parametrize("name", BUILDERS)
@pytest.mark.parametrize("other", ["rubble", "closing"])
def test_what_is_solid_appears_far_from_heads_and_seals_nothing_off(name, other):
    game = Game(Rules(14, 12, apples=3, twists=[name, other, "zen"]), 1, players=2)
    bots, grid, seen = [RIVALS["easy"](seat) for seat in range(2)], Neighbours(14, 12, False), []
    while game.tick < 200:
        for piece in [piece for piece in game.pieces if piece not in seen]:
            assert all(game.board.span(piece.cell, snake.head) > 3 for snake in game.living)
            seen.append(piece)
        closed = list(game.board.lasting_walls)
        for piece in game.pieces:
            closed[grid.index(piece.cell)] = 1
        assert sum(grid.reachable([closed.index(0)], closed)) == closed.count(0)
        game.step(*[bot.move(game, snake) for bot, snake in zip(bots, game.snakes, strict=True)])
    assert seen


@pytest.mark.parametrize("name", NAMES)
def test_the_smallest_board_can_be_won(name):
    game = Game(Rules(4, 4, twists=[name]), snakes=[Snake([(2, 0), (1, 0), (0, 0)])])
    circuit = (">>>v", "^<<v", ">>^v", "^<<<")
    while not game.over:
        x, y = game.snakes[0].head
        play(game, circuit[y][x])
    assert game.won


@pytest.mark.parametrize("name", BUILDERS)
def test_eight_snakes_and_99_apples_leave_room_for_pieces(name):
    assert Game(Rules(30, 30, apples=99, twists=[name]), players=8).pieces
