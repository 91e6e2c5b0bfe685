"""Twists in the page: chosen, drawn and resumed."""

from greedysnake import TWISTS, Food, Game, Rules, Snake
from greedysnake.engine.twist import describe
from support.axe import violations

EVERY_TWIST = "?seed=3&twists=" + ",".join(TWISTS)


def test_the_picker_is_accessible_and_sets_the_game(play):
    tab = play()
    tab.click("#open-presets")
    tab.click("#open-twists")
    tab.click("#twists label:has([value=portals])")
    assert tab.page.locator("#twists input").count() == len(TWISTS)
    assert violations(tab.page) == []
    tab.click("#play-twists")
    assert "twists=portals" in tab.page.url
    assert len(tab.food) == 2


def test_a_game_with_every_twist_is_drawn_and_resumed(play):
    tab = play(EVERY_TWIST)
    tab.press("Enter")
    tab.steps(20)
    tab.press("Space")
    tab.frame()
    left_at = (tab.state, tab.tick, tab.head, tab.food)
    tab.reload()
    assert (tab.state, tab.tick, tab.head, tab.food) == left_at
    assert left_at[:2] == ("paused", 20)


def test_neither_eyes_nor_threads_point_to_apples_in_the_dark(play):
    def picture(*cells):
        rules, food = Rules(twists=["dark", "portals"]), [Food(cell) for cell in cells]
        game = Game(rules, snakes=[Snake([(2, 8), (1, 8)])], food=food)
        game.step()
        return play(f"#replay={game.replay()}").picture()

    assert picture((0, 0), (1, 15)) == picture((17, 0), (17, 15))


def test_three_twists_are_explained_above_the_snake_on_a_phone(play):
    tab = play("?seed=1&twists=dark,portals,rubble")
    tab.page.set_viewport_size({"width": 360, "height": 640})
    tab.frame()
    assert tab.page.locator("#overlay").bounding_box()["height"] < 130  # half of the board


def test_the_boards_attributes_hold_only_the_food_in_the_light(play):
    food = [Food((5, 8)), Food((17, 0))]
    game = Game(Rules(twists=["dark"]), snakes=[Snake([(2, 8), (1, 8)])], food=food)
    game.step()
    assert play(f"#replay={game.replay()}").food == [(5, 8)]


def test_twists_and_menus_are_fetched_only_when_they_are_needed(play):
    def packs(tab):
        names = tab.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
        return sorted(name.rpartition("/")[2] for name in names if name.endswith(".pack"))

    tab = play()
    tab.eat()
    always = ["core.pack", "extras.pack", "rest.pack"]
    assert packs(tab.reload()) == always
    assert packs(play("?twists=zen")) == [*always, "twists.pack"]


def test_the_start_card_explains_every_twist_and_wrap(play):
    lines = play(EVERY_TWIST + "&wrap=on").text("#overlay-detail").splitlines()
    assert lines[:-2] == [" — ".join(describe(TWISTS[name])) for name in sorted(TWISTS)]
    assert "edge" in lines[-2]


def test_the_picker_has_groups_moving_previews_and_a_surprise(play):
    tab = play()
    tab.click("#open-presets")
    tab.click("#open-twists")
    assert tab.page.locator("#twists legend").all_text_contents() == ["Food", "Board", "Snake"]
    picture = "document.querySelector('#twists canvas + canvas').toDataURL()"
    for _ in range(3):
        tab.page.wait_for_function(
            f"old => {picture} != old", arg=tab.page.evaluate(picture), polling=50
        )
    tab.click("#twists .surprise")
    ticked = [box.input_value() for box in tab.page.locator("#twists :checked").all()]
    assert len({TWISTS[name].group for name in ticked}) == 2
    assert "twists=" + ",".join(sorted(ticked)) in tab.page.url


OWN_TWIST = """
from greedysnake import Food, Piece, Twist
from greedysnake.web.twists import add_twist

class Pit(Piece):
    shape, colour, solid = "square", "#102030", True

class Own(Twist):
    help = "A {pit} <b>and</b> more"

    def begin(self, game):
        game.pieces.append(Pit((7, 8)))
        game.board.add_wall((1, 1))
        game.food.append(Food((3, 3), "blue"))
        game.snakes[0].colour = "teal"

    def hides(self, game, snake, cell):
        return cell == (9, 1)

    def draw(self, game, pen):
        pen.circle(5, 1, 0.4, "#ff00ff")

add_twist(Own)
"""


def test_a_users_twist_is_chosen_explained_and_drawn_with_no_more_code(play):
    tab = play("?seed=1&shape=square&fruit=cell")
    floor = tab.pixel(1, 1)
    tab.click("#open-presets")
    tab.python(OWN_TWIST)
    tab.click("#open-twists")
    tab.click("#twists label:has([value=own])")
    tab.click("#play-twists")
    tab.frame()
    assert tab.text("#overlay-detail").startswith("Own — A {pit} <b>and</b> more")
    cells = [(7, 8), (3, 3), (3, 8), (9, 1), (5, 1)]
    assert [tab.pixel(*cell) for cell in cells] == [
        "#102030",
        "#0000ff",
        "#008080",
        "#05070c",
        "#ff00ff",
    ]
    assert tab.pixel(1, 1) != floor
    tab.drive("right", "right", "right")
    tab.frame()
    assert "Cause: pit." in tab.text("#overlay-detail")
