"""What follows a level, and what a saved game may be resumed as."""

import json
from pathlib import Path

import pytest

from greedysnake import Replay
from greedysnake.play.campaign.campaign import Campaign
from greedysnake.play.campaign.stages import STAGES, stage_named
from greedysnake.play.settings import Settings
from greedysnake.play.storage.archive import Archive
from greedysnake.play.storage.records import Entry, Records
from support.shelf import Shelf

REPLAYS = json.loads(Path(__file__).with_name("replays.json").read_text(encoding="utf-8"))
SAVE = Entry("unfinished:0", {"when": "", "score": 0, "ending": "left"})


def resumed(stage, replay):
    records = Records(Archive(Shelf(), json.loads), lambda: "2030-01-01T00:00:00Z/0")
    campaign = Campaign(stage, Settings(relaxed=True), records)
    campaign.resume(SAVE, Replay.parse(replay), lambda: 0)
    return campaign


def test_the_next_level_has_its_own_rules_and_pace():
    campaign = resumed(STAGES[2], REPLAYS[STAGES[2].name])
    session = campaign.next_session()
    assert list(campaign.progress.fewest_steps()) == [STAGES[2].name]
    assert (session.game.rules.twists, session.game.rules.wrap) == (("zen",), False)
    assert session.settings["speed"] == round(STAGES[3].level.speed * 1.3)


def test_the_last_level_is_followed_by_itself():
    last = STAGES[-1]
    campaign = resumed(last, REPLAYS[last.name])
    session = campaign.next_session()
    assert (session.stage, session.game.tick) == (last, 0)
    assert session.fewest_steps == Replay.parse(REPLAYS[last.name]).steps


def test_a_save_of_another_level_is_refused():
    with pytest.raises(ValueError, match="not of this level"):
        resumed(STAGES[0], REPLAYS[STAGES[1].name])
    with pytest.raises(ValueError, match="no such level"):
        stage_named("from-a-later-version")
