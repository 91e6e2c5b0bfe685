"""The first screen shows what else there is, and its controls fit the moment."""

from greedysnake.play.campaign.stages import STAGES
from greedysnake.play.daily.challenge import Challenge
from greedysnake.server.app import create_app
from greedysnake.site.build import build_site
from support.layout import SIZES, measure
from support.serving import serving

CLOCK = """Date = class extends Date {
  constructor(time = localStorage.now ?? "2027-01-01T23:59:00Z") { super(time); }
}"""
FINISH_THREE_LEVELS = f"""
from greedysnake.play.storage.store import Kind
from greedysnake.web.main import store
for name, steps in {[(stage.name, stage.par * stage.number) for stage in STAGES[:3]]}:
    store.write(Kind("progress", {{}}), name + ":" + str(steps), dict(steps=steps, replay=""))
"""
# Both taps fall within one task, so no load on the machine can part them.
DOUBLE_TAP = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  for (const _ of [1, 2]) {
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    frame(0);
  }
}"""


def shown(tab, selector):
    buttons = tab.page.locator(selector + " button:visible").all()
    return [button.inner_text().partition("\n")[0] for button in buttons]


def line(tab, place):
    return tab.text(f"#tiles [value={place}] span"), tab.text(f"#tiles [value={place}] b")


def twists_of(day):
    return " + ".join(twist.title() for twist in Challenge(day).twists)


def test_every_way_to_play_is_in_sight_with_true_progress(new_tab):
    with serving(create_app(build_site(rooms=True))) as address:
        tab = new_tab(address=address)
        tab.page.context.add_init_script(CLOCK)
        tab.open().frame()
        assert line(tab, "daily") == (twists_of("2027-01-01"), "")
        assert line(tab, "campaign") == ("60 levels, with stars to earn", "")
        before = tab.page.locator("#tiles [value=lab]").bounding_box()

        other = new_tab(address=address, beside=tab).open("#daily")
        other.python(FINISH_THREE_LEVELS)
        other.eat()
        other.page.evaluate("localStorage.now = '2027-01-02T00:01:00Z'")
        other.page.close()
        tab.page.wait_for_function("localStorage.now", polling=20)
        tab.wind(1000)
        tab.page.wait_for_selector("#tiles [value=campaign] b:not(:empty)")
        assert line(tab, "campaign") == ("Next: 4. Raked Sand", "★ 5")
        assert line(tab, "daily") == (twists_of("2027-01-02"), "Streak 1")
        assert tab.page.locator("#tiles [value=lab]").bounding_box() == before

        for size in SIZES:
            assert measure(tab, [size])[0] == []
            names = shown(tab, "#tiles")[:7]
            assert names == ["Campaign", "Daily", "Twists", "Match", "Field", "Online", "Lab"]


def test_one_tap_starts_a_match_against_bots_and_its_end_leads_to_the_form(play):
    tab = play("?seed=1")
    tab.click("#tiles [value='match=bots']")
    names = tab.page.locator("#roster bdi").all_inner_texts()
    assert (tab.state, names) == ("countdown", ["Player 1", "Bot 2", "Bot 3"])
    tab.finish()
    tab.click("#next-step")
    assert tab.page.is_visible("#match[open]")


def test_controls_fit_the_state_and_a_double_tap_counts_once(play):
    tab = play("?seed=1")
    assert shown(tab, "#controls") == ["Start"]
    for button, state, controls in (
        ("#start", "playing", ["Pause", "Reset"]),
        ("#pause", "paused", ["Resume", "Reset"]),
        ("#pause", "countdown", ["Pause", "Reset"]),
    ):
        tab.page.evaluate(DOUBLE_TAP, button)
        tab.settle()
        assert (tab.state, shown(tab, "#controls")) == (state, controls)
    tab.finish()
    assert shown(tab, "#controls") == []
    assert shown(tab, "#ending") == ["Play again", "Try today's daily"]
    tab.click("#next-step")
    tab.eat()
    tab.finish()
    tab.click("#next-step")
    assert tab.page.is_visible("#campaign[open]")


def test_on_a_phone_a_menu_closed_twice_stays_closed_and_the_lab_opens_on_the_code(play):
    phone = play(viewport={"width": 390, "height": 780}, has_touch=True, is_mobile=True)
    phone.click("#open-settings")
    phone.page.evaluate(DOUBLE_TAP, "#settings-close")
    phone.settle()
    assert phone.page.locator("dialog[open]").count() == 0
    phone.click("#tiles [value=lab]")
    code, run = [phone.page.locator(part).bounding_box() for part in ("#lab-code", "#lab-run")]
    assert 0 < code["y"] < 300 < run["y"] < 780 - run["height"]
