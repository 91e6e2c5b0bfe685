"""How long the page's frames take in an online open field of 40, as people come and go.

The room runs here, on the page's hand-wound clock, so a busy machine skips no frame.
"""

import json
from collections.abc import Iterator
from itertools import pairwise

from greedysnake.play.online.protocol import CODE_LENGTH, VERSION, encode
from greedysnake.server.app import create_app
from greedysnake.server.rooms.member import Member
from greedysnake.server.rooms.messages import parse_message
from greedysnake.server.rooms.room import Room
from greedysnake.site.build import build_site
from support.serving import serving
from support.tab import Tab

from .harness.figures import Row
from .harness.frames import FRAME_MS, dropped_frames, processor_clock
from .harness.rig import Rig

FRAMES = 600  # in each sample
STARTS_MS = (5000, 45_000)  # the snakes grow, and their remains pile up
PUPILS, PLAYING = 39, 10  # bots take the other seats, and grow as people would
FRAMES_BETWEEN_CHANGES = 60

_STAND_INS = """{
  let now = 0, steered;
  const sent = [], next = { up: "Right", right: "Down", down: "Left", left: "Up" };
  performance.now = () => now;
  window.setInterval = () => 0; // so that the page never gives up on its socket
  window.WebSocket = class {
    constructor() { window.socket = this; }
    send(text) { sent.push(text); }
  };
  window.play = (ms, messages) => {
    now += ms;
    for (const data of messages) socket.onmessage({ data });
    const { tick, direction } = board.dataset;
    if (tick % 8 === 0 && steered !== tick) {
      steered = tick;
      dispatchEvent(new KeyboardEvent("keydown", { code: `Arrow${next[direction]}` }));
    }
    frame(ms);
    return sent.splice(0);
  };
}"""


class Inbox:
    def __init__(self) -> None:
        self.texts: list[str] = []

    def send(self, text: str) -> None:
        self.texts.append(text)

    def close(self, reason: str) -> None:
        raise RuntimeError(f"the room closed a connection: {reason}")


class Classroom:
    """A field in which the page and its classmates are."""

    def __init__(self, tab: Tab) -> None:
        self._room, self._inbox, self.now = Room(lambda: 1), Inbox(), 0.0
        self._devtools = tab.page.context.new_cdp_session(tab.page)
        self.processor_ms = processor_clock(tab.page)
        self._room.open_to_all()
        hellos = [encode("hello", version=VERSION, name=f"Pupil {n}") for n in range(PUPILS)]
        self._pupils = [self._room.join(parse_message(hello), Inbox()) for hello in hellos]
        for pupil in self._pupils[PLAYING:]:
            self._say(pupil, encode("ready", ready=False))
        hello = tab.page.evaluate("socket.onopen({}), play(0, [])")[0]
        self._member = self._room.join(parse_message(hello), self._inbox)

    def play(self, ms: float) -> None:
        self.now += ms
        self._catch_up()
        messages, self._inbox.texts = self._inbox.texts, []
        # Playwright's own `evaluate` would add its work to the page's.
        call = {"expression": f"play({ms}, {json.dumps(messages)})", "returnByValue": True}
        for text in self._devtools.send("Runtime.evaluate", call)["result"]["value"]:
            self._say(self._member, text)

    def let_one_come_or_go(self) -> None:
        self._say(self._pupils[0], encode("ready", ready=not self._pupils[0].ready))

    def _catch_up(self) -> None:
        while (due := self._room.next_deadline) is not None and due <= self.now:
            self._room.advance(self.now)

    def _say(self, member: Member, text: str) -> None:
        self._room.receive(member, parse_message(text), self.now)


def run(rig: Rig) -> Iterator[Row]:
    with serving(create_app(build_site(rooms=True))) as address:
        for who, prefix in (("a player", ""), ("the projector", "projector:")):
            with rig.tab(real_time=False) as tab:
                tab.address = address
                tab.page.add_init_script(_STAND_INS)
                times = frame_times(tab.open("#online=" + prefix + "a" * CODE_LENGTH))
            where = f"with their messages, for {who} in an online field of 40"
            yield dropped_frames("Frames' processor times", where, times)


def frame_times(tab: Tab) -> list[float]:
    classroom, times = Classroom(tab), []
    for start in STARTS_MS:
        while classroom.now < start:
            classroom.play(100 if classroom.now < start - 1000 else FRAME_MS)
        totals, tick = [], tab.tick
        for frame in range(FRAMES + 1):
            if frame % FRAMES_BETWEEN_CHANGES == 0:
                classroom.let_one_come_or_go()
            classroom.play(FRAME_MS)
            totals.append(classroom.processor_ms())
        if tab.state != "playing" or tab.tick < tick + FRAMES / 10:
            raise RuntimeError(f"the field did not keep moving: {tab.state} at step {tab.tick}")
        times += [after - before for before, after in pairwise(totals)]
    return times
