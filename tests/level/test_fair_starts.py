"""Snakes beyond a level's starts, and rivals among walls."""

import random

import pytest

from greedysnake import Game, Level, Rules
from greedysnake.engine.neighbours import Neighbours
from greedysnake.engine.start_finder import ENOUGH_ROOM, STEPS_TO_REACT
from greedysnake.play.campaign.stages import stages_of


def cells_ahead(game, snake):
    cell, count = game.board.next_cell(snake.head, snake.direction), 0
    while game.board.is_free(cell):
        cell, count = game.board.next_cell(cell, snake.direction), count + 1
    return count


def require_fair(game, starts):
    board, extra = game.board, game.snakes[starts:]
    neighbours = Neighbours(board.width, board.height, board.wrap)
    for snake in extra:
        assert len(snake.body) == 3
        assert cells_ahead(game, snake) >= STEPS_TO_REACT
        assert sum(neighbours.reachable([neighbours.index(snake.head)], board.load)) > ENOUGH_ROOM
    for twist in ("drift", "portals", "flip", "statues"):  # these act on a meal, wherever it is
        game.twists = [each for each in game.twists if each.name() != twist]
    while game.tick < STEPS_TO_REACT and not game.over:
        game.step()
    assert all(snake.alive for snake in extra)
    assert {snake.killer for snake in game.snakes} <= {None, *range(starts)}


@pytest.mark.parametrize("stage", stages_of(1), ids=lambda stage: stage.name)
def test_on_a_campaign_level(stage):
    """The second campaign's puzzles have room for one snake only."""
    level = stage.level
    for players in range(2, 9):
        require_fair(level.new_game(0, players), len(level.starts))
    duel = level.new_game(0, 2)
    first, second = (cells_ahead(duel, snake) for snake in duel.snakes)
    assert second >= min(first, 12)


@pytest.mark.parametrize("seed", range(40))
def test_on_a_random_level_and_on_its_bare_walls(seed):
    chance = random.Random(seed)
    width, height, players = chance.randint(14, 40), chance.randint(14, 40), 2 + seed % 7
    cells = chance.choices("#.", [chance.randint(1, 25), 80], k=width * height)
    cells[:width] = "..>".ljust(width, ".")
    rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
    level = Level(rows, wrap=chance.random() < 0.3)
    require_fair(level.new_game(0, players), 1)
    require_fair(Game(level.rules, players=players), 0)


def test_a_fair_usual_start_is_kept():
    plain, walled = (Game(Rules(walls=walls), players=2) for walls in ([], [(9, 0)]))
    assert walled.start.snakes == plain.start.snakes
