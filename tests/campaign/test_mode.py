"""What follows a level, and what a saved game may be resumed as."""

import json
from pathlib import Path

from greedysnake import Replay
from greedysnake.play.campaign.stages import STAGES
from support.fake_tab import FakeTab

REPLAYS = json.loads(Path(__file__).with_name("replays.json").read_text(encoding="utf-8"))


def resumed(stage, replay):
    tab = FakeTab(address=f"#campaign={stage.number}", touch=True)
    item = tab.mode.describe(tab.session, tab.mode.origin) | {"replay": replay}
    tab.mode.slot.save(item)
    tab.mode.slot.steps = None  # as if another tab had saved it
    tab.reload().frame()
    return tab


def test_the_next_level_has_its_own_address_rules_and_pace():
    tab = resumed(STAGES[2], REPLAYS[STAGES[2].name])
    tab.mode.start()
    assert tab.history.address.endswith("#campaign=4")
    assert list(tab.mode.progress.fewest_steps()) == [STAGES[2].name]
    rules = tab.session.game.rules
    assert (tab.session.state, rules.twists, rules.wrap) == ("ready", ("zen",), False)
    assert tab.session.interval == round(STAGES[3].level.speed * 1.3)
    assert tab.session.replay().fields["stage"] == STAGES[3].name


def test_the_last_level_is_followed_by_itself():
    last = STAGES[-1]
    tab = resumed(last, REPLAYS[last.name])
    tab.mode.start()
    assert (tab.mode.stage, tab.session.game.tick) == (last, 0)
    assert tab.mode.progress.fewest_steps() == {last.name: Replay.parse(REPLAYS[last.name]).steps}
    assert tab.records.bests() == []


def test_a_save_of_another_level_is_refused_and_kept():
    tab = resumed(STAGES[0], REPLAYS[STAGES[1].name])
    assert ([str(error) for error in tab.refusals], tab.session.state) == (
        ["this is some other game"],
        "ready",
    )
    assert len(tab.records.unfinished()) == 1


def test_a_level_that_does_not_exist_is_named():
    tab = FakeTab(address="#campaign=99")
    assert [str(error) for error in tab.refusals] == ["campaign cannot be '99': use 1–60"]
    assert tab.mode.name == "solo"
