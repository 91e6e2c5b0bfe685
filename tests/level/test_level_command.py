"""`greedysnake level`."""

import subprocess

import pytest
from typer.testing import CliRunner

from greedysnake import Level
from greedysnake.cli import app
from server.command import GREEDYSNAKE

TEXT = "name: 庭 [red]\x1b[2J\n..>*\n....\n....\n....\n"


@pytest.fixture
def check(tmp_path):
    def check(data, *options):
        (tmp_path / "level.txt").write_bytes(data)
        return CliRunner().invoke(app, ["level", str(tmp_path / "level.txt"), *options])

    return check


def test_it_draws_the_level_and_prints_a_link_that_it_can_read(check):
    result = check(TEXT.encode("utf-8-sig"))
    lines = result.stdout.splitlines()
    assert (result.exit_code, lines[0], lines[5]) == (0, "Name: 庭 [red] [2J", "oo>*")
    assert Level.from_link(lines[-1]) == Level.parse(TEXT)
    assert check(lines[-1].encode()).stdout == result.stdout
    assert "\nhttp://box/#level=" in check(TEXT.encode(), "--address", "http://box/").stdout


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode("utf-16"), "line 1, column 1: this is not UTF-8"),
        (TEXT.encode("utf-16-le"), "line 1, column 2: this is not UTF-8"),
        (("\n" + TEXT).encode("shift_jis"), "line 2, column 7: this is not UTF-8"),
        (TEXT.replace("*", "\x1b").encode(), "line 2, column 4: unknown character 'U+001B'"),
        ("庭".encode() * 90_000, "the limit is 256 KB"),
    ],
    ids=range(5),
)
def test_a_refusal(check, data, message):
    result = check(data)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_it_prints_warnings_before_the_link(check):
    assert check(b"Mine\n>.#.\n..#.\n..#.\n..#.").stdout.splitlines()[-3:-1] == [
        "Warning: line 1 was skipped as a title: 'Mine'",
        "Warning: row 1, column 4: floor that no snake can reach was turned to wall (cells: 4)",
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "shift_jis"])
def test_any_name_can_be_printed_in_any_encoding(tmp_path, monkeypatch, encoding):
    level = Level.parse(TEXT.replace("[red]", "é🐍"))
    replay = level.new_game().replay()
    replay.fields["level"] = level.link_text()
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    for command, text in (("level", level), ("verify", replay)):
        (tmp_path / "file.txt").write_text(str(text), encoding="utf-8")
        done = subprocess.run(
            [*GREEDYSNAKE, command, tmp_path / "file.txt"], capture_output=True, check=False
        )
        assert (done.returncode, done.stderr) == (0, b"")
        assert b"[2J" in done.stdout
