"""Which moments a game has, and what they sound and feel like."""

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Food, Game, Piece, Rules, Snake
from greedysnake.engine.twists.bonus import Prize
from greedysnake.engine.twists.poison import Toadstool
from greedysnake.play.feel import effects
from greedysnake.play.feel.moments import Moment, MomentFinder, vibration_of
from greedysnake.play.mode import Mode
from greedysnake.play.player import Player
from greedysnake.play.session import PLAYING, WON
from support.fake_tab import FakeTab


class Melon(Food):
    points = 5


class Watched(FakeTab):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.finder, self.found = MomentFinder(), []
        self.frame()

    def frame(self):
        super().frame()
        self.found += self.finder.look(self.mode)

    def taken(self, *names):
        found, self.found = self.found, []
        return [moment.effect.name for moment in found if moment.effect.name in names]


def moments_of(game, steps, people=(0,)):
    """The name and the seat of each but the turns. A step is a move for each snake."""
    mode, finder = Mode(FakeTab().navigator), MomentFinder()
    session = mode.session
    session.game, session.state = game, PLAYING
    session.players = {seat: Player() for seat in people}
    found = finder.look(mode)
    for moves in steps:
        game.step(*moves)
        found += finder.look(mode) + finder.look(mode)
    return [(m.effect.name, m.snake.seat) for m in found if m.effect is not effects.TURN]


def alone(pieces=(), **rules):
    snake = Snake([(2, 2), (1, 2)], RIGHT)
    return Game(Rules(6, 6, apples=0, **rules), snakes=[snake], pieces=pieces)


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        (alone(), [None] * 3 + [UP], ["near-miss"]),
        (alone(), [None] * 2 + [UP], []),
        (alone(), [None] * 4, ["death"]),
        (alone(wrap=True), [None] * 3 + [UP], []),
        (alone(walls=[(5, 2)]), [None] * 2 + [UP], ["near-miss"]),
        (alone([Piece((5, 2), solid=True)]), [None] * 2 + [UP], ["near-miss"]),
        (alone([Piece((5, 2))]), [None] * 2 + [UP], []),
        (alone(), [None] * 3 + [DOWN, None, None, LEFT], ["near-miss"]),  # not in every corner
    ],
)
def test_a_near_miss_is_a_turn_at_the_last_moment(game, moves, expected):
    assert [name for name, _ in moments_of(game, [[move] for move in moves])] == expected


@pytest.mark.parametrize(("bite", "expected"), [("die", [("near-miss", 0)]), ("pass", [])])
def test_a_body_is_missed_only_where_it_would_hurt(bite, expected):
    body = [(1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0)] + [(4, y) for y in range(8)]
    game = Game(Rules(8, 8, apples=0, bite=bite), snakes=[Snake(body, RIGHT)])
    assert moments_of(game, [[None], [None], [DOWN]]) == expected


@pytest.mark.parametrize(
    ("twists", "people", "expected"),
    [
        ((), (0,), [("rival-out", 1)]),
        (("dark",), (0,), []),
        (("dark",), (0, 1), [("meal", 1), ("death", 1)]),
        ((), (), [("meal", 1), ("death", 1)]),
    ],
)
def test_a_match_is_felt_by_the_people_at_the_screen(twists, people, expected):
    snakes = [Snake([cell], RIGHT) for cell in ((0, 0), (28, 28), (0, 10))]
    game = Game(Rules(30, 30, apples=0, twists=twists), snakes=snakes, food=[Food((29, 28))])
    assert moments_of(game, [[], []], people) == expected


def test_every_food_and_every_moment_has_a_sound_of_its_own():
    foods = [kind((0, 0)) for kind in (Food, Melon, Prize, Toadstool)] + [Food((0, 0), "teal")]
    table = [it for it in vars(effects).values() if isinstance(it, effects.Effect)]
    sounds = {it.notes for it in [effects.meal_of(food) for food in foods[1:]] + table}
    assert len(sounds) == len(foods[1:]) + len(table)
    assert effects.meal_of(foods[0]) is effects.MEAL
    assert effects.meal_of(Melon((3, 4))).notes == effects.meal_of(foods[1]).notes
    pulses = [it.pulses for it in table if it.pulses]
    assert len(set(pulses)) == len(pulses)


def test_a_best_is_told_once_as_it_is_passed_or_else_at_the_end():
    tab = Watched().eat(2)
    assert tab.taken("meal", "best") == ["meal", "meal"]
    tab.mode.start()
    tab.wind(lambda: tab.session.finished)
    assert tab.taken("death", "best") == ["death", "best"]
    best = tab.mode.best.score
    tab.mode.reset()
    assert tab.eat(best).taken("best") == []
    assert tab.eat(best + 1).taken("best") == ["best"]
    tab.mode.start()
    tab.wind(lambda: tab.session.finished)
    assert (tab.mode.set_best, tab.taken("best")) == (True, [])


def test_seeking_a_replay_and_resuming_a_game_have_no_moments():
    tab = Watched().eat(3)
    replay, tab.found = tab.session.replay(), []
    tab.reload().frame()
    tab.go("replay", str(replay))
    for tick in (replay.steps, 0, 1, replay.steps - 1, 0):
        tab.session.seek(tick)
        tab.frame()
    assert tab.found == []
    tab.mode.start()
    assert tab.wind(lambda: tab.session.finished).taken("meal") == ["meal"] * 3


def test_stars_come_one_after_another_in_one_vibration():
    tab = Watched().go("campaign", "1")
    tab.frame()
    tab.session.game.step()
    tab.session.state = WON
    moments = tab.finder.look(tab.mode)
    assert [(m.effect.name, m.number) for m in moments if m.effect.name != "meal"] == [
        ("win", 0),
        *[("star", number) for number in (1, 2, 3)],
    ]
    later = Moment(effects.STAR, tab.session.snake, delay=0.5)
    assert vibration_of([later]) == [0, 500, 24]
    assert vibration_of([Moment(effects.MEAL, tab.session.snake), later]) == [14, 486, 24]
