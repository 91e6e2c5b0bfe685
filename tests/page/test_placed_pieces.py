"""A level with keys, a crate, a mine and an arrow plays in the page as it does here."""

from engine.positions import moves
from greedysnake.engine.level import Level

LEVEL = """twists: keys crates mines arrows
goal: 9

.>k*.c..xR..
............
....m......k
......*.....
"""
PLAY = """
from greedysnake import Replay
result = str(Replay.parse({!r}).run())
"""


def test_placed_pieces_act_alike_on_micropython(play):
    game = Level.parse(LEVEL).new_game()
    for move in moves("-" * 10):
        game.step(move)
    assert (game.snakes[0].score, [piece.kind for piece in game.pieces]) == (
        1,
        ["arrow", "key", "key"],
    )
    tab = play(f"#replay={game.replay()}")
    assert tab.python(PLAY.format(str(game.replay()))) == str(game)
