"""Before Python is up."""

import json
from contextlib import contextmanager

import pytest

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


@contextmanager
def before_python(tab, query="", **settings):
    """The page waits for the game's code until the block ends."""
    for name, value in settings.items():
        item = [f"greedysnake:setting:{name}", json.dumps({"value": value, "version": 1})]
        tab.page.add_init_script(f"localStorage.setItem(...{json.dumps(item)})")
    waiting = []
    tab.page.route("**/core.pack", lambda route, _request: waiting.append(route))
    with tab.page.expect_request("**/core.pack"):
        tab.page.goto(tab.address + query, wait_until="domcontentloaded")
    yield
    assert tab.state is None
    waiting[0].continue_()
    tab.wait_until_ready()


@pytest.mark.parametrize(("key", "state"), [("i", "playing"), ("w", "ready")])
def test_an_early_key_means_what_it_is_bound_to(new_tab, key, state):
    tab = new_tab()
    with before_python(tab, **{"device:key-up": "KeyI"}):
        tab.press(key)
    assert tab.state == state


def test_an_early_swipe_is_true_to_the_screen_on_a_turned_board(new_tab):
    tab = new_tab(**PHONE)
    devtools = tab.page.context.new_cdp_session(tab.page)
    with before_python(tab):
        for kind, xs in (("Start", [150]), ("Move", [250]), ("End", [])):
            points = [{"x": x, "y": 400} for x in xs]
            devtools.send(
                "Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points}
            )
    tab.steps()
    assert (tab.data("turned"), tab.direction) == ("", "up")


def test_a_game_is_saved_even_if_the_code_for_that_has_not_come(new_tab):
    tab = new_tab()
    tab.page.route("**/rest.pack", lambda route: route.abort(), times=1)
    tab.open().drive("up")
    tab.press("Space")
    assert tab.reload().tick == 1


# Each thing on show, with its words and its place.
SHOWN = """() => Object.fromEntries([...page.querySelectorAll("*")].flatMap((element) => {
  const text = element.children.length ? "" : element.textContent;
  const box = element.getBoundingClientRect();
  const isShown = (text || element.matches("button, canvas")) && box.width > 1 &&
    getComputedStyle(element).visibility === "visible" && !element.closest("#loading, .spoken");
  element.name_ ??= `${(window.count = (window.count ?? 0) + 1)} ${element.id}`;
  return isShown ? [[element.name_, [text, box.x, box.y, box.width, box.height]]] : [];
}))"""
ROOT = "[document.documentElement.lang, document.documentElement.dataset.theme]"
PICTURE = """() => {
  const layers = document.querySelectorAll("#board canvas");
  const sum = new OffscreenCanvas(layers[0].width, layers[0].height).getContext("2d");
  for (const layer of layers) sum.drawImage(layer, 0, 0);
  const pixels = sum.getImageData(0, 0, layers[0].width, layers[0].height).data;
  const earlier = (window.earlier ??= pixels);
  return pixels.filter((value, at) => Math.abs(value - earlier[at]) > 8).length;
}"""
NO_APPLE = """from greedysnake.web.main import navigator
navigator.mode.reset()
navigator.mode.session.game.food.clear()"""


@pytest.mark.parametrize(
    ("device", "settings"),
    [
        ({"color_scheme": "light"}, {"device:sound": "off"}),
        ({**PHONE, "locale": "ja", "device_scale_factor": 2.625}, {"device:theme": "dark"}),
        ({**PHONE, "viewport": {"width": 640, "height": 360}}, {"device:language": "zh"}),
    ],
)
def test_python_takes_over_from_the_opening_without_a_jump(new_tab, device, settings):
    tab = new_tab(**device)
    tab.page.route("**/extras.pack", lambda route: route.abort())  # they add to the tiles
    with before_python(tab, **settings):
        assert tab.page.is_visible("#board")
        shown, root = tab.page.evaluate(SHOWN), tab.page.evaluate(ROOT)
        tab.page.evaluate(PICTURE)
    tab.python("from greedysnake.web.dom import document, words\nwords.fill(document.body)")
    assert tab.page.evaluate(ROOT) == root
    assert {name: box for name, box in tab.page.evaluate(SHOWN).items() if name in shown} == shown
    assert tab.page.evaluate(PICTURE) > 0
    tab.python(NO_APPLE)
    tab.frame()
    assert tab.page.evaluate(PICTURE) < 20  # a few pixels of edges may be rounded the other way


def test_no_board_is_shown_early_to_one_whose_board_may_differ(new_tab):
    def is_shown(query="", slot="game:1", value=""):
        tab.page.evaluate("localStorage.clear()")
        item = [f"greedysnake:{slot}", json.dumps({"value": value})]
        tab.page.evaluate("(item) => localStorage.setItem(...item)", item)
        tab.page.goto(tab.address + query)
        return tab.page.is_visible("#board")

    tab = new_tab()
    tab.page.route("**/boot.js", lambda route: route.abort())
    tab.page.goto(tab.address)
    assert is_shown("?preset=classic", "setting:neon:width", "9")
    assert not is_shown("?preset=classic&width=9")
    assert not is_shown("?preset=classic#daily")
    assert not is_shown(slot="unfinished:1")
    assert not is_shown(slot="setting:classic:head", value="#ffffff")
    for name, value in {"preset": "neon", "theme": "contrast", "look-board": "a"}.items():
        assert not is_shown(slot=f"setting:device:{name}", value=value)
