"""One step of the rules, as tables of before, moves and after."""

import pytest

from engine.positions import game_from, moves, side_by_side, state
from greedysnake import DIRECTIONS, LEFT, RIGHT, UP, Food, Game, GameOverError, Rules, Snake


def case(name, played, pictures, deaths=None, scores=None, **rules):
    return pytest.param(played, pictures, deaths, scores, rules, id=name)


# fmt: off
CASES = [
    case("no move keeps the course", "", """
        oo>. .oo>
        .... ....
        .... ....
        .... ...."""),
    case("a turn", "v", """
        oo>. .oo.
        .... ..v.
        .... ....
        .... ...."""),
    case("reversing keeps the course, even for a bare head", "<<-", """
        oo>. .oo>
        .b>. ..b>
        ..>. ...>
        .... ...."""),
    case("eating keeps the tail", "-", """
        oo>* ooo>
        .... ....
        .... ....
        .... ....""", scores=[1]),
    case("the edge kills", "^", """
        oo>. ooX.
        .... ....
        .... ....
        .... ....""", ["wall"]),
    case("a wall kills", "-", """
        oo># ooX#
        .... ....
        .... ....
        .... ....""", ["wall"]),
    case("all four edges wrap", "", """
        .^.. ..v.
        ...> >...
        <... ...<
        ..v. .^..""", wrap=True),
    case("a wall beyond a wrapped edge kills", "-", """
        #oo> #ooX
        .... ....
        .... ....
        .... ....""", ["wall"], wrap=True),
    case("the tail leaves in time", ">", """
        ...... ......
        .^o... .o>...
        .oo... .oo...
        ...... ......
        ...... ......"""),
    case("a fifth cell is bitten", ">", """
        ...... ......
        .^oo.. .Xoo..
        .oo... .oo...
        ...... ......
        ...... ......""", ["self"]),
    case("pass crosses the body", ">", """
        .... ....
        .^oo .o>.
        .oo. .oo.
        .... ....""", bite="pass"),
    case("shed leaves the head", ">", """
        .... ....
        .^oo ..>.
        .oo. ....
        .... ....""", bite="shed"),
    case("a body that is being shed still blocks", ">-", """
        .... ....
        .^oo ..>.
        .oo. ....
        .^.. .X..""", [None, "snake"], bite="shed"),
    case("pass does not cross other snakes", "", """
        ..o... ..o...
        ..v... ..X...
        .bbb>. ..bbb>
        ...... ......""", ["snake", None], bite="pass"),
    case("a rival's tail leaves in time", "", """
        .o.... ......
        .v.... .o....
        .bb>.. .vbb>.
        ...... ......
        ...... ......"""),
    case("a rival's tail stays while it eats", "", """
        .o.... .o....
        .v.... .X....
        .bb>*. .bbb>.
        ...... ......
        ...... ......""", ["snake", None], [0, 1]),
    case("a rival that dies in the same step still blocks", "", """
        ..o. ..o.
        ..v. ..X.
        .bb> .bbX
        .... ....""", ["snake", "wall"]),
    case("a rival's tail leaves even as it dies", "", """
        .o.. ....
        .v.. .o..
        .bb> .vbX
        .... ....""", [None, "wall"]),
    case("equals meet on an apple", "", """
        ...... ......
        oo>*.. ooX*..
        ...^.. ...X..
        ...b.. ...b..
        ...b.. ...b..""", ["head-on", "head-on"]),
    case("the longer takes the apple", "", """
        o..... o.....
        oo>*.. ooo>..
        ...^.. ...X..
        ...b.. ...b..
        ...b.. ...b..""", [None, "head-on"], [1, 0]),
    case("two longest and a short one all die", "", """
        ..v.. ..X..
        o>.<b oX.Xb
        ..... .....
        ..... .....""", ["head-on"] * 3),
    case("a body comes before a head-on", "", """
        ..o.. ..o..
        ..v.. ..X..
        .bbb> .bbbX
        ..^.. ..X..""", ["snake", "wall", "snake"]),
    case("heads trade cells", "", """
        oo><b. ooXXb.
        ...... ......
        ...... ......
        ...... ......
        ...... ......""", ["snake", "snake"]),
    case("bare heads trade cells across a wrapped edge", "", """
        <..> X..X
        .... ....
        .... ....
        .... ....""", ["snake", "snake"], wrap=True),
    case("five apples on two free cells", "", """
        oo>. *oo>
        #### ####
        #### ####
        ###. ###*""", apples=5),
]
# fmt: on


@pytest.mark.parametrize(("played", "pictures", "deaths", "scores", "rules"), CASES)
def test_one_step(played, pictures, deaths, scores, rules):
    before, after = side_by_side(pictures)
    game = game_from(before, **rules)
    bodies = [list(snake.body) for snake in game.snakes]
    game.step(*moves(played))
    assert str(game) == after
    assert [snake.death for snake in game.snakes] == (deaths or [None] * len(bodies))
    assert [snake.score for snake in game.snakes] == (scores or [0] * len(bodies))
    assert all(s.alive or list(s.body) == bodies[s.seat] for s in game.snakes)


def test_shedding_loses_the_score():
    game = game_from("ooo>* ..... ..... .....", bite="shed")
    for move in moves(">v<^"):
        game.step(move)
    assert (list(game.snakes[0].body), game.snakes[0].score) == ([(3, 0)], 0)


def test_a_dead_snake_blocks_nothing_and_its_move_is_ignored():
    game = game_from("..oo> ...b. ...v. >.... .....")
    for played in ("->-", "v^-", "v^-"):
        game.step(*moves(played))
    assert [(s.head, s.alive) for s in game.snakes[:2]] == [((4, 0), False), ((4, 0), True)]


def test_a_head_on_is_credited_to_the_longest_snake():
    game = game_from("...v... oo>.<b. ....... .......")
    game.step()
    assert [snake.killer for snake in game.snakes] == [None, 0, 0]
    assert game.winner is game.snakes[0]
    assert (game.over, game.won) == (True, False)


def test_circling_a_square_is_safe():
    game = game_from(".... .^o. .oo. ....")
    for move in moves(">v<^" * 100):
        game.step(move)
    assert list(game.snakes[0].body) == [(1, 1), (1, 2), (2, 2), (2, 1)]


def test_the_last_free_cell_gets_the_food_and_eating_it_wins():
    game = game_from("o>*. #### #### ####", apples=1)
    game.step()
    assert ([food.cell for food in game.food], game.over) == ([(3, 0)], False)
    game.step()
    assert (game.over, game.won, game.food, game.winner) == (True, True, [], game.snakes[0])


def test_a_finished_game_cannot_step():
    game = game_from("..o> .... .... ....")
    game.step()
    assert (game.over, game.won, game.winner) == (True, False, None)
    with pytest.raises(GameOverError, match="ended at step 1"):
        game.step()


@pytest.mark.parametrize("given", [[], [(0, 0)], [(0, 0), (1, 0), (2, 0)]])
def test_given_food_is_topped_up_only_by_a_step(given):
    game = Game(Rules(apples=2), food=[Food(cell) for cell in given])
    assert [food.cell for food in game.food] == given
    game.step()
    assert len(game.food) == max(2, len(given))


@pytest.mark.parametrize(
    ("played", "message"),
    [((UP, "up"), "a move is UP.*not 'up'"), ((UP, UP, UP), "3 moves were given for 2")],
)
def test_a_bad_move_changes_nothing(played, message):
    game = Game(Rules(), players=2)
    before = state(game)
    with pytest.raises(ValueError, match=message):
        game.step(*played)
    assert state(game) == before


def test_directions_know_their_neighbours():
    assert (UP.left, UP.right) == (LEFT, RIGHT)
    assert all(way.left.left is way.opposite is way.right.right for way in DIRECTIONS)


def test_a_body_is_a_sequence_however_far_it_has_travelled():
    game = Game(Rules(200, 4, apples=0), snakes=[Snake([(2, 0), (1, 0), (0, 0)])])
    body = game.snakes[0].body
    for x in range(3, 200):
        game.step()
        assert list(body) == [body[0], body[1], body[-1]] == [(x, 0), (x - 1, 0), (x - 2, 0)]
    assert body[1:] == [(198, 0), (197, 0)]
    with pytest.raises(IndexError, match="no cell 3"):
        body[3]
