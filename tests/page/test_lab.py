"""Running code in the Lab."""

import pytest

from page.test_touch import Fingers
from support.axe import violations
from support.lab import CIRCLER, Lab
from support.offline import UNTIL_CONTROLLED

TELLER = """from greedysnake import mark

class Teller:
    def move(self, game, snake):
        print("at", game.tick)
        mark((game.tick, 0), "red")
"""
LACKING = {
    "import dataclasses": "dataclasses",
    "from typing import Optional": "typing.Optional",
    "'a'.title()": "str.title",
    "import random; random.shuffle([])": "random.shuffle",
    "match 1:\n    case 1: pass": "match",
    "input('Name?')": "input()",
}


@pytest.fixture
def lab(new_tab):
    return Lab(new_tab(real_time=True).open("?seed=1&speed=50#lab"))


def test_keys_and_swipes_steer_but_typing_does_not(new_tab):
    tab = new_tab(real_time=True, has_touch=True, viewport={"width": 768, "height": 1024})
    lab = Lab(tab.open("?seed=1&speed=1000#lab"))
    tab.page.click(".cm-content")
    tab.press("Control+Enter")
    lab.wait_for("Melons", "#overlay-detail")
    tab.page.click(".cm-content")
    tab.press("Control+End", "w", "up", "Space", "Enter")
    assert (tab.state, tab.tick) == ("ready", 0)
    box = tab.page.locator("#board").bounding_box()
    Fingers(tab).drag(*[[(box["x"] + 99, box["y"] + y)] for y in (20, 50, 80)])
    lab.wait_until(direction="down")
    lab.run("class Nothing: pass")
    lab.wait_until(state="ready")
    tab.page.click("#board")
    tab.press("up")
    lab.wait_until(direction="up")


def test_steps_can_be_gone_through_with_their_prints_and_marks(lab):
    tab = lab.browser
    lab.run(TELLER)
    lab.wait_until(state="over", tick=14)
    assert violations(tab.page) == []
    plain = tab.pixel(5, 0)
    tab.page.fill("#lab-seek", "6")
    tab.page.click("#lab-back")
    lab.wait_until(state="paused", tick=5, head="9,8")
    assert lab.text().endswith("at 4\nat 5\n")
    assert tab.pixel(5, 0) != plain
    tab.page.click("#lab-on")
    lab.wait_until(tick=6)
    assert lab.text().endswith("at 6\n")
    assert tab.pixel(5, 0) == plain


def test_the_worst_of_a_hundred_games_is_one_click_away(lab):
    page = lab.browser.page
    lab.write("class Straight:\n    def move(self, game, snake):\n        print('quiet')\n")
    page.click("#lab-games")
    lab.wait_for("100 of 100", "#lab-count")
    assert page.locator("#lab-rows td").first.text_content() == "Straight"
    assert lab.text() == ""
    page.click("#lab-worst")
    lab.wait_until(state="over", score=0)
    assert "quiet" in lab.text()


def test_errors_are_marked_and_what_the_runtime_lacks_is_named(lab):
    lab.run("def divide():\n    return 1 / 0\n\ndivide()")
    assert lab.wait_for("Zero").count('File "melons.py"') == lab.text().count("File") == 2
    assert lab.browser.page.text_content(".cm-line:has(.cm-lintRange)") == "    return 1 / 0"
    for source, name in LACKING.items():
        lab.run(source)
        lab.wait_for(f"may have {name}, but")


def test_each_run_starts_afresh_and_never_touches_the_pages_python(lab):
    lab.run("from greedysnake import Food\nFood.points = 7\nprint('set')")
    lab.wait_for("set")
    assert lab.browser.python("from greedysnake import Food\nresult = Food.points") == 1
    lab.run("from greedysnake import Food\nprint('points', Food.points)")
    assert lab.wait_for("points") == "points 1\n"


def test_offline_and_in_japanese_a_runaway_is_stopped_and_its_draft_is_kept(new_tab):
    tab = new_tab(real_time=True, service_workers="allow", locale="ja").open()
    tab.page.evaluate(UNTIL_CONTROLLED)
    tab.page.context.set_offline(True)
    lab = Lab(tab.reload().open("#lab"))
    tab.page.click(".cm-content")
    tab.press("Control+a")
    tab.page.keyboard.insert_text("while True: print(1)")
    tab.page.click("#lab-run")
    lab.wait_for("停止しました")
    tab.reload()
    assert tab.page.text_content(".cm-content") == "while True: print(1)"
    tab.press("Enter", "up", "Space")
    assert tab.python(
        "from greedysnake.web.main import navigator as n\nresult = not n.mode.request"
    )
    lab.run(CIRCLER)
    lab.wait_until(state="playing")
    tab.click("#leave")
    assert tab.page.locator("iframe, #lab-desk").count() == 0
