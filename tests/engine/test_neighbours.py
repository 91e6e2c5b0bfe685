"""The shared neighbour table."""

import pytest

from greedysnake import DOWN, LEFT, RIGHT, UP, Rules
from greedysnake.engine.board import Board
from greedysnake.engine.neighbours import UNREACHED, Neighbours

TWO_ROOMS = [symbol == "#" for symbol in "..#." * 4]


@pytest.mark.parametrize("wrap", [False, True])
def test_it_agrees_with_the_board(wrap):
    board, neighbours = Board(Rules(5, 4, wrap=wrap)), Neighbours(5, 4, wrap)
    for index in range(20):
        cells = [board.next_cell(neighbours.cell(index), way) for way in (UP, DOWN, LEFT, RIGHT)]
        assert neighbours.around(index) == [neighbours.index(c) for c in cells if board.contains(c)]


def test_distances_are_from_the_nearest_start():
    distances = Neighbours(4, 4, wrap=False).distances([0, 13], TWO_ROOMS)
    assert distances[::4] + distances[1::4] == [0, 1, 2, 1, 1, 2, 1, 0]
    assert set(distances[2::4] + distances[3::4]) == {UNREACHED}


def test_an_edge_that_wraps_or_a_jump_leads_into_a_closed_room():
    plain, wrapping = Neighbours(4, 4, wrap=False), Neighbours(4, 4, wrap=True)
    assert list(plain.reachable([0], TWO_ROOMS)) == [1, 1, 0, 0] * 4
    assert list(wrapping.reachable([0], TWO_ROOMS)) == [1, 1, 0, 1] * 4
    assert list(plain.reachable([0], TWO_ROOMS, {5: 15})) == [1, 1, 0, 1] * 4
