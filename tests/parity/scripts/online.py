"""Games on a server, followed by a copy that is restored from a snapshot every few steps."""

import json

from greedysnake import TWISTS, Game, Rules
from greedysnake.bots import RIVALS
from greedysnake.engine.clone import recast
from greedysnake.engine.level import Level
from greedysnake.engine.online.games import ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot
from greedysnake.play.online.prediction import Prediction

NAMES = sorted(TWISTS)
SETS = [[name] for name in NAMES] + [[], NAMES, NAMES[::2], NAMES[1::2]]
CASES = range(len(SETS) + 1)
ROWS = ["##########", "#.>..*...#", "#........#", "#...##...#", "#...*..<.#", "##########"]


def new_game(case):
    if case == len(SETS):
        return Level(ROWS, twists=["statues", "rubble"]).new_game(case, 2)
    bite = ("die", "pass", "shed")[case % 3]
    rules = Rules(13, 11, wrap=case % 2 == 1, bite=bite, apples=5, twists=SETS[case])
    return Game(rules, case, players=3)


def in_order(value):
    if isinstance(value, dict):
        return [(name, in_order(value[name])) for name in sorted(value)]
    return [in_order(item) for item in value] if isinstance(value, (list, tuple)) else value


def run(case):
    server = recast(new_game(case), ServerGame)
    server.luck = []
    bots = [RIVALS["easy"](snake.seat) for snake in server.snakes]
    lines = []
    while not server.over and server.tick < 100:  # past the first ring of closing walls
        if server.tick % 13 == 0:
            client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
            prediction = Prediction(client, 0)
            prediction.turn(prediction.snake.direction.left)
            prediction.advance(3, 100, 0)
            lines.append(repr((in_order(take_snapshot(client)), prediction.snake)))
        moves = [bots[s.seat].move(server, s) if s.alive else None for s in server.snakes]
        server.step(*moves)
        client.luck = server.take_luck()
        lines.append(repr(client.luck))
        client.step(*moves)
        assert str(client) == str(server)
    assert in_order(take_snapshot(client)) == in_order(take_snapshot(server))
    return "\n".join(lines)
