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
SOUTH, BACK, START = 0, 8, 9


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

    tab.click("#open-settings")
    run(HOLD, SOUTH)
    assert tab.state == "ready"
    tab.press("Escape")
    run(HOLD, SOUTH)
    run("window.pad = null; dispatchEvent(new Event('gamepaddisconnected')); frame(0)")
    assert tab.state == "paused"
