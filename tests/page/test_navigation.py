"""The address, the history and the screen agree, in the real page."""

import random

import pytest

from greedysnake import Level, Replay
from support.matches import open_tile, plan_match

LANE = Level(["..>.*.*...", *["." * 10] * 6], "Lane")
_TRAVEL = """(entries) => new Promise((arrived) => {
  addEventListener("popstate", () => arrived(), { once: true });
  history.go(entries);
})"""
_MOUNTED = """() => [...document.querySelectorAll("#page [id], dialog[open]")]
  .map((element) => element.id).filter((id) => !/notice|dismiss/.test(id)).sort().join(" ")"""
_STORED = """(kind) => Object.keys(localStorage)
  .filter((key) => key.startsWith("greedysnake:" + kind))
  .map((key) => [key.slice("greedysnake:".length), JSON.parse(localStorage[key])])"""


def travel(tab, entries):
    tab.page.evaluate(_TRAVEL, entries)
    tab.settle()
    return tab


def follow(tab, fragment):
    tab.page.evaluate("fragment => { location.hash = fragment }", fragment)
    tab.settle()
    return tab


def kind(tab):
    return tab.page.get_attribute("#page", "data-kind")


def change(tab, name, value):
    tab.click("#open-settings")
    tab.page.fill(f"#settings [name={name}]", value)
    tab.page.locator(f"#settings [name={name}]").blur()
    tab.click("#settings .close")


def die(tab, key="down"):
    tab.press(key)
    tab.steps(40)
    assert tab.state == "over"


def test_every_screen_takes_its_own_elements_away(play):
    tab = play("?seed=1")
    solo = tab.page.evaluate(_MOUNTED)
    replay = LANE.new_game().replay()
    for fragment in (
        *("campaign", "campaign=3", "daily", "match", "editor", "autopilot"),
        *(f"level={LANE.link_text()}", f"editor=test:{LANE.link_text()}"),
        *(f"replay={replay}", f"race={replay}"),
    ):
        assert follow(tab, fragment).page.evaluate(_MOUNTED) != solo, fragment
        assert kind(tab) == fragment.partition("=")[0]
        assert travel(tab, -1).page.evaluate(_MOUNTED) == solo, fragment


def test_back_closes_a_replay_and_the_editor_and_forward_opens_them_again(play):
    tab = play("?preset=neon&seed=1")
    die(tab)
    tab.click("#watch")
    assert (travel(tab, -1).state, kind(tab)) == ("over", "solo")
    assert kind(travel(tab, 1)) == "replay"
    open_tile(tab, "editor")
    tab.click("#editor-test")
    assert travel(tab, -1).page.is_visible("#editor")
    assert (kind(travel(tab, -1)), tab.page.is_visible("#editor")) == ("replay", False)


def test_a_colour_keeps_a_friends_level_and_the_current_card_keeps_a_paused_game(play):
    tab = play("?seed=1#level=" + LANE.link_text())
    tab.drive("down")
    tab.click("#open-settings")
    assert not tab.page.is_visible("#settings [name=width]")
    tab.press("Escape")
    change(tab, "body", "#123456")
    assert (kind(tab), tab.state, tab.tick) == ("level", "paused", 1)
    assert tab.page.url.endswith("body=123456&seed=1#level=" + LANE.link_text())
    tab.click("#leave")
    tab.drive("down", "down")
    tab.click("#open-presets")
    tab.press("Enter")
    tab.settle()
    assert (tab.page.is_visible("#presets"), tab.state, tab.tick) == (False, "paused", 2)


def test_twists_and_a_seed_are_said_and_can_be_taken_off(play):
    tab = play("?twists=portals&seed=7")
    assert (tab.text("#preset-name"), "seed 7" in tab.text("#overlay")) == (
        "Classic + Portals",
        True,
    )
    tab.click("#open-presets")
    assert tab.text("[data-preset=classic] .about") == "Portals · seed 7"
    tab.press("Escape")
    change(tab, "seed", "")
    assert tab.page.url.endswith("?preset=classic&twists=portals")


def test_a_test_play_shares_its_level(play):
    tab = play("#editor=" + LANE.link_text(), permissions=["clipboard-read", "clipboard-write"])
    tab.click("#editor-test")
    die(tab)
    tab.click("#share")
    tab.page.wait_for_selector("#toast span")
    assert Level.from_link(tab.page.evaluate("navigator.clipboard.readText()")) == LANE
    with tab.page.expect_download() as download:
        tab.click("#save")
    assert download.value.path().read_text(encoding="utf-8") == str(LANE)


@pytest.mark.parametrize(
    ("fragment", "name"),
    [("level=" + LANE.link_text(), "Lane"), ("campaign=1", "First Bite"), ("daily", "Daily 20")],
)
def test_a_replay_says_what_it_is_of_and_offers_to_play_that(play, fragment, name):
    tab = play("#" + fragment)
    die(tab)
    with tab.page.expect_download() as download:
        tab.click("#save")
    friend = play(f"#replay={Replay.parse(download.value.path().read_text())}")
    assert (friend.text("#preset-name"), name in friend.text("#replay-name")) == ("Replay", True)
    friend.click("#replay-play")
    assert (friend.page.url.endswith("#" + fragment), friend.state) == (True, "ready")


def test_a_race_on_a_level_says_so_and_can_be_won(play):
    tab = play("#level=" + LANE.link_text())
    die(tab)
    tab.click("#watch")
    tab.click("#race")
    assert (tab.text("#preset-name"), tab.text("#level-count")) == ("Race", "0 / 2")
    tab.press("right")
    tab.steps(9)
    tab.wind(100)
    assert tab.text("#overlay-title") == "You beat the ghost!"
    tab.click("#open-records")
    assert "apples" not in tab.text("#bests")


@pytest.mark.parametrize(
    ("fragment", "control"), [("autopilot", "#autopilot-route"), ("", "#step-on")]
)
def test_space_and_escape_work_after_a_control_in_the_bar(play, fragment, control):
    tab = play("?seed=1#" + fragment)
    if not fragment:
        die(tab)
        tab.click("#watch")
    for selector in (control, "#page select"):
        tab.click(selector)
        if "select" in selector:
            tab.press("Enter")  # which takes the choice, and closes the menu
        before = tab.state
        tab.press("Space")
        tab.frame()
        assert {before, tab.state} == {"paused", "playing"}
    tab.page.focus("#page select")
    tab.press("Escape")
    tab.settle()
    assert kind(tab) == "solo"


@pytest.mark.parametrize("refusal", ["throw new DOMException('', 'SecurityError')", "return"])
def test_an_address_that_the_browser_will_not_take_yet_is_written_later(play, refusal):
    tab = play()
    tab.page.evaluate(f"() => {{ history.replaceState = () => {{ {refusal} }} }}")
    change(tab, "speed", "99")
    assert (tab.text("#speed"), "speed" in tab.page.url) == ("10.1/s", False)
    tab.page.evaluate("delete history.replaceState")
    tab.page.wait_for_function("() => location.search.endsWith('speed=99')", polling=50)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk(play, seed):
    chance, tab = random.Random(seed), play("?width=9&height=9&apples=9")
    begun = 0
    for _ in range(30):
        action = chance.choice(["open", "open", "play", "play", "look", "rule", "back", "reload"])
        if action == "open":
            _open_somewhere(tab, chance)
        elif action == "play":
            begun += _play_a_little(tab, chance)
        elif action == "look":
            change(tab, "head", "#123456")
        elif action == "rule" and kind(tab) == "solo":
            change(tab, "width", chance.choice("89"))
        elif action == "back" and tab.page.evaluate("navigation.canGoBack"):
            if travel(tab, -1).page.is_visible("#match"):
                tab.click("#match .close")
        elif action == "reload":
            _reload_and_open_a_second_tab(tab, play)
        games = _stored(tab, "game") | _stored(tab, "unfinished")
        assert len([game for game in games.values() if game["steps"]]) == begun
        if kind(tab) == "solo":
            width = f"best:width={tab.page.url.partition('width=')[2][0]}&height=9"
            bests = [
                it["score"] for key, it in _stored(tab, "best").items() if key.startswith(width)
            ]
            assert int(tab.text("#best")) == max(bests, default=0)


def _stored(tab, word):
    return dict(tab.page.evaluate(_STORED, word))


def _open_somewhere(tab, chance):
    place = chance.choice(["daily", "campaign=1", "level=" + LANE.link_text(), "", "match"])
    if place == "match":
        plan_match(tab, ["arrows", "easy"])
        tab.click("#play-match")
    else:
        follow(tab, place)


def _play_a_little(tab, chance):
    """True if that began a game."""
    tab.wind(700, fps=10)
    begins = tab.state != "paused"
    tab.press("Enter")
    tab.steps(chance.choice([2, 30]))
    tab.page.evaluate("dispatchEvent(new Event('blur')); frame(0)")
    return begins


def _reload_and_open_a_second_tab(tab, play):
    def seen():
        return tab.page.url, kind(tab), tab.text("#preset-name"), tab.page.evaluate(_MOUNTED)

    before, paused = seen(), tab.state == "paused" and (tab.tick, tab.head)
    other = play(tab.page.url.removeprefix(tab.address), beside=tab)
    for one in (tab.reload(), other):
        assert not paused or (one.tick, one.head) == paused
    other.page.close()
    assert seen() == before
