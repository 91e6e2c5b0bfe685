"""Clients that are written from docs/protocol.md, over real sockets."""

import json
import re
import runpy
import typing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from greedysnake.server.hosting import create_host_app
from greedysnake.server.rooms import messages, room
from online.network import Network
from server.guests import Guests, new_code, running

MANUAL = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
QUICK = "width=12&height=12&apples=0&speed=40"
# What the first release's manual promised.
PROMISED = {
    "welcome": "you token",
    "room": "host members match closing settings rounds seats strength level level_speed",
    "round": "number seat settings lineup left wins goal due snapshot",
    "step": "moves",
    "turned": "tick due early",
    "pong": "sent arrived",
    "end": "winner wins replay",
    "refused": "reason",
    "bye": "reason",
}


@pytest.fixture
def guests(monkeypatch):
    monkeypatch.setattr(room, "COUNTDOWN_MS", 0)
    with running(create_host_app(site={})) as (_, address), Guests(address) as guests:
        yield guests


def test_the_example_client_plays_a_round(guests, tmp_path, monkeypatch, capsys):
    code, script = new_code(), tmp_path / "client.py"
    script.write_text(re.search(r"```py\n(.*?)```", MANUAL, re.DOTALL)[1])
    monkeypatch.setattr("sys.argv", ["", f"ws{guests.address[4:]}rooms/{code}/socket"])
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    host = guests.join(code)
    host.say("configure", settings="width=60&speed=40", rounds=1, seats=2, strength="easy")
    host.say("ready", ready=True)
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(runpy.run_path, str(script))
        try:
            assert ".program." in host.hear("round")["lineup"]
            while host.hear("step")["moves"][1] == ".":
                pass
        finally:
            host.say("leave")
        playing.result()
    assert re.fullmatch(r"won after \d+ steps\nbye: left\n", capsys.readouterr().out)


def test_a_client_of_the_first_manual_keeps_working(guests):
    """It says only what that manual lists, and fails on any other type or a missing field."""
    heard = {}

    def hear(guest, kind):
        while True:
            message = json.loads(guest.socket.recv(60))
            assert set(PROMISED[message["type"]].split()) <= set(message)
            heard[message["type"]] = message
            if message["type"] == kind:
                return message

    code = new_code()
    ann = guests.connect(code).hello("Ann", create=True)
    token = hear(ann, "welcome")["token"]
    bob = guests.connect(code).hello("Bob", former=["unknown"])
    bob.say("start")
    assert hear(bob, "refused")["reason"] == "not-host"
    again = guests.connect(code).hello("Ann", token=token)
    assert (hear(ann, "bye")["reason"], hear(again, "welcome")["you"]) == ("replaced", 1)
    again.say("configure", settings=QUICK, rounds=1, seats=3, strength="easy", level_speed=False)
    bob.say("rename", name="Bo")
    for guest in (again, bob):
        guest.say("ping", sent=1)
        guest.say("ready", ready=True)
    begun = hear(again, "round")
    again.say("turn", round=begun["number"], tick=2, way="up")
    assert re.fullmatch(r"([0-9a-f]+\.(arrows|easy)\.[0-9a-f]{6}\.[a-z]+\.3,?){3}", begun["lineup"])
    assert heard["room"]["members"][1] == {
        "number": 2,
        "name": "Bo",
        "ready": True,
        "present": True,
    }
    hear(again, "end")
    again.say("leave")
    assert hear(again, "bye")["reason"] == "left"
    while hear(bob, "room")["host"] != 2:
        pass
    assert ([m["name"] for m in heard["room"]["members"]], set(heard)) == (["Bo"], set(PROMISED))


def test_the_manual_names_every_message_and_field():
    network = Network(frame=250)
    (host,) = network.start(1, "width=30&height=30", mode="field", fill=2)
    network.run(3000)
    network.join(bot=True)
    network.run(300)
    host.ask("stop")
    told = [json.loads(text) for _, text in host.heard]
    words = {word for message in told for word in [*message, *message.get("snapshot", ())]}
    for model in typing.get_args(messages.AnyMessage):
        words |= {*model.model_fields, *typing.get_args(model.model_fields["type"].annotation)}
    assert {word for word in words if not re.search(f"`{word}[`:]", MANUAL)} == set()
    assert {"joins", "fallen", "readmit"} <= words
