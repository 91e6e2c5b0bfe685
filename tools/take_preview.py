"""Takes the picture that a chat shows for a link. Run it with `tests` on PYTHONPATH."""

from base64 import b64decode
from itertools import pairwise

from playwright.sync_api import sync_playwright

from greedysnake import LEFT, Food, Game, Rules, Snake
from greedysnake.server.app import create_app
from greedysnake.site.build import PACKAGE, build_site
from greedysnake.site.link_preview import PREVIEW
from support.chromium import launch
from support.serving import serving
from support.tab import Tab

CORNERS = [(9, 6), (13, 6), (13, 1), (15, 1), (15, 7), (5, 7), (5, 6), (1, 6)]  # from the head
APPLES = [(7, 6), (11, 1), (2, 8)]
COMPOSE = """() => {
  const picture = Object.assign(document.createElement("canvas"), { width: 1200, height: 630 });
  const pen = picture.getContext("2d");
  const layers = document.querySelectorAll("#board canvas");
  for (const layer of layers) pen.drawImage(layer, 0, 0, 1200, 630);
  const write = (text, size, x, y, colour) => {
    Object.assign(pen, { font: `bold ${size}px sans-serif`, fillStyle: "#0d2f27" });
    pen.fillText(text, x, y + size / 16);
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
    return x + pen.measureText(text).width;
  };
  write("snake", 112, write("greedy", 112, 70, 240, "#fff"), 240, "#ffc93c");
  write("Can you beat my score?", 50, 74, 335, "#fff");
  return picture.toDataURL().split(",")[1];
}"""


def body() -> list[tuple[int, int]]:
    cells = CORNERS[:1]
    for (x, y), (to_x, to_y) in pairwise(CORNERS):
        steps = abs(to_x - x) + abs(to_y - y)
        dx, dy = (to_x - x) // steps, (to_y - y) // steps
        cells += [(x + dx * step, y + dy * step) for step in range(1, steps + 1)]
    return cells


def main() -> None:
    food = [Food(cell) for cell in APPLES]
    game = Game(Rules(17, 9), snakes=[Snake(body(), LEFT)], food=food)
    with sync_playwright() as playwright, serving(create_app(build_site())) as address:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1800, "height": 1100})
        Tab(page, address).open(f"#replay={game.replay()}")
        (PACKAGE / "web/static" / PREVIEW).write_bytes(b64decode(page.evaluate(COMPOSE)))
        browser.close()


if __name__ == "__main__":
    main()
