"""Teams, lives, remains, joins and leaves with every twist: served, followed and replayed."""

import json

from greedysnake import TWISTS, Game, Replay, Rules, Terms
from greedysnake.bots import RIVALS
from greedysnake.engine.names import names_at, write_names
from greedysnake.engine.online.games import PredictedGame, ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot
from greedysnake.engine.random import Random

NAMES = sorted(TWISTS)
SETS = [NAMES[first::5] for first in range(5)] + [[], []]
CASES = range(len(SETS))


def new_game(case):
    if case == len(SETS) - 1:
        return Game(
            Rules(80, 60, apples=30),
            case,
            players=40,
            terms=Terms(lives=0, remains=2, last_step=25, wait=1),
        )
    teams = [0, 1, 0, 1, 2] if case % 2 else []
    terms = Terms(teams=teams, lives=(0, 9)[case % 3 == 0], wait=2, safe=4, remains=2, last_step=95)
    rules = Rules(17, 14, wrap=case == 2, apples=4, twists=SETS[case])
    return Game(rules, case, players=5, terms=terms)


def run(case):
    server, luck, lines = ServerGame.of(new_game(case)), Random(case), []
    bots = [RIVALS[("easy", "normal", "hard")[snake.seat % 3]](case) for snake in server.snakes]
    while not server.over:
        if server.tick % 31 == 0:
            client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
            guess = PredictedGame.of(client, 0)
            if not guess.over:
                guess.step()
            lines.append(repr(guess.snakes[0]))
        seat = luck.below(8 * len(server.snakes))
        for game in (server, client) if seat < len(server.snakes) else ():
            game.leave(seat)
            if server.tick % 4:
                game.join(seat)
        if server.over:
            break
        # The even seats go straight on, so that they die often.
        moves = [
            bots[s.seat].move(server, s) if s.alive and s.seat % 2 else None for s in server.snakes
        ]
        server.step(*moves)
        client.luck = server.take_luck()
        lines.append(repr(client.luck))
        client.step(*moves)
    replay = server.replay()
    write_names(replay, [(0, 0, 'Ann "蛇" \\'), (3, 1, "🐍\n")], ["赤"])
    replay = Replay.parse(str(replay))
    seats = [(seat.lives, seat.deaths, seat.kills, seat.back_at) for seat in server.seats]
    for twin in (client, replay.run()):
        assert str(twin) == str(server)
        assert [(s.lives, s.deaths, s.kills, s.back_at) for s in twin.seats] == seats
    lines += [str(replay), repr(seats), repr(server.winner)]
    return "\n".join(lines + names_at(replay, 3))
