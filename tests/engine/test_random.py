"""A seed means one game for ever, and food favours no cell."""

from collections import Counter

from engine.positions import game_from
from greedysnake import Game, Rules
from greedysnake.engine.random import Random


def test_the_generator_is_splitmix64():
    random = Random(0)
    expected = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F, 0xF88BB8A8724C81EC]
    assert [random.below(2**64) for _ in expected] == expected


def test_a_seed_pins_the_food():
    game = Game(Rules.preset("classic", apples=3), seed=7)
    assert [food.cell for food in game.food] == [(3, 10), (6, 3), (0, 9)]


def test_food_is_uniform_over_the_free_cells():
    start = game_from("oo>. #### .#.# ....")
    rules = start.rules.replace(apples=2)
    games = [Game(rules, seed, snakes=start.snakes) for seed in range(2100)]
    for apple in (0, 1):
        counts = Counter(game.food[apple].cell for game in games)
        assert set(counts) == {(3, 0), (0, 2), (2, 2), (0, 3), (1, 3), (2, 3), (3, 3)}
        chi_squared = sum((count - 300) ** 2 / 300 for count in counts.values())
        assert chi_squared < 22.46  # the 99.9th percentile, at six degrees of freedom
