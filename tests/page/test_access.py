"""Screen readers, themes, reduced motion, and telling snakes apart without colour."""

from itertools import combinations

import pytest

from greedysnake import Game, Rules, Snake
from support.axe import violations

THEMES = {
    "light": {"color_scheme": "light"},
    "dark": {"color_scheme": "dark"},
    "contrast": {"contrast": "more"},
}
# Where the middle of a body's row is darker or lighter than is usual for that body.
MARKS = """(row) => {
  const pen = document.querySelector("#board canvas + canvas").getContext("2d");
  const cell = pen.getTransform().a;
  const { data } = pen.getImageData(7 * cell, (row + 0.3) * cell, 2 * cell, 0.4 * cell);
  const grey = (d, at) => 0.3 * d[at] + 0.59 * d[at + 1] + 0.11 * d[at + 2];
  const skin = grey(pen.getImageData(7.5 * cell, (row + 0.18) * cell, 1, 1).data, 0);
  return Array.from({ length: data.length / 4 }, (_, n) => Math.abs(grey(data, 4 * n) - skin) > 40);
}"""


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_on_any_screen(play, theme):
    tab = play("?seed=1", **THEMES[theme])
    assert tab.page.get_attribute("html", "data-theme") == theme
    found = {"ready": violations(tab.page)}
    tab.click("#open-settings")
    tab.page.check("[name=pad]")
    tab.page.check("[name=keys]")
    tab.page.fill("[name=width]", "1")
    tab.press("Tab")
    found["settings"] = violations(tab.page)
    tab.press("Escape")
    tab.eat()
    tab.page.evaluate("location.hash = 'replay=broken'")
    tab.settle()
    tab.frame()
    assert tab.page.is_visible("#notice")
    found["paused, with the pad and a notice"] = violations(tab.page)
    tab.press("Space")
    tab.steps(30)
    found["over"] = violations(tab.page)
    tab.page.evaluate("delete Navigator.prototype.clipboard")
    for button in ("#open-presets", "#open-records", "#share", "#watch"):
        tab.click(button)
        found[button] = violations(tab.page)
        tab.press("Escape")
    assert {screen: problems for screen, problems in found.items() if problems} == {}


@pytest.mark.parametrize("theme", THEMES)
def test_a_failure_to_load_is_readable_before_any_theme_is_chosen(new_tab, theme):
    tab = new_tab(**THEMES[theme])
    tab.page.route("**/core.pack", lambda route: route.fulfill(status=404))
    tab.page.goto(tab.address)
    tab.page.locator("#failure").wait_for()
    assert violations(tab.page) == []


def test_announcements_reduced_motion_and_a_chosen_theme(play):
    tab = play("?seed=1", reduced_motion="reduce")
    tab.eat()
    assert tab.text("[role=status]#announcer") == "Score: 1"
    picture = tab.picture()
    tab.wind(50)
    assert tab.picture() == picture
    tab.steps(30)
    assert tab.text("#announcer") == "Game over You hit the wall.\nNew best score: 1"
    lengths = tab.page.evaluate(
        "document.getAnimations().map((a) => a.effect.getTiming().duration)"
    )
    assert not any(lengths)  # a toast goes by an animation that takes no time

    tab.click("#open-settings")
    tab.page.select_option("[name=motion]", "full")
    tab.page.select_option("[name=theme]", "contrast")
    tab.reload().drive("up")
    picture = tab.picture()
    tab.wind(50)
    assert tab.picture() != picture
    assert tab.pixel(0, 0) == "#000000"


@pytest.mark.parametrize("shape", ["smooth", "square", "round"])
def test_row_20_eight_snakes_differ_by_pattern_in_greyscale(play, shape):
    snakes = [Snake([(x, row) for x in range(10, 0, -1)]) for row in range(8)]
    game = Game(Rules(13, 8, apples=0), snakes=snakes)
    game.step(*[None] * 8)
    replay = game.replay()
    replay.note = f"shape={shape}"
    tab = play(f"#replay={replay}")
    tab.wind(300)
    marks = [tab.page.evaluate(MARKS, row) for row in range(8)]
    for one, other in combinations(marks, 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 0.05 * len(one)
