"""A stand-in for the browser that only notes what is asked of it. `opening.js` does it later."""

import re
from types import SimpleNamespace
from typing import Any

_LONG_FRACTION = re.compile(r"(\.\d{4})\d+")

# The number of an object, the name of a member, and some values. A list of one number stands for
# an object, and each step's result is the next object.
Step = list[Any]


class Recording:
    """Object 0 is the window, and the `given` ones follow it."""

    def __init__(self, given: int) -> None:
        self.steps: list[Step] = []
        self.window, *self.given = [Remote(self, number) for number in range(given + 1)]

    def note(self, target: "Remote", name: str, *values: object) -> "Remote":
        self.steps.append([target.number, name, *map(_plain, values)])
        return Remote(self, len(self.given) + len(self.steps))

    def as_js(self) -> SimpleNamespace:
        """As much of the module `js` as drawing uses."""
        return SimpleNamespace(Path2D=self.window.Path2D, devicePixelRatio=1)


class Remote:
    """An object in the browser. An attribute that has not been set is taken for a method."""

    number: int
    _recording: Recording

    def __init__(self, recording: Recording, number: int) -> None:
        vars(self).update(_recording=recording, number=number)

    def __setattr__(self, name: str, value: object) -> None:
        vars(self)[name] = value
        self._recording.note(self, "=", name, value)

    def __getattr__(self, name: str) -> Any:
        def method(*values: object) -> Remote:
            return self._recording.note(self, name, *values)

        vars(method).update(
            bind=lambda _this: method,
            new=lambda *values: self._recording.note(self, "new", name, *values),
        )
        return method


def _plain(value: object) -> object:
    match value:
        case Remote():
            return [value.number]
        case float():
            return round(value, 4)
        case str():
            return _LONG_FRACTION.sub(r"\1", value)
    return value
