"""A wide board on an upright touch screen."""

from greedysnake import Game, Rules

UPRIGHT, SIDEWAYS = {"width": 390, "height": 780}, {"width": 780, "height": 390}
PHONE = {"viewport": UPRIGHT, "has_touch": True, "is_mobile": True}
NOTE_TEXT = """{
  const pen = CanvasRenderingContext2D.prototype, fill = pen.fillText;
  window.slants = [];
  pen.fillText = function (...all) {
    const { a, b } = this.getTransform();
    slants.push(Math.atan2(b, a));
    fill.apply(this, all);
  };
}"""
SWIPE_LEFT = """() => {
  const finger = (type, clientX) => document.getElementById("stage").dispatchEvent(
    new PointerEvent(type, { clientX, pointerType: "touch", bubbles: true }));
  finger("pointerdown", 200), finger("pointermove", 150), finger("pointerup", 150);
}"""


def is_turned(tab):
    box = tab.page.locator("#board").bounding_box()
    assert (tab.data("turned") is not None) == (box["height"] > box["width"])
    return tab.data("turned") is not None


def rotate(tab, viewport):
    tab.page.set_viewport_size(viewport)
    tab.page.wait_for_selector(
        "#board[data-turned]" if viewport is UPRIGHT else "#board:not([data-turned])"
    )


def test_every_device_is_true_to_the_screen_and_rotating_loses_nothing(play):
    tab = play("?preset=neon&wrap=on&apples=0", **PHONE)
    assert is_turned(tab)
    assert (tab.head, tab.direction, tab.pixel(0, 0)) == ((2, 0), "right", "#9acd32")
    tab.page.evaluate(SWIPE_LEFT)
    tab.steps()
    assert tab.head == (2, 1)
    tab.drive("down")
    assert tab.head == (3, 1)
    tab.page.dispatch_event("#pad [value=left]", "click")
    tab.press("up")
    rotate(tab, SIDEWAYS)
    tab.steps(2)
    assert (tab.head, tab.state, is_turned(tab)) == ((2, 2), "playing", False)
    tab.drive("down")
    rotate(tab, UPRIGHT)
    assert (tab.head, tab.pixel(2, 3)) == ((2, 3), "#87ceeb")


def test_text_stays_upright_and_a_replay_keeps_its_arrows(new_tab):
    game = Game(Rules(24, 12, wrap=True, apples=3, twists=["keys", "trail", "mines"]), seed=1)
    for _ in range(5):
        game.step()
    replay = game.replay()
    replay.note = "preset=numbers"
    tab = new_tab(**PHONE)
    tab.page.add_init_script(NOTE_TEXT)
    tab.open(f"#replay={replay}").steps(2)
    assert is_turned(tab)
    assert set(tab.page.evaluate("slants")) == {0}
    tick = tab.tick
    tab.press("left")
    tab.wind(100)
    assert tab.tick == tick - 1


def test_a_board_is_not_turned_for_a_mouse(play):
    assert not is_turned(play("?preset=neon", viewport=UPRIGHT))
