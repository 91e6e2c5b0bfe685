import os
import signal
import socket
import sys
from importlib.metadata import version
from urllib.parse import urlsplit

import httpx2
import pytest
from typer.testing import CliRunner

from greedysnake.cli import app
from greedysnake.site.build import build_site
from server.command import playing, run


def assert_one_line_error(result, text):
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    assert text in line


def test_version():
    result = run("--version")
    assert (result.returncode, result.stdout) == (0, f"greedysnake {version('greedysnake')}\n")


def test_help_lists_the_commands():
    result = run("--help")
    assert result.returncode == 0
    assert {"play", "export"} <= set(result.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["export"], "DIR"),
        (["play", "--port", "x"], "--port"),
        (["play", "--port", "65536"], "--port"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    assert_one_line_error(run(*arguments), cause)


def test_play_serves_the_site_on_loopback():
    with (
        playing("--port", "0", "--no-open") as (_, address),
        httpx2.Client(base_url=address, trust_env=False, timeout=60) as client,
    ):
        assert urlsplit(address).hostname == "127.0.0.1"
        for path, content in build_site().items():
            assert client.get(path).content == content


def test_no_command_plays_on_the_fixed_port(monkeypatch):
    def refuse(host, port):
        asked.append((host, port))
        raise PermissionError(13, "Permission denied")

    asked = []
    monkeypatch.setattr(sys.modules["greedysnake.cli.play"], "listen", refuse)
    result = CliRunner().invoke(app, [])
    assert asked == [("127.0.0.1", 7625)]
    assert result.stderr == "Error: Cannot listen on port 7625: Permission denied.\n"


def test_play_opens_the_browser():
    environment = {**os.environ, "BROWSER": "echo opened %s"}
    with playing("--port", "0", env=environment) as (process, address):
        assert process.stdout.readline() == f"opened {address}\n"


def test_ctrl_c_ends_it_quietly_and_frees_the_port():
    with (
        playing("--port", "0", "--no-open") as (process, address),
        httpx2.Client(trust_env=False, timeout=60) as open_tab,
    ):
        open_tab.get(address)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == 0
    with playing("--port", str(urlsplit(address).port), "--no-open") as (_, address_again):
        assert address_again == address


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run("play", "--port", str(port), "--no-open")
    assert_one_line_error(result, f"Port {port} is already in use")


def test_export_writes_the_site(tmp_path):
    assert run("export", tmp_path).returncode == 0
    for path, content in build_site().items():
        assert (tmp_path / path).read_bytes() == content


def test_export_takes_the_address_for_link_previews(tmp_path):
    runner, command = CliRunner(), ["export", str(tmp_path), "--address"]
    assert runner.invoke(app, [*command, "a.test"]).exit_code == 1
    assert not any(tmp_path.iterdir())
    runner.invoke(app, [*command, "https://a.test/snake"])
    assert b'content="https://a.test/snake/assets/' in (tmp_path / "index.html").read_bytes()
    assert b"preview.png" not in (tmp_path / "sw.js").read_bytes()


def test_export_names_the_file_in_its_way(tmp_path):
    (tmp_path / "assets").write_text("mine")
    assert_one_line_error(run("export", tmp_path), str(tmp_path / "assets"))


def test_export_reports_what_the_system_refuses(tmp_path):
    (tmp_path / "file").write_text("mine")
    assert_one_line_error(run("export", tmp_path / "file/site"), "Not a directory")


def test_a_name_is_printed_as_text(tmp_path):
    result = run("export", tmp_path / "[red]蛇\x1b[2J\n")
    assert result.stdout.endswith("[red]蛇\\x1b[2J\\n\n")
