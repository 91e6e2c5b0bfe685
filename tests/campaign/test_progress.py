"""Results survive other tabs and imports, and the fewest steps win."""

import json
from pathlib import Path

from greedysnake import Replay
from greedysnake.play.campaign.progress import Progress
from greedysnake.play.campaign.stages import STAGES
from support.fake_tab import Device, FakeTab

REPLAYS = json.loads(Path(__file__).with_name("replays.json").read_text(encoding="utf-8"))
FIRST, SECOND, THIRD = STAGES[:3]


def tab(device, *results):
    store = FakeTab(device).store
    for stage, steps in results:
        Progress(store).record(stage, steps, "a replay")
    return store


def test_two_tabs_keep_the_fewest_steps_in_one_item_a_level():
    device = Device()
    one = tab(device, (FIRST, 100), (SECOND, 70))
    tab(device, (FIRST, 99), (SECOND, 80))
    assert Progress(one).fewest_steps() == {FIRST.name: 99, SECOND.name: 70}
    assert Progress(one).first_unfinished() is THIRD
    assert len(device) == 2


def test_an_import_adds_results_as_their_replays_give_them():
    desk, phone = FakeTab(), FakeTab()
    steps = [Replay.parse(REPLAYS[stage.name]).steps for stage in (FIRST, SECOND)]
    Progress(desk.store).record(FIRST, 999, "a replay")
    Progress(phone.store).record(FIRST, steps[0], REPLAYS[FIRST.name])
    Progress(phone.store).record(SECOND, 1, REPLAYS[SECOND.name])
    Progress(phone.store).record(THIRD, 1, "no replay")
    assert desk.take_in(phone.export()).disproved == 1
    assert Progress(desk.store).fewest_steps() == {FIRST.name: steps[0], SECOND.name: steps[1]}


def test_a_full_store_keeps_the_older_result():
    device = Device()
    tab(device, (FIRST, 60))
    device.room = 0
    assert Progress(tab(device, (FIRST, 40))).fewest_steps() == {FIRST.name: 40}
    assert Progress(tab(device)).fewest_steps() == {FIRST.name: 60}


def test_damaged_results_are_passed_over_and_left_alone():
    damaged = {
        f"progress:{FIRST.name}:few": '{"version": 1, "value": ""}',
        f"progress:{FIRST.name}:5": "{",
    }
    device = Device(damaged)
    assert Progress(tab(device, (FIRST, 60))).fewest_steps() == {FIRST.name: 60}
    assert damaged.items() <= device.items()
