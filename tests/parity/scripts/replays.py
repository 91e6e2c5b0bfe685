"""Games written as text and read back, and what becomes of that text when it is damaged."""

from greedysnake import DIRECTIONS, Game, Replay, Rules
from greedysnake.engine.envelope import UnreadableError
from greedysnake.engine.random import Random
from greedysnake.engine.replay import ENVELOPE

CASES = range(12)


def verdict(text):
    try:
        return repr(Replay.parse(text).run())
    except UnreadableError as error:
        return error.reason


def run(case):
    random = Random(case)
    rules = Rules(8 + case, 8, wrap=case % 3 > 0, bite="shed", apples=case, walls=[(case, 0)])
    game = Game(rules, (1 << 64) - 1 - case, players=1 + case % 4)
    while not game.over and game.tick < 20:
        game.step(*[DIRECTIONS[random.below(4)] for _ in game.snakes])
    replay = game.replay()
    replay.note = "蛇 é"
    replay.marks.add(0, 1)
    if case % 2:
        replay.fields = {"stage": "蛇", "day": "", "a.b": "é"}
    text = str(replay)
    texts = [
        text,
        "http://a/snake1-2-3/#replay=" + text,
        "snake3:?",
        "蛇 snake",
        text + " snake1-1-",
    ]
    texts += [text[:20] + sign + text[20:] for sign in "\n\x1c\u00a0\u2003\ufeff\u86c7>=+A"]
    texts += [text[:cut] for cut in range(case, len(text), 12)]
    data = ENVELOPE.open(text)
    for at in range(case % 3, len(data), 3):
        flipped = bytes([data[at] ^ (1 << random.below(8))])
        texts.append(ENVELOPE.seal(data[:at] + flipped + data[at + 1 :]))
    return "\n".join([text, str(Replay.parse(text) == replay)] + [verdict(t) for t in texts])
