import pytest

from greedysnake import DOWN, LEFT, TWISTS, UP, Direction, Food, Game, Rules, Snake, Twist
from greedysnake.bots import RIVALS, Autopilot, Normal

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


class Blinkers(Twist):
    def hides(self, _game, snake, cell):
        return abs(cell[0] - snake.head[0]) > 4


def far_apart(twist, rival, wall, apple, move):
    rules = Rules(30, 12, apples=0, walls=[(2, 4), wall], twists=[twist])
    game = Game(rules, snakes=[Snake([(2, 2), (1, 2)]), rival], food=[Food((4, 4)), Food(apple)])
    game.step(None, move)
    return game


def plain_values(game):
    return [
        it for it in reachable(game) if isinstance(it, int | str | bytes | bytearray | Direction)
    ]


@pytest.mark.parametrize("twist", ["dark", Blinkers])
def test_games_that_differ_only_in_what_is_hidden_give_equal_views(twist):
    one = far_apart(twist, Snake([(20, 5), (19, 5)]), (25, 1), (28, 8), UP)
    other = far_apart(twist, Snake([(15, 9), (16, 9), (17, 9)], LEFT), (14, 3), (22, 2), None)
    assert plain_values(one.view(0)) == plain_values(other.view(0))
    assert plain_values(one.view()) != plain_values(other.view())
    view = one.view(0)
    assert (view.rules.walls, [food.cell for food in view.food]) == (((2, 4),), [(4, 4)])
    assert (view.living, view.snakes[1].alive, view.unseen) == (view.snakes[:1], True, 1)
    assert not view.board.contains(view.snakes[1].head)
    view.step()
    assert not view.copy().over
    with pytest.raises(ValueError, match="has no replay"):
        view.replay()


def test_a_snake_that_is_partly_in_the_light_is_cut_down_and_still_kills():
    rival = Snake([(x, 3) for x in range(20, 0, -1)])
    view = Game(Rules(30, 12, twists=["dark"]), snakes=[Snake([(3, 2)]), rival]).view(0)
    assert list(view.snakes[1].body) == [(x, 3) for x in range(8, 0, -1)]
    view.step(DOWN)
    assert view.snakes[0].death == "snake"


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("twist", TWISTS)
def test_a_view_is_the_game_in_the_light_and_empty_outside_it(twist, wrap):
    walls = [(x, 3) for x in range(4, 20, 3)]
    game = Game(Rules(24, 16, wrap=wrap, apples=12, walls=walls, twists=[twist, "dark"]), players=4)
    bots = [Normal(seat) for seat in range(4)]
    cells = [(x, y) for y in range(16) for x in range(24)]
    while not game.over and game.tick < 100:
        if game.tick % 9 == 0:
            snake = game.living[0]
            view = game.view(snake.seat)
            lit = {cell for cell in cells if game.is_seen_by(snake, cell)}
            known = lit | set(snake.body)
            drawn = dict(zip(cells, str(view).replace("\n", ""), strict=True))
            assert {cell for cell in cells if drawn[cell] != "."} <= known
            assert all(
                view.board.is_free(c) == (c not in known or game.board.is_free(c)) for c in cells
            )
            assert all(view.board.is_wall(c) == (c in lit and game.board.is_wall(c)) for c in cells)
            assert view.board.free_cells == sum(map(view.board.is_free, cells))
            assert {thing for thing in reachable(view.twists) if thing in cells} <= lit
            while not view.over and view.tick < game.tick + 30:
                view.step()
            assert min(view.board.load) >= 0
        game.step(*[bots[s.seat].move(game, s) if s.alive else None for s in game.snakes])


def test_the_end_of_a_game_shows_everything():
    game = far_apart("dark", Snake([(29, 5)]), (25, 1), (28, 8), None)
    assert game.over
    assert str(game.view(0)) == str(game)


@pytest.mark.parametrize("bot", [*RIVALS.values(), Autopilot])
def test_a_built_in_bot_plays_the_same_from_the_game_as_from_its_view(bot):
    walls = [(x, y) for x in range(5, 24, 6) for y in range(2, 7)]
    game = Game(Rules(24, 16, apples=3, walls=walls, twists=["dark", "statues"]), 1, players=3)
    bots, twins = ([bot() for _ in game.snakes] for _ in range(2))
    while not game.over and game.tick < 120:
        moves = [None] * 3
        for seat in [snake.seat for snake in game.living]:
            view = game.view(seat)
            moves[seat] = bots[seat].move(game, game.snakes[seat])
            assert moves[seat] is twins[seat].move(view, view.snakes[seat])
        game.step(*moves)
