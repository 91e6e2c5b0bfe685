"""The gallery and the achievements, in the page."""

from greedysnake.web.view.colours import FAINTEST, contrast

PICTURES = """all => all.map(card =>
  [...card.querySelectorAll('canvas')].map(canvas => canvas.toDataURL()).join())"""

SKINS = """
import random
from greedysnake.engine.snake import Snake
from greedysnake.play.lineup import Contestant
from greedysnake.play.settings import Settings
from greedysnake.web.dom import document
from greedysnake.web.view.colours import FAINTEST, contrast
from greedysnake.web.view.pen import Pen
from greedysnake.web.view.skin import skin_of

random.seed(1)
pen = Pen(document.createElement("canvas"))
for _ in range(10):
    floor = "#%06x" % random.getrandbits(24)
    settings = Settings("dash", dict.fromkeys(("board", "head", "body", "dead"), floor))
    plain, dead, of_a_mod = [Snake([(0, 0)]) for _ in range(3)]
    dead.death = "wall"
    of_a_mod.colour = of_a_mod.head_colour = floor
    rival = Contestant(0)
    rival.colour = floor
    for snake, contestant in ((plain, None), (dead, None), (of_a_mod, None), (plain, rival)):
        skin = skin_of(snake, contestant, settings, pen)
        assert min(contrast(skin.head, floor), contrast(skin.body, floor)) >= FAINTEST
"""


def test_a_look_is_chosen_by_picture_and_is_there_at_once_on_the_next_visit(play):
    tab = play("?seed=1")
    tab.click("#open-looks")
    for part in ("fruit", "snake", "board"):
        tab.click(f"#looks-tabs [value={part}]")
        pictures = tab.page.eval_on_selector_all(".look:not([value=''])", PICTURES)
        assert len(set(pictures)) == len(pictures) >= 8
    tab.click(".look[value=lcd]")
    tab.page.click(".look[value=space]", force=True)
    assert tab.text(".look[value=space] small") == "Earn 30 stars in the campaign"
    tab.page.route("**/looks.*", lambda route: route.abort())
    tab.reload()
    assert tab.pixel(3, 8) == tab.pixel(*tab.food[0]) == "#26331c"


def test_an_achievement_is_announced_between_games_and_opens_its_look(play):
    tab = play("?width=12&height=4&apples=45&wrap=on&seed=1")
    tab.drive("up", "right")
    tab.steps(9)
    assert (tab.score, tab.text("#toast")) == (11, "")
    tab.press("Escape")
    tab.wind(1000)
    tab.page.wait_for_function(
        "() => (frame(16), document.querySelector('#toast span'))", polling=5
    )
    assert tab.text("#toast") == "Achievement: Snack · New in Looks"
    tab.drive("up")
    assert tab.text("#toast") == ""
    tab.click("#open-looks")
    tab.click("#looks-tabs [value=fruit]")
    tab.click(".look[value=strawberry]")
    assert tab.page.get_attribute(".look[value=strawberry]", "aria-pressed") == "true"


def test_no_chosen_colour_hides_a_snake_or_its_food(play):
    tab = play("?seed=1&board=ffffff&food=ffffff", contrast="more")
    x, y = tab.food[0]
    across_the_food = [tab.pixel(x + reach / 100, y) for reach in range(36, 50, 2)]
    assert max(contrast(colour, "#ffffff") for colour in across_the_food) >= FAINTEST
    assert min(contrast(tab.pixel(x, 8.2), "#ffffff") for x in (3, 4.25)) >= FAINTEST
    tab.click("#open-looks")
    tab.python(SKINS)
