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
