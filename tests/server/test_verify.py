"""`greedysnake verify`, run as a user would."""

import json
import os
import pty
import subprocess
import textwrap
from contextlib import suppress

import pytest

from greedysnake import UP, Game, Level, Rules, Snake
from greedysnake.battlesnake import new_game, read_request, write_request
from greedysnake.cli.verify import LONG_REPLAY_STEPS
from server.command import GREEDYSNAKE, run


def lost_game():
    game = Game(Rules.preset("classic"), 7)
    while not game.over:
        game.step(UP)
    return game


TEXT = str(lost_game().replay())
RESULT = """\
Rules: classic (18x16, wrap off, bite die, apples 1, walls 0)
Start: usual
Seed: 7
Steps: 9
Result: game over
Snake 0: score 0, length 3, died (wall)
"""


@pytest.fixture
def verify(tmp_path):
    def verify(content, *options):
        path = tmp_path / "replay.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("verify", str(path), *options)

    return verify


def test_a_link_in_a_quoted_mail(verify):
    lines = textwrap.wrap(f"https://example.org/snake/#replay={TEXT}", 30)
    done = verify("\ufeffAnn wrote:\r\n> " + "\r\n> ".join(lines) + "\r\n\r\nBye\r\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, RESULT, "")


def test_standard_input():
    done = subprocess.run(
        [*GREEDYSNAKE, "verify", "-"], input=TEXT, capture_output=True, text=True, check=True
    )
    assert done.stdout == RESULT


def test_json_of_a_hand_placed_duel(verify):
    game = Game(Rules(apples=0), snakes=[Snake([(0, 0)], UP), Snake([(5, 5)])])
    game.step()
    result = json.loads(verify(str(game.replay()), "--json").stdout)
    assert (result["preset"], result["usual_start"], result["winner"]) == (None, False, 1)
    assert result["snakes"][0] == {"score": 0, "length": 1, "death": "wall"}


def test_a_completed_level_and_its_twists(verify):
    level = Level([">*..", "....", "....", "...."], "Lane", goal=1, twists=["dark", "zen"])
    game = level.new_game()
    game.step()
    replay = game.replay()
    replay.fields["level"] = level.link_text()
    lines = verify(str(replay)).stdout.splitlines()
    assert lines[1:4] == ["Twists: dark, zen", "Level: Lane (1 of 1)", "Start: the level's"]
    assert lines[6] == "Result: level complete"
    result = json.loads(verify(str(replay), "--json").stdout)["level"]
    assert result == {
        "name": "Lane",
        "link": level.link_text(),
        "done": 1,
        "total": 1,
        "complete": True,
    }


@pytest.mark.parametrize(
    ("content", "reason", "words"),
    [
        ("", "missing", "no replay"),
        (TEXT[:-1], "cut", "cut short"),
        (TEXT[:-1] + "x", "altered", "checksum"),
        ("snake3?", "newer", "newer greedysnake"),
        (TEXT.encode("utf-16"), "file", "not UTF-8"),
    ],
    ids=["empty", "cut", "altered", "newer", "utf-16"],
)
def test_refusals(verify, content, reason, words):
    done = verify(content, "--json")
    assert (done.returncode, json.loads(done.stdout)["error"]) == (1, reason)
    assert words in done.stderr


def test_a_replay_that_needs_more_time_than_allowed_is_refused(verify):
    done = verify(TEXT, "--json", "--seconds", "0")
    assert (done.returncode, json.loads(done.stdout)["error"]) == (1, "too-slow")
    assert "allow more with --seconds" in done.stderr


def test_a_missing_file(tmp_path):
    done = run("verify", str(tmp_path / "no.txt"))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"Error: Cannot read {tmp_path}/no.txt: No such file or directory.\n"


def test_a_huge_file_is_not_read_to_its_end(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.seek(10_000_000)
        file.write(b"\xff")  # reading this far would give another complaint
    assert "too large" in run("verify", file.name).stderr


def test_a_long_replay_shows_progress_only_on_a_terminal(verify, tmp_path):
    game = Game(Rules(wrap=True, apples=0))
    for _ in range(LONG_REPLAY_STEPS):
        game.step()
    piped = verify(str(game.replay()))
    assert piped.stderr == ""
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*GREEDYSNAKE, "verify", tmp_path / "replay.txt"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        text=True,
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux ends a terminal
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert process.stdout.read() == piped.stdout
    assert b"Replaying" in shown


def test_battlesnakes_own_start_is_usual_and_never_ranked(verify):
    game = new_game(3, 1, wrap=True, hazards=[(0, 0)], minimum_food=4)
    assert (
        "Start: usual\nUnranked: it was played by other rules" in verify(str(game.replay())).stdout
    )
    request = write_request(game, 0)
    request["board"]["snakes"][0]["health"] = 50
    assert "Start: placed by hand" in verify(str(read_request(request, seed=3).replay())).stdout
