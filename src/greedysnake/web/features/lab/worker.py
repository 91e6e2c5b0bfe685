"""Where the sandbox's Python starts. The page never imports it."""

import builtins
import gc
import json
from typing import TYPE_CHECKING

import host

from ....play.lab.runner import Runner

if TYPE_CHECKING:
    from collections.abc import Iterator

gc.threshold(2_000_000)  # type: ignore[attr-defined]
_runner = Runner(host.write, host.now)
_messages: Iterator[object] = iter(())


def _refuse_input(_prompt: object = "") -> str:
    """The runtime's own would wait for ever."""
    raise NameError("name 'input' isn't defined")


builtins.input = _refuse_input


def answer(question: str) -> str:
    """The first message for a request, or with no request, the next for the last one."""
    global _messages  # noqa: PLW0603
    if question:
        _messages = _runner.handle(json.loads(question))
    return json.dumps(next(_messages))
