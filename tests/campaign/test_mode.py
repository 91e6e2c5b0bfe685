"""What follows a level, and what a saved game may be resumed as."""

import json
from pathlib import Path

from greedysnake import Replay
from greedysnake.play.campaign.stages import STAGES
from support.visit import Visit

REPLAYS = json.loads(Path(__file__).with_name("replays.json").read_text(encoding="utf-8"))


def resumed(stage, replay):
    visit = Visit(address=f"#campaign={stage.number}", touch=True)
    item = visit.mode.describe(visit.session, visit.mode.origin) | {"replay": replay}
    visit.mode.slot.save(item)
    visit.mode.slot.steps = None  # as if another tab had saved it
    visit.reload().frame()
    return visit


def test_the_next_level_has_its_own_address_rules_and_pace():
    visit = resumed(STAGES[2], REPLAYS[STAGES[2].name])
    visit.mode.start()
    assert visit.history.address.endswith("#campaign=4")
    assert list(visit.mode.progress.fewest_steps()) == [STAGES[2].name]
    rules = visit.session.game.rules
    assert (visit.session.state, rules.twists, rules.wrap) == ("ready", ("zen",), False)
    assert visit.session.interval == round(STAGES[3].level.speed * 1.3)
    assert visit.session.replay().fields["stage"] == STAGES[3].name


def test_the_last_level_is_followed_by_itself():
    last = STAGES[-1]
    visit = resumed(last, REPLAYS[last.name])
    visit.mode.start()
    assert (visit.mode.stage, visit.session.game.tick) == (last, 0)
    assert visit.mode.progress.fewest_steps() == {last.name: Replay.parse(REPLAYS[last.name]).steps}
    assert visit.records.bests() == []


def test_a_save_of_another_level_is_refused_and_kept():
    visit = resumed(STAGES[0], REPLAYS[STAGES[1].name])
    assert ([str(error) for error in visit.refusals], visit.session.state) == (
        ["this is some other game"],
        "ready",
    )
    assert len(visit.records.unfinished()) == 1


def test_a_level_that_does_not_exist_is_named():
    visit = Visit(address="#campaign=99")
    assert [str(error) for error in visit.refusals] == ["campaign cannot be '99': use 1–30"]
    assert visit.mode.name == "solo"
