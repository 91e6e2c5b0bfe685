import pytest

from greedysnake import TWISTS, Game, Rules, Twist
from greedysnake.bots import Easy

WARNERS = [name for name, twist in TWISTS.items() if twist.threatens is not Twist.threatens]
CELLS = [(x, y) for x in range(13) for y in range(11)]


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("name", WARNERS)
def test_a_twist_threatens_nothing_outside_its_area(name, wrap):
    game, bot, threats = Game(Rules(13, 11, wrap=wrap, twists=[name, "zen"]), 1), Easy(1), 0
    twist, snake = game.twists[0], game.snakes[0]
    while game.tick < 200 and not game.over:
        game.step(bot.move(game, snake))
        threatened = {cell for cell in CELLS if twist.threatens(game, snake, cell)}
        assert threatened <= set(twist.threat_area(game, snake)) <= set(CELLS)
        threats += len(threatened)
    assert threats
