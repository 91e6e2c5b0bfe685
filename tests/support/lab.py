"""The Lab in any of the three browsers. It runs in real time, so each call waits."""

from server.guests import eventually

_SET_CODE = """(source) => {
  python.globals.set("source", source);
  python.runPython("from greedysnake.web.main import page; page.screen.editor.text = source");
}"""
_SET_LIMIT = """(ms) => python.runPython(
  `from greedysnake.play.lab.messages import LIMITS; LIMITS["ms"] = ${ms}`)"""
_TEXT = "(selector) => document.querySelector(selector).textContent"
CIRCLER = "class Circler:\n    def move(self, game, snake):\n        return snake.direction.right\n"


class Lab:
    """`browser` is a `Tab` or a `Window`."""

    def __init__(self, browser):
        self.browser = browser
        self.allow(60_000)  # so that a loaded machine is not taken for an endless loop

    def allow(self, ms):
        self.call(_SET_LIMIT, ms)

    def call(self, function, argument=None):
        if hasattr(self.browser, "page"):
            return self.browser.page.evaluate(function, argument)
        return self.browser.run(f"({function})(arguments[0]) ?? null", argument)

    def write(self, source):
        self.call(_SET_CODE, source)

    def run(self, source):
        self.write(source)
        self.call("() => document.getElementById('lab-run').click()")

    def text(self, selector="#lab-output"):
        return self.call(_TEXT, selector)

    def wait_for(self, words, selector="#lab-output"):
        assert eventually(lambda: words in self.text(selector) or self.text("#failure-detail")), (
            self.text(selector)[-500:]
        )
        assert not self.text("#failure-detail")
        return self.text(selector)

    def wait_until(self, **facts):
        """The board has these `data-` attributes."""
        selector = "#board" + "".join(f"[data-{name}='{value}']" for name, value in facts.items())
        assert eventually(lambda: self.call("(it) => !!document.querySelector(it)", selector)), (
            selector,
            self.text() + self.text("#failure-detail"),
        )
