"""Twists in the page: chosen, drawn and resumed."""

from greedysnake import TWISTS, Food, Game, Rules, Snake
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
