"""Food is found by its cell, whatever has been done to the list or to what is in it."""

import pytest

from greedysnake import DIRECTIONS, Food, Game, Rules
from greedysnake.engine.random import Random

CELLS = [(x, y) for x in range(-1, 9) for y in range(-1, 9)] + [(200, 0)]
CHANGES = [
    lambda game, _: game.food.pop(),
    lambda game, _: game.food.reverse(),
    lambda game, cell: game.food.append(Food(cell)),
    lambda game, cell: game.food.insert(3, Food(cell)),
    lambda game, cell: game.food.__setitem__(5, Food(cell)),
    lambda game, cell: setattr(game.food[4], "cell", cell),
    lambda game, _: setattr(game, "food", game.food[1:]),
    lambda game, cell: game.step(DIRECTIONS[cell[0] % 4]),
    lambda game, _: game.copy().step(),
]


@pytest.mark.parametrize("seed", range(5))
def test_the_oldest_food_on_a_cell_is_found_after_any_change(seed):
    game, random = Game(Rules(8, 8, apples=40, wrap=True, bite="shed"), seed), Random(seed)
    for _ in range(150):
        CHANGES[random.below(len(CHANGES))](game, (random.below(8), random.below(8)))
        for cell in CELLS:
            assert game.food_at(cell) is next((f for f in game.food if f.cell == cell), None)


@pytest.mark.parametrize("seed", range(20))
def test_finding_a_cell_is_drawing_one_until_it_is_wanted(seed):
    game = Game(Rules(6, 6, apples=2 * seed), seed)
    twin = game.copy()
    drawn = (cell for _ in range(5) for cell in twin.draw_cells(1) if cell[0] == 0)
    assert game.find_cell(5, lambda cell: cell[0] == 0) == next(drawn, None)
    assert (game.roll(1000), game.board.load) == (twin.roll(1000), twin.board.load)
