"""`greedysnake join`: a bot in a room, first in simulated time and then over a socket."""

import json
import signal
import subprocess
import sys
from types import SimpleNamespace

import httpx2
import pytest
from websockets.sync.client import connect

from greedysnake.arena.forfeits import ForfeitError
from greedysnake.arena.room_bot import PAUSE_MS, RoomBot
from greedysnake.arena.room_connection import stay_in_room
from greedysnake.arena.room_link import socket_address
from greedysnake.bots import Hard
from greedysnake.play.match.round import MOST_STEPS_WITHOUT_PEOPLE
from greedysnake.server.hosting import create_host_app
from online.network import Network
from support.serving import serving

CODE = "abcdefghijklmnopqrst"
SHORT = "wrap=off&width=12&height=12"  # a person who does not steer soon crashes


class Circler:
    def __init__(self, _seed):
        self.seen = []

    def move(self, game, snake):
        self.seen.append(game.tick)
        game.step()  # which must not reach the room's game
        return snake.direction.left


@pytest.fixture
def network():
    return Network(one_way=10, jitter=5, frame=20)


def seat(network, make_bot=Hard):
    peer = network.join(projector=True)
    peer.cut()
    peer.lines = []
    peer.client = RoomBot("Robo", make_bot, peer.lines.append)
    peer.on_frame = lambda: peer.client.act(peer.now)
    peer.connect()
    network.run(300)
    return peer


def begin(network, make_bot=Hard, settings=SHORT, **choices):
    host = network.join()
    host.configure(settings, **choices)
    bot = seat(network, make_bot)
    host.ask("ready", ready=True)
    return host, bot


def test_it_is_marked_plays_a_match_and_is_ready_for_the_next(network):
    host, bot = begin(network, rounds=2)
    network.run_until(lambda: not network.room.in_match)
    network.run(1000)
    assert [(m.get("bot"), m["ready"]) for m in host.client.room["members"]] == [
        (None, False),
        (True, True),
    ]
    assert [line.split(",")[0] for line in bot.lines[1:]] == ["Round 1: won", "Round 2: won"]
    assert not network.differed


def test_people_who_are_out_do_not_wait_long_for_it(network):
    _, bot = begin(network, settings="wrap=off&width=20&height=20", seats=3, strength="hard")
    network.run_until(lambda: len(bot.lines) > 1)
    assert len(bot.round.confirmed.living) == 2
    assert bot.round.confirmed.tick < MOST_STEPS_WITHOUT_PEOPLE + 25


def test_it_sees_every_step_once_and_each_turn_is_in_time(network):
    circler = Circler(0)
    _, bot = begin(network, lambda _seed: circler, "wrap=on&twists=zen")
    network.run(5000)
    booked = [turn["tick"] for turn in bot.messages("turned")]
    assert len(booked) > 15
    assert booked == list(range(1, len(booked) + 1))
    assert circler.seen == list(range(len(circler.seen)))
    assert not network.differed


def test_a_late_turn_does_not_make_the_rest_late(network):
    _, bot = begin(network, Circler, "wrap=on&twists=zen")
    network.run(3500)
    bot.one_way = 70  # there and back is longer than a step
    network.run(500)
    bot.one_way = 10
    network.run(2000)
    late = [turn["early"] < 0 for turn in bot.messages("turned")]
    assert any(late)
    assert not any(late[-10:])


def test_it_joins_a_field_in_play(network):
    network.start(1, "width=30&height=30", mode="field", seconds=30, fill=3)
    network.run(28_000)
    bot = seat(network)
    network.run_until(lambda: len(bot.lines) > 1)
    assert " of 3, score " in bot.lines[1]


def test_it_plays_on_after_a_restart(network):
    host, bot = begin(network)
    network.run_until(lambda: len(bot.lines) > 1)
    network.restart()
    host.connect()
    bot.connect()
    network.run_until(lambda: len(bot.lines) > 3)
    assert [line[:8] for line in bot.lines] == ["In the r", "Round 1:", "In the r", "Round 2:"]
    assert len(network.room.members) == 2


def test_it_never_owns_a_room_and_is_host_only_among_programs(network):
    bot = seat(network)
    owner, guest = network.join(), network.join()
    network.run(1000)
    assert owner.client.is_owner
    assert not bot.client.is_host
    owner.ask("leave")
    assert network.room.host is guest.member


def test_bots_leave_a_watching_host_time_to_change_the_rules(network):
    host = network.join()
    host.ask("watch", watching=True)
    seat(network)
    seat(network)
    assert network.room.in_match
    host.ask("stop")
    network.run(PAUSE_MS - 1000)
    assert not network.room.in_match
    network.run(2000)
    assert network.room.in_match


@pytest.mark.parametrize(
    ("move", "reason", "traced"),
    [(lambda *_: 1 / 0, "ZeroDivisionError in move", True), (lambda *_: "up", "'up', not", False)],
)
def test_a_failing_bot_says_why(network, move, reason, traced):
    with pytest.raises(ForfeitError, match=reason) as failure:
        begin(network, lambda _seed: SimpleNamespace(move=move))
    assert ("1 / 0" in failure.value.trace) is traced


@pytest.mark.parametrize(
    ("link", "site"),
    [
        (f"http://localhost:7626/#online={CODE}", "ws://localhost:7626/"),
        (f" <https://a.example/snake/index.html?x=1#online={CODE}>\n", "wss://a.example/snake/"),
        (f"[::1]:7626#online=projector:{CODE}", "ws://[::1]:7626/"),
        (f"a.example/#online={CODE}", "wss://a.example/"),
        (f"ws://a.example:1/rooms/{CODE}/socket", "ws://a.example:1/"),
    ],
)
def test_links_as_people_paste_them(link, site):
    assert socket_address(link) == f"{site}rooms/{CODE}/socket"


@pytest.mark.parametrize(
    "link",
    ["", CODE, "K7M3PX", "http://server", "http://a.example/#online=new", f"a:b/#online={CODE}"],
)
def test_what_is_no_link(link):
    with pytest.raises(ValueError, match="no room's link"):
        socket_address(link)


def test_the_command_joins_by_code_and_leaves_when_interrupted():
    with serving(create_host_app()) as site:
        address = socket_address(f"{site}#online={CODE}")
        with pytest.raises(ValueError, match="the room has closed"):
            stay_in_room(address, RoomBot("", Hard, print), print)
        with pytest.raises(ValueError, match="no room has that code"):
            socket_address(f"{site}K7M3PX")
        with connect(address) as owner:
            owner.send(json.dumps({"type": "hello", "version": 1, "name": "Ann", "create": True}))
            rooms = (it for it in map(json.loads, owner) if it["type"] == "room")
            next(rooms)
            code = httpx2.post(f"{site}rooms/{CODE}/join-code").json()["join_code"]
            link = f"{site}{code[:3]} {code[3:].lower()}"  # as the room shows it
            command = [sys.executable, "-m", "greedysnake", "join", link, "expert"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
                try:
                    assert process.stdout.readline().startswith("In the room as expert.")
                finally:
                    process.send_signal(signal.SIGINT)
                assert (process.stdout.read(), process.wait()) == ("Left the room.\n", 0)
            assert next(room for room in rooms if room["absent"])["absent"][0]["name"] == "expert"
