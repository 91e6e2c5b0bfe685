"""An error in the Lab, told in terms of the user's own file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.mod import Mod, ModError, traceback_of
from ...engine.mod_guard import StopGameError
from .messages import LONGEST_TEXT, LONGEST_WORD

if TYPE_CHECKING:
    from typing import Any

    from .messages import Message

_MOST_CALLS = 8
# Python has these and MicroPython does not, by the type or module that they belong to.
_LACKING = {
    "str": "capitalize casefold expandtabs isalnum isdecimal isnumeric ljust maketrans removeprefix"
    " removesuffix rjust swapcase title translate zfill",
    "int": "bit_count bit_length",
    "float": "is_integer",
    "module": "ChainMap Counter choices comb defaultdict dist gauss gcd hypot lcm monotonic"
    " pairwise perf_counter prod Random sample shuffle",
    "name": "ascii breakpoint exit format input quit vars",
}


class TracedMod(Mod):
    """Its first error ends the game, and keeps its whole traceback."""

    def __init__(self, file: str, source: str) -> None:
        super().__init__(file, "\n".join([_stoppable(line) for line in source.split("\n")]))
        self.guard(_stop)

    def fault(self, error: BaseException) -> ModError | None:
        fault = super().fault(error)
        if fault:
            fault.original = error  # type: ignore[attr-defined]
        return fault


def _stop(fault: ModError, error: BaseException) -> None:
    stop: Any = StopGameError()
    stop.line, stop.original = fault.line, error
    raise stop


def _stoppable(line: str) -> str:
    """WebKit ends a worker only once it leaves WebAssembly, which `while True: pass` never does.

    Looking a name up is enough.
    """
    head, colon, rest = line.partition(":")
    indent, _, condition = head.partition("while")
    if colon and not indent.strip() and condition.strip(" ()") in ("True", "1", "not False"):
        return f"{indent}while __name__:{rest}"
    return line


def fault_message(fault: BaseException, file: str, source: str) -> Message:
    error = fault
    while hasattr(error, "original"):
        error = error.original
    cause = error.cause if isinstance(error, ModError) else _last_line(error)
    if isinstance(error, MemoryError):
        return {"is": "stopped", "why": "memory"}
    mark = f'File "{file}", line '
    calls = [it.strip() for it in traceback_of(error).split("\n") if it.strip().startswith(mark)]
    if getattr(fault, "line", None) and not calls:
        calls = [mark + str(fault.line)]  # type: ignore[attr-defined]
    lines, number, code = source.split("\n"), None, ""
    told: list[str] = []
    for call in calls[-_MOST_CALLS:]:
        number = int(call[len(mark) :].split(",")[0])
        code = "".join(lines[number - 1 : number]).strip()
        if f"{call}\n    {code[:LONGEST_WORD]}" not in told[-1:]:  # as in a recursion
            told.append(f"{call}\n    {code[:LONGEST_WORD]}")
    if isinstance(error, RuntimeError) and ("recursion" in cause or "pystack" in cause):
        cause = "RecursionError: maximum recursion depth exceeded"
    return {
        "is": "error",
        "line": number,
        "cause": cause,
        "traceback": "\n".join(told + [cause])[-LONGEST_TEXT:],
        "lacks": lacking(cause, code)[:LONGEST_WORD],
    }


def lacking(cause: str, code: str) -> str:
    """What a line needs that Python has and MicroPython lacks, going by MicroPython's words."""
    kind, _, text = cause.partition(": ")
    names, words = text.split("'")[1::2], code.split()
    if kind == "ImportError" and "greedysnake" not in code and len(words) > 1:
        return names[0] if text.startswith("no module") else words[1] + "." + text.split()[-1]
    if kind == "NameError" and names and names[0] in _LACKING["name"].split():
        return names[0] + "()"
    if kind == "AttributeError" and len(names) == 2:
        owner = "module" if text.startswith("module") else names[0]
        if names[1] in _LACKING.get(owner, "").split():
            return names[1] if names[0] == "module" else ".".join(names)
    if kind == "SyntaxError":
        if words[:1] == ["match"] and code.endswith(":"):
            return "match"
        if text.startswith("*x") or "{**" in code:
            return "[*a, b], {**a}"
    if "keyword arguments" in text and "strict=" in code:
        return "zip(strict=)"
    if kind == "NotImplementedError" and "step=1" in text:
        return "[::step]"
    return ""


def _last_line(error: BaseException) -> str:
    text = str(error.args[0] if isinstance(error, SyntaxError) and error.args else error)
    return type(error).__name__ + (": " + text[: LONGEST_TEXT // 10] if text else "")
