"""Results survive other tabs and imports, and the fewest steps win."""

import json

from greedysnake.play.campaign.progress import Progress
from greedysnake.play.campaign.stages import STAGES
from greedysnake.play.storage.archive import Archive
from greedysnake.play.storage.backup import export_text, import_text
from support.shelf import Shelf

FIRST, SECOND, THIRD = STAGES[:3]


def tab(shelf, *results):
    archive = Archive(shelf, json.loads)
    for stage, steps in results:
        Progress(archive).record(stage, steps, "a replay")
    return archive


def test_two_tabs_keep_the_fewest_steps_in_one_item_a_level():
    shelf = Shelf()
    one = tab(shelf, (FIRST, 100), (SECOND, 70))
    tab(shelf, (FIRST, 99), (SECOND, 80))
    assert Progress(one).fewest_steps() == {FIRST.name: 99, SECOND.name: 70}
    assert Progress(one).first_unfinished() is THIRD
    assert len(shelf) == 2


def test_an_import_merges_the_same_either_way():
    desk = tab(Shelf(), (FIRST, 40), (SECOND, 100))
    phone = tab(Shelf(), (FIRST, 60), (SECOND, 90), (THIRD, 50))
    from_desk, from_phone = export_text(desk), export_text(phone)
    import_text(desk, from_phone)
    import_text(phone, from_desk)
    merged = {FIRST.name: 40, SECOND.name: 90, THIRD.name: 50}
    assert Progress(desk).fewest_steps() == Progress(phone).fewest_steps() == merged


def test_a_full_store_keeps_the_older_result():
    shelf = Shelf()
    tab(shelf, (FIRST, 60))
    shelf.full = True
    assert Progress(tab(shelf, (FIRST, 40))).fewest_steps() == {FIRST.name: 40}
    assert Progress(tab(shelf)).fewest_steps() == {FIRST.name: 60}


def test_damaged_results_are_passed_over_and_left_alone():
    damaged = {
        f"setting:campaign:{FIRST.name}:few": '{"version": 1, "value": ""}',
        f"setting:campaign:{FIRST.name}:5": "{",
    }
    shelf = Shelf(damaged)
    assert Progress(tab(shelf, (FIRST, 60))).fewest_steps() == {FIRST.name: 60}
    assert damaged.items() <= shelf.items()
