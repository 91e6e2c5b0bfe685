"""A gamepad, played through a stand-in for `navigator.getGamepads`."""

PLUG_IN = """() => {
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""
HOLD = """(button) => {
  window.pad.buttons[button].pressed = true;
  for (let frames = 0; frames < 4; frames++) frame(0);
  window.pad.buttons[button].pressed = false;
  frame(0);
}"""
SOUTH, EAST, NORTH, BACK, START, DOWN, RIGHT = 0, 1, 3, 8, 9, 13, 15


def test_buttons_cross_stick_and_unplugging(play):
    tab = play("?wrap=on&apples=0")
    run = tab.page.evaluate
    run(PLUG_IN)
    run(HOLD, SOUTH)
    assert tab.state == "playing"
    for button, direction in [(12, "up"), (14, "left"), (13, "down"), (15, "right")]:
        run(HOLD, button)
        tab.steps()
        assert tab.direction == direction
    drift, diagonal = [0.1, -0.3], [-0.72, -0.68]
    for axes, way in [(drift, "right"), ([0, -1], "up"), (diagonal, "up"), ([-1, 0], "left")]:
        run("axes => { window.pad.axes = axes }", axes)
        tab.steps()
        assert tab.direction == way
    for button, state in [(START, "paused"), (START, "countdown"), (BACK, "ready")]:
        run(HOLD, button)
        assert tab.state == state

    run(HOLD, SOUTH)
    run("window.pad = null; dispatchEvent(new Event('gamepaddisconnected')); frame(0)")
    assert tab.state == "paused"


def test_a_gamepad_alone_works_the_menus(play):
    tab = play()
    tab.page.evaluate(PLUG_IN)

    def press(*buttons):
        for button in buttons:
            tab.page.evaluate(HOLD, button)
            tab.settle()

    press(NORTH, SOUTH, RIGHT, SOUTH)
    assert (tab.text("#preset-name"), tab.state) == ("Neon", "ready")
    press(NORTH, RIGHT, RIGHT, RIGHT, RIGHT, SOUTH, DOWN, DOWN, RIGHT, RIGHT)
    assert tab.page.get_attribute("html", "data-theme") == "dark"
    for _ in range(7):
        press(DOWN)
    press(RIGHT, EAST)
    assert ("width=41" in tab.page.url, tab.page.is_visible("#settings")) == (True, False)
    press(SOUTH)
    assert tab.state == "playing"


def test_the_screen_stays_awake_while_anything_runs(play):
    tab = play("?wrap=on")
    tab.page.evaluate(
        """() => {
          window.locks = 0;
          navigator.wakeLock.request = async () => (locks++, { release: () => { locks-- } });
        }"""
    )
    held = []
    for act in ("#start", "#pause", "#open-presets", "dialog [value=autopilot]", "#leave"):
        tab.click(act)
        held.append(tab.page.evaluate("locks"))
    assert held == [1, 0, 0, 1, 0]
