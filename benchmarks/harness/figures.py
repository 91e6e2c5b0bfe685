"""Taking figures on a noisy machine, and reporting them."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

Case = TypeVar("Case")
Sample = TypeVar("Sample")


class Row(NamedTuple):
    measure: str
    figure: str
    target: str
    met: bool


def interleaved(
    measure: Callable[[Case], Sample], cases: Sequence[Case], rounds: int
) -> list[list[Sample]]:
    """The samples of each case. Cases take turns, so that a busy spell slows them all alike."""
    samples: list[list[Sample]] = [[] for _ in cases]
    for _ in range(rounds):
        for case, taken in zip(cases, samples, strict=True):
            taken.append(measure(case))
    return samples


def percentile(values: Iterable[float], rank: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * rank / 100) - 1]
