"""A rooms server in a thread, and clients for it. Timeouts here only end a test that has hung."""

import json
import secrets
import threading
import time
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

from greedysnake.play.online.protocol import CODE_LENGTH, CODE_LETTERS, VERSION, encode
from greedysnake.server.host_server import HostServer
from greedysnake.server.serving import listen

PATIENCE = 60
ENDLESS = "wrap=on&apples=0&speed=1000"  # two snakes that nobody steers never meet


def new_code():
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


@contextmanager
def running(app, proxies=()):
    server = HostServer(app, proxies)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield server, f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True
            thread.join()


class Guest:
    def __init__(self, socket):
        self.socket = socket

    def say(self, kind, **fields):
        self.socket.send(encode(kind, **fields))

    def hello(self, name="Ada", **fields):
        self.say("hello", **{"version": VERSION, "name": name, **fields})
        return self

    def hear(self, kind):
        """The next message of this kind."""
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            if message["type"] == kind:
                return message
            assert message["type"] != "bye", message

    def farewell(self):
        reason = self.hear("bye")["reason"]
        assert eventually(lambda: self.socket.protocol.close_rcvd)
        assert self.socket.protocol.close_rcvd.reason == reason
        return reason

    def is_answered(self):
        self.say("ping", sent=7)
        return self.hear("pong")["sent"] == 7


class Guests(ExitStack):
    def __init__(self, address, **options):
        super().__init__()
        self.address = address
        self._options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE, **options}

    def connect(self, code=None, **options):
        address = f"ws{self.address.removeprefix('http')}rooms/{code or new_code()}/socket"
        return Guest(self.enter_context(connect(address, **self._options, **options)))

    def join(self, code=None, name="Ada", token="", **options):
        guest = self.connect(code, **options).hello(name, create=True, token=token)
        guest.welcome = guest.hear("welcome")
        return guest

    def play(self, code=None, settings=ENDLESS):
        """Two players, whose round is counting down."""
        code = code or new_code()
        players = [self.join(code), self.join(code, "Bob")]
        players[0].say("configure", settings=settings, rounds=3, seats=2, strength="easy")
        for player in players:
            player.say("ready", ready=True)
        for player in players:
            player.hear("round")
        return players
