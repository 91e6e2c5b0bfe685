"""Whether a turn made over a slow network lands where the player saw it."""

from collections.abc import Iterator
from typing import Any

from greedysnake.engine.replay import Replay
from greedysnake.server.hosting import create_host_app
from support.relay import Relay
from support.rooms import create_room, join_room, replay_in, replay_link
from support.serving import serving

from .harness.figures import Row
from .harness.rig import Rig

STEP_MS = 100
ROUND_TRIP_MS = 250
JITTER_MS = 30
TURNS_EACH = 520
FEWEST_TURNS = 1000
LEAST_SHARE = 0.999
WIDTH, HEIGHT = 48, 30

# Turns towards the middle of its own half, so that the two never meet. Afterwards it hits a wall.
_STEER = """([count, width, height]) => { window.steering = (async () => {
  const seen = document.getElementById("board").dataset;
  const head = () => seen.head.split(",").map(Number);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  while (seen.state !== "playing") await pause(20);
  const middle = [width * (2 * head()[0] < width ? 0.25 : 0.75), height / 2];
  const turns = [];
  while (turns.length < count && seen.state === "playing") {
    const [x, y] = head(), tick = Number(seen.tick);
    const level = seen.direction === "left" || seen.direction === "right";
    const way = level ? (y < middle[1] ? "Down" : "Up") : x < middle[0] ? "Right" : "Left";
    if (tick !== turns.at(-1)?.tick) { // a second turn in one step is meant for the next cell
      dispatchEvent(new KeyboardEvent("keydown", { code: `Arrow${way}` }));
      turns.push({ tick, x, y, way: way.toLowerCase() });
    }
    await pause(100 + 300 * Math.random());
  }
  return turns;
})() }"""


def run(rig: Rig) -> Iterator[Row]:
    with (
        serving(create_host_app()) as address,
        Relay(address, ROUND_TRIP_MS, JITTER_MS) as relay,
        rig.tab() as host,
        rig.tab() as guest,
    ):
        tabs = (host, guest)
        host.address = guest.address = relay.address
        room = create_room(host, "Ann", speed=STEP_MS, width=WIDTH, height=HEIGHT, bite="pass")
        join_room(guest, room, "Bob")
        for tab in tabs:
            tab.page.evaluate(_STEER, [TURNS_EACH, WIDTH, HEIGHT])
            tab.click("#room-ready")
        turns = [tab.page.evaluate("steering") for tab in tabs]
        host.click("#open-room")
        replay = replay_in(replay_link(host))
    pressed = sum(len(own) for own in turns)
    landed = sum(count_landed(replay, seat, own) for seat, own in enumerate(turns))
    yield Row(
        f"Turns that land on the cell where the player saw them: {STEP_MS} ms steps, "
        f"a round trip of {ROUND_TRIP_MS} ± {JITTER_MS} ms",
        f"{landed / pressed:.2%} ({landed} of {pressed})",
        f"at least {LEAST_SHARE:.1%} of {FEWEST_TURNS} or more",
        pressed >= FEWEST_TURNS and landed / pressed >= LEAST_SHARE,
    )


def count_landed(replay: Replay, seat: int, turns: list[dict[str, Any]]) -> int:
    """Those that the server's game made at the very step and cell that were on the screen."""
    playback, made = replay.playback(), set()
    snake = playback.game.snakes[seat]
    while not playback.done:
        tick, head, heading = playback.game.tick, snake.head, snake.direction
        playback.step()
        if snake.direction is not heading:
            made.add((tick, *head, snake.direction.name))
    return sum((turn["tick"], turn["x"], turn["y"], turn["way"]) in made for turn in turns)
