"""Fingers, sent as the browser's own touch events."""

import pytest

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
VIEW = "[scrollX, scrollY, visualViewport.scale, visualViewport.pageTop, window.sameVisit]"
NOTE_PRESSES = "addEventListener('pointerdown', (e) => held = e.target.closest('button')?.value)"


class Fingers:
    def __init__(self, tab):
        self._devtools = tab.page.context.new_cdp_session(tab.page)

    def touch(self, phase, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": "touch" + phase, "touchPoints": touches}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def drag(self, first, *others):
        """Each argument is where all the fingers are at one moment."""
        self.touch("Start", *first)
        for points in others:
            self.touch("Move", *points)
        self.touch("End")

    def pinch(self):
        self.drag(*[[(170 - gap, 300), (190 + gap, 300)] for gap in range(0, 150, 30)])


@pytest.fixture
def phone(play):
    return play("?wrap=on&apples=0&width=16", **PHONE)  # square, and so not turned


def test_row_18_a_drag_chains_turns_and_never_moves_the_page(phone):
    fingers = Fingers(phone)
    phone.page.evaluate("window.sameVisit = true")
    phone.page.evaluate("addEventListener('pointermove', (e) => window.at = `${e.x},${e.y}`)")
    fingers.touch("Start", (180, 300))
    for point, direction in [((180, 260), "up"), ((140, 260), "left"), ((140, 300), "down")]:
        fingers.touch("Move", point)
        # The browser holds a move back until its own next frame.
        phone.page.wait_for_function("point => window.at === `${point}`", arg=point, polling=10)
        phone.steps()
        assert phone.direction == direction
    fingers.touch("End")
    fingers.drag(*[[(20, y)] for y in range(70, 600, 130)])  # a pull to refresh
    fingers.pinch()
    assert phone.page.evaluate(VIEW) == [0, 0, 1, 0, True]

    phone.page.tap("#open-settings")
    fingers.pinch()
    fingers.drag(*[[(60, y)] for y in range(500, 100, -80)])
    phone.page.wait_for_function("() => document.getElementById('settings').scrollTop", polling=20)
    assert phone.page.evaluate(VIEW) == [0, 0, 1, 0, True]


def test_taps_the_pad_and_the_slower_pace(phone):
    phone.page.tap("#board")
    phone.frame()
    phone.wind(10 * 176 + 80)
    assert phone.tick == 11
    phone.page.tap("#open-settings")
    phone.page.tap("[name=pad]")
    phone.page.tap("#settings .close")
    phone.page.tap("#board")
    phone.wind(1300)
    phone.page.evaluate(NOTE_PRESSES)
    for direction in ("up", "left", "down", "right"):
        box = phone.page.locator(f"#pad [value={direction}]").bounding_box()
        fingers = Fingers(phone)
        fingers.touch("Start", (box["x"] + 20, box["y"] + 20))
        phone.page.wait_for_function("way => window.held === way", arg=direction, polling=10)
        phone.steps()
        assert phone.direction == direction
        fingers.touch("End")
    phone.page.tap("#open-settings")
    phone.page.tap("[name=relaxed]")
    phone.frame()
    assert phone.text("#speed") == "7.4/s"


def test_a_late_tap_hits_nothing_and_the_pad_stays_where_it_was(play):
    phone = play("?apples=0&width=16", **PHONE)
    for control in ("#open-settings", "[name=pad]", "#settings .close"):
        phone.page.tap(control)
    boxes = [button.bounding_box() for button in phone.page.locator("#pad button").all()]
    phone.page.tap("#pad [value=up]")
    phone.steps(30)
    phone.wind(100)
    assert [button.bounding_box() for button in phone.page.locator("#pad button").all()] == boxes
    others = phone.page.locator("#again, #replay-actions button:visible").all()
    for box in boxes + [button.bounding_box() for button in others]:
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.press("Space")
    phone.settle()
    assert (phone.state, phone.text("#preset-name")) == ("over", "Classic")
    phone.wind(600)
    phone.page.tap("#again")
    phone.frame()
    assert phone.state == "playing"
