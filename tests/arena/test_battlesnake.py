import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from greedysnake import Replay
from greedysnake.engine.names import names_at


@pytest.fixture
def snakes():
    """A server whose two snakes answer a move only once both have been asked."""
    both_asked, paths = threading.Barrier(2, timeout=30), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.reply({"apiversion": "1"})

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            paths.append(self.path.partition("?")[0])
            if "/move" in self.path:
                both_asked.wait()
            self.reply({"move": "left" if self.path.startswith("/a") else "sideways"})

        def reply(self, fields):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(fields).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"127.0.0.1:{server.server_port}", paths
        server.shutdown()


def test_urls_are_asked_together_and_their_secrets_stay_out_of_the_games(arena, snakes):
    host, paths = snakes
    bots = f"http://me:secret@{host}/a http://{host}/b?key=secret straight.py"
    options = "--battlesnake --wrap --hazards 0,0 --games 1 --max-steps 2 --move-time 60 --json"
    result = arena.run(f"{bots} {options}")
    lines = Path(json.loads(result.stdout)["replays"], "games.jsonl").read_text()
    assert "secret" not in lines
    replay = Replay.parse(json.loads(lines)["replay"])
    assert names_at(replay, 0) == [f"http://{host}/a", f"http://{host}/b", "straight.py"]
    assert [snake.direction.name for snake in replay.run().snakes] == ["left", "up", "up"]
    assert (replay.rules.twists, replay.rules.wrap) == (("battlesnake",), True)
    assert sorted(paths) == [f"/{s}/{it}" for s in "ab" for it in ("end", "move", "move", "start")]
    assert result.stderr.startswith(f"[http://{host}/b, seed 0, step 0] /move gave the move")


def test_a_bot_from_a_file_sees_the_real_game(arena):
    arena.write(
        "watcher.py",
        """
        from greedysnake.bots import Normal
        class Watcher(Normal):
            def move(self, game, snake):
                print(snake.health, list(snake.body), [food.cell for food in game.food])
                return super().move(game, snake)
        """,
    )
    result = arena.run("watcher.py --battlesnake --games 1 --max-steps 60 --move-time 60 --json")
    text = Path(json.loads(result.stdout)["replays"], "seed-0.txt").read_text()
    playback, expected = Replay.parse(text).playback(), []
    while not playback.done:
        game, snake = playback.game, playback.game.snakes[0]
        expected.append(f"{snake.health} {list(snake.body)} {[food.cell for food in game.food]}")
        playback.step()
    assert snake.score > 0
    assert [line.split("] ", 1)[1] for line in result.stderr.splitlines()] == expected
