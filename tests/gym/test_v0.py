import copy
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from greedysnake import DIRECTIONS, TWISTS, Game, Rules
from greedysnake.bots import Autopilot
from greedysnake.engine.piece import Piece, Warp
from greedysnake.engine.twist import Twist
from greedysnake.gym import BODY, FOOD, HEAD, WALL

UP, RIGHT, DOWN, LEFT = range(4)

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*v0 is out of date")


def make(**options):
    return gymnasium.make("GreedySnake-v0", **options)


def drawn_afresh(game):
    grid = np.zeros((game.rules.height, game.rules.width, 7), np.uint8)
    snake = game.snakes[0]
    layers = {
        WALL: game.rules.walls,
        FOOD: [food.cell for food in game.food],
        BODY: snake.body,
        HEAD + DIRECTIONS.index(snake.direction): [snake.head],
    }
    for channel, cells in layers.items():
        for x, y in cells:
            grid[y, x, channel] = 1
    return grid


@pytest.mark.parametrize("options", [{}, {"preset": "grid"}, {"width": 5, "walls": [(0, 0)]}])
def test_it_passes_gymnasiums_checks(options):
    env = make(**options).unwrapped
    check_env(env, skip_render_check=True)
    assert env.observation_space.shape == (env.rules.height, env.rules.width, 7)


def test_options_change_the_preset():
    assert make(preset="dash", wrap=True).unwrapped.rules == Rules.preset("dash", wrap=True)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"width": 2}, "width"), ({"widht": 9}, "widht"), ({"patience": 0}, "patience")],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        make(**options)


@pytest.mark.parametrize("action", [-1, 4, 1.0, "up", None])
def test_a_bad_action_is_refused(action):
    env = make().unwrapped
    env.reset()
    with pytest.raises(ValueError, match="an action is 0, 1, 2 or 3"):
        env.step(action)


@pytest.mark.parametrize("bite", ["die", "pass", "shed"])
@pytest.mark.parametrize("apples", [1, 3, 99])
@pytest.mark.parametrize("wrap", [False, True])
def test_it_plays_the_engines_game_and_old_observations_stay_as_they_were(bite, apples, wrap):
    options = {"width": 5, "height": 4, "walls": [(4, 0)]}
    options.update(bite=bite, apples=apples, wrap=wrap)
    env, choices, seen = make(**options), random.Random(1), []
    for seed in range(15):
        game = Game(Rules(**options), seed)
        seen.append((env.reset(seed=seed)[0], drawn_afresh(game)))
        while not game.over and game.tick < 60:
            action, snake = choices.randrange(4), game.snakes[0]
            score = snake.score
            game.step(DIRECTIONS[action])
            grid, reward, terminated, _, info = env.step(action)
            assert reward == (snake.score - score if snake.alive else -1)
            assert (terminated, info["score"]) == (game.over, snake.score)
            seen.append((grid, drawn_afresh(game)))
    assert all(np.array_equal(grid, expected) for grid, expected in seen)


def test_a_seed_decides_the_episodes_after_it():
    def openings(seed):
        env = make()
        return [env.reset(seed=seed)[0].tobytes()] + [env.reset()[0].tobytes() for _ in range(4)]

    assert openings(1) == openings(1) != openings(2)
    assert len(set(openings(1))) > 1


@pytest.mark.parametrize("limit", ["patience", "max_episode_steps"])
def test_a_limit_truncates(limit):
    env = make(wrap=True, apples=0, **{limit: 3})
    env.reset()
    assert [env.step(UP)[2:4] for _ in range(3)] == [(False, False)] * 2 + [(False, True)]


def test_death_terminates_even_as_patience_ends():
    env = make(start=[(0, 0)], patience=1)
    env.reset()
    assert env.step(UP)[1:4] == (-1, True, False)


def test_meals_renew_patience_and_a_full_board_terminates():
    env, bot = make(width=6, height=6, patience=72), Autopilot()
    env.reset(seed=0)
    game, endings = env.unwrapped.game, []
    while not game.over:
        endings.append(env.step(DIRECTIONS.index(bot.move(game, game.snakes[0])))[1:4])
    assert len(endings) > 72
    assert endings[-1] == (1, True, False)
    assert not any(truncated for _, _, truncated in endings)


def test_the_mask_rules_out_reversing():
    env = make()
    mask = env.reset()[1]["action_mask"]
    assert mask.tolist() == [1, 1, 1, 0]
    assert env.action_space.sample(mask) != LEFT
    mask[:] = 0
    assert env.step(RIGHT)[4]["action_mask"].tolist() == [1, 1, 1, 0]
    assert env.step(UP)[4]["action_mask"].tolist() == [1, 1, 0, 1]
    assert env.unwrapped.action_masks().tolist() == [True, True, False, True]


def test_it_renders_text_and_pictures():
    text, picture = (make(render_mode=mode, walls=[(0, 0)]) for mode in ("ansi", "rgb_array"))
    text.reset(seed=1)
    picture.reset(seed=1)
    assert text.render() == str(Game(Rules(walls=[(0, 0)]), 1))
    assert picture.render().shape == (16 * 16, 18 * 16, 3)


def test_a_deep_copy_plays_on_alone():
    env = make()
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    assert np.array_equal(twin.step(UP)[0], drawn_afresh(twin.unwrapped.game))
    assert env.unwrapped.game.tick == 0


@pytest.mark.parametrize(("mode", "how"), [("sync", {}), ("async", {"context": "spawn"})])
def test_it_works_in_a_vector(mode, how):
    envs = gymnasium.make_vec("GreedySnake-v0", 2, mode, how, width=6, height=4)
    try:
        grids, info = envs.reset(seed=0)
        endings = [envs.step(np.array([UP, DOWN]))[2].tolist() for _ in range(4)]
    finally:
        envs.close()
    assert (grids.shape, info["action_mask"].shape) == ((2, 4, 6, 7), (2, 4))
    assert endings == [[False, False], [False, True], [True, False], [False, False]]


def test_without_the_extra_the_error_says_how_to_get_it():
    program = "import sys; sys.modules['gymnasium'] = None; import greedysnake.gym"
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert "needs gymnasium, which comes with the gym extra" in result.stderr


@pytest.mark.parametrize("twist", TWISTS)
def test_a_twist_shows_its_dangers_and_only_the_food_in_sight(twist):
    env = gymnasium.make("GreedySnake-v0", twists=[twist], apples=20)
    env.reset(seed=1)
    game, pilot = env.unwrapped.game, Autopilot()
    snake = game.snakes[0]
    while not game.over and game.tick < 30:
        grid, *_ = env.step(DIRECTIONS.index(pilot.move(game, snake)))
        view = game.view(0)
        seen, goals = view.food, view.goals(view.snakes[0])
        shown = {(x, y) for y, x in np.argwhere(grid[:, :, FOOD])}
        assert shown == {food.cell for food in seen} | set(goals)
        assert all(grid[f.cell[1], f.cell[0], WALL] for f in seen if f.points < 0)
        for way in (snake.direction, snake.direction.left, snake.direction.right):
            x, y = cell = game.board.next_cell(snake.head, way)
            if game.board.is_free(cell) and not game.is_safe(snake, way):
                assert grid[y, x, WALL]
    if twist in ("rubble", "mirror", "poison", "statues"):
        assert grid[:, :, WALL].any()
    if twist in ("bonus", "closing", "dark", "drift", "flip", "portals", "sieve", "zen"):
        assert not grid[:, :, WALL].any()


def test_a_piece_is_wall_where_it_would_kill():
    class Ratchet(Piece):
        def blocks(self, _game, _snake, direction):
            return direction is not DIRECTIONS[UP]

    class Furnished(Twist):
        def begin(self, game):
            game.pieces += [Piece((6, 6), solid=True), Piece((5, 6)), Ratchet((4, 6))]
            game.pieces += [Ratchet((3, 1)), Ratchet((4, 2)), Warp((3, 3)), Warp((0, 7))]

    env = make(width=8, height=8, start=[(2, 2), (1, 2)], apples=0, twists=[Furnished])
    walls = [env.reset()[0][:, :, WALL], env.step(RIGHT)[0][:, :, WALL]]
    assert [{(x, y) for y, x in np.argwhere(grid)} for grid in walls] == [
        {(6, 6)},
        {(6, 6), (4, 2), (3, 3)},  # the warp leads off the board
    ]


def test_owed_growth_warps_and_forced_turns_are_drawn_as_they_fall():
    class Odd(Twist):
        def begin(self, game):
            game.snakes[0].owed += 2
            game.pieces += [Warp((4, 2)), Warp((1, 5))]

        def plan(self, game, strides):
            if game.tick == 3:
                game.aim(strides[0], DIRECTIONS[DOWN])

    env = make(width=8, height=8, start=[(2, 2), (1, 2)], apples=0, twists=[Odd])
    env.reset()
    game = env.unwrapped.game
    for _ in range(4):
        grid, *_, info = env.step(RIGHT)
        assert np.array_equal(grid, drawn_afresh(game))
    assert list(game.snakes[0].body) == [(3, 6), (3, 5), (2, 5), (3, 2)]
    assert game.snakes[0].owed == 0
    assert list(info["action_mask"]) == [0, 1, 1, 1]


def test_in_the_dark_far_walls_and_twins_are_in_no_observation_or_picture():
    def shown(far_wall, render_mode):
        options = {"walls": [(4, 3), far_wall], "start": [(2, 2), (1, 2)], "apples": 0}
        env = gymnasium.make(
            "GreedySnake-v0", twists=["dark", "mirror"], render_mode=render_mode, **options
        )
        env.reset(seed=1)
        grid, *_ = env.step(1)
        assert grid[:, :, WALL].sum() == grid[3, 4, WALL] == 1
        return env.render()

    assert shown((15, 3), "ansi") == shown((3, 14), "ansi")
    assert (shown((15, 3), "rgb_array") == shown((3, 14), "rgb_array")).all()
