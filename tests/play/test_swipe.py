import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP
from greedysnake.play.swipe import Swipe


@pytest.mark.parametrize(
    ("points", "turns"),
    [
        pytest.param([(5, 5), (-15, 9), (0, 0)], [], id="a trembling tap"),
        pytest.param([(0, -y) for y in range(200)], [UP], id="a long, slow drag"),
        pytest.param([(18, 17)], [RIGHT], id="a first move always counts"),
        pytest.param([(20, 0), (38, 20), (58, 38), (76, 58)], [RIGHT], id="a diagonal"),
        pytest.param([(200, 0), (200, 16), (184, 16)], [RIGHT, DOWN, LEFT], id="a hook"),
    ],
)
def test_the_turns_in_a_drag(points, turns):
    swipe = Swipe(0, 0)
    assert [turn for point in points if (turn := swipe.move_to(*point))] == turns
