"""Records the README's animation: its opening mod, played in the real page.

Run it with `tests` on PYTHONPATH, where an emoji font is installed.
"""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from greedysnake.engine.mod import Mod
from greedysnake.server.app import create_app
from greedysnake.site.build import build_site
from support.chromium import launch
from support.serving import serving
from support.tab import Tab

ROOT = Path(__file__).parents[1]
GAME = "?twists=pink&width=12&height=8&seed=157"
MELONS = 4
FRAME_MS = 40
TOWARDS_THE_MELON = """
from greedysnake import DIRECTIONS
from greedysnake.web.main import navigator
game = navigator.mode.session.game
snake, (x, y) = game.snakes[0], game.food[0].cell
def distance(way):
    to_x, to_y = game.landing(snake.head, way)
    return abs(to_x - x) + abs(to_y - y), way != snake.direction
result = min([way for way in DIRECTIONS if game.is_safe(snake, way)], key=distance).name"""


def frames(tab: Tab) -> Iterator[Image.Image]:
    """Up to a few steps after the last melon."""
    steered_at, last_tick = -1, 1000
    while tab.tick < last_tick and tab.state != "over":
        if tab.tick != steered_at:
            steered_at, way = tab.tick, tab.python(TOWARDS_THE_MELON)
            if way != tab.direction or tab.state == "ready":
                tab.press(way)
        if tab.score >= MELONS:
            last_tick = min(last_tick, tab.tick + 5)
        tab.frame(FRAME_MS)
        picture = tab.page.screenshot(clip=tab.page.locator("#board").bounding_box())
        yield Image.open(io.BytesIO(picture)).convert("RGB").resize((480, 320), Image.LANCZOS)


def main() -> None:
    source = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))[0]
    site = build_site(mods=[Mod("pink.py", source)])
    with sync_playwright() as playwright, serving(create_app(site)) as address:
        page = launch(playwright).new_page(viewport={"width": 800, "height": 640})
        taken = list(frames(Tab(page, address).open(GAME)))
    # One palette for all, so that a frame holds only what has changed.
    samples = Image.new("RGB", (480, 320 * len(taken)))
    for number, frame in enumerate(taken):
        samples.paste(frame, (0, 320 * number))
    palette = samples.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *others = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in taken]
    first.save(ROOT / "docs/images/mod.gif", append_images=others, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
