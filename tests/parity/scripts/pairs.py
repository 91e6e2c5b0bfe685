"""Every pair of twists: a short feast on a server, followed by a player and then replayed."""

import json

from greedysnake import TWISTS, Game, Replay, Rules
from greedysnake.engine.online.games import ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot

NAMES = sorted(TWISTS)
PAIRS = [(one, other) for one in NAMES for other in NAMES if one < other]
CASES = range(0, len(PAIRS), 6)  # so many pairs at a time
STEPS = 16


def greedy(game, snake):
    """A safe way towards the first goal. Rivals would take far longer to think."""
    goals, ahead = game.goals(snake) or [snake.head], snake.direction
    goal, ways = goals[snake.seat % len(goals)], (ahead, ahead.left, ahead.right)
    gaps = [sum(game.board.offset(game.landing(snake.head, way), goal)) for way in ways]
    for _, index in sorted([(gaps[index], index) for index in range(3)]):
        if game.is_safe(snake, ways[index]):
            return ways[index]
    return None


def in_order(value):
    if isinstance(value, dict):
        return [(name, in_order(value[name])) for name in sorted(value)]
    return [in_order(item) for item in value] if isinstance(value, (list, tuple)) else value


def play(number, steps=STEPS):
    rules = Rules(10, 9, wrap=number % 3 == 0, apples=3, twists=PAIRS[number % len(PAIRS)])
    server = ServerGame.of(Game(rules, number, players=1 + number % 2))
    while not server.over and server.tick < steps:
        if server.tick in (0, steps // 2):
            client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
        moves = [greedy(server, snake) if snake.alive else None for snake in server.snakes]
        server.step(*moves)
        client.luck = server.take_luck()
        client.step(*moves)
    text = str(server.replay())
    ends = [in_order(take_snapshot(game)) for game in (server, client, Replay.parse(text).run())]
    assert ends[0] == ends[1] == ends[2], rules.twists
    return f"{text} {ends[0]}"


def run(first):
    return "\n".join([play(number) for number in range(first, min(first + 6, len(PAIRS)))])
