"""What each kind of moment sounds and feels like. Its picture is `effect-NAME` in the page."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ...engine.food import APPLE
from ...engine.sketch import marks_of

if TYPE_CHECKING:
    from ...engine.food import Food

    Notes = tuple[tuple[float, float, float], ...]
    """Each is a starting pitch, an ending pitch and seconds. A pitch is semitones above C5."""


class Effect:
    def __init__(
        self, name: str, wave: str, loudness: float, notes: Notes, pulses: tuple[int, ...] = ()
    ) -> None:
        """`pulses` are milliseconds of vibration and of stillness, in turn."""
        self.name = name
        self.wave = wave
        self.loudness = loudness
        self.notes = notes
        self.pulses = pulses

    def transposed(self, semitones: int) -> Effect:
        notes = tuple([(start + semitones, end + semitones, s) for start, end, s in self.notes])
        return Effect(self.name, self.wave, self.loudness, notes, self.pulses)


def _tune(pitches: tuple[int, ...], seconds: float, last: float) -> Notes:
    return tuple([(p, p, seconds) for p in pitches[:-1]] + [(pitches[-1], pitches[-1], last)])


COUNT = Effect("count", "sine", 0.12, ((0, 0, 0.09),))
TURN = Effect("turn", "sine", 0.03, ((-8, -10, 0.035),))
MEAL = Effect("meal", "triangle", 0.2, ((-3, 4, 0.05), (6, 9, 0.08)), (14,))
BAD_MEAL = Effect("bad-meal", "square", 0.06, ((-7, -10, 0.09), (-12, -19, 0.18)), (30, 40, 30))
NEAR_MISS = Effect("near-miss", "sine", 0.09, ((7, 26, 0.06), (26, 10, 0.12)), (8, 30, 8))
DEATH = Effect("death", "sawtooth", 0.09, ((-15, -24, 0.12), (-23, -40, 0.3)), (90, 40, 140))
RIVAL_OUT = Effect("rival-out", "triangle", 0.14, ((-5, -24, 0.16),))
WIN = Effect("win", "triangle", 0.2, _tune((0, 4, 7, 12), 0.1, 0.35), (30, 60, 30, 60, 90))
STAR = Effect("star", "sine", 0.16, _tune((12, 19), 0.05, 0.28), (24,))
BEST = Effect("best", "square", 0.05, _tune((7, 7, 12, 16, 19), 0.07, 0.3), (20, 50, 20, 50, 60))

_WAVES = (("sine", 0.2), ("triangle", 0.2), ("square", 0.05))  # about equally loud
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)  # pentatonic, so that any notes go together


def meal_of(food: Food) -> Effect:
    """A food's tune comes from what it is and how it looks, so a new kind needs no entry here."""
    marks = marks_of(food)
    if (food.kind, food.points, food.growth) == (APPLE, 1, 1) and not (marks or food.colour):
        return MEAL
    number = crc32(f"{type(food).__name__} {food.kind} {food.colour} {marks}".encode()) & 0xFFFFFF
    if food.points < 0:
        return BAD_MEAL.transposed(number % 12 - 4)
    pitches = tuple([_SCALE[(number >> 3 * place) % len(_SCALE)] for place in range(3)])
    wave, loudness = _WAVES[(number >> 9) % len(_WAVES)]
    return Effect(MEAL.name, wave, loudness, _tune(pitches + (19,), 0.045, 0.12), MEAL.pulses)
