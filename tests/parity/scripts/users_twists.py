"""Twists as users write them, in copies, views, replays and an online player's game."""

import json

from greedysnake import TWISTS, Food, Game, Piece, Replay, Rules, Twist, Warp
from greedysnake.bots import RIVALS
from greedysnake.engine.online.games import PredictedGame, ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot


class Melon(Food):
    kind = "melon"
    points = 5
    growth = 3
    emoji = "🍉"

    def __init__(self, cell, ripe_at):
        super().__init__(cell)
        self.ripe_at = ripe_at


class Lemon(Food):
    growth = -2


class Orchard(Twist):
    """Subclasses of food, state on food and snakes, and food that is remembered when eaten."""

    def begin(self, game):
        self.eaten, self.favourite = [], {}
        for snake in game.snakes:
            snake.diet = {}

    def moved(self, game, strides):
        for stride in strides:
            if stride.food and not stride.death:
                snake = game.snakes[stride.seat]
                snake.diet[stride.food.kind] = snake.diet.get(stride.food.kind, 0) + 1
                self.eaten.append(stride.food)
                self.favourite[snake] = self.favourite[game.tick] = stride.food
        if game.tick % 4 == 0:
            cell = game.find_cell(9, lambda _: game.roll(2))
            if cell:
                game.food.append(Melon(cell, game.tick + 0.5) if game.roll(2) else Lemon(cell))


class Lever(Piece):
    door = None

    def entered(self, game, snake):
        self.door.solid = not self.door.solid
        self.pulled_by = snake
        game.shorten(snake, 1)


class Pit(Piece):
    def entered(self, game, snake):
        game.kill(snake, "pit")
        game.shorten(snake, 2)
        game.pieces.remove(self)


class Diary:
    def __init__(self, game):
        self.game, self.cells = game, set()


class Dungeon(Twist):
    """Pieces that refer to each other, a helper object, and trying until a cell suits."""

    def begin(self, game):
        self.diary = Diary(game)

    def served(self, game):
        assert self.diary.game is game
        if game.tick % 3 == 0 and len(game.pieces) < 14:
            cell = (0, 0)
            while cell == (0, 0) or not game.board.is_free(cell) or game.food_at(cell):
                cell = (game.roll(game.rules.width), game.roll(game.rules.height))
            door = Pit(game.draw_cells(1)[0])
            game.pieces += [Lever(cell, door=door), door]
            self.diary.cells.add(cell)


class Gale(Twist):
    """Forced turns, and growth that is given as a step is planned."""

    def plan(self, game, strides):
        for stride in strides:
            snake = game.snakes[stride.seat]
            if not game.roll(6) and game.is_safe(snake, snake.direction.left):
                game.aim(stride, snake.direction.left)
                snake.owed += 1


class Reaper(Twist):
    """A kill in each stage."""

    def plan(self, game, _strides):
        self._reap(game, 3)

    def moved(self, game, _strides):
        self._reap(game, 6)

    def restock(self, game, missing):
        self._reap(game, 9)
        return missing

    def served(self, game):
        self._reap(game, 12)

    def _reap(self, game, tick):
        if game.tick == tick and game.living:
            game.kill(game.living[-1], "reaped")


class Golf(Twist):
    """It ends early, and the shortest wins."""

    def ends(self, game, over):
        return over or game.tick >= 15

    def winner(self, game, _snake):
        ranked = sorted([(len(snake.body), snake.seat) for snake in game.living])
        return game.snakes[ranked[0][1]] if ranked else None


OWN = [Orchard, Dungeon, Gale, Reaper, Golf]
CASES = [[twist] for twist in OWN] + [[Orchard, Dungeon, Gale, "dark", "zen", "poison"]]


def in_order(value):
    if isinstance(value, dict):
        return [(name, in_order(value[name])) for name in sorted(value)]
    return [in_order(item) for item in value] if isinstance(value, (list, tuple)) else value


def state(game):
    return repr((in_order(take_snapshot(game)), game.board.load))


def play(twists):
    door = Piece((6, 0), solid=True, label="é")
    pieces = [Lever((6, 5), door=door), door, Warp((5, 2)), Warp((7, 9))]
    rules = Rules(14, 12, wrap=True, apples=6, twists=twists)
    server = ServerGame.of(Game(rules, 1, players=5, pieces=pieces))
    bots = [RIVALS["easy"](snake.seat) for snake in server.snakes]
    while not server.over and server.tick < 24:
        if server.tick % 6 == 0:
            client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
            twin = server.copy()
            for guess in (PredictedGame.of(client, 0), server.view(0)):
                while not guess.over and guess.tick < server.tick + 3:
                    guess.step()
        moves = [bots[s.seat].move(server, s) if s.alive else None for s in server.snakes]
        server.step(*moves)
        client.luck = server.take_luck()
        client.step(*moves)
        twin.step(*moves)
    text = str(server.replay())
    assert state(server) == state(client) == state(twin) == state(Replay.parse(text).run())
    return "\n".join([text, str(server), repr([snake.death for snake in server.snakes])])


def run(twists):
    TWISTS.update({twist.name(): twist for twist in OWN})
    try:
        return play(twists)
    finally:
        for twist in OWN:
            del TWISTS[twist.name()]
