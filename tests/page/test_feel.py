"""Pictures, sounds and vibration in Chromium. tests/play/test_moments.py says when they come."""

LISTEN = """() => {
  Object.assign(window, { heard: [], felt: [] });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (time) {
    heard.push(this.type);
    start.call(this, time);
  };
  navigator.vibrate = (pattern) => felt.push(pattern);
  const later = setTimeout; // so that a picture stays, however slow the machine is
  window.setTimeout = (action, ms) => ms < 500 && later(action, ms);
}"""
# Where the latest picture and the hole in it are, in cells of the screen.
PLACES = """(columns) => {
  const layer = document.getElementById("effects"), box = layer.getBoundingClientRect();
  const picture = layer.lastElementChild.getBoundingClientRect(), cell = box.width / columns;
  const [, x, y] = layer.style.maskImage.match(/at ([\\d.]+)% ([\\d.]+)%/);
  const hole = [(x * box.width) / 100, (y * box.height) / 100];
  const points = [[picture.x - box.x, picture.y - box.y], hole];
  return points.map((point) => point.map((pixels) => Math.floor(pixels / cell)));
}"""
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def taken(tab, name):
    return tab.page.evaluate(f"{name}.splice(0)")


def pictures(tab):
    return tab.page.evaluate("[...effects.children].map((picture) => picture.className)")


def test_sounds_follow_the_game_until_muted(play):
    tab = play("?seed=1")
    tab.page.evaluate(LISTEN)
    tab.eat()
    assert taken(tab, "heard")[-2:] == ["sine", "triangle"]  # a turn, then the apple
    assert tab.text("#effects .meal") == "+1"
    tab.press("Space", "Space")
    tab.steps(30)
    assert taken(tab, "heard") == ["sine"] * 3 + [
        "sawtooth",
        "square",
    ]  # the count, a crash, a best
    assert (pictures(tab)[-2:], taken(tab, "felt")) == (["death", "best"], [])

    tab.click("#sound")
    tab.reload().page.evaluate(LISTEN)
    tab.eat()
    tab.steps(30)
    assert (taken(tab, "heard"), tab.page.get_attribute("#sound", "aria-pressed")) == ([], "false")


def test_a_phone_vibrates_as_chosen_and_its_turned_board_keeps_the_next_cell_clear(play):
    phone = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
    tab = play("?width=12&height=6&apples=69&wrap=1", **phone)
    tab.page.evaluate(LISTEN)
    tab.press("Enter")
    tab.steps()
    (x, y), (dx, dy) = tab.head, WAYS[tab.direction]
    assert tab.data("turned") is not None
    assert tab.page.evaluate(PLACES, 6) == [[5 - y, x], [5 - y - dy, x + dx]]
    assert taken(tab, "felt") == [[14]]

    for name, value, vibrates in (
        ("sound", False, False),
        ("vibration", "on", True),
        ("sound", True, True),
        ("vibration", "off", False),
        ("vibration", "auto", True),
        ("motion", "reduced", False),
    ):
        tab.python(f"import greedysnake.web.main as m; m.preferences.set({name!r}, {value!r})")
        tab.steps()
        assert bool(taken(tab, "felt")) == vibrates, (name, value)
    assert tab.page.evaluate("effects.getAnimations({ subtree: true }).length") == 0
