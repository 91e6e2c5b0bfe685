"""Each example is a short mod that keeps the contract, and does what its first line says."""

import ast
import re
from pathlib import Path

import pytest

from greedysnake import DOWN, UP, Food, Game, Rules, check_twist
from greedysnake.bots import Normal
from greedysnake.engine.mod import Mod

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
NAMES = sorted(file.stem for file in EXAMPLES.glob("*.py"))


def load(name):
    return Mod(name + ".py", (EXAMPLES / f"{name}.py").read_text(encoding="utf-8"))


def game_of(name, food=(), apples=0):
    rules = Rules(apples=apples, wrap=True, twists=load(name).twists, start=[(4, 8), (3, 8)])
    return Game(rules, food=[Food(cell) for cell in food])


def play(game, steps):
    for _ in range(steps):
        if not game.over:
            game.step()
    return game.snakes[0]


@pytest.mark.parametrize("name", NAMES)
def test_an_example_is_short_and_keeps_the_contract(name):
    mod = load(name)
    assert len(mod.source.splitlines()) < 40
    assert len(ast.get_docstring(ast.parse(mod.source)).splitlines()) == 1
    assert mod.twists or mod.bots
    mod.install()
    try:
        for twist in mod.twists:
            assert twist.help
            check_twist(twist, steps=30)
    finally:
        mod.uninstall()


def test_the_third_apple_brings_a_melon_that_spoils():
    game = game_of("melons", [(5, 8), (6, 8), (7, 8)])
    play(game, 3)
    assert [food.points for food in game.food] == [5]
    play(game, 25)
    assert game.food == []


def test_a_dragon_scores_more_for_quick_meals():
    game = game_of("dragon", [(5, 8), (6, 8), (7, 8)])
    assert play(game, 3).score == 1 + 2 + 3
    assert play(game, 18).streak == 0


def test_a_crab_turns_only_right():
    game = game_of("crab")
    game.step(UP)
    game.step(DOWN)
    assert game.snakes[0].head == (5, 9)


def test_a_spring_throws_a_snake_and_scores():
    game = game_of("springs")
    game.pieces[1:] = []
    game.pieces[0].move(game, (5, 8))
    snake = play(game, 1)
    assert (snake.head, snake.score) == ((8, 8), 1)


@pytest.mark.parametrize(("food", "ending"), [([], ("ghost", 0)), ([(5, 8)], (None, 6))])
def test_a_ghost_kills_unless_it_is_frozen(food, ending):
    game = game_of("ghost", food)
    game.pieces[0].move(game, (7, 8))
    snake = play(game, 3)
    assert (snake.death, snake.score) == ending


def test_a_mouse_runs_away():
    game = game_of("mice", [(7, 8)])
    assert play(game, 3).score == 0
    assert game.food[0].cell != (7, 8)


@pytest.mark.parametrize(("cell", "death"), [((6, 9), "meteor"), ((6, 10), None)])
def test_a_meteor_kills_beside_it_and_leaves_a_gem(cell, death):
    game = game_of("meteors")
    play(game, 8)
    game.pieces[0].move(game, cell)
    assert play(game, 12).death == death
    assert game.food_at(cell).points == 3


def test_the_planner_scores_as_well_as_normal_at_first():
    scores = []
    for bot in (load("planner").bots["Planner"](), Normal(seed=0)):
        game = Game(Rules(), seed=1)
        while game.tick < 300:
            game.step(bot.move(game, game.snakes[0]))
        scores.append(game.snakes[0].score)
    assert scores[0] >= 0.75 * scores[1] > 10


def first_block(page):
    text = (EXAMPLES.parent / page).read_text(encoding="utf-8")
    return re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]


def test_the_readme_leads_with_a_mod_of_ten_lines():
    mod = Mod("pink.py", first_block("README.md"))
    assert len(mod.source.splitlines()) == 10
    game = Game(Rules.preset("classic", twists=mod.twists), food=[Food((5, 8))])
    assert game.food[0].emoji == "🍉"
    snake = play(game, 5)
    assert (snake.colour, len(snake.body)) == ("hotpink", 3 + 5)


def test_the_manual_s_mod_plays_and_it_lists_every_example():
    mod = Mod("feast.py", first_block("docs/mods.md"))
    assert (
        play(Game(Rules.preset("classic", twists=mod.twists), food=[Food((5, 8))]), 1).score
        == 5 * 4
    )
    text = (EXAMPLES.parent / "docs/mods.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"\(\.\./examples/(\w+)\.py\)", text)) == NAMES
