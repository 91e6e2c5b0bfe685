"""What a player sees before the server has confirmed it."""

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Food, Game, Rules, Snake
from greedysnake.engine.online.snapshot import take_snapshot
from greedysnake.play.lineup import Contestant, write_lineup
from greedysnake.play.online.live_round import LiveRound

FAR = [(10, 12), (11, 12)]


def live_round(rival=FAR, heading=LEFT, food=(), own=((3, 5), (2, 5)), **rules):
    """The first step is due at time 100."""
    snakes = [Snake(own, RIGHT), Snake(rival, heading)]
    game = Game(Rules(**rules), snakes=snakes, food=[Food(cell) for cell in food])
    message = {"number": 1, "seat": 0, "settings": "speed=100", "wins": [0, 0], "goal": 1}
    message["lineup"] = write_lineup([Contestant(0), Contestant(1)])
    return LiveRound(message | {"due": 100, "snapshot": take_snapshot(game)})


def picture(live):
    game = live.confirmed.copy()
    live.compose(game)
    return game


def test_it_reaches_400_ms_and_no_further():
    live = live_round()
    live.advance(5000, 0)
    assert [snake.head for snake in picture(live).snakes] == [(7, 5), FAR[0]]


@pytest.mark.parametrize("twists", [[], ["flip"], ["portals"], ["poison", "bonus", "drift"]])
def test_a_meal_shows_but_not_its_score_or_new_food(twists):
    live = live_round(food=[(4, 5), (9, 2)], twists=twists)
    known = {food.cell for food in live.confirmed.food}
    live.advance(300, 0)
    seen = picture(live)
    gone = {(4, 5), (9, 2)} if twists == ["portals"] else {(4, 5)}
    assert {food.cell for food in seen.food} == known - gone
    assert (seen.snakes[0].score, len(seen.snakes[0].body)) == (0, 3)


def test_eaten_food_does_not_come_back_while_the_picture_catches_up():
    live = live_round(food=[(4, 5)], own=[(3, 5)], apples=0)
    live.advance(300, 0)
    live.confirm({"moves": ".."})
    assert live.shown.food
    assert (picture(live).food, picture(live).snakes[0].score) == ([], 1)


def test_a_death_waits_for_the_server_and_a_turn_can_still_avoid_it():
    live = live_round(walls=[(5, 5)], apples=0)
    live.advance(300, 0)
    assert (picture(live).snakes[0].head, picture(live).snakes[0].alive) == ((4, 5), True)
    live.prediction.turn(UP)
    live.advance(300, 0)
    assert picture(live).snakes[0].head == (4, 3)
    live.confirm({"moves": ".."})
    live.confirm({"moves": ".."})
    assert picture(live).snakes[0].death == "wall"
    live.advance(400, 100)
    assert live.prediction.slide == (0, 0)


@pytest.mark.parametrize(
    ("tail_row", "twists", "head"),
    [(7, [], (4, 5)), (9, ["zen"], (4, 5)), (6, [], (6, 5)), (5, [], (6, 5))],
)
def test_only_a_body_that_must_still_be_there_holds_it(tail_row, twists, head):
    live = live_round([(5, y) for y in range(3, tail_row + 1)], UP, twists=twists)
    live.advance(300, 0)
    assert picture(live).snakes[0].head == head


def test_it_passes_through_a_gap():
    live = live_round([(6, y) for y in range(3, 12)], UP, twists=["sieve"])
    live.advance(300, 0)
    assert picture(live).snakes[0].head == (6, 5)


@pytest.mark.parametrize("own", [[(3, 5)], [(17, 5)]], ids=["inside", "at an edge"])
def test_a_correction_slides(own):
    live = live_round(own=own, wrap=True)
    turn = live.prediction.turn(DOWN)
    live.advance(200, 0)
    live.prediction.accept(turn, 2)
    assert live.prediction.slide == (-1, 1)
    live.advance(216, 16)
    assert 0.5 < live.prediction.slide[1] < 1
    for _ in range(20):
        live.advance(216, 16)
    assert live.prediction.slide == (0, 0)
