"""The level files, their pars, and the stored replays that complete them."""

import json
from pathlib import Path

import pytest

from greedysnake import DOWN, LEFT, RIGHT, TWISTS, UP, Replay
from greedysnake.play.campaign.pars import PARS
from greedysnake.play.campaign.stages import STAGES, stages_of
from greedysnake.site.build import PACKAGE
from support.greedy import play_greedily

REPLAYS = json.loads(Path(__file__).with_name("replays.json").read_text(encoding="utf-8"))
ENGLISH = json.loads((PACKAGE / "web/features/campaign/en.json").read_text(encoding="utf-8"))
each_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)


def test_there_are_sixty_different_levels_each_with_a_par_and_a_replay():
    assert [stage.number for stage in STAGES] == list(range(1, 61))
    assert [stage.name for stage in STAGES] == list(PARS) == list(REPLAYS)
    assert len({stage.level.rows for stage in STAGES}) == 60


@each_stage
def test_the_stored_replay_completes_the_level_file_within_par(stage):
    playback = Replay.parse(REPLAYS[stage.name]).playback()
    game = stage.level.new_game(stage.seed)
    while not playback.done:
        assert not stage.level.is_complete(game)
        playback.step()
        game.step(playback.game.snakes[0].stride.asked)
    assert stage.level.is_complete(game)
    assert str(game.replay()) == REPLAYS[stage.name]
    assert game.tick <= stage.par <= 2 * game.tick + 15


@each_stage
def test_a_level_fits_a_phone_and_starts_gently(stage):
    level = stage.level
    assert level.width <= 24
    assert level.height <= 20
    assert level.name == ENGLISH["stage-" + stage.name]
    game = level.new_game(stage.seed)
    for _ in range(3):
        game.step()
    assert game.living


@pytest.mark.parametrize("stage", [s for s in STAGES if s.level.goal], ids=lambda s: s.name)
def test_no_apple_can_land_in_a_dead_end(stage):
    board = stage.level.new_game(stage.seed).board
    cells = [(x, y) for x in range(board.width) for y in range(board.height)]
    for cell in [cell for cell in cells if not board.is_wall(cell)]:
        walls = [board.is_wall(board.next_cell(cell, way)) for way in (UP, DOWN, LEFT, RIGHT)]
        assert walls.count(False) >= 2, cell


def test_each_twist_is_met_alone_before_it_is_combined():
    met = set()
    for stage in STAGES:
        twists = set(stage.level.twists)
        assert len(twists) == 1 or twists <= met, stage.name
        met |= twists
    assert met == set(TWISTS)


def test_the_first_campaigns_pars_stay_so_that_its_stars_do():
    pars = " ".join(str(stage.par) for stage in stages_of(1))
    assert pars == (
        "50 70 65 160 175 40 175 140 125 200 80 125 185 125 95 "
        "270 160 230 155 235 180 245 165 375 440 245 220 250 365 355"
    )


def test_the_second_campaign_has_hints_easy_lessons_and_puzzles_that_beat_greed():
    stages = stages_of(2)
    assert all(ENGLISH["stage-hint-" + stage.name] for stage in stages)
    won = [s.number for s in stages if s.level.is_complete(play_greedily(s.level, s.seed))]
    assert won == [*range(31, 44), 55, 58, 59]


def test_stars_follow_par():
    stage = STAGES[0]
    par, slow = stage.par, stage.par * 3 // 2
    assert [stage.stars(n) for n in (None, par, par + 1, slow, slow + 1)] == [0, 3, 2, 2, 1]
