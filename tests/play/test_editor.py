"""Drafts, strokes and history, without a browser."""

import json
from itertools import pairwise, product

import pytest

from greedysnake.engine.level import Level, LevelError
from greedysnake.play.editor.draft import Draft
from greedysnake.play.editor.lines import line
from greedysnake.play.editor.stroke import begin_stroke
from greedysnake.play.editor.workbench import MOST_UNDOS, Workbench
from greedysnake.play.storage.archive import Archive

LEVEL = Level(["#..*", ".>..", "....", "v..#"], "迷路 <b>", 5, 90, True, ["dark", "zen"])


class Shelf(dict):
    def put(self, key, text):
        self[key] = text
        return True


def bench_on(shelf):
    return Workbench(Archive(shelf, json.loads))


def stroke(bench, tool, first, *others):
    pressed = begin_stroke(bench, tool, first)
    for cell in others:
        pressed.move_to(cell)
    bench.commit()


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
    bench = bench_on(Shelf())
    stroke(bench, "wall", (-3, 0), (5, 0), (40, 0))
    assert bench.draft.rows()[0] == "#" * 16
    bench.undo()
    assert (bench.draft, bench.can_undo) == (Draft.first(), False)
    bench.redo()
    assert (bench.draft.rows()[0], bench.can_redo) == ("#" * 16, False)


def test_a_stroke_that_changes_nothing_is_no_step():
    bench = bench_on(Shelf())
    stroke(bench, "erase", (0, 0), (5, 0))
    assert not bench.can_undo


def test_a_start_turns_when_pressed_and_points_where_it_is_dragged():
    bench, marks = bench_on(Shelf()), ""
    for path in ([], [], [], [(4, 0)], []):
        stroke(bench, "start", (5, 5), *path)
        marks += bench.draft.mark_at((5, 5))
    assert marks == ">v<^>"


def test_shrinking_loses_nothing():
    small = Draft.first().painted([(15, 15)], "#").changed("width", 4).changed("height", 4)
    assert small.rows() == ["...."] * 4
    grown = Draft.from_text(small.as_text()).changed("width", 20).changed("height", 20)
    assert grown.rows()[15] == "." * 15 + "#...."


def test_typing_a_name_is_one_step():
    bench = bench_on(Shelf())
    for name in ("a", "ab", "abc"):
        bench.draft = bench.draft.changed("name", name)
        bench.commit("name")
    bench.undo()
    assert bench.draft == Draft.first()


def test_history_is_bounded():
    bench = bench_on(Shelf())
    for _ in range(MOST_UNDOS + 5):
        stroke(bench, "start", (0, 0))
    undos = 0
    while bench.can_undo:
        bench.undo()
        undos += 1
    assert undos == MOST_UNDOS


def test_an_unplayable_draft_is_kept_and_outlives_being_replaced():
    shelf = Shelf()
    stroke(bench_on(shelf), "wall", (0, 8), (9, 8))
    bench = bench_on(shelf)
    draft = bench.draft
    with pytest.raises(LevelError, match="no start"):
        draft.level()
    bench.replace(Draft.of(LEVEL))
    bench_on(shelf).replace(Draft.first())
    reloaded = bench_on(shelf)
    reloaded.undo()
    assert reloaded.draft.level() == LEVEL
    reloaded.undo()
    assert reloaded.draft == draft


def test_another_tab_is_followed_and_that_can_be_undone():
    shelf = Shelf()
    one, other = bench_on(shelf), bench_on(shelf)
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
    shelf = Shelf({"setting:editor:draft": stored})
    stroke(bench_on(shelf), "wall", (0, 0))
    assert shelf["setting:editor:draft"] == stored
    assert bench_on(shelf).draft.mark_at((0, 0)) == "#"
