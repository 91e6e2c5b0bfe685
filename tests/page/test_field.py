"""The open field, teams and the camera, in the page."""

from greedysnake.play.lineup import Contestant
from greedysnake.play.match.plan import MatchPlan
from support.axe import violations
from support.layout import SIZES, measure
from support.matches import plan_match

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 390, "height": 780}}
# Whether a cell of the board is in the window, going by where the floor has slid to.
IS_IN_SIGHT = """([x, y, columns, rows]) => {
  const floor = board.firstElementChild.getBoundingClientRect();
  const seen = board.getBoundingClientRect();
  const turned = board.hasAttribute("data-turned"), cell = floor.width / (turned ? rows : columns);
  const [across, down] = turned ? [rows - 1 - y, x] : [x, y];
  const [left, top] = [floor.x + across * cell - seen.x, floor.y + down * cell - seen.y];
  return left > -1 && top > -1 && left < seen.width && top < seen.height;
}"""
HEADS_ON_THE_MAP = """
from greedysnake.web.main import navigator
from greedysnake.web.view.scene import Scene
session = navigator.mode.session
scene = Scene(session.game, session.settings)
scene.viewers = [0]
seen = len(scene.seen_snakes())
session.game.kill(session.snake, "wall")
result = f"{seen} {len(scene.seen_snakes())} {len(session.game.living)}"
"""


def short_field(**changes):
    plan = MatchPlan.field([Contestant(0, "arrows", "Wolfgang Weber 1")])
    plan.settings = plan.settings.updated({"speed": 1000, **changes})
    plan.seconds = 30
    return plan


def test_one_tap_starts_a_field_and_the_camera_follows_on_a_turned_phone(play):
    phone = play("?seed=1", **PHONE)
    phone.click("#tiles [value='match=field']")
    assert (phone.state, phone.text("#clock")) == ("countdown", "3:00")
    assert (phone.data("turned"), phone.page.locator("#roster [data-own]").count()) == ("", 1)
    start = phone.head
    phone.wind(2200, fps=5)
    for _ in range(3):
        phone.wind(1000, fps=6)
        assert phone.page.evaluate(IS_IN_SIGHT, [*phone.head, 80, 56])
    assert phone.head != start
    assert not phone.page.evaluate(IS_IN_SIGHT, [0, 0, 80, 56])


def test_a_field_fits_every_screen_and_its_replay_has_the_same_result(play):
    plan = short_field()
    plan.teams = 2
    phone = play("?seed=1#match=" + plan.as_query(), **PHONE)
    phone.settle()
    assert measure(phone, SIZES)[0] == []
    phone.press("Enter")
    phone.wind(34000, fps=4)
    assert (phone.text("#clock"), measure(phone, SIZES)[0]) == ("0:00", [])
    assert violations(phone.page) == []
    result = phone.text("#overlay-title"), phone.page.inner_text("#results tbody tr")
    assert result[0].startswith("Team")
    phone.click("#watch")
    phone.page.locator("#seek").fill("30")
    phone.finish()
    assert (phone.text("#overlay-title"), phone.page.inner_text("#results tbody tr")) == result


def test_the_dark_hides_snakes_from_the_map_even_between_lives(play):
    tab = play("?seed=1#match=" + short_field(twists=("dark",)).as_query())
    tab.settle()
    assert tab.python(HEADS_ON_THE_MAP) == "1 0 39"


def test_teams_and_lives_are_planned_in_the_form(play):
    tab = play("?seed=1")
    plan_match(tab, ["arrows", "wasd", "easy"], teams="2", lives=2)
    teams = tab.page.locator("[name=team]")
    teams.nth(1).select_option("1")
    assert tab.text("#match-flaw") == "Everyone is in the same team."
    teams.nth(2).select_option("2")
    assert violations(tab.page) == []
    tab.click("#play-match")
    looks = tab.page.locator("#roster .swatch").evaluate_all("all => all.map(it => it.innerHTML)")
    assert looks[0] == looks[1] != looks[2]
    assert tab.page.locator("#roster .lives").all_text_contents() == ["♥2"] * 3
