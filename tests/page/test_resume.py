"""A game that was left in the middle is there on return."""

from greedysnake import Game, Rules

FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; key++) {
    try { localStorage.setItem(key, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""
CHANGE_SAVES = """replay => {
  for (const [key, text] of Object.entries(localStorage)) {
    if (!key.includes("unfinished")) continue;
    localStorage[key] = JSON.stringify({ ...JSON.parse(text), replay });
  }
}"""


def position(tab):
    return (tab.tick, tab.head, tab.score, tab.food)


def test_it_waits_under_a_replay_link_and_outlives_full_storage(play):
    tab = play("?preset=neon&seed=4")
    tab.eat()
    left_at = position(tab)
    tab.open(f"#replay={Game(Rules(), 1).replay()}").click("#leave")
    assert (tab.state, position(tab)) == ("paused", left_at)
    tab.page.evaluate(FILL_STORAGE)
    tab.press("Space")
    tab.steps()
    tab.press("Space")
    tab.frame()
    assert "blocked or full" in tab.text("#notice")
    assert position(tab.reload()) == left_at


def test_a_game_resumed_from_the_records_and_a_race_come_back(play):
    tab = play("?preset=neon&seed=4")
    tab.eat()
    left_at = position(tab)
    assert tab.open("?preset=classic").state == "ready"
    tab.click("#open-records")
    tab.click("#unfinished .resume")
    assert position(tab.reload()) == left_at
    tab.click("#reset")
    tab.click("#open-records")
    tab.click("#bests .race")
    tab.press("Enter")
    tab.steps(2)
    tab.reload()
    assert (tab.page.get_attribute("#page", "data-kind"), tab.state, tab.tick) == (
        "race",
        "paused",
        2,
    )


def test_a_save_that_cannot_be_played_is_kept_and_does_not_stop_the_page(play):
    tab = play()
    tab.press("Enter")
    tab.steps(2)
    tab.press("Space")
    game = Game(Rules())
    game.step()
    strayed = game.replay()
    strayed.fingerprint ^= 1
    tab.page.goto(tab.address + "manifest.webmanifest")
    tab.page.evaluate(CHANGE_SAVES, str(strayed))
    assert tab.open().state == "ready"
    assert "does not end" in tab.text("#notice")
    tab.press("Escape")
    tab.frame()
    assert str(strayed) in tab.page.evaluate("JSON.stringify(localStorage)")
