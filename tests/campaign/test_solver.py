"""What the solver finds, and what it may claim when it finds nothing."""

import pytest

from greedysnake import TWISTS, Piece, Replay, Twist
from greedysnake.engine.level import Level
from greedysnake.engine.solver import Solver
from greedysnake.engine.solver.candidate import Candidate
from greedysnake.site.build import PACKAGE
from greedysnake.site.features import Features
from greedysnake.site.packs import gather_sources

# The near apple is in a dead end, so it has to be the last.
NEAR_ONE_LAST = ["###*#####", "..>......", ".........", "........*"]
TWO_DEAD_ENDS = ["###*#", "..>..", ".....", "#*###"]


def outcome(level, **limits):
    solver = Solver(level, **limits)
    solver.run()
    return solver.outcome


def test_a_proof_is_a_replay_that_completes_the_level_where_the_greedy_way_dies():
    level = Level(NEAR_ONE_LAST)
    game = Replay.parse(str(Solver(level).run().replay())).run()
    assert level.is_complete(game)
    assert game.snakes[0].head == (3, 0)


def test_only_a_whole_search_with_no_chance_in_it_says_impossible():
    assert outcome(Level(TWO_DEAD_ENDS)) == "impossible"
    assert outcome(Level(TWO_DEAD_ENDS), most_memory=5000) == "gave-up"
    assert outcome(Level(TWO_DEAD_ENDS), most_work=5000) == "gave-up"
    assert outcome(Level(["#.#.#", "..>..", ".....", "#.###"], goal=50)) == "gave-up"


def test_a_level_that_waits_for_a_tick_is_not_called_impossible(monkeypatch):
    class Late(Twist):
        def guards(self, game, *_):
            return game.tick < 500

    monkeypatch.setitem(TWISTS, "late", Late)
    assert outcome(Level(["..>.", "...*", "####", "####"], twists=["late"])) == "gave-up"


def test_a_slice_is_small_even_on_the_largest_board():
    solver = Solver(Level(["..>" + "." * 197] + ["." * 200] * 198 + ["." * 199 + "*"]))
    for _ in range(500):
        before = solver.work
        assert solver.advance()
        assert solver.work - before < 2 * 200 * 200


@pytest.mark.parametrize("owners", ["pieces", "twists", "food", "snakes"])
def test_games_are_told_apart_by_any_state(owners):
    game = Level(NEAR_ONE_LAST, twists=["zen"]).new_game()
    game.pieces.append(Piece((0, 3)))
    twin = game.copy()
    assert Candidate(twin, 0).identity() == Candidate(game, 0).identity()
    getattr(twin, owners)[0].charge = {"left": [1]}
    assert Candidate(twin, 0).identity() != Candidate(game, 0).identity()


def test_only_the_editor_loads_it():
    features = Features(PACKAGE)
    needs = features.needs(gather_sources(PACKAGE, features))
    assert features.pack_of("greedysnake/engine/solver/search.py") == "solver"
    assert [name for name in needs if "solver" in needs[name]] == ["editor"]
