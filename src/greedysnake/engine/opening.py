"""A game's start as bytes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .bits import BitReader, BitWriter
from .checks import whole_number
from .direction import DIRECTIONS
from .envelope import UnreadableError
from .rules import BITES, LONGEST_SIDE, MOST_SEATS, Rules
from .start import RULESET, Start

if TYPE_CHECKING:
    from .direction import Cell

_MOST_TWISTS = 32
_LONGEST_BODY = LONGEST_SIDE * LONGEST_SIDE
_MOST_POINTS = (1 << 63) - 1


def pack_start(start: Start) -> bytes:
    """Worked out once, because the page saves a game again and again as it is played."""
    start.packed = start.packed or _pack(start)
    return start.packed


def _pack(start: Start) -> bytes:
    bits, rules = BitWriter(), start.rules
    # A rule set is named by its rule field, and not among the twists.
    _write_rules(bits, rules.replace(twists=()) if RULESET in start.rule_fields else rules)
    bits.number(start.seed)
    bits.number(len(start.snakes))
    for cells, direction, score in start.snakes:
        _write_body(bits, rules, cells)
        bits.put(DIRECTIONS.index(direction), 2)
        _write_points(bits, "a snake's opening score", score)
    bits.put(start.food is not None, 1)
    if start.food is not None:
        bits.number(len(start.food))
        for cell, points in start.food:
            _write_cell(bits, cell)
            _write_points(bits, "food's points", points)
    return bits.to_bytes()


def unpack_start(data: bytes) -> Start:
    bits = BitReader(data)
    rules, changed_mods = _read_rules(bits)
    seed = bits.number()
    seats = bits.number()
    if seats > MOST_SEATS:
        raise UnreadableError(
            "newer", f"this replay has {seats} snakes: it needs a newer greedysnake"
        )
    snakes = [
        (_read_body(bits, rules), DIRECTIONS[bits.get(2)], bits.signed()) for _ in range(seats)
    ]
    food = None
    if bits.get(1):
        count = bits.number(rules.width * rules.height)
        food = [(_read_cell(bits), bits.signed()) for _ in range(count)]
    bits.finish()
    start = Start(rules, seed, snakes, food)
    if changed_mods:  # it is written again as it was, with the versions that it was played with
        start.changed_mods, start.packed = changed_mods, data
    return start


def _write_rules(bits: BitWriter, rules: Rules) -> None:
    _write_cell(bits, (rules.width, rules.height))
    bits.put(rules.wrap, 1)
    bits.number(BITES.index(rules.bite))
    bits.number(rules.apples)
    bits.number(len(rules.walls))
    width, following, hops = rules.width, 0, []
    for x, y in rules.walls:  # in reading order, so each is a short hop from the last
        hops.append(y * width + x - following)
        following = y * width + x + 1
    bits.numbers(hops)
    bits.number(len(rules.twists))
    if rules.twists:
        from .stamps import write_twists

        for text in write_twists(rules):
            bits.block(text.encode())
    bits.number(len(rules.start), _LONGEST_BODY)
    for cell in rules.start:
        _write_cell(bits, cell)


def _read_rules(bits: BitReader) -> tuple[Rules, list[str]]:
    width, height = bits.number(LONGEST_SIDE), bits.number(LONGEST_SIDE)
    wrap = bool(bits.get(1))
    bite = BITES[bits.number(len(BITES) - 1)]
    apples = bits.number()
    walls, index = [], -1
    for _ in range(bits.number(width * height)):
        index += 1 + bits.number()
        walls.append((index % width, index // width))
    twists = [bits.block().decode() for _ in range(bits.number(_MOST_TWISTS))]
    changed_mods: list[str] = []
    if twists:
        from .stamps import read_twists

        twists, changed_mods = read_twists(twists)
    start = [_read_cell(bits) for _ in range(bits.number(_LONGEST_BODY))]
    return Rules(
        width, height, wrap=wrap, bite=bite, apples=apples, walls=walls, twists=twists, start=start
    ), changed_mods


def _write_body(bits: BitWriter, rules: Rules, cells: list[Cell]) -> None:
    """The head, then the way from each cell to the next."""
    ways = [(way.dx % rules.width, way.dy % rules.height) for way in DIRECTIONS]
    _write_cell(bits, cells[0])
    bits.number(len(cells) - 1, _LONGEST_BODY)
    for (x, y), (next_x, next_y) in zip(cells, cells[1:]):
        bits.put(ways.index(((next_x - x) % rules.width, (next_y - y) % rules.height)), 2)


def _read_body(bits: BitReader, rules: Rules) -> list[Cell]:
    cells = [_read_cell(bits)]
    for _ in range(bits.number(_LONGEST_BODY)):
        (x, y), way = cells[-1], DIRECTIONS[bits.get(2)]
        cells.append(((x + way.dx) % rules.width, (y + way.dy) % rules.height))
    return cells


def _write_points(bits: BitWriter, name: str, points: int) -> None:
    bits.signed(whole_number(name, points, -_MOST_POINTS, _MOST_POINTS))


def _write_cell(bits: BitWriter, cell: Cell) -> None:
    bits.number(cell[0])
    bits.number(cell[1])


def _read_cell(bits: BitReader) -> Cell:
    return (bits.number(), bits.number())
