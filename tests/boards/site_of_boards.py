"""The leaderboards' routes on a clock that tests set, and games to hand in."""

from datetime import UTC, datetime

from greedysnake.bots.autopilot import Autopilot
from greedysnake.play.boards.board import board_named

DAY = "2030-01-01"  # a Tuesday
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC).timestamp()
DAILY, CLASSIC, LEVEL = map(board_named, (f"daily:{DAY}", "preset:classic", "campaign:1"))


class Site:
    def __init__(self, client, database):
        self.client, self.database, self.time = client, database, NOON

    def ask(self, method, path, who="", body=None):
        headers = {"Authorization": "Bearer " + secret_of(who)} if who else {}
        return self.client.request(method, "/boards/" + path, headers=headers, json=body).json()

    def join(self, *names):
        for name in names:
            assert self.ask("PUT", "player", name, {"name": name}) == {"name": name}

    def seed(self, who):
        return int(self.ask("POST", "seeds", who)["seeds"][0])

    def send(self, who, board, replay, after=600):
        self.time += after
        return self.ask("POST", board.key, who, {"replay": str(replay)})

    def score(self, who, points, board=CLASSIC):
        return self.send(who, board, played(board, points, self.seed(who), mark=f"{who}{points}"))

    def page(self, who="", board=CLASSIC, period="all", after=""):
        return self.ask("GET", f"{board.key}?period={period}&after={after}", who)

    def table(self, board=CLASSIC, period="all"):
        entries = self.page("", board, period)["entries"]
        return [(entry["rank"], entry["name"], entry["result"]) for entry in entries]


def secret_of(who):
    return who if len(who) >= 32 else who.encode().hex().ljust(32, "-")


def play(game, is_done):
    pilot = Autopilot()
    while not is_done(game):
        game.step(pilot.move(game, game.snakes[0]))
    return game


def played(board, points=1, seed=0, mark=""):
    game = board.new_game(seed)
    play(game, board.result_of if board.counts_steps else lambda it: it.snakes[0].score >= points)
    replay = game.replay()
    replay.note = board.settings.as_played()
    if mark:
        replay.fields["game"] = mark
    return replay
