"""A room and its clients on a seeded network that delays, stalls and cuts, in simulated time."""

import heapq
import itertools
import json
import random

from greedysnake.play.online.client import Client
from greedysnake.server.rooms.member import RefusedError
from greedysnake.server.rooms.messages import HelloMessage, parse_message
from greedysnake.server.rooms.room import Room


def _text(value):
    items = value.items() if isinstance(value, dict) else value
    return repr(sorted(map(repr, items)) if isinstance(value, dict | set) else value)


def plain_state(owner):
    return type(owner), {name: _text(value) for name, value in vars(owner).items()}


def state(game):
    """What a game is now, read without the snapshot code that is under test."""
    return (
        game.tick,
        game.over,
        [(list(s.body), s.direction, s.score, s.owed, s.death, s.killer) for s in game.snakes],
        [plain_state(twist) for twist in game.twists],
        [plain_state(thing) for thing in game.food + game.pieces],
        [vars(seat) for seat in game.seats],
        game.board.load[:],
        bytes(game.board.lasting_walls),
    )


class Network:
    def __init__(self, seed=0, *, one_way=60, jitter=30, frame=16):
        self.random = random.Random(seed)
        self.room = Room(lambda: self.random.getrandbits(64))
        self.now = 0.0
        self.one_way, self.jitter, self.frame = one_way, jitter, frame
        self.peers = []
        self.truth = {}  # the server's state, by round and tick
        self.compared = self.differed = 0
        self._events = []
        self._order = itertools.count()

    def at(self, time, action):
        heapq.heappush(self._events, (time, next(self._order), action))

    def join(self, name="someone", **hello):
        self.peers.append(Peer(self, name, **hello))
        self.run(2 * (self.one_way + self.jitter))
        return self.peers[-1]

    def restart(self):
        """As after `kill -9`: connections are lost, and the room is read from its saved copy."""
        saved = json.loads(json.dumps(self.room.saved()))
        for peer in self.peers:
            peer.cut(noticed=False)
        self.room = Room.restored(saved, self.now, lambda: self.random.getrandbits(64))

    def start(self, people=2, settings="wrap=on", **choices):
        """Gather people and begin the countdown."""
        peers = [self.join(f"p{index}") for index in range(people)]
        peers[0].configure(settings, **choices)
        self.run(300)
        for peer in peers[1:]:
            peer.say("ready", ready=True)
        self.run(300)
        peers[0].say("start")
        self.run_until(lambda: all(peer.round for peer in peers))
        return peers

    def run(self, ms):
        end = self.now + ms
        while True:
            deadline = self.room.next_deadline
            event = self._events[0][0] if self._events else end + 1
            if deadline is not None and deadline <= min(event, end):
                self.now = max(self.now, deadline)
                self.room.advance(self.now)
            elif event <= end:
                self.now, _, action = heapq.heappop(self._events)
                action()
            else:
                break
            self._note_truth()
        self.now = end

    def run_until(self, condition, most=700_000):
        end = self.now + most
        while not condition():
            assert self.now < end, "it never happened"
            self.run(20)

    def check(self, live):
        self.compared += 1
        self.differed += state(live.confirmed) != self.truth[live.number, live.confirmed.tick]

    def _note_truth(self):
        played = self.room.round
        if played and (played.number, played.game.tick) not in self.truth:
            self.truth[played.number, played.game.tick] = state(played.game)


class Peer:
    """A client with a clock of its own, and what it has been sent."""

    def __init__(self, network, name, former=(), **hello):
        self.network = network
        self.client = Client(name, **hello)
        self.client.former = list(former)
        self.one_way = network.one_way
        self.stalled_until = 0
        self.heard = []  # (time, text)
        self.on_frame = None
        self._skew = network.random.uniform(0, 1e6)
        self.connect()
        network.at(network.now + network.random.uniform(0, network.frame), self._frame)

    @property
    def now(self):
        return self.network.now + self._skew

    @property
    def round(self):
        return self.client.round

    @property
    def member(self):
        return self.wire.member

    def connect(self):
        self.wire = Wire(self)
        self.client.connect(self.wire.send_up, self.now)

    def cut(self, *, noticed=True):
        """Lose what is in flight. The server may not notice."""
        wire, network = self.wire, self.network
        wire.is_open = False
        self.client.disconnect()
        if noticed and wire.member:
            network.room.drop(wire.member, wire, network.now)

    def reload(self):
        self.cut()
        self.client = Client(self.client.name, token=self.client.token)
        self.connect()

    def stall(self, ms):
        self.stalled_until = self.network.now + ms

    def say(self, kind, **fields):
        self.client.say(kind, **fields)

    def ask(self, kind, **fields):
        """Say something and wait for the answer. Gives the reason if it was refused."""
        self.client.complaint = ""
        self.say(kind, **fields)
        self.network.run(300)
        return self.client.complaint

    def configure(self, settings, *, rounds=3, seats=2, strength="easy", level="", **terms):
        choices = {"rounds": rounds, "seats": seats, "strength": strength, "level": level}
        self.say("configure", settings=f"speed=100&ramp=off&{settings}", **choices, **terms)

    def turn(self, direction):
        """The turn that was sent, if any."""
        before = list(self.round.prediction.turns)
        self.client.turn(direction, self.now)
        return next((turn for turn in self.round.prediction.turns if turn not in before), None)

    def messages(self, kind):
        return [json.loads(text) for _, text in self.heard if f'"type":"{kind}"' in text]

    def hear(self, text):
        self.heard.append((self.network.now, text))
        self.client.receive(text, self.now)
        if text.endswith(('"step"}', '"round"}')):
            self.network.check(self.round)

    def _frame(self):
        self.client.advance(self.now)
        if self.on_frame:
            self.on_frame()
        self.network.at(self.network.now + self.network.frame, self._frame)


class Wire:
    """One connection. Like TCP, it keeps messages in order."""

    def __init__(self, peer):
        self.peer = peer
        self.member = None
        self.is_open = True
        self.closed_for = ""
        self._last_arrival = {"up": 0, "down": 0}

    def send(self, text):
        self._carry("down", lambda: self.peer.hear(text))

    def close(self, reason):
        self.is_open, self.closed_for = False, reason

    def send_up(self, text):
        self._carry("up", lambda: self._serve(parse_message(text)))

    def _carry(self, way, deliver):
        peer, network = self.peer, self.peer.network
        delay = peer.one_way + network.random.uniform(0, network.jitter)
        time = max(network.now + delay, peer.stalled_until, self._last_arrival[way])
        self._last_arrival[way] = time
        network.at(time, lambda: self.is_open and deliver())

    def _serve(self, message):
        network = self.peer.network
        try:
            if isinstance(message, HelloMessage):
                self.member = network.room.join(message, self)
            else:
                network.room.receive(self.member, message, network.now)
        except RefusedError as refusal:
            self.close(str(refusal))
