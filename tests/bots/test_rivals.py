import subprocess
import sys
from types import SimpleNamespace

import pytest

from greedysnake import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Food, Game, Rules, Snake, bots
from greedysnake.bots import RIVALS, Easy, Expert, Hard, Normal
from greedysnake.bots.rivals.grid import SearchGrid
from greedysnake.play.lineup import STRENGTHS

every_rival = pytest.mark.parametrize("rival", RIVALS.values())
careful_rivals = pytest.mark.parametrize("rival", [Normal, Hard, Expert])


class Poison(Food):
    points = -1


class CountedReads(list):
    reads = 0

    def __getitem__(self, index):
        self.reads += 1
        return super().__getitem__(index)


def play(game, players, steps, shown=lambda game: game):
    """Play on, and return the moves."""
    log = []
    while not game.over and len(log) < steps:
        log.append([players[s.seat].move(shown(game), s) if s.alive else None for s in game.snakes])
        game.step(*log[-1])
    return log


def first_moves(rival, game):
    return {rival(seed).move(game, game.snakes[0]) for seed in range(30)}


def test_the_strengths_by_name():
    assert list(RIVALS.values()) == [Easy, Normal, Hard, Expert]
    assert tuple(RIVALS) == STRENGTHS == ("easy", "normal", "hard", "expert")
    assert not hasattr(bots, "Brutal")


@pytest.mark.parametrize(("name", "spared"), [("RIVALS", "autopilot"), ("Autopilot", "rivals")])
def test_one_half_loads_without_the_other(name, spared):
    source = f"import sys; from greedysnake.bots import {name}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", source], text=True).split()
    assert "greedysnake.bots" in loaded
    assert f"greedysnake.bots.{spared}" not in loaded


@pytest.mark.parametrize(("stronger", "weaker"), [(Normal, Easy), (Hard, Normal)])
def test_each_strength_beats_the_one_below(stronger, weaker):
    wins = 0
    for duel in range(30):
        game, seat = Game(Rules.preset("classic"), 500_000 + duel // 2, players=2), duel % 2
        players = [weaker(duel)]
        players.insert(seat, stronger(duel))
        play(game, players, 5000)
        assert game.over
        wins += game.winner is game.snakes[seat]
    assert wins >= 24


@every_rival
def test_equals_finish_their_duels(rival):
    for seed in range(4):
        game = Game(Rules(11, 11), seed, players=2)
        play(game, [rival(seed), rival(seed)], 3000)
        assert game.over


@pytest.mark.parametrize(("rival", "apples"), [(Easy, 10), (Normal, 25), (Hard, 50)])
def test_alone_it_eats_its_fill(rival, apples):
    games = [Game(Rules.preset("classic"), seed) for seed in range(4)]
    for game in games:
        play(game, [rival(game.seed)], 1500)
    assert sum(game.snakes[0].score for game in games) >= apples * len(games)


@every_rival
def test_the_seed_decides_the_moves(rival):
    def moves(seed):
        return play(Game(Rules(apples=3), 1, players=2), [rival(seed), rival(seed + 1)], 150)

    assert moves(5) == moves(5) != moves(7)


@every_rival
def test_it_needs_only_what_is_on_the_screen(rival):
    def screen(game):  # no seed, no generator, no copy()
        return SimpleNamespace(
            twists=[],
            pieces=[],
            goals=game.goals,
            viewer=None,
            unseen=0,
            terms=None,
            rules=game.rules,
            board=game.board,
            food=game.food,
            living=game.living,
        )

    seen, blind = (Game(Rules(apples=3), 1, players=4) for _ in range(2))
    moves = play(seen, [rival(seat) for seat in range(4)], 150)
    assert play(blind, [rival(seat) for seat in range(4)], 150, screen) == moves


@every_rival
def test_thinking_leaves_the_game_as_it_was(rival):
    game, untouched = (Game(Rules(apples=3), 1, players=4) for _ in range(2))
    for moves in play(game, [rival(seat) for seat in range(4)], 150):
        untouched.step(*moves)
    assert (str(game), game.board.load) == (str(untouched), untouched.board.load)


@every_rival
@pytest.mark.parametrize("bite", ["die", "pass", "shed"])
@pytest.mark.parametrize("wrap", [False, True])
def test_it_hits_no_wall_or_body_while_a_cell_is_free(rival, bite, wrap):
    for players, apples in ((1, 99), (2, 0), (3, 1), (8, 20)):
        rules = Rules(14, 12, wrap=wrap, bite=bite, apples=apples, walls=[(6, 5), (6, 6), (7, 6)])
        game = Game(rules, players, players=players)
        board, brains = game.board, [rival(seat) for seat in range(players)]
        while not game.over and game.tick < 80:
            had_a_way = [
                snake
                for snake in game.living
                for way in (snake.direction, snake.direction.left, snake.direction.right)
                if board.is_free(board.next_cell(snake.head, way))
            ]
            play(game, brains, 1)
            assert {snake.death for snake in had_a_way} <= {None, "head-on"}


@every_rival
def test_it_follows_its_tail_when_that_is_the_only_way(rival):
    snake = Snake([(0, 0), (0, 1), (1, 1), (1, 0)], UP)
    assert first_moves(rival, Game(Rules(6, 6), snakes=[snake])) == {RIGHT}


@every_rival
@pytest.mark.parametrize("bite", ["pass", "shed"])
def test_it_prefers_a_harmless_bite_to_a_wall(rival, bite):
    snake = Snake([(0, 0), (0, 1), (1, 1), (1, 0), (2, 0)], UP)
    assert first_moves(rival, Game(Rules(6, 6, bite=bite), snakes=[snake])) == {RIGHT}


@every_rival
def test_with_no_way_out_it_still_answers(rival):
    game = Game(Rules(6, 6, walls=[(1, 0)]), snakes=[Snake([(0, 0), (0, 1)], UP)])
    assert first_moves(rival, game) == {UP}


@every_rival
def test_it_distrusts_the_tail_of_a_snake_about_to_eat(rival):
    snakes = [Snake([(2, 2), (1, 2)]), Snake([(3, 4), (3, 3), (3, 2)], DOWN)]
    assert RIGHT not in first_moves(rival, Game(Rules(8, 8), snakes=snakes, food=[Food((4, 4))]))


@every_rival
def test_an_apple_does_not_lure_it_into_a_dead_end(rival):
    rules = Rules(8, 8, walls=[(3, 2), (3, 4), (4, 3)])
    game = Game(rules, snakes=[Snake([(2, 3), (1, 3), (0, 3)])], food=[Food((3, 3))])
    assert RIGHT not in first_moves(rival, game)


@every_rival
def test_it_leaves_harmful_food_alone(rival):
    game = Game(Rules(8, 8), snakes=[Snake([(2, 3)])], food=[Poison((3, 3)), Food((7, 3))])
    assert first_moves(rival, game) <= {UP, DOWN}


@every_rival
def test_it_finds_the_way_round_a_wall(rival):
    rules = Rules(18, 16, walls=[(9, y) for y in range(13)])
    game = Game(rules, snakes=[Snake([(4, 2), (3, 2), (2, 2)])], food=[Food((14, 2))])
    play(game, [rival()], 500)
    assert game.snakes[0].score >= 1


@careful_rivals
def test_it_crosses_an_edge_that_wraps(rival):
    game = Game(Rules(12, 12, wrap=True), snakes=[Snake([(0, 5)], UP)], food=[Food((10, 5))])
    assert first_moves(rival, game) == {LEFT}


@careful_rivals
@pytest.mark.parametrize(("length", "dares"), [(2, False), (3, False), (4, True)])
def test_it_meets_a_head_only_when_longer(rival, length, dares):
    snakes = [Snake([(5 - x, 5) for x in range(length)]), Snake([(7, 5), (8, 5), (9, 5)], LEFT)]
    game = Game(Rules(12, 12), snakes=snakes, food=[Food((6, 5))])
    assert (RIGHT in first_moves(rival, game)) is dares


def test_hard_shuts_a_snake_in_against_the_edge():
    hunter = Snake([(x, 1) for x in range(9, 1, -1)])
    prey = Snake([(x, 0) for x in range(6, 1, -1)])
    game = Game(Rules(), snakes=[hunter, prey], food=[Food((9, 8))])
    play(game, [Hard(), Hard()], 12)
    assert game.winner is hunter


@every_rival
def test_its_work_does_not_grow_with_the_board_or_the_snakes(rival):
    def coil(rows):
        cells = [(x if y % 2 else 199 - x, y) for y in rows for x in range(200)]
        return Snake(cells[::-1], RIGHT if rows[-1] % 2 else LEFT)

    game = Game(Rules(200, 200, apples=99), snakes=[coil(range(60)), coil(range(125, 64, -1))])
    game.board.load = load = CountedReads(game.board.load)
    players, most = [rival(0), rival(1)], 0
    while not game.over and game.tick < 100:
        moves = []
        for snake in game.snakes:
            load.reads = 0
            moves.append(players[snake.seat].move(game, snake))
            most = max(most, load.reads)
        game.step(*moves)
    assert 0 < most < 2000


@pytest.mark.parametrize("wrap", [False, True])
def test_the_grid_agrees_with_the_board(wrap):
    board = Game(Rules(5, 4, wrap=wrap)).board
    grid = SearchGrid(board)
    for cell in [(x, y) for x in range(5) for y in range(4)]:
        around = [c for way in DIRECTIONS if board.contains(c := board.next_cell(cell, way))]
        assert sorted(grid.around(grid.index(cell))) == sorted(map(grid.index, around))
        assert {grid.distance(cell, near) for near in around} == {1}
