"""A browser tab with the game in it, driven as a player would."""

from pathlib import Path

from greedysnake.play.session import LATE_INPUT_MS

FRAMES_SCRIPT = Path(__file__).with_name("frames.js")
ARROWS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}


class Tab:
    def __init__(self, page, address, *, real_time=False):
        self.page = page
        self.address = address
        self.real_time = real_time
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("dialog", lambda dialog: self.errors.append(f"{dialog.type}() was called"))
        if not real_time:
            page.add_init_script(path=FRAMES_SCRIPT)

    def open(self, query=""):
        self.page.goto(self.address + query)
        return self.wait_until_ready()

    def reload(self):
        self.page.reload()
        return self.wait_until_ready()

    def wait_until_ready(self):
        self.page.evaluate(_UNTIL_READY)
        assert not self.page.is_visible("#failure"), self.text("#failure-detail")
        self.frame()
        return self

    def frame(self, ms=0):
        if not self.real_time:
            self.page.evaluate("frame", ms)

    def wind(self, ms, fps=60):
        self.page.evaluate("([ms, fps]) => wind(ms, fps)", [ms, fps])

    def steps(self, count=1):
        self.page.evaluate("windSteps", count)

    def finish(self):
        """Let the game run to its end, in few frames."""
        self.page.evaluate(
            """() => {
              const hasEnded = () => ["over", "won"].includes(board.dataset.state);
              for (let frames = 0; frames < 2000 && !hasEnded(); frames++) frame(100);
            }"""
        )
        assert self.state in ("over", "won")

    def press(self, *keys):
        """Press keys with no time passing between them."""
        for key in keys:
            self.page.keyboard.press(ARROWS.get(key, key))

    def drive(self, *moves):
        """One key for each step."""
        for move in moves:
            self.press(move)
            self.steps()

    def click(self, selector):
        """As a player would: not in the moment after a game's end, and waiting for any fetch."""
        if self.page.evaluate("document.getElementById('ending').inert") and not self.real_time:
            self.wind(LATE_INPUT_MS + 50, fps=20)
        self.page.click(selector)
        self.settle()

    def settle(self):
        self.page.evaluate(_UNTIL_FETCHED)
        self.frame()

    def text(self, selector):
        return self.page.text_content(selector)

    def python(self, source):
        """Run Python in the page's own interpreter, and return its variable `result`."""
        return self.page.evaluate(
            "source => { python.runPython(source); return python.globals.get('result') }",
            "result = None\n" + source,
        )

    def pixel(self, x, y):
        """The colour on screen at a point of the board, as #rrggbb."""
        return self.page.evaluate(_PIXEL, [x, y])

    def picture(self):
        return self.page.evaluate("document.querySelector('#board canvas + canvas').toDataURL()")

    def data(self, name):
        return self.page.get_attribute("#board", f"data-{name}")

    @property
    def state(self):
        return self.data("state")

    @property
    def direction(self):
        return self.data("direction")

    @property
    def tick(self):
        return int(self.data("tick"))

    @property
    def score(self):
        return int(self.data("score"))

    @property
    def length(self):
        return int(self.data("length"))

    @property
    def head(self):
        return _cell(self.data("head"))

    @property
    def food(self):
        return [_cell(text) for text in self.data("food").split(";") if text]

    def eat(self, apples=1):
        """Steer straight at the food, which is safe while the snake is short."""
        goal = self.score + apples
        while self.score < goal:
            assert self.state in ("ready", "playing")
            (x, y), (food_x, food_y) = self.head, self.food[0]
            wanted = [
                name
                for name, helps in (
                    ("right", food_x > x),
                    ("left", food_x < x),
                    ("down", food_y > y),
                    ("up", food_y < y),
                )
                if helps and name != _OPPOSITE[self.direction]
            ]
            sideways = self.direction in ("left", "right")
            escape = ("up" if y else "down") if sideways else ("left" if x else "right")
            move = wanted[0] if wanted else escape
            if move != self.direction or self.state == "ready":
                self.press(move)
            self.steps()

    def fill_small_board(self, until_length=16):
        """Follow a circuit of the 4x4 board that its starting snake already lies on."""
        while self.length < until_length:
            assert self.state in ("ready", "playing")
            x, y = self.head
            self.drive({"^": "up", "v": "down", "<": "left", ">": "right"}[_CIRCUIT[y][x]])


def _cell(text):
    x, y = text.split(",")
    return (int(x), int(y))


_CIRCUIT = (">>>v", "^<<v", ">>^v", "^<<<")
_OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
# A long unfinished game takes some frames to load, and here nothing else winds them.
_UNTIL_READY = """async () => {
  const ready = "#page:not([data-starting]) #board[data-state], #failure[open]";
  for (let tries = 0; !document.querySelector(ready); tries++) {
    if (tries === 6000) throw new Error("the game never took input");
    await new Promise((resolve) => setTimeout(resolve, 10));
    window.frame?.(0);
  }
}"""
_UNTIL_FETCHED = """async () => {
  while (document.querySelector("#page[aria-busy]")) await new Promise((on) => setTimeout(on, 5));
  document.body.removeAttribute("data-tapped"); // the next click is no double tap
}"""
_PIXEL = """([x, y]) => {
  const layers = document.querySelectorAll("#board canvas");
  const at = layers[0].getContext("2d").getTransform().transformPoint({ x, y });
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  for (const layer of layers) {
    probe.drawImage(layer, -Math.floor(at.x), -Math.floor(at.y));
  }
  const colour = [...probe.getImageData(0, 0, 1, 1).data].slice(0, 3);
  return "#" + colour.map((value) => value.toString(16).padStart(2, "0")).join("");
}"""
