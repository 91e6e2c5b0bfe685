"""The engine's and the rivals' processor time in a field of 40 with 260 items of food."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from greedysnake.server.hosting import create_host_app
from support.serving import serving
from support.tab import Tab

from .harness import crowd
from .harness.figures import Row
from .harness.frames import FRAME_MS, processor_clock
from .harness.rig import Rig

STEPS = 60
STEP_MS = 100
FIELDS_A_CORE = 10


def run(rig: Rig) -> Iterator[Row]:
    field = crowd.Crowd()
    ms = _medians(lambda part: getattr(field, part)(), time.process_time)
    share = FIELDS_A_CORE * (ms["think"] + ms["step"]) / STEP_MS
    figure = f"{share:.0%} (a step {ms['step']:.2f} ms, the rivals {ms['think']:.1f} ms)"
    yield Row("A core's share for ten fields of 40 rivals", figure, "under 50%", share < 0.5)
    ms = _in_the_page(rig)
    for part, what, most in (
        ("step", "A field's step", FRAME_MS / 4),
        ("predict", "A copy of a field, and three predicted steps", FRAME_MS / 4),
        ("think", "40 rivals' moves", STEP_MS / 4),
    ):
        yield Row(f"{what}, in the page", f"{ms[part]:.1f} ms", f"{most:.1f} ms", ms[part] <= most)


def _in_the_page(rig: Rig) -> dict[str, float]:
    """Only a site with rooms can predict."""
    with serving(create_host_app()) as address, rig.browser.new_context() as context:
        tab = Tab(context.new_page(), address, real_time=False).open()
        for pack in ("twists", "menus", "bots", "level", "match", "online"):
            tab.python(f"import host\nresult = host.loadPack({pack!r})")
        tab.python(Path(crowd.__file__).read_text(encoding="utf-8") + "\nfield = Crowd()")
        processor_ms = processor_clock(tab.page)
        return _medians(lambda part: tab.python(f"field.{part}()"), lambda: processor_ms() / 1000)


def _medians(do: Callable[[str], object], seconds: Callable[[], float]) -> dict[str, float]:
    times: dict[str, list[float]] = {p: [] for p in ("feed", "think", "step", "predict", "rest")}
    for _ in range(STEPS):
        for part, taken in times.items():
            before = seconds()
            do(part)
            taken.append(1000 * (seconds() - before))
    return {part: median(taken) - median(times["rest"]) for part, taken in times.items()}
