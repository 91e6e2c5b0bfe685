"""The daily challenge in Chromium."""

from greedysnake import Replay
from greedysnake.play.daily.challenge import Challenge
from support.axe import violations

DAY, NEXT_DAY = "2027-01-01", "2027-01-02"


def set_time(tab, time):
    tab.page.evaluate("time => sessionStorage.now = time", time)


def open_daily(new_tab):
    # In Tokyo it is already the next day.
    tab = new_tab(timezone_id="Asia/Tokyo", permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script(
        f"""Date = class extends Date {{
          constructor(time = sessionStorage.now ?? "{DAY}T23:59:00Z") {{ super(time); }}
        }}"""
    )
    return arrived(tab.open("#daily"))


def arrived(tab):
    tab.page.wait_for_selector("#daily-share", state="attached")
    tab.frame()
    return tab


def test_a_game_survives_midnight_and_a_reload_and_is_shared(new_tab):
    tab = open_daily(new_tab)
    assert tab.text("#overlay-title") == f"Daily {DAY}"
    assert "Rubble" in tab.text("#overlay-detail")
    assert violations(tab.page) == []
    tab.eat()
    tab.press("Space")
    where = (tab.head, tab.tick)

    set_time(tab, f"{NEXT_DAY}T00:01:00Z")
    arrived(tab.reload())
    assert (tab.state, tab.head, tab.tick) == ("paused", *where)
    tab.press("Space")
    tab.steps(30)
    assert (tab.state, tab.text("#overlay-title")) == ("over", f"Daily {DAY}")
    assert violations(tab.page) == []

    tab.click("#daily-share")
    tab.page.wait_for_selector("#toast span")
    *words, link = tab.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert words == [
        f"greedysnake · Daily {DAY}",
        "Bonus + Rubble + Sieve",
        f"Score: {tab.score} · Days in a row: 1",
    ]
    game = Replay.parse(link).run()
    assert (game.seed, game.snakes[0].score) == (Challenge(DAY).seed, tab.score)

    tab.press("Escape")
    tab.frame()
    assert tab.text("#overlay-title") == f"Daily {NEXT_DAY}"
    assert "Days in a row: 1" in tab.text("#overlay-detail")


def test_the_tile_returns_to_the_game_in_progress(new_tab):
    tab = open_daily(new_tab)
    tab.eat()
    where = (tab.head, tab.tick)
    tab.click("#open-presets")
    tab.click("#feature-tiles [value=daily]")
    assert (tab.state, tab.head, tab.tick) == ("paused", *where)


def test_a_tab_that_is_suspended_across_midnight_wakes_to_the_new_day(new_tab):
    tab = open_daily(new_tab)
    devtools = tab.page.context.new_cdp_session(tab.page)
    set_time(tab, f"{NEXT_DAY}T07:00:00Z")
    for state in ("frozen", "active"):
        devtools.send("Page.setWebLifecycleState", {"state": state})
    tab.frame(7 * 3600 * 1000)
    tab.wind(1100)
    assert (tab.state, tab.text("#overlay-title")) == ("ready", f"Daily {NEXT_DAY}")
    assert all(twist.title() in tab.text("#overlay") for twist in Challenge(NEXT_DAY).twists)
    tab.press("right")
    tab.steps(40)
    tab.click("#open-records")
    assert tab.text("#recent strong") == NEXT_DAY


SHEET = """() => {
  window.shared = [];
  navigator.share = async (data) => {
    if (shared.push(data) === 1) throw new DOMException("Cancelled", "AbortError");
  };
}"""


def test_a_day_is_shared_from_the_calendar_and_sent_back(new_tab):
    tab = open_daily(new_tab)
    tab.eat()
    tab.steps(30)
    score = tab.score
    assert arrived(tab.reload()).page.is_visible("#daily-share")  # with no need to play again
    tab.page.evaluate(SHEET)
    tab.click("#open-records")
    assert tab.page.is_hidden("#bests")
    assert (tab.text("#month"), tab.text("#days [data-played]")) == ("January 2027", f"1 {score}")
    assert violations(tab.page) == []
    tab.click("#chosen-day .share")
    assert tab.page.locator("#sharing, .toast span").count() == 0  # cancelling is no failure
    tab.click("#notice-action")
    tab.page.fill("#signing input", "<b>Ann{0}")
    tab.click("#signing-share")
    link = tab.page.evaluate("shared[1].url")
    tab.click("#earlier-month")
    tab.click("#days [value='2026-12-31']")
    tab.click("#chosen-day .play")
    assert tab.text("#overlay-title") == "Daily 2026-12-31"

    tab.page.evaluate("localStorage.clear()")
    tab.open("?preset=neon#" + link.partition("#")[2]).page.evaluate(SHEET)
    assert tab.text("#overlay-title") == f"Score to beat: {score}"
    assert "from <b>Ann{0}" in tab.text("#overlay-detail")
    assert "counts as your daily" in tab.text("#overlay-detail")
    tab.press("up")
    tab.steps(30)
    assert tab.text("#overlay-title") == "Beaten by <b>Ann{0}"
    assert tab.text("#next-step") == "Send it back"
    tab.click("#next-step")
    answer = tab.page.evaluate("shared[0].url")
    assert (Replay.parse(answer).steps, answer[-5:]) == (tab.tick, "&from")
