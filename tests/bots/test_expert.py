import pytest

from greedysnake import DIRECTIONS, Game, Rules
from greedysnake.bots import Expert, Hard
from greedysnake.bots.rivals.lookahead import Lookahead
from greedysnake.bots.rivals.window import Window, count


def play(game, players, steps):
    log = []
    while not game.over and game.tick < steps:
        log.append([players[s.seat].move(game, s) if s.alive else None for s in game.snakes])
        game.step(*log[-1])
    return log


@pytest.mark.parametrize(("twists", "duels", "least"), [([], 20, 16), (["statues"], 10, 7)])
def test_it_beats_hard(twists, duels, least):
    wins = 0
    for duel in range(duels):
        game, seat = Game(Rules(9, 9, twists=twists), 500_000 + duel, players=2), duel % 2
        play(game, [Expert(duel), Hard(duel)][:: -1 if seat else 1], 1000)
        wins += game.winner is game.snakes[seat]
    assert wins >= least


@pytest.mark.parametrize("players", [2, 3, 4, 8])
def test_a_step_of_many_experts_costs_no_more_than_a_duel(monkeypatch, players):
    race, races = Lookahead._race, []
    monkeypatch.setattr(Lookahead, "_race", lambda *given: races.append(1) or race(*given))
    game, experts = Game(Rules(12, 12), 1, players=players), [Expert(s) for s in range(players)]
    while not game.over and game.tick < 60:
        races.clear()
        play(game, experts, game.tick + 1)
        assert len(races) <= 200


def test_where_a_twist_sets_the_goals_it_plays_as_hard():
    def moves(rival):
        return play(Game(Rules(twists=["hunger"]), 1, players=2), [rival(1), Hard(2)], 60)

    assert moves(Expert) == moves(Hard)


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("middle", [(0, 0), (14, 3), (29, 5)])
def test_a_window_agrees_with_the_board(wrap, middle):
    board = Game(Rules(30, 6, wrap=wrap, walls=[(1, 0), (15, 2), (28, 5)])).board
    window = Window(board, middle)
    cells = [(x, y) for x in range(30) for y in range(6)]
    whole = window.bits(cells)
    assert count(whole) == 19 * 6
    assert window.free(board.load) == window.bits(filter(board.is_free, cells))
    around = [c for way in DIRECTIONS if board.contains(c := board.next_cell(middle, way))]
    assert window.spread(window.bit(middle)) & whole == window.bits(around)
    assert sorted(window.neighbours(window.bit(middle), whole)) == sorted(map(window.bit, around))
