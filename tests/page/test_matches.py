"""Couch matches and the autopilot, and the packs that bring them."""

from greedysnake import Replay
from support.axe import violations
from support.matches import OLD_ROUND, OLD_ROUNDS_WINNER, open_tile, plan_match

NAMES = ["<img src=x>", "🐍&=,.#", "贪吃蛇へび", "W" * 16]
SPY_ON_CANVAS = """{
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.drawn = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    drawn.add(text);
    fillText.call(this, text, ...place);
  };
}"""
TILT_TWO_PADS = """() => {
  navigator.getGamepads = () => [{ axes: [0, 1], buttons: [] }, { axes: [0, -1], buttons: [] }];
  dispatchEvent(new Event("gamepadconnected"));
}"""
UNTIL_CONTROLLED = """() => navigator.serviceWorker.controller ? null
  : new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())"""
WIND_UNTIL = """async (selector) => {
  for (let tries = 0; !document.querySelector(selector); tries++) {
    if (tries === 3000) throw new Error(`no ${selector} came`);
    await new Promise((later) => setTimeout(later, 10));
    frame(0);
  }
}"""


def texts(tab, selector):
    return tab.page.locator(selector).all_text_contents()


def headings(tab):
    return tab.python(
        "from greedysnake.web.main import navigator\n"
        "result = ' '.join([s.direction.name for s in navigator.mode.session.game.snakes])"
    )


def test_four_people_play_a_round_and_share_it(new_tab, play):
    tab = new_tab()
    tab.page.add_init_script(SPY_ON_CANVAS)
    plan_match(tab.open(), ["arrows", "wasd", "ijkl", "ijkl"], NAMES, apples=0)
    tab.click("#play-match")
    assert "same keys" in tab.text("#match-flaw")
    assert violations(tab.page) == []
    tab.page.locator("[name=driver]").last.select_option("numpad")
    tab.click("#play-match")
    assert texts(tab, "#roster bdi") == NAMES
    assert set(tab.page.evaluate("[...drawn]")) >= set(NAMES)

    tab.press("Enter")
    tab.wind(2200, fps=5)
    tab.press("up", "KeyS", "KeyK", "Numpad8")
    tab.steps()
    assert headings(tab) == "up down down up"
    tab.press("KeyL")
    tab.wind(3000, fps=10)
    assert tab.text("#overlay-title") == NAMES[2] + " wins the round"
    assert texts(tab, "#results .fate") == ["survived"] + ["hit the wall"] * 3
    assert violations(tab.page) == []

    with tab.page.expect_download() as download:
        tab.click("#save")
    replay = Replay.parse(download.value.path().read_text(encoding="utf-8"))
    friend = play(f"#replay={replay}")
    friend.page.wait_for_selector("#roster", state="attached")
    friend.wind(4000, fps=10)
    assert texts(friend, "#roster bdi") == NAMES
    assert friend.text("#overlay-title") == NAMES[2] + " wins the round"

    tab.click("#open-records")
    assert (tab.text("#recent .points"), tab.text("#recent strong")) == ("", "Match round")
    assert tab.text("#recent .rules").startswith("4 snakes")


def test_two_snakes_cannot_share_a_name(play):
    tab = play()
    plan_match(tab, ["arrows", "wasd"], ["Player 2", ""])
    tab.click("#play-match")
    assert "same name" in tab.text("#match[open] #match-flaw")


def test_a_stored_round_keeps_its_bots_and_its_winner(play):
    tab = play("#replay=" + OLD_ROUND)
    tab.page.wait_for_selector("#roster", state="attached")
    tab.wind(12_000, fps=10)
    assert texts(tab, "#roster bdi") == ["p0", "Bot 2", "Bot 3", "Bot 4"]
    assert tab.text("#overlay-title") == f"Bot {OLD_ROUNDS_WINNER + 1} wins the round"


def test_gamepads_play_a_match_that_outlives_a_reload_offline(play):
    tab = play("?preset=classic&seed=1", service_workers="allow")
    tab.page.evaluate(UNTIL_CONTROLLED)
    tab.page.context.set_offline(True)
    plan_match(tab, ["pad2", "pad1"], ["Ann", "Bo"], rounds=2, apples=0)
    tab.click("#play-match")
    tab.press("Enter")
    tab.page.evaluate(TILT_TWO_PADS)
    tab.wind(2400, fps=10)
    assert headings(tab) == "up down"
    tab.wind(2000, fps=10)
    assert tab.text("#overlay-title") == "A draw"
    tab.press("Enter")
    tab.page.evaluate("navigator.getGamepads = () => [{ axes: [0, 0], buttons: [] }]; frame(0)")
    tab.page.evaluate("navigator.getGamepads = () => [{ axes: [0, 1], buttons: [] }]; frame(0)")
    tab.wind(6000, fps=10)
    tab.click("#watch")
    assert texts(tab, "#roster bdi") == ["Ann", "Bo"]

    tab.reload().click("#leave")
    assert (tab.state, texts(tab, "#roster .stars")) == ("ready", ["★1", ""])
    tab.click("#leave")
    assert not tab.page.is_visible("#roster")
    open_tile(tab, "match")
    assert tab.page.input_value("#match [name=rounds]") == "2"
    assert tab.page.locator("#match [name=name]").last.input_value() == "Bo"
    tab.click("#resume-match")
    assert texts(tab, "#roster .stars") == ["★1", ""]


def test_the_autopilot_arrives_at_the_second_try_and_wins_off_the_record(play):
    tab = play("?width=6&height=6&seed=1")
    tab.page.route("**/autopilot.pack", lambda route: route.abort(), times=1)
    open_tile(tab, "autopilot")
    tab.page.evaluate(WIND_UNTIL, "#notice:not([hidden])")
    assert "could not be loaded" in tab.text("#notice-text")
    stored = tab.page.evaluate("({ ...localStorage })")
    open_tile(tab, "autopilot")
    tab.page.evaluate(WIND_UNTIL, "[data-kind=autopilot]")
    tab.steps()
    tab.press("Space")
    tab.frame()
    with_route = tab.picture()
    tab.click("#autopilot-route")
    assert tab.picture() != with_route
    assert violations(tab.page) == []
    tab.page.select_option("#autopilot-speed", label="256×")
    tab.click("#pause")
    tab.steps(2000)
    assert (tab.text("#overlay-title"), tab.length) == ("The board is full", 36)
    tab.press("Escape")
    tab.frame()
    assert (tab.state, tab.page.evaluate("({ ...localStorage })")) == ("ready", stored)
