"""Positions drawn as `print(game)` draws them, read back into games."""

from greedysnake import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Food, Game, Rules, Snake

ARROWS = {"^": UP, ">": RIGHT, "v": DOWN, "<": LEFT}
BODIES = "obcdefgh"


def moves(text):
    """An arrow for each move, or "-" for none."""
    return [None if sign == "-" else ARROWS[sign] for sign in text]


def side_by_side(text):
    """The pictures that stand next to each other in a text."""
    rows = [line.split() for line in text.strip().splitlines()]
    return ["\n".join(picture) for picture in zip(*rows, strict=True)]


def game_from(picture, **rules):
    """Snakes are seated by their letter, then bare heads in reading order. No food is added."""
    rows = picture.split()
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}

    def cells(wanted):
        return [cell for cell, sign in signs.items() if sign in wanted]

    snakes = []
    for head in cells(ARROWS):
        direction = ARROWS[signs[head]]
        neck = (head[0] - direction.dx, head[1] - direction.dy)
        letter = signs.get(neck, ".")
        if letter in BODIES:
            (body,) = _paths([head, neck], set(cells(letter)) - {neck})
            snakes.append((BODIES.index(letter), Snake(body, direction)))
        else:
            snakes.append((len(BODIES), Snake([head], direction)))
    return Game(
        Rules(len(rows[0]), len(rows), walls=cells("#"), **{"apples": 0, **rules}),
        snakes=[snake for _, snake in sorted(snakes, key=lambda seated: seated[0])],
        food=[Food(cell) for cell in cells("*")],
    )


def state(game):
    snakes = [(list(s.body), s.direction, s.score, s.death) for s in game.snakes]
    return snakes, [food.cell for food in game.food], game.tick, game.over, game.won


def _paths(path, rest):
    if not rest:
        yield path
    x, y = path[-1]
    for cell in rest & {(x + way.dx, y + way.dy) for way in DIRECTIONS}:
        yield from _paths([*path, cell], rest - {cell})
