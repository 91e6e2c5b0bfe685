import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

from greedysnake.gym import observe
from greedysnake.gym.vector import SnakeVectorEnv

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*v0 is out of date")


def make(name="GreedySnake-v1", **options):
    return gymnasium.make_vec(name, 3, **options)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("GreedySnake-v0", {"patience": 6}),
        ("GreedySnake-v1", {"max_episode_steps": 5}),
        ("GreedySnake-v1", {"twists": ["poison", "dark"], "observation": "window"}),
        ("GreedySnake-v1", {"opponents": ["easy"], "actions": "relative"}),
    ],
)
def test_it_agrees_with_gymnasiums_own_step_for_step(mode, name, options):
    options = {"width": 7, "height": 6, "apples": 5, **options}
    ours = make(name, autoreset_mode=mode, **options)
    theirs = make(
        name, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert isinstance(ours, SnakeVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    ours.action_space.seed(0)
    kept, endings = [(ours.reset(seed=4), theirs.reset(seed=4))], 0
    for step in range(60):
        actions = ours.action_space.sample()
        kept.append((ours.step(actions), theirs.step(actions)))
        ended = kept[-1][0][2] | kept[-1][0][3]
        endings += ended.sum()
        if ended.any() and (mode is AutoresetMode.DISABLED or step % 5 == 0):
            kept.append([envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs)])
    kept += [(ours.reset(seed=seed), theirs.reset(seed=seed)) for seed in (None, [7, None, 1])]
    assert endings > 5
    for got, expected in kept:  # only now, to show that later steps leave them alone
        assert data_equivalence(got, expected, exact=True)


def test_without_a_copy_each_step_gives_the_one_array():
    envs = make(copy=False)
    first = envs.reset(seed=0)[0]
    assert envs.step([0, 1, 2])[0] is first
    assert not first.flags.writeable
    assert np.array_equal(first, [observe(game) for game in envs.games])
    assert envs.action_masks().argmin(axis=1).tolist() == [2, 3, 0]


@pytest.mark.parametrize("actions", [[0, 1], [0, 1, 4], [0, 1, -1], [0, 1, 1.5], None])
def test_bad_actions_move_no_game(actions):
    envs = make()
    envs.reset()
    with pytest.raises(ValueError, match="action"):
        envs.step(actions)
    assert [game.tick for game in envs.games] == [0, 0, 0]


def test_a_step_needs_a_reset():
    envs = make(autoreset_mode="Disabled", patience=1, apples=0)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0, 0])
    envs.reset()
    envs.step([0, 0, 0])
    with pytest.raises(ResetNeeded, match="environment 0 has ended"):
        envs.step([0, 0, 0])


def test_gymnasiums_wrappers_take_it():
    envs = make(patience=2, apples=0, render_mode="rgb_array")
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset()
    assert [envs.step([0, 0, 0])[4] for _ in range(2)][1]["episode"]["l"].tolist() == [2, 2, 2]
    assert [frame.shape for frame in envs.render()] == [(256, 288, 3)] * 3


def test_a_seed_of_another_type_is_named():
    with pytest.raises(gymnasium.error.Error, match="must be a python integer"):
        make().reset(seed=np.int64(3))
