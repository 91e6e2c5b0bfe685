"""Everything fits, and stays where it is, from the smallest phone up."""

from itertools import combinations

import pytest

from greedysnake.play.lineup import Contestant
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.settings import Settings
from support.layout import SIZES, measure

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 390, "height": 780}}
WINDOWS = [(768, 1024), (900, 560), (1280, 800)]
EIGHT = [Contestant(seat, "easy" if seat else "arrows", f"Contestant {seat}") for seat in range(8)]
CROWD = MatchPlan(Settings("classic", {"width": 24, "height": 20, "apples": 9}), EIGHT, 3)
SMALLEST_BOARD = """
from greedysnake.web.main import navigator
navigator.go("solo", settings=navigator.settings.updated({"width": 4, "height": 4}))
"""
LANGUAGES = ("en", "zh", "ja")


def go(tab, fragment):
    tab.page.evaluate("fragment => { location.hash = fragment }", fragment)
    tab.page.wait_for_selector(f"#page[data-kind={fragment.partition('=')[0]}]")
    tab.settle()


def screens(tab):
    """Visits each in turn, and names it. Every ending must offer a next step."""

    def play_to_the_end():
        tab.finish()
        assert tab.page.inner_text("#next-step")

    yield "ready"
    tab.drive("up", "up", "up")
    yield "playing"
    tab.click("#pause")
    yield "paused"
    tab.click("#pause")
    yield "countdown"
    play_to_the_end()
    yield "over"
    tab.click("#watch")
    play_to_the_end()
    yield "replay over"
    tab.click("#race")
    tab.drive("right")
    play_to_the_end()
    yield "race over"
    for fragment in ("campaign=3", "campaign=60", "daily", "match=" + CROWD.as_query()):
        go(tab, fragment)
        yield fragment[:11]
    tab.press("up")
    tab.frame()
    yield "match countdown"
    play_to_the_end()
    yield "match over"
    tab.python(SMALLEST_BOARD)
    tab.settle()
    tab.fill_small_board()
    yield "won"
    go(tab, "autopilot")
    play_to_the_end()
    yield "autopilot over"


def test_nothing_is_cut_off_hidden_or_moved(play):
    tab = play("?seed=1", **PHONE)
    tab.click("#open-settings")  # which fetches the other languages
    tab.press("Escape")
    faults, places = [], {}
    for screen in screens(tab):
        found, places[screen] = measure(tab, SIZES, LANGUAGES)
        faults += [f"{screen} {fault}" for fault in found]
    assert faults == []
    assert places["ready"] == places["playing"] == places["paused"] == places["countdown"]
    for ready, over in zip(places["ready"], places["over"], strict=True):
        assert over.get("up") == ready.get("up")  # the pad stays under the finger


def test_the_help_and_the_picture_of_the_keys_fit_in_any_window(play):
    tab = play("?seed=1")
    tab.click("#open-settings")
    tab.page.check("[name=keys]")
    tab.press("Escape")
    faults, ready = measure(tab, WINDOWS, LANGUAGES)
    tab.press("Enter")
    tab.finish()
    more, over = measure(tab, WINDOWS, LANGUAGES)
    assert faults + more == []
    assert [boxes.get("stage") for boxes in over] == [boxes.get("stage") for boxes in ready]


@pytest.mark.parametrize(("preset", "share"), [("classic", 0.5), ("neon", 0.65)])
def test_the_board_fills_a_phone(play, preset, share):
    phone = play(f"?preset={preset}", **PHONE)
    ready = phone.page.locator("#board").bounding_box()
    assert ready["width"] * ready["height"] >= share * 390 * 780
    phone.click("#start")
    assert (phone.state, phone.page.locator("#board").bounding_box()) == ("playing", ready)


def test_a_board_with_no_free_cell_makes_way_for_a_card_but_not_for_the_countdown(play):
    phone = play("?width=9&height=14&apples=99&seed=1", **PHONE)
    phone.click("#start")
    phone.steps()
    sizes = [(390, 780)]
    _, playing = measure(phone, sizes)
    phone.click("#pause")
    faults, paused = measure(phone, sizes)
    assert (faults, paused[0]["board"][2] < playing[0]["board"][2]) == ([], True)
    phone.click("#pause")
    assert (phone.page.is_visible("#overlay"), measure(phone, sizes)) == (True, ([], playing))


# The box of each name tag that is drawn, in the window.
SPY_ON_TAGS = """{
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.tags = {};
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const { e, f } = this.getTransform(), half = this.measureText(text).width / 2 + 6;
    if (/^\\d/.test(text)) tags[text[0]] = [e - half, f - 9, e + half, f + 9];
    fillText.call(this, text, ...place);
  };
}"""
TAGS_AND_CARD = """() => {
  frame(0);
  dispatchEvent(new Event("resize"));
  const { x, y } = board.getBoundingClientRect(), card = overlay.getBoundingClientRect();
  return [...Object.values(tags), [card.left - x, card.top - y, card.right - x, card.bottom - y]];
}"""


def meet(a, b):
    return min(a[2], b[2]) > max(a[0], b[0]) and min(a[3], b[3]) > max(a[1], b[1])


def test_eight_long_names_can_be_read_and_their_results_leave_no_tiny_board(new_tab):
    lineup = [
        Contestant(seat, "easy" if seat else "arrows", f"{seat} Wolfgang Weber")
        for seat in range(8)
    ]
    phone = new_tab(**PHONE)
    phone.page.add_init_script(SPY_ON_TAGS)
    phone.open("#match=" + MatchPlan(CROWD.settings, lineup, 3).as_query()).settle()
    for width, height in ((390, 780), (640, 360)):
        phone.page.set_viewport_size({"width": width, "height": height})
        boxes = phone.page.evaluate(TAGS_AND_CARD)
        assert len(boxes) == 9
        assert [pair for pair in combinations(boxes, 2) if meet(*pair)] == []
    phone.press("Enter")
    phone.finish()
    assert not 0 < phone.page.evaluate("board.getBoundingClientRect().width") < 80


def test_a_card_keeps_off_what_a_twist_draws(play):
    tab = play("?twists=mirror&apples=0&seed=1", **PHONE)
    tab.drive("down", "down", "down", "left")
    tab.finish()
    assert measure(tab, [(320, 568)])[0] == []
