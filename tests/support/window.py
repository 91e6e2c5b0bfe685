"""A window of WebKit or Firefox with the game in it. It runs in real time, so tests wait."""

import base64

from server.guests import eventually

_KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Escape": "\ue00c",
    "Space": " ",
    "left": "\ue012",
    "up": "\ue013",
    "right": "\ue014",
    "down": "\ue015",
}
_FAILURE = "document.querySelector('#failure[open], #too-old')?.innerText"
# WebKit takes its picture at the next paint, and a page at rest has none.
_FLICKER = "document.body.animate({ opacity: [1, 0.998] }, { duration: 99, iterations: Infinity })"
# The middle of the element, if it is at rest and a click there would reach it.
_TARGET = """(async selector => {
  const element = document.querySelector(selector);
  if (!element || element.disabled) return null;
  element.scrollIntoView({ block: "nearest" });
  const before = element.getBoundingClientRect();
  await new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const box = element.getBoundingClientRect();
  if (box.x !== before.x || box.y !== before.y) return null;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
})(arguments[0])"""


class Window:
    def __init__(self, send, address):
        self._send = send
        self.address = address

    def resize(self, width, height):
        self._send("SetWindowRect", width=width, height=height)

    def forget(self):
        """Leaves the game, and empties what it stored."""
        self._leave()
        self.run("localStorage.clear(), sessionStorage.clear()")

    def open(self, query=""):
        self._leave()  # or a link that differs only in its fragment would not load the page
        self._send("Navigate", url=self.address + query)
        self.wait("document.querySelector('#board[data-state]') !== null")
        return self

    def run(self, expression, *arguments):
        """The value of a JavaScript expression, which may use `arguments` and give a promise."""
        return self._send("ExecuteScript", script=f"return ({expression})", args=arguments)

    def wait(self, expression, *arguments):
        """The expression's value, once it is true. Fails at once if the game has stopped."""
        value = None

        def holds():
            nonlocal value
            failure, value = self.run(f"Promise.all([{_FAILURE}, {expression}])", *arguments)
            assert not failure, failure
            return value

        assert eventually(holds), (expression, arguments, self.run("document.body.innerText"))
        return value

    def wait_for(self, selector):
        """Until a matching element is shown."""
        shown = "[...document.querySelectorAll(arguments[0])].some(e => e.getClientRects().length)"
        self.wait(shown, selector)

    def data(self, name):
        return self.run("document.getElementById('board').dataset[arguments[0]]", name)

    def value(self, selector):
        return self.wait("document.querySelector(arguments[0])?.value", selector)

    def press(self, *keys):
        """Each key is a character, or a name such as "Enter" or "up"."""
        self._keys([(kind, key) for key in keys for kind in ("keyDown", "keyUp")])

    def hold(self, key, repeats=0):
        """Until `release`. Drivers do not repeat a held key by themselves."""
        self._keys([("keyDown", key)] * (1 + repeats))

    def release(self, key):
        self._keys([("keyUp", key)])

    def click(self, selector):
        steps = [
            {"type": "pointerMove", "duration": 0, **self.wait(_TARGET, selector)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._act(type="pointer", id="mouse", parameters={"pointerType": "mouse"}, actions=steps)

    def fill(self, selector, text):
        """Types over what a field holds, and leaves it."""
        self.wait(_TARGET, selector)
        self.run("(e => (e.focus(), e.select()))(document.querySelector(arguments[0]))", selector)
        self.press(*text, "Tab")

    def screenshot(self, file):
        self.run(f"void (window.flicker = {_FLICKER})")
        file.write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))
        self.run("window.flicker.cancel()")

    def _leave(self):
        self._send("Navigate", url=self.address + "health")

    def _keys(self, strokes):
        steps = [{"type": kind, "value": _KEYS.get(key, key)} for kind, key in strokes]
        self._act(type="key", id="keyboard", actions=steps)

    def _act(self, **source):
        self._send("PerformActions", actions=[source])
