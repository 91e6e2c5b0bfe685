"""Version 2 of levels: pieces, parameters, an author and spaces for floor."""

from typing import ClassVar

import pytest

from greedysnake import Level, Piece, Replay, Twist
from greedysnake.engine.bits import BitWriter
from greedysnake.engine.envelope import Envelope
from greedysnake.engine.fields import write_fields
from greedysnake.engine.level import LevelError
from greedysnake.engine.level.pieces import piece_kinds
from greedysnake.engine.level.played import level_of
from greedysnake.engine.placed_pieces import MOST_PIECES
from greedysnake.engine.twists import TWISTS
from greedysnake.play.level.mode import fingerprint

ROOMS = ["#######", "#..>1.#", "#.....#", "#######", "#.1..*#", "#.....#", "#######"]


class Tree(Piece):
    solid = True
    height = 1
    variants: ClassVar = {"t": {}, "樹": {"height": 2}}


class Stump(Piece):
    symbol = "s"


class Wood(Twist):
    pieces = (Tree, Stump)
    parameters: ClassVar = {"age": (0, 99)}
    age = 5


@pytest.fixture
def wood(monkeypatch):
    monkeypatch.setitem(TWISTS, "wood", Wood)


def reason(read, *arguments):
    with pytest.raises(LevelError) as caught:
        read(*arguments)
    return caught.value.reason


def test_a_level_that_uses_nothing_new_is_written_as_it_always_was():
    level = Level.parse("version: 2\nname: x\n######\n#  >*#\n#    #\n######")
    assert str(level) == "name: x\n######\n#..>*#\n#....#\n######\n"
    assert (level.link_text(), fingerprint(level)) == (
        "level1-14-OXkAeEei3SkRwA-dc9d9cc2",
        "d22aabf3",
    )


def test_a_warp_joins_two_rooms():
    level = Level(ROOMS, author="Ann")
    assert level.warnings == []
    assert str(level).startswith("version: 2\nauthor: Ann\n")
    assert level.link_text() == "level2-47-ECOgR3BpZWNlc0AxR2F1dGhvciBBbm5CKLEdKVCcRp0pUIA-97fd8732"
    assert Level.from_text(level.link_text()) == Level.from_text(str(level)) == level
    game = level.new_game()
    for _ in range(3):
        game.step()
    assert level.is_complete(game)


def test_a_replay_is_of_a_level_only_with_its_pieces():
    level = Level(ROOMS)
    moved = Level([row.replace(".1.", "..1") for row in ROOMS])
    for played, found in ((level, level), (moved, None)):
        replay = played.new_game().replay()
        replay.fields["level"] = level.link_text()
        assert level_of(Replay.parse(str(replay))) == found


@pytest.mark.usefixtures("wood")
def test_a_twist_of_ones_own_brings_its_pieces_and_parameters():
    level = Level.parse("Wood.age: 0\ntt樹s\n.>..\n....\n....")
    game = level.new_game()
    assert (level.twists, game.twists[0].age) == (("wood",), 0)
    assert [getattr(piece, "height", None) for piece in game.pieces] == [1, 1, 2, None]
    assert Level.from_link(level.link_text()) == Level.parse(str(level)) == level
    assert Level(level.rows).twists == Level(ROOMS, parameters={"wood.age": 3}).twists == ("wood",)
    assert reason(Level.parse, "wood.age: 100\n" + "\n".join(ROOMS)) == "bad-number"
    assert reason(Level, [".t..", ".>t.", ".t..", "...."]) == "stuck"
    assert reason(Level, [">" + "." * 99] + ["s" * 100] * (MOST_PIECES // 99 + 1)) == "many-pieces"


@pytest.mark.usefixtures("wood")
def test_a_top_row_of_pieces_is_no_title():
    for top in ("#tsts", "ststs"):
        assert Level.parse(top + "\n.>...\n.....\n..s..\n.....").rows[0] == top


@pytest.mark.usefixtures("wood")
def test_no_snake_is_seated_on_a_piece_or_facing_one():
    game = Level([">" + "." * 11] + ["." * 12, "..t..t..t..t"] * 5).new_game(players=6)
    for snake in game.snakes:
        ahead = game.board.next_cell(snake.head, snake.direction)
        assert not any(game.pieces_at(cell) for cell in [ahead, *snake.body])


@pytest.mark.parametrize("character", sorted(piece_kinds()))
def test_every_built_in_piece_can_be_placed_and_replayed(character):
    level = Level(
        ["........", "..>.....", "........", f"..{character}.{character}...", *["." * 8] * 3]
    )
    assert Level.from_link(level.link_text()) == Level.parse(str(level)) == level
    game = level.new_game(3)
    game.step()
    assert str(Replay.parse(str(game.replay())).run()) == str(game)


def test_spaces_are_floor_and_doors():
    text = "  ### ##\n  #>   #\n       #\n        \n  #  *\n  ### ##"
    rows = ("###.##", "#>...#", ".....#", "......", "#..*..", "###.##")
    assert Level.parse(text).rows == rows


def test_a_later_field_is_passed_over_unless_it_is_a_rule():
    def link(rule_fields, fields):
        bits = BitWriter()
        for number in (4, 4, 0, 0, 0):
            bits.number(number)
        bits.put(0, 1)
        bits.block(b"")
        write_fields(bits, rule_fields)
        write_fields(bits, fields)
        for number in (4, 0, 0, 14):
            bits.number(number)
        return Envelope("level", "level", 2, 999).seal(bits.to_bytes(), 2)

    assert Level.from_link(link({}, {"author": "Ann", "licence": "CC0"})).author == "Ann"
    assert reason(Level.from_link, link({"lives": "3"}, {})) == "link-newer"


def test_an_arrow_bars_the_way_from_its_front_alone():
    rows = ["..>.#.", "....{}*", "....#.", "....#."]
    assert Level([row.format("R") for row in rows]).warnings == []
    assert reason(Level, [row.format("L") for row in rows]) == "unreachable"
    shut = Level([row.format("L").replace("*", ".") for row in rows])
    assert [(warning.reason, warning.cell) for warning in shut.warnings] == [("walled", (5, 0))]


def test_a_board_with_warps_can_be_filled():
    game = Level(["1..>.1", *["######"] * 3]).new_game()
    game.step()
    assert game.won
