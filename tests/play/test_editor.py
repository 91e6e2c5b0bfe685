"""Drafts, strokes and history, without a browser."""

import json
from itertools import pairwise, product

import pytest

from greedysnake.engine.level import Level, LevelError
from greedysnake.play.editor.draft import Draft
from greedysnake.play.editor.history import MOST_UNDOS, DraftHistory
from greedysnake.play.editor.stroke import begin_stroke, line
from greedysnake.play.storage.store import Store
from support.fake_tab import Device

LEVEL = Level(["#..*", ".>..", "....", "v..#"], "迷路 <b>", 5, 90, True, ["dark", "zen"])


def history_on(device):
    return DraftHistory(Store(device, json.loads))


def stroke(history, tool, first, *others):
    pressed = begin_stroke(history, tool, first)
    for cell in others:
        pressed.move_to(cell)
    history.commit()


def test_a_line_joins_its_ends_side_by_side():
    for end in product(range(-6, 7), repeat=2):
        cells = line((0, 0), end)
        assert (cells[0], cells[-1]) == ((0, 0), end)
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(cells))


def test_a_level_comes_back_unchanged():
    assert Draft.from_text(Draft.of(LEVEL).as_text()).level() == LEVEL


def test_snakes_lie_as_they_will_in_the_game():
    level = Level(["..>.<.", "...^..", "*>....", "......"])
    shown = [list(snake.body) for snake in Draft.of(level).snakes()]
    assert shown == [list(snake.body) for snake in level.new_game(players=4).snakes]


def test_a_stroke_is_one_step_and_may_leave_the_board():
    history = history_on(Device())
    stroke(history, "wall", (-3, 0), (5, 0), (40, 0))
    assert history.draft.rows()[0] == "#" * 16
    history.undo()
    assert (history.draft, history.can_undo) == (Draft.first(), False)
    history.redo()
    assert (history.draft.rows()[0], history.can_redo) == ("#" * 16, False)


def test_a_stroke_that_changes_nothing_is_no_step():
    history = history_on(Device())
    stroke(history, "erase", (0, 0), (5, 0))
    assert not history.can_undo


def test_a_start_turns_when_pressed_and_points_where_it_is_dragged():
    history, marks = history_on(Device()), ""
    for path in ([], [], [], [(4, 0)], []):
        stroke(history, "start", (5, 5), *path)
        marks += history.draft.mark_at((5, 5))
    assert marks == ">v<^>"


def test_shrinking_loses_nothing():
    small = Draft.first().painted([(15, 15)], "#").changed("width", 4).changed("height", 4)
    assert small.rows() == ["...."] * 4
    grown = Draft.from_text(small.as_text()).changed("width", 20).changed("height", 20)
    assert grown.rows()[15] == "." * 15 + "#...."


def test_typing_a_name_is_one_step():
    history = history_on(Device())
    for name in ("a", "ab", "abc"):
        history.draft = history.draft.changed("name", name)
        history.commit("name")
    history.undo()
    assert history.draft == Draft.first()


def test_history_is_bounded():
    history = history_on(Device())
    for _ in range(MOST_UNDOS + 5):
        stroke(history, "start", (0, 0))
    undos = 0
    while history.can_undo:
        history.undo()
        undos += 1
    assert undos == MOST_UNDOS


def test_an_unplayable_draft_is_kept_and_outlives_being_replaced():
    device = Device()
    stroke(history_on(device), "wall", (0, 8), (9, 8))
    history = history_on(device)
    draft = history.draft
    with pytest.raises(LevelError, match="no start"):
        draft.level()
    history.replace(Draft.of(LEVEL))
    history_on(device).replace(Draft.first())
    reloaded = history_on(device)
    reloaded.undo()
    assert reloaded.draft.level() == LEVEL
    reloaded.undo()
    assert reloaded.draft == draft


def test_another_tab_is_followed_and_that_can_be_undone():
    device = Device()
    one, other = history_on(device), history_on(device)
    stroke(one, "food", (1, 1))
    other.catch_up()
    assert other.draft == one.draft
    other.undo()
    assert other.draft == Draft.first()


@pytest.mark.parametrize(
    "text", ["", Draft.first().as_text() + "?", Draft.first().as_text().replace("16", "999")]
)
def test_a_damaged_draft_is_left_alone(text):
    stored = json.dumps({"version": 1, "value": text})
    device = Device({"draft:draft": stored})
    stroke(history_on(device), "wall", (0, 0))
    assert device["draft:draft"] == stored
    assert history_on(device).draft.mark_at((0, 0)) == "#"


def test_a_draft_that_uses_nothing_new_is_stored_as_it_was_released():
    released = "Old: one\n4\n4\n5\n\non\nzen\n.>..\n....\n..#.\n...."
    draft = Draft.from_text(released)
    assert draft.level() == Level(released.split()[-4:], "Old: one", 5, wrap=True, twists=["zen"])
    assert draft.as_text() == released


def test_a_draft_keeps_pieces_an_author_and_the_parameters_of_its_twists():
    level = Level([".>..", "....", "1.R1", "...."], author="A: b", parameters={"hunger.health": 9})
    draft = Draft.from_text(Draft.of(level).as_text())
    assert draft.level() == level
    plain = draft.painted([(2, 2)], ".").changed("twists", ()).level()
    assert (plain.twists, plain.parameters) == ((), ())


def test_warps_pair_themselves_by_presses_or_by_a_drag():
    history = history_on(Device())
    for cell in ((0, 0), (0, 0), (2, 0)):
        begin_stroke(history, "1", cell)
    stroke = begin_stroke(history, "1", (4, 0))
    for cell in ((4, 0), (5, 0), (6, 0)):
        stroke.move_to(cell)
    assert history.draft.rows()[0].startswith("1.1.2.2.")
