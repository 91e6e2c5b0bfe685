"""The only code in the benchmarks that knows the page's insides."""

from pathlib import Path

from support.tab import Tab

_CIRCUIT = Path(__file__).with_name("circuit.py").read_text(encoding="utf-8")


def play_long_snake(tab: Tab, length: int) -> None:
    """Start a game with a snake that steers itself, which no link can ask for."""
    tab.python(f"""{_CIRCUIT}
import sys
for name in ("greedysnake.play.solo.mode", "greedysnake.play.modes.solo"):  # today, and the release
    if name in sys.modules:
        sys.modules[name].Game = lambda rules, *_, **__: circuit_game(rules, {length})
""")
    tab.press("Escape", "Enter")
    tab.frame()
    tab.page.wait_for_selector("#board[data-state=playing]")
    if tab.length < length:
        raise RuntimeError("the page did not take the long snake: update play_long_snake")
