"""The games that a twist is tried in."""

import inspect
from collections.abc import Iterator
from typing import Any

from ..engine.checks import quoted, whole_number
from ..engine.game import Game
from ..engine.piece import Piece
from ..engine.rules import Rules
from ..engine.terms import Terms
from ..engine.twist import Twist
from ..engine.twists import TWISTS
from .trial import Trial
from .twist_code import TwistCode, TwistError

_WALLS = [(6, 4), (6, 5), (0, 0)]


def check_twist(twist: type[Twist], steps: int = 150) -> None:
    """Play a few seeded games of up to `steps` steps. Raises TwistError at the first fault."""
    if not (isinstance(twist, type) and issubclass(twist, Twist)):
        raise TwistError(f"check_twist takes a subclass of Twist, not {quoted(twist)}")
    whole_number("steps", steps, 1, 100_000)
    name, code = twist.name(), TwistCode(twist)
    before = TWISTS.get(name)
    is_earlier_save = before and before.mod and before.__module__ == twist.__module__
    if before not in (None, twist) and not is_earlier_save:
        raise TwistError(f"another twist is named {quoted(name)}: rename the class")
    _require_no_arguments(twist)
    trial, setting = Trial(code), ""
    TWISTS[name] = twist  # where replays and snapshots look for it
    try:
        for seed, (setting, rules, options) in enumerate(_games(twist)):  # noqa: B007
            trial.doing = "as it began"
            with code.without_chance():
                game = Game(rules, seed, **options)
            trial.play(game, steps)
        setting = "alone"
        trial.play_in_gymnasium(rules, min(steps, 20))
    except Exception as error:  # noqa: BLE001
        is_named = isinstance(error, TwistError)
        fault = str(error) if is_named else code.crash(error)
        where = f"Found {trial.doing}, playing {setting or 'alone'}."
        raise TwistError(f"{fault}.\n{where}") from (None if is_named else error)
    finally:
        if before:
            TWISTS[name] = before
        else:
            del TWISTS[name]


def _require_no_arguments(twist: type[Twist]) -> None:
    try:
        inspect.signature(twist).bind()
    except TypeError as error:
        advice = "each game makes its own with none, so list what can be tuned in `parameters`"
        raise TwistError(f"{twist.__name__}.__init__ needs arguments ({error}): {advice}") from None


def _games(twist: type[Twist]) -> Iterator[tuple[str, Rules, dict[str, Any]]]:
    rules = Rules(12, 10, twists=[twist])
    yield "alone", rules, {}
    yield "alone with walls and wrap", rules.replace(walls=_WALLS, wrap=True, apples=3), {}
    yield "two snakes with wrap", rules.replace(width=13, height=11, wrap=True), {"players": 2}
    yield "three snakes with walls", rules.replace(walls=_WALLS, apples=4), {"players": 3}
    if twist.pieces:
        yield "alone with its pieces placed by hand", rules, {"pieces": _placed_pieces(twist)}
    terms = Terms(teams=[0, 1, 0], lives=0, wait=2, safe=3, remains=2)
    field = rules.replace(width=14, height=12, apples=2)
    yield "in teams, with snakes that die and come back", field, {"players": 3, "terms": terms}


def _placed_pieces(twist: type[Twist]) -> list[Piece]:
    """One of each kind that a level can hold."""
    kinds = [(k, s) for k in twist.pieces for s in _states(k)]
    cells = [(x, y) for y in (2, 7, 3, 8) for x in range(2, 10, 2)]
    return [kind(cell, **state) for (kind, state), cell in zip(kinds, cells, strict=False)]


def _states(kind: type[Piece]) -> list[dict[str, Any]]:
    return list(getattr(kind, "variants", {}).values()) or [{}]
