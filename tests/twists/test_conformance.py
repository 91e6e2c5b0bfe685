"""`check_twist` passes sound twists, and names the fault in each kind of broken one."""

import random
import time
from collections import defaultdict, deque
from datetime import datetime

import pytest

from greedysnake import TWISTS, Food, Piece, Twist, TwistError, check_twist

SEEN = []
COUNT = 0


@pytest.mark.parametrize("name", sorted(TWISTS))
def test_every_built_in_twist_conforms(name):
    check_twist(TWISTS[name], steps=20)
    assert name in TWISTS


def broken(**members):
    return type("Broken", (Twist,), {"__module__": __name__, **members})


def keeping(make):
    return broken(begin=lambda self, game: setattr(self, "kept", make(game)))


def doing(hook, action, answer=None, **members):
    def method(self, game, *_):
        action(self, game)
        return answer

    return broken(**{hook: method}, **members)


def placing(**members):
    kind = type("Rock", (Piece,), {"__module__": __name__, **members})
    return doing("begin", lambda _, game: game.pieces.append(kind((9, 8))))


def count(*_):
    global COUNT  # noqa: PLW0603
    COUNT += 1


def note(owner, *_):
    owner.asked = getattr(owner, "asked", 0) + 1


def hidden_count():
    ticks = iter(range(10**6))
    return doing("moved", lambda self, _: setattr(self, "n", next(ticks)))


class Crash(Twist):
    def moved(self, game, _strides):
        self.share(game.tick)

    def share(self, tick):
        return 1 / (3 - tick)


FAULTS = [
    (Crash(), "takes a subclass of Twist"),
    (type("Zen", (Twist,), {}), "another twist is named 'zen'"),
    (broken(__init__=lambda _self, _size: None), r"Broken.__init__ needs arguments .*_size"),
    (Crash, r"Crash.moved crashed at test_conformance.py, line \d+, with ZeroDiv.*\n.* step 3"),
    (keeping(lambda _: deque()), "Broken.kept holds deque"),
    (keeping(lambda _: defaultdict(int)), "Broken.kept holds .* a defaultdict"),
    (keeping(lambda _: [lambda: 1]), "Broken.kept holds .* a function"),
    (keeping(lambda _: float("inf")), "Broken.kept holds inf"),
    (keeping(lambda _: (1, ([],))), "Broken.kept holds a list inside a tuple"),
    (keeping(lambda game: [(game.snakes[0], 1)]), "Broken.kept holds a Snake inside a tuple"),
    (keeping(lambda game: game.pieces), "Broken.kept holds the same list as game.pieces"),
    (doing("moved", lambda self, _: self.all.append(1), all=[]), "Broken.all changes, and all"),
    (doing("moved", lambda *_: SEEN.append(1)), "test_conformance.SEEN changes"),
    (doing("begin", count), "test_conformance.COUNT changes"),
    (hidden_count(), "Broken.n differs in a copy"),
    (doing("moved", lambda self, game: setattr(self, "n", game.seed)), "n differs in an online"),
    (doing("moved", lambda *_: random.random()), r"line \d+, calls random.random"),
    (doing("begin", lambda *_: random.choice("ab")), "calls random.choice"),
    (doing("plan", lambda *_: time.time()), "calls time.time"),
    (doing("threatens", lambda *_: datetime.now()), "calls datetime.now"),
    (doing("judge", note), "Broken.judge changes Broken.asked"),
    (doing("judge", lambda _, game: game.kill(game.snakes[0], "x")), "Broken.judge changes"),
    (doing("threatens", lambda _, game: game.roll(2)), "threatens changes the game's luck"),
    (doing("guards", lambda _, game: note(game.food[0])), "Broken.guards changes Food.asked"),
    (placing(blocks=note), "Rock.blocks changes Rock.asked"),
    (placing(symbol="<>"), "Rock.symbol is '<>', not one character"),
    (placing(draw=lambda *_: None), "Rock draws nothing"),
    (placing(shape="blob"), "unknown shape 'blob'"),
    (doing("served", lambda _, game: game.food.append(Food((-1, 0)))), r"Food.cell is \(-1, 0\)"),
    (doing("sketch", lambda *_: None, [("ab", (0, 1))]), "`sketch` must give one character"),
]


@pytest.mark.parametrize(("twist", "fault"), FAULTS, ids=range(len(FAULTS)))
def test_a_broken_twist_is_told_what_is_wrong(twist, fault):
    known = dict(TWISTS)
    with pytest.raises(TwistError, match=fault):
        check_twist(twist, steps=6)
    assert known == TWISTS
