"""The level editor, worked by mouse, by touch and by keyboard."""

import json

import pytest
from playwright.sync_api import expect

from greedysnake.engine.level import Level
from greedysnake.engine.level.pieces import piece_kinds
from greedysnake.play.editor.draft import Draft
from support.axe import violations

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
OTHER = Level(["....", ".>.*", "....", "####"], "<i>迷路</i>", twists=["zen"])


@pytest.fixture
def edit(play):
    def edit(fragment="#editor", **device):
        tab = play(fragment, **device)
        tab.page.wait_for_selector("#editor[open]")
        return tab

    return edit


def draft(tab):
    stored = tab.page.evaluate("localStorage['greedysnake:draft:draft']")
    return Draft.from_text(json.loads(stored)["value"]) if stored else Draft.first()


def point(tab, x, y):
    box = tab.page.locator("#editor-marks").bounding_box()
    cell = box["width"] / draft(tab).width
    return box["x"] + (x + 0.5) * cell, box["y"] + (y + 0.5) * cell


def drag(tab, first, *others, button="left"):
    tab.page.mouse.move(*point(tab, *first))
    tab.page.mouse.down(button=button)
    for cell in others:
        tab.page.mouse.move(*point(tab, *cell))
    tab.page.mouse.up(button=button)


def touch(tab, *moments):
    """Each moment lists where the fingers are."""
    device = tab.page.context.new_cdp_session(tab.page)
    for index, fingers in enumerate([*moments, []]):
        kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def fill(tab, name, text):
    tab.page.fill(f"#editor [name={name}]", text)
    tab.press("Tab")


def is_painted(tab, x, y):
    return tab.page.evaluate(
        """([x, y]) => {
          const canvas = document.getElementById("editor-marks");
          return canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1)
            .data[3] > 0;
        }""",
        [(x + 0.5) / draft(tab).width, (y + 0.5) / draft(tab).height],
    )


def test_a_mouse_draws_and_a_flawed_draft_survives_a_reload(edit):
    tab = edit()
    drag(tab, (0, 2), (15, 2))
    assert (draft(tab).rows()[2], is_painted(tab, 7, 2)) == ("#" * 16, True)
    tab.click("#editor-tools [value=food]")
    drag(tab, (4, 0))
    tab.reload()
    expect(tab.page.locator("#editor-verdict")).to_contain_text("column 5, row 1")
    ring = tab.page.locator("#editor-flaw").bounding_box()
    centre = (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    assert centre == pytest.approx(point(tab, 4, 0), abs=1)
    tab.page.click("#editor-test")
    assert tab.page.is_visible("#editor .toast span")
    assert violations(tab.page) == []
    drag(tab, (7, 2), button="right")
    assert not is_painted(tab, 7, 2)
    assert tab.text("#editor-verdict") == "Playable: eat every apple to win."


def test_the_keyboard_alone_makes_a_level_tests_it_and_comes_back(edit):
    tab = edit()
    tab.press("Shift+End")
    assert tab.text("#editor-spoken") == "Wall, column 16, row 1"
    tab.press("Home", *["down"] * 8, *["right"] * 5, "2", "Space", "Control+z")
    assert tab.text("#editor-spoken") == "Floor, column 6, row 9"
    tab.press("Control+y", "t")
    assert draft(tab).rows()[0] == "#" * 16
    tab.frame()
    assert (tab.head, tab.food) == ((3, 8), [(5, 8)])
    tab.drive("right", "right")
    tab.wind(500)
    assert tab.state == "won"
    tab.press("e")
    tab.frame()
    tab.press("Delete")
    assert draft(tab).mark_at((5, 8)) == "."
    stored = tab.page.evaluate("Object.keys(localStorage)")
    assert [key for key in stored if ":setting:" not in key and ":draft:" not in key] == []
    assert tab.page.url.endswith("#editor")


def test_a_level_leaves_and_enters_by_file_and_link(edit, tmp_path):
    tab = edit("#editor=" + OTHER.link_text(), permissions=["clipboard-read", "clipboard-write"])
    assert draft(tab).level() == OTHER
    for name, text in (("name", "My maze"), ("goal", "7"), ("speed", "90"), ("width", "5")):
        fill(tab, name, text)
    fill(tab, "height", "2")
    assert tab.page.get_attribute("#editor [name=height]", "aria-invalid") == "true"
    tab.click("#editor-test")
    assert tab.page.is_visible("#editor [name=height]:focus")
    fill(tab, "height", "4")
    tab.click("#editor [name=wrap]")
    tab.click("#editor summary")
    tab.click("#editor label:has([value=dark])")
    mine = Level([row + "." for row in OTHER.rows], "My maze", 7, 90, True, ["dark", "zen"])
    with tab.page.expect_download() as download:
        tab.click("#editor-save")
    assert download.value.suggested_filename == "My-maze.txt"
    assert download.value.path().read_text(encoding="utf-8") == str(mine)
    tab.click("#editor-share")
    expect(tab.page.locator("#editor .toast")).to_have_text("Copied")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("#level=" + mine.link_text())

    (tmp_path / "other.txt").write_text(str(OTHER), encoding="utf-8")
    tab.page.set_input_files("#editor-open-file", tmp_path / "other.txt")
    expect(tab.page.locator("#editor [name=name]")).to_have_value(OTHER.name)
    for text, level in ((link[:-9], OTHER), (link, mine)):
        tab.page.fill("#editor-link-text", text)
        tab.click("#editor-link button")
        assert (draft(tab).level(), tab.page.is_visible("#editor #notice")) == (
            level,
            level != mine,
        )
    tab.click("#editor-clear")
    assert "needs a start" in tab.text("#editor-verdict")
    tab.click("#editor-undo")
    assert draft(tab).level() == mine
    tab.click("#editor .close")
    assert "#" not in tab.page.url


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_one_finger_draws_and_two_zoom(edit, device):
    tab = edit(locale="ja", **device)
    touch(tab, [point(tab, 0, 1)], [point(tab, 15, 1)])
    drawn = draft(tab)
    assert drawn.rows()[1] == "#" * 16
    (x, y), whole = point(tab, 8, 8), tab.page.locator("#editor-marks").bounding_box()
    touch(tab, [(x - 20, y), (x + 20, y)], [(x - 60, y), (x + 60, y)])
    assert tab.page.locator("#editor-marks").bounding_box()["width"] > 2 * whole["width"]
    assert draft(tab) == drawn
    for control in tab.page.locator("#editor .heading button, #editor-tools label").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    assert violations(tab.page) == []
    tab.click("#editor-test")
    tab.click("#editor-return")
    assert tab.page.is_visible("#editor-marks")


def test_the_largest_board_is_drawn_on_and_checked(edit):
    tab = edit()
    fill(tab, "width", "200")
    fill(tab, "height", "200")
    tab.page.focus("#editor-window")
    tab.press(*["+"] * 5, "PageDown", "up", "Shift+End", "down", "2", "Space")
    assert draft(tab).rows()[198] == "#" * 200
    expect(tab.page.locator("#editor-cursor")).to_be_in_viewport()
    expect(tab.page.locator("#editor-verdict")).to_contain_text(
        "column 200, row 200", timeout=60000
    )


def test_every_piece_is_placed_and_played_with_its_author(edit):
    tab = edit()
    tab.click("#editor-tools [value=piece]")
    marks = sorted(set(piece_kinds()) - set("23456789"))
    assert tab.page.locator("#editor-pieces input").count() == len(marks)
    tab.page.check("#editor-pieces [value=k]")
    drag(tab, (8, 2))
    tab.page.check("#editor-pieces [value='1']")
    drag(tab, (4, 8), (9, 12))
    assert draft(tab).pieces() == [((8, 2), "k"), ((4, 8), "1"), ((9, 12), "1")]
    assert violations(tab.page) == []
    fill(tab, "author", "<b>Ann")
    tab.click("#editor-test")
    assert tab.text("#level-author") == "by <b>Ann"
    tab.drive("right")
    assert tab.head == (10, 12)


def test_another_games_level_is_opened(edit):
    tab = edit()
    text = "┏━━━━┓\n┃.▶..┃\n┃....┃\n┗━━━━┛\n"
    file = {"name": "tiny.gnl", "mimeType": "text/plain", "buffer": text.encode()}
    tab.page.set_input_files("#editor-open-file", file)
    expect(tab.page.locator("#editor [name=name]")).to_have_value("tiny")
    assert draft(tab).rows()[1] == "#.>..#"
