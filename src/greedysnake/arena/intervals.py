"""Estimates with 95% confidence intervals."""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from statistics import NormalDist, fmean, stdev
from typing import TypedDict

Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


class Estimate(TypedDict):
    mean: float
    low: float | None
    high: float | None


def share(successes: int, trials: int) -> Estimate | None:
    """Wilson's interval, which stays honest at 0% and 100%."""
    if not trials:
        return None
    weight = trials + Z * Z
    centre = (successes + Z * Z / 2) / weight
    reach = Z * sqrt(successes * (trials - successes) / trials + Z * Z / 4) / weight
    return _estimate(successes / trials, max(0.0, centre - reach), min(1.0, centre + reach))


def mean(values: Sequence[int], most: float = inf) -> Estimate | None:
    """Student's interval for counts, cut off at 0 and at `most`. One value gives none."""
    if len(values) < 2:
        return Estimate(mean=float(values[0]), low=None, high=None) if values else None
    centre = fmean(values)
    reach = _student_t(len(values) - 1) * stdev(values) / sqrt(len(values))
    return _estimate(centre, max(0.0, centre - reach), min(float(most), centre + reach))


def normal(centre: float, deviation: float) -> Estimate:
    return _estimate(centre, centre - Z * deviation, centre + Z * deviation)


def _student_t(freedom: int) -> float:
    if freedom in _T_FOR_FEW:
        return _T_FOR_FEW[freedom]
    # Fisher's expansion, which is within 0.2% from here on.
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return fsum(term / freedom**power for power, term in enumerate(terms))


def _estimate(centre: float, low: float, high: float) -> Estimate:
    return Estimate(mean=round(centre, 4), low=round(low, 4), high=round(high, 4))
