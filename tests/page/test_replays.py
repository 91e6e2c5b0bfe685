"""Watching, sharing and racing replays."""

from greedysnake import UP, Food, Game, Replay, Rules, Snake


def follow_link(tab, text):
    tab.page.evaluate(
        """text => new Promise((changed) => {
          addEventListener("hashchange", changed, { once: true });
          location.hash = "replay=" + text;
        })""",
        str(text),
    )
    tab.settle()


def played_out(game):
    while not game.over:
        game.step(*[None] * len(game.snakes))
    return game


def test_watch_seek_share_and_save(play):
    tab = play("?seed=1", permissions=["clipboard-read", "clipboard-write"])
    tab.eat()
    tab.steps(30)
    steps, head = tab.tick, tab.head
    tab.click("#share")
    tab.page.wait_for_selector("#toast span")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    with tab.page.expect_download() as download:
        tab.click("#save")
    assert Replay.parse(download.value.path().read_text()) == Replay.parse(link)
    assert Replay.parse(link).run().snakes[0].head == head

    tab.click("#watch")
    tab.click("#pause")
    for action, tick in (("#step-on", 2), ("#step-on", 3), ("#step-back", 2)):
        tab.click(action)
        tab.wind(300)
        assert (tab.state, tab.tick) == ("paused", tick)
    for tick in (steps, 3):
        tab.page.fill("#seek", str(tick))
        tab.wind(300)
        assert tab.text("#position") == f"{tick} / {steps}"
    tab.page.select_option("#viewer-speed", label="16×")
    tab.click("#pause")
    tab.wind(500)
    assert (tab.state, tab.tick, tab.head) == ("over", steps, head)


def test_links_from_python_play_or_are_refused_and_the_game_beneath_waits(play):
    tab = play("?seed=1")
    tab.press("Enter")
    tab.steps(2)
    many = played_out(Game(Rules(30, 30), 5, players=8))
    snake, food = Snake([(2, 4), (2, 5)], UP), Food((2, 2))
    placed = played_out(Game(Rules(5, 6, walls=[(2, 0)]), snakes=[snake], food=[food]))
    for game in (many, placed):
        follow_link(tab, game.replay())
        tab.steps(game.tick)
        assert (tab.tick, tab.head) == (game.tick, game.snakes[0].head)
    tab.wind(200)
    tab.click("#race")
    tab.press("Enter")
    tab.steps(9)
    assert (tab.state, tab.tick) == ("over", placed.tick)
    assert tab.text("#overlay-title") == "A dead heat"
    tab.click("#leave")

    text, strayed = str(placed.replay()), placed.replay()
    strayed.fingerprint ^= 1
    for bad, words in (
        ("", "no replay"),
        (text[:-5], "cut short"),
        (text[:-8] + "0" * 8, "altered"),
        (text.replace("snake1", "snake3"), "newer"),
        ("snake1-9999999-a", "too large"),
        (f"{text}%20{many.replay()}", "more than one"),
        (strayed, "does not end"),
    ):
        follow_link(tab, bad)
        tab.wind(800, 10)
        assert words in tab.text("#notice")
        assert (tab.state, tab.tick) == ("paused", 2)
