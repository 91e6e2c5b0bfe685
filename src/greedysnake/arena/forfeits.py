"""Says what a bot did wrong, and where."""

import re
import traceback
from pathlib import Path

STAGES = {"load": "its import", "make": "its constructor", "move": "move()"}
LONGEST_ERROR = 200
LONGEST_TRACEBACK = 20_000

_ARENA = Path(__file__).parent
_DUMPED_FRAME = re.compile(r'^  File "(.*)", line (\d+) in (.*)$', re.MULTILINE)
_ESCAPE = re.compile(r"\\[xu]((?<=x)[\da-f]{2}|[\da-f]{4})")  # of what is not ASCII


class ForfeitError(Exception):
    def __init__(self, reason: str, trace: str = "") -> None:
        super().__init__(reason)
        self.trace = trace


def lateness(stage: str, limit: float, trace: str = "") -> ForfeitError:
    return ForfeitError(f"took more than {limit:g} s in {STAGES[stage]}", trace)


def raised(error: BaseException, doing: str, path: Path | None) -> str:
    return f"raised {type(error).__name__} in {doing}{_where(error, path)}{_what(error)}"


def traceback_of(error: BaseException) -> str:
    """As Python prints it, without the arena's own calls."""
    calls = error.__traceback__
    while calls and Path(calls.tb_frame.f_code.co_filename).parent == _ARENA:
        calls = calls.tb_next
    return "".join(traceback.format_exception(type(error), error, calls))[-LONGEST_TRACEBACK:]


def traceback_in_dump(dump: str) -> str:
    """The same from what `faulthandler` wrote, which has the innermost call first."""
    frames: list[traceback.FrameSummary] = []
    for file, line, function in _DUMPED_FRAME.findall(dump):
        path = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), file)
        if Path(path).parent == _ARENA:
            break
        frames.insert(0, traceback.FrameSummary(path, int(line), function))
    lines = traceback.format_list(frames)
    return "".join(["Stopped at (most recent call last):\n", *lines]) if lines else ""


def _where(error: BaseException, path: Path | None) -> str:
    """The innermost line of the bot's file, or of a module beside it."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if path and file.parent == path.parent:
            return f" at {file.name} line {frame.lineno}"
    return ""


def _what(error: BaseException) -> str:
    try:
        text = str(error)[:LONGEST_ERROR]
    except Exception:  # noqa: BLE001  (its __str__ is the bot's code too)
        return ""
    return f": {text}" if text else ""
