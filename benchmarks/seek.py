"""The longest that the page blocks while it opens, seeks in and resumes a long game."""

import json
from collections.abc import Iterator
from statistics import median

from greedysnake import Game
from greedysnake.play.settings import Settings
from greedysnake.play.storage.store import VERSION
from support.tab import Tab

from .harness.circuit import circuit_game
from .harness.figures import Row
from .harness.rig import Rig

STEPS = 20_000
ROUNDS = 5
MOST_MS = 50
BASELINE = "the whole start-up call without it, for comparison"
SETTINGS = Settings("classic", {"width": 40, "height": 40})

# Times frames, events, arriving packs, and the one call in which the page starts.
_TIME_CALLBACKS = """{
  window.longest = 0;
  const timed = (callback) => function (...values) {
    const start = performance.now();
    try { return callback.apply(this, values); }
    finally { window.longest = Math.max(window.longest, performance.now() - start); }
  };
  const request = requestAnimationFrame.bind(window);
  const listen = EventTarget.prototype.addEventListener;
  window.requestAnimationFrame = (callback) => request(timed(callback));
  EventTarget.prototype.addEventListener = function (type, callback, options) {
    const wrapped = ["popstate", "input", "click"].includes(type) ? timed(callback) : callback;
    listen.call(this ?? window, type, wrapped, options);
  };
  const then = Promise.prototype.then; // a mode opens when its pack has arrived
  Promise.prototype.then = function (done, failed) {
    return then.call(this, typeof done === "function" ? timed(done) : done, failed);
  };
  let runtime;
  Object.defineProperty(window, "python", {
    get: () => runtime,
    set(python) {
      runtime = python;
      const load = python.pyimport;
      python.pyimport = (name) => {
        const start = performance.now();
        const module = load.call(python, name);
        if (name.endsWith("main")) window.startUp = performance.now() - start;
        return module;
      };
    },
  });
}"""
_SEEK = """(tick) => {
  const bar = document.getElementById("seek");
  bar.value = tick;
  bar.dispatchEvent(new Event("input"));
}"""


def run(rig: Rig) -> Iterator[Row]:
    game = circuit_game(SETTINGS.rules, 3)
    for _ in range(STEPS):
        game.step()
    replay = game.replay()
    replay.note = SETTINGS.as_played()
    text = str(replay)
    rounds = [_watch(rig, text) | _resume(rig, game, text) for _ in range(ROUNDS)]
    for measure in rounds[0]:
        times = [figures[measure] for figures in rounds]
        yield Row(
            f"Longest block, {STEPS:,}-step game: {measure}",
            f"{median(times):.0f} ms (worst of {ROUNDS}: {max(times):.0f} ms)",
            "none" if measure == BASELINE else f"at most {MOST_MS} ms",
            measure == BASELINE or median(times) <= MOST_MS,
        )


def _watch(rig: Rig, text: str) -> dict[str, float]:
    with rig.tab() as tab:
        tab.page.add_init_script(_TIME_CALLBACKS)
        _longest(tab.open())
        tab.page.evaluate("text => { location.hash = 'replay=' + text }", text)
        tab.page.wait_for_function("() => board.dataset.tick >= 2")
        opening = _longest(tab)
        tab.press("Space")
        for tick in (STEPS - 1, STEPS // 2, 1, STEPS - 100):
            tab.page.evaluate(_SEEK, tick)
            tab.page.wait_for_selector(f"#board[data-tick='{tick}']")
        seeking = _longest(tab)
        return {
            "opening its link in a running page": opening,
            "seeking": seeking,
            "the whole start-up call, with its link": tab.reload().page.evaluate("startUp"),
        }


def _resume(rig: Rig, game: Game, text: str) -> dict[str, float]:
    item = {
        "version": VERSION,
        "when": "2026-01-01T00:00:00.000Z",
        "settings": SETTINGS.as_query(),
        "seed": str(game.seed),
        "score": game.snakes[0].score,
        "length": len(game.snakes[0].body),
        "steps": game.tick,
        "ending": "left",
        "replay": text,
        "origin": "",
    }
    key = f"greedysnake:unfinished:{item['when']}/benchmark:{SETTINGS.contest}"
    with rig.tab() as tab:
        tab.page.add_init_script(_TIME_CALLBACKS)
        plain = tab.open().reload().page.evaluate("startUp")
        tab.page.evaluate("pair => localStorage.setItem(...pair)", [key, json.dumps(item)])
        tab.page.goto(tab.address)
        tab.page.wait_for_selector(f"#board[data-state=paused][data-tick='{STEPS}']")
        return {
            "the whole start-up call, resuming": tab.page.evaluate("startUp"),
            BASELINE: plain,
            "resuming, after start-up": _longest(tab),
        }


def _longest(tab: Tab) -> float:
    """The longest callback since this was last asked."""
    return tab.page.evaluate("() => { const ms = longest; longest = 0; return ms }")
