"""A game by Battlesnake's rules, in the page."""

from greedysnake import DOWN, UP
from greedysnake.battlesnake import new_game


def test_its_replay_shows_hazards_and_tells_how_it_ended(play):
    game = new_game(1, 2, hazards=[(0, 0)], minimum_food=9)
    game.step(UP, UP)
    game.step(DOWN, DOWN)
    tab = play(f"#replay={game.replay()}")
    assert tab.pixel(0, 0) != tab.pixel(10, 10)
    tab.wind(3000, fps=10)
    assert (tab.state, tab.tick) == ("over", 2)
    assert tab.page.locator(".fate").all_text_contents().count("bit itself") == 2


def test_a_race_is_listed_with_its_rules(play):
    game = new_game(1, 1, minimum_food=9)
    game.step(UP)
    tab = play(f"#race={game.replay()}")
    tab.press("ArrowUp")
    tab.wind(4000, fps=10)
    tab.click("#open-records")
    assert tab.text("#recent .rules").startswith("11×11")
    assert "Battlesnake" in tab.text("#recent .rules")
