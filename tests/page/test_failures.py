import pytest

from greedysnake import Game, Rules


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("?preset=nope", "preset cannot be 'nope'"),
        ("?seed=abc", "seed cannot be 'abc'"),
        ("?seed=-1", "seed cannot be '-1'"),
        ("?width=201", "4–200"),
        ("?head=<img src=x>", "head cannot be '<img src=x>'"),
        ("?preset=蛇", "蛇"),
    ],
)
def test_a_bad_link_is_explained_and_the_game_still_plays(play, query, named):
    tab = play(query)
    assert named in tab.page.inner_text("#notice")
    tab.drive("Enter")
    assert tab.tick == 1


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_link_opens_the_same_game_as_python(play, seed):
    tab = play(f"?preset=Neon&seed={seed}&utm_source=mail")
    assert tab.food == [Game(Rules.preset("neon"), seed).food[0].cell]
    assert not tab.page.is_visible("#notice")


@pytest.mark.parametrize("missing", ["micropython.wasm", "micropython.js", "core.pack"])
def test_a_runtime_that_does_not_load_is_reported(new_tab, missing):
    tab = new_tab()
    tab.page.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    tab.page.goto(tab.address)
    tab.page.wait_for_selector("#failure[open]")
    assert tab.text("#failure-detail")
    assert tab.state is None
    tab.errors.clear()


def test_the_game_plays_on_without_its_extras(new_tab):
    tab = new_tab()
    tab.page.route("**/extras.pack", lambda route: route.fulfill(status=404))
    tab.open().drive("Enter")
    assert tab.tick == 1
    assert not tab.page.is_visible("#notice")


def test_an_uncaught_python_error_is_shown(play):
    tab = play("?preset=neon#daily", real_time=True)
    tab.python("import greedysnake\ngreedysnake.Game.step = lambda *moves: 1 / 0")
    tab.press("Enter")
    tab.page.wait_for_selector("#failure[open]")
    assert "ZeroDivisionError" in tab.text("#failure-detail")
    assert 'solo/session.py", line' in tab.text("#failure-detail")
    tab.errors.clear()
    with tab.page.expect_navigation():
        tab.page.click("#failure-reload")
    assert tab.wait_until_ready().page.url.endswith("?preset=neon#daily")
