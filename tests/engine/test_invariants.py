"""Random games, held against a naive model that shares no code with the engine."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.positions import state
from greedysnake import DIRECTIONS, Food, Game, Rules, Snake

repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=250)


def cells_of(width, height):
    return list(product(range(width), range(height)))


def ahead(rules, cell, way):
    x, y = cell[0] + way.dx, cell[1] + way.dy
    return (x % rules.width, y % rules.height) if rules.wrap else (x, y)


def model_step(rules, snakes, food, moves):
    """Snakes as (body, direction, score, death), and the food that is left."""
    floor = set(cells_of(rules.width, rules.height)) - set(rules.walls)
    ways, moved = {}, {}
    for seat, (body, way, _, death) in enumerate(snakes):
        if death is None:
            move = moves[seat] or way
            ways[seat] = way if (move.dx, move.dy) == (-way.dx, -way.dy) else move
            head = ahead(rules, body[0], ways[seat])
            moved[seat] = [head, *(body if head in food else body[:-1])]
    after, left = list(snakes), set(food)
    for seat, (head, *rest) in moved.items():
        body, _, score, _ = snakes[seat]
        others = [(snakes[other][0], moved[other]) for other in moved if other != seat]
        causes = {
            "wall": head not in floor,
            "self": head in rest and rules.bite == "die",
            "snake": any(
                head in new[1:] or (head, body[0]) == (old[0], new[0]) for old, new in others
            ),
            "head-on": any(head == new[0] and len(old) >= len(body) for old, new in others),
        }
        death = next((cause for cause, applies in causes.items() if applies), None)
        if death:
            after[seat] = (body, ways[seat], score, death)
        elif head in rest and rules.bite == "shed":
            after[seat] = ([head], ways[seat], 0, None)
        else:
            after[seat] = ([head, *rest], ways[seat], score + (head in food), None)
            left.discard(head)
    return after, left


@st.composite
def games(draw):
    width, height = draw(st.integers(5, 8)), draw(st.integers(5, 8))
    rules = Rules(
        width,
        height,
        wrap=draw(st.booleans()),
        bite=draw(st.sampled_from(["die", "pass", "shed"])),
        apples=draw(st.sampled_from([0, 1, 5, 20, 99])),
        walls=draw(st.lists(st.sampled_from(cells_of(width, height)), max_size=4)),
    )
    return Game(rules, draw(st.integers(0, 2**64 - 1)), players=draw(st.integers(1, 8)))


def turns(game, random):
    """Moves that mostly avoid walls and bodies, so that snakes live to grow and to meet."""
    while not game.over and game.tick < 40:
        moves = []
        for snake in game.snakes:
            safe = [w for w in DIRECTIONS if game.board.is_free(ahead(game.rules, snake.head, w))]
            moves.append(
                random.choice(safe if safe and random.random() < 0.8 else [None, *DIRECTIONS])
            )
        yield moves


@repeatable
@given(games(), st.randoms(use_true_random=True))
def test_the_engine_agrees_with_the_model(game, random):
    rules = game.rules
    cells = cells_of(rules.width, rules.height)
    for moves in turns(game, random):
        snakes, left = model_step(rules, *state(game)[:2], moves)
        game.step(*moves)
        actual, food, _, over, won = state(game)
        assert actual == snakes

        living = [body for body, _, _, death in snakes if death is None]
        free = set(cells).difference(rules.walls, *living)
        assert {cell for cell in cells if game.board.is_free(cell)} == free
        assert left <= set(food) <= free
        assert len(food) == len(set(food)) == min(rules.apples, len(free))

        alone = len(snakes) == 1
        assert won == (alone and len(snakes[0][0]) == len(cells) - len(rules.walls))
        assert over == (won or len(living) < (1 if alone else 2))


@repeatable
@given(games(), st.randoms(use_true_random=True))
def test_the_order_of_the_snakes_never_matters(start, random):
    def seated(order):
        snakes = [Snake(start.snakes[seat].body, start.snakes[seat].direction) for seat in order]
        return Game(start.rules, start.seed, snakes=snakes, food=[Food(f.cell) for f in start.food])

    seats = range(len(start.snakes))
    order = random.sample(seats, len(seats))
    game, shuffled = seated(seats), seated(order)
    for moves in turns(game, random):
        game.step(*moves)
        shuffled.step(*(moves[seat] for seat in order))
        snakes, *rest = state(game)
        assert state(shuffled) == ([snakes[seat] for seat in order], *rest)
