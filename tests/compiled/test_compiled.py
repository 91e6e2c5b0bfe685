"""The compiled copy plays the same games as the source, and only while it is up to date."""

import pickle
import random
import shutil

import pytest

from greedysnake import DIRECTIONS, TWISTS, UP, Game, Rules, Twist, compiled
from greedysnake.compiled import sources

STEPS = 400
NOT_COPIED = shutil.ignore_patterns("__pycache__", "play", "server", "web")
WALLS = [(x, 3) for x in range(2, 9)] + [(1, 0), (1, 1)]
RULES = {
    "plain": Rules(8, 8),
    "wrap": Rules(6, 5, wrap=True, apples=12, bite="pass"),
    "shed": Rules(6, 6, bite="shed", start=[(2, 1), (1, 1)]),
    "walls": Rules(12, 10, walls=WALLS),
    "parameters": Rules(twists=["hunger", "gates"], parameters={"hunger.health": 9}),
    **{name: Rules(13, 11, apples=3, twists=[name]) for name in TWISTS},
    **{
        f"mixed-{n}": Rules(
            wrap=n % 2 == 0, walls=WALLS[: n % 3 * 5], twists=random.Random(n).sample([*TWISTS], 5)
        )
        for n in range(12)
    },
}


def facts(game):
    things = [(type(t).__name__, repr(sorted(vars(t).items()))) for t in game.food + game.pieces]
    snakes = [(list(s.body), s.direction.name, s.score, s.owed, s.death) for s in game.snakes]
    return snakes, things, game.over, game.board.load, game.board.walls


def greedy_action(game, snake, chance):
    """It eats, so that twists have something to do, and now and then it errs."""
    goals = game.goals(snake) or [snake.head]

    def cost(action):
        way = DIRECTIONS[action]
        distance = game.board.distance(game.board.next_cell(snake.head, way), goals[0])
        return (not game.is_safe(snake, way), distance, chance.random())

    return chance.randrange(4) if chance.random() < 0.03 else min(range(4), key=cost)


def test_the_copy_is_built():
    assert compiled.is_built(), "run: python -m greedysnake.compiled"
    assert not compiled.module("engine.game").__file__.endswith(".py")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("name", RULES)
def test_both_play_the_same_games(name, players):
    rules, chance, steps = RULES[name], random.Random(name), 0
    ways = compiled.module("engine.direction").DIRECTIONS
    while steps < STEPS // players**2:
        seed = chance.getrandbits(64)
        game = Game(rules, seed, players=players)
        twin = compiled.module("engine.game").Game(compiled.rules(rules), seed, players=players)
        while not game.over and game.tick < STEPS // players**2:
            actions = [greedy_action(game, snake, chance) for snake in game.snakes]
            game.step(*[DIRECTIONS[action] for action in actions])
            twin.step(*[ways[action] for action in actions])
            assert facts(twin) == facts(game)
            assert twin.goals(twin.snakes[0]) == game.goals(game.snakes[0])
        steps += game.tick
        assert facts(compiled.source_game(twin)) == facts(game)


def test_a_game_of_the_copy_becomes_an_ordinary_one():
    rules = Rules(twists=["bonus"])
    twin = compiled.module("engine.game").Game(compiled.rules(rules), 7)
    twin.step()
    game = pickle.loads(pickle.dumps(compiled.source_game(twin).copy()))
    game.step(UP)
    assert (type(game), game.rules, game.seed, game.tick) == (Game, rules, 7, 2)
    assert compiled.source_game(game) is game


def test_it_serves_only_built_in_classes():
    class Mine(Twist):
        pass

    class Richer(TWISTS["bonus"]):
        pass

    class MyRules(Rules):
        pass

    assert compiled.serves(Rules(twists=["bonus", "zen"]))
    for rules in (Rules(twists=[Mine]), Rules(twists=["zen", Richer]), MyRules()):
        assert not compiled.serves(rules)


@pytest.mark.parametrize("file", ["engine/game.py", "engine/twists/new.py", "compiled/hints.py"])
def test_a_copy_that_is_older_than_its_source_is_not_used(file, tmp_path, monkeypatch):
    shutil.copytree(sources.SOURCE, tmp_path, ignore=NOT_COPIED, dirs_exist_ok=True)
    monkeypatch.setattr(sources, "SOURCE", tmp_path)
    assert compiled.is_built.__wrapped__()
    with (tmp_path / file).open("a") as source:
        source.write("\n")
    assert not compiled.is_built.__wrapped__()


def test_it_can_be_switched_off(monkeypatch):
    monkeypatch.setenv("GREEDYSNAKE_COMPILE", "0")
    assert not compiled.is_built.__wrapped__()
