import copy
import itertools
import pickle
import random

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.utils.env_checker import check_env

from greedysnake import DIRECTIONS, DOWN, LEFT, TWISTS, UP, Game, Level, Piece, Rules, Snake, Twist
from greedysnake.bots import RIVALS, Autopilot
from greedysnake.engine.body import Body
from greedysnake.engine.game import GameOverError
from greedysnake.gym import (
    BODY,
    DANGER,
    FOOD,
    HEAD,
    RIVAL,
    SYMBOL,
    TAIL,
    WALL,
    WAY,
    move_of,
    observe,
    picture,
)
from support.hungry import hungry_action

pytestmark = pytest.mark.filterwarnings("error")

KINDS = ["grid", "window", "features", "pixels", "planes"]
LANE = "name: Lane\n..>*.\n.....\n.##..\n....."


@pytest.fixture(autouse=True)
def _no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def make(**options):
    return gymnasium.make("GreedySnake-v1", **options)


def cells(grid, channel):
    return {(x, y) for y, x in np.argwhere(grid[:, :, channel]).tolist()}


def assert_updates_equal_redrawing(steps, observation, **options):
    env, choices = make(observation=observation, **options), random.Random(steps)
    seen, _ = env.reset(seed=1)
    for step in range(steps):
        game = env.game
        assert np.array_equal(seen, observe(game, 0, observation)), (options, game.tick)
        if step % 10 == 0:
            assert np.array_equal(seen, observe(game.view(0), 0, observation)), (options, game.tick)
        if game.over or game.snakes[0].death:
            seen, _ = env.reset()
        else:
            seen, *_ = env.step(hungry_action(game, choices))


@pytest.mark.parametrize("observation", KINDS)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"actions": "relative", "opponents": ["hard"], "twists": ["dark", "mines"]},
        {"level": LANE, "radius": 1},
    ],
)
def test_it_passes_gymnasiums_checks(observation, options):
    check_env(make(observation=observation, **options).unwrapped, skip_render_check=bool(options))


@pytest.mark.parametrize("observation", KINDS)
def test_the_two_starts_that_v0_confuses_differ(observation):
    def first(*rest):
        start = [(2, 1), (1, 1), (1, 2), *rest]
        return make(width=6, height=6, start=start, observation=observation).reset(seed=0)[0]

    same = np.array_equal(first((2, 2), (2, 3), (1, 3)), first((1, 3), (2, 3), (2, 2)))
    assert same == (observation == "planes")


def test_a_very_long_body_can_be_read_back_in_order():
    path = [(x if y % 2 else 39 - x, y) for y in range(30) for x in range(40)]
    grid = observe(Game(Rules(40, 40), snakes=[Snake(path[::-1], DOWN)]))
    read = list(cells(grid, TAIL))
    while not grid[read[-1][1], read[-1][0], HEAD]:
        x, y = read[-1]
        way = DIRECTIONS[grid[y, x, WAY:DANGER].argmax()]
        read.append((x + way.dx, y + way.dy))
    assert read == path


def test_the_grid_holds_rivals_pieces_and_dangers():
    snakes = [Snake([(2, 2), (1, 2)]), Snake([(5, 0), (6, 0), (7, 0)], LEFT)]
    pieces = [Piece((3, 2), solid=True, symbol="O"), Piece((2, 3), symbol="é")]
    game = Game(Rules(8, 6, walls=[(0, 5)]), snakes=snakes, pieces=pieces)
    grid, apple = observe(game), game.food[0].cell
    assert [cells(grid, n) for n in (WALL, FOOD, BODY, RIVAL, HEAD, TAIL, WAY + 3, DANGER)] == [
        {(0, 5), (3, 2)},
        {apple},
        {(2, 2), (1, 2)},
        {(5, 0), (6, 0), (7, 0)},
        {(2, 2), (5, 0)},
        {(1, 2), (7, 0)},
        {(5, 0), (6, 0), (7, 0)},
        {(3, 2)},
    ]
    assert (grid[2, 3, SYMBOL], cells(grid, SYMBOL)) == (ord("O"), {(3, 2), (2, 3), apple})
    assert cells(observe(game, 1), BODY) == cells(grid, RIVAL)


@pytest.mark.parametrize("observation", KINDS)
@pytest.mark.parametrize("twists", [["dark"], ["dark", "mirror"]])
def test_nothing_in_the_dark_is_observed(observation, twists):
    def seen(x):
        snakes = [Snake([(2, 2), (1, 2)]), Snake([(x, 17), (x + 1, 17)], LEFT)]
        rules = Rules(20, 20, twists=twists, walls=[(x, 12)], apples=0)
        game = Game(rules, snakes=snakes, pieces=[Piece((x, 14), solid=True)])
        return observe(game, 0, observation, radius=20)

    assert np.array_equal(seen(15), seen(17))


@pytest.mark.parametrize("observation", ["grid", "planes"])
@pytest.mark.parametrize("twist", TWISTS)
def test_updates_equal_redrawing_with_each_twist(observation, twist):
    assert_updates_equal_redrawing(120, observation, width=12, height=9, twists=[twist], apples=3)


@pytest.mark.parametrize("seed", range(20))
def test_updates_equal_redrawing_in_any_mixture(seed):
    choices = random.Random(seed)
    assert_updates_equal_redrawing(
        80,
        [*KINDS, "grid", "grid"][seed % 7],
        width=choices.choice([6, 11]),
        height=7,
        wrap=choices.random() < 0.5,
        bite=choices.choice(["die", "pass", "shed"]),
        apples=choices.choice([1, 9]),
        twists=choices.sample(sorted(TWISTS), seed % 4) + ["dark"] * (seed % 3 == 0),
        opponents=["easy"] * choices.randrange(3),
    )


def test_updates_equal_redrawing_when_a_head_turns_off_its_own_body():
    env = make(start=[(x, 5) for x in range(12, 0, -1)], bite="pass", apples=0)
    env.reset()
    for action in (0, 3, 3, 2, 1, 2, 2):
        assert np.array_equal(env.step(action)[0], observe(env.game))


class Moody(Piece):
    """Its look changes though none of its attributes is ever set."""

    @property
    def symbol(self):
        return "ab"[len(self.moods) % 2]

    def blocks(self, _game, _snake, direction):
        return len(self.moods) % 3 == 0 or direction is UP


class Unruly(Twist):
    """Changes all that it can reach, and tells nobody."""

    def begin(self, game):
        game.pieces += [Moody(cell, moods=[]) for cell in game.draw_cells(3)]

    def moved(self, game, _strides):
        snake, cell, luck = game.snakes[0], (game.roll(8), game.roll(8)), game.roll(12)
        game.pieces[game.roll(3)].moods.append(luck)
        if luck == 0:
            game.board.block(cell)
        elif luck == 1:
            game.pieces[0].cell = cell
        elif luck == 2 and game.food:
            game.food[0].points *= -1
        elif luck == 3:
            game.shorten(snake, 1)
        elif luck == 4:
            snake.owed += 2
        elif luck == 5:
            snake.body = Body(list(snake.body)[::-1])
        elif luck == 6:
            snake.direction = snake.direction.left

    def plan(self, game, strides):
        if game.roll(9) == 0:
            strides[0].wait()

    def threatens(self, game, _snake, cell):
        return (cell[0] + cell[1] + game.tick) % 7 == 0

    def sketch(self, game):
        return [("s", (game.tick % 8, 0))]


@pytest.mark.parametrize("observation", ["grid", "planes"])
def test_updates_equal_redrawing_with_a_users_twist(observation):
    options = {"width": 8, "height": 8, "wrap": True, "bite": "pass", "twists": [Unruly]}
    assert_updates_equal_redrawing(600, observation, **options)


def test_a_subclass_that_threatens_more_is_asked_about_every_cell():
    class Wider(TWISTS["mirror"]):
        def threatens(self, _game, _snake, cell):
            return cell == (0, 0)

    assert cells(observe(Game(Rules(twists=[Wider])), 0, "planes"), WALL) == {(0, 0)}


@pytest.mark.parametrize("observation", ["window", "features"])
def test_egocentric_observations_are_alike_however_the_board_is_turned(observation):
    body, wall, seen = [(1, 2), (1, 3), (2, 3)], (2, 1), []
    for way in DIRECTIONS:
        game = Game(Rules(7, 7, walls=[wall], apples=0), snakes=[Snake(body, way)])
        seen.append(observe(game, 0, observation, radius=2))
        *body, wall = [(6 - y, x) for x, y in [*body, wall]]
    assert all(np.array_equal(seen[0], other) for other in seen)


@pytest.mark.parametrize("wrap", [False, True])
def test_past_an_edge_the_window_shows_wall_or_the_other_side(wrap):
    game = Game(Rules(5, 5, wrap=wrap, walls=[(4, 1)], apples=0), snakes=[Snake([(0, 2)], UP)])
    walls = cells(observe(game, 0, "window", radius=1), WALL)
    assert walls == ({(0, 0)} if wrap else {(0, 0), (0, 1), (0, 2)})


def test_the_features():
    level = Level.parse("#.#..\n#.#..\n..>#.\n.....\n...*.")
    assert observe(level.new_game(), 0, "features") == pytest.approx(
        [1, 1, 0, 0, 0, 2 / 5, 0, 0, 1, 1 / 5, 2 / 5, 0, 0, 3 / 25]
    )


@pytest.mark.parametrize("size", [(4, 4), (18, 16), (200, 4), (5, 41)])
def test_pixels_are_an_image_that_the_usual_network_takes(size):
    env = make(width=size[0], height=size[1], observation="pixels")
    pixels, space = env.reset()[0], env.observation_space
    assert (pixels.dtype, pixels.shape[2], space.low.max(), space.high.min()) == ("u1", 3, 0, 255)
    assert pixels.shape == space.shape
    assert min(pixels.shape[:2]) >= 84


def test_relative_actions_turn_left_go_on_and_turn_right():
    env = make(actions="relative")
    assert env.reset()[1]["action_mask"].tolist() == [1, 1, 1]
    for action, name in [(0, "up"), (1, "up"), (0, "left"), (2, "up")]:
        snake = env.game.snakes[0]
        assert move_of(action, snake, "relative").name == name
        env.step(action)
        assert snake.direction.name == name
    with pytest.raises(ValueError, match="an action is 0, 1 or 2, not 3"):
        env.step(3)


def test_a_level_comes_in_any_form_and_ends_when_it_is_complete(tmp_path):
    level, file = Level.parse(LANE), tmp_path / "lane.txt"
    file.write_text(LANE)
    for form in (level, LANE, file, str(file), f"http://localhost/#level={level.link_text()}"):
        env = make(level=form)
        assert np.array_equal(env.reset(seed=3)[0], observe(level.new_game(3)))
        assert env.step(1)[1:4] == (1, True, False)
    assert make(level=level, twists=["dark"]).rules == level.rules.replace(twists=["dark"])


def test_opponents_play_as_they_would_outside():
    env, game = make(opponents=["hard", Autopilot]), Game(Rules(), 5, players=3)
    bots = [RIVALS["normal"](0), RIVALS["hard"](6), Autopilot()]
    env.reset(seed=5)
    while game.tick < 25:
        moves = [bots[s.seat].move(game, s) if s.alive else None for s in game.snakes]
        game.step(*moves)
        assert np.array_equal(env.step(DIRECTIONS.index(moves[0]))[0], observe(game))


class Straight:
    def move(self, game, _snake):
        game.food.clear()  # which must not reach the real game


def test_outlasting_rivals_is_rewarded_and_dying_among_them_ends_the_episode():
    env = make(opponents=[Straight], width=8, height=8)
    env.reset(seed=1)
    endings = [env.step(action)[1:3] for action in [2, 3, 0, 1, 2, 3]]
    assert endings[-1] == (1, True)
    assert env.game.food
    env = make(opponents=["hard", "hard"])
    env.reset(seed=1)
    assert next(step for step in map(env.step, itertools.repeat(0)) if step[2])[1] == -1
    with pytest.raises(ValueError, match="the game is over"):
        env.step(0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"observation": "rgb"}, "observation"),
        ({"actions": "turns"}, "actions"),
        ({"radius": 0}, "radius"),
        ({"opponents": "hard"}, "must be a list"),
        ({"opponents": ["hrad"]}, "hrad"),
        ({"opponents": [Autopilot()]}, "name or its class"),
        ({"opponent": "hard"}, "unknown option 'opponent'.* opponents"),
        ({"players": 2}, "unknown option 'players'.* opponents"),
        ({"level": 3}, "level must be"),
        ({"level": LANE, "width": 9}, "width"),
        ({"level": LANE, "preset": "neon"}, "not both"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        make(**options)


def test_a_step_needs_a_reset_at_first_and_after_the_end():
    env = make(start=[(0, 0)])
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    env.step(0)
    with pytest.raises(GameOverError):
        env.step(0)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("options", [{"twists": ["bonus"]}, {"opponents": ["hard"]}])
def test_a_copy_plays_on_alike(clone, options):
    env = make(**options)
    env.reset(seed=1)
    env.step(0)
    twin = clone(env)
    for action in (1, 2, 2):
        assert np.array_equal(twin.step(action)[0], env.step(action)[0])
    assert np.array_equal(twin.reset()[0], env.reset()[0])


def test_a_frame_joins_only_segments_that_follow_each_other():
    env = make(start=[(2, 1), (1, 1), (1, 2), (2, 2), (3, 2)], render_mode="rgb_array")
    env.reset(seed=0)
    frame = env.render()

    def at(x, y):
        return tuple(frame[int(16 * y) + 8, int(16 * x) + 8])

    body, tail, head = picture.OWN_COLOURS
    assert [at(1, 1.5), at(1.5, 2), at(3, 2), at(2, 1)] == [body, body, tail, head]
    assert at(2, 1.5) == picture.FLOOR_COLOUR


def test_with_no_screen_it_warns_once_and_plays_on(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    env = make(render_mode="human")
    with pytest.warns(UserWarning, match="no screen"):
        env.reset(seed=0)
    env.step(0)
    assert not pygame.display.get_init()


def test_the_window_follows_the_game_until_it_is_closed():
    env = make(render_mode="human")
    env.metadata = {"render_fps": 0}
    env.reset(seed=0)
    grid = env.step(0)[0]
    shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
    assert np.array_equal(shown, picture.paint(grid, len(shown) // 16))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    env.step(0)
    env.step(0)
    assert not pygame.display.get_init()
