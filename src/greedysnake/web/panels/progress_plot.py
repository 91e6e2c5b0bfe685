"""Scores from game to game, with the best so far as a staircase over them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..dom import Element

_SIDE = 100  # of the SVG's view box
_FEWEST_COLUMNS = 12


def plot(figure: Element, scores: list[int], summary: str) -> None:
    column = _SIDE / max(len(scores), _FEWEST_COLUMNS)
    top = max(scores + [1])
    bars, stairs, best = [], [f"M0 {_SIDE - _SIDE * (scores + [0])[0] / top}"], 0
    for index, score in enumerate(scores):
        best = max(best, score)
        height = max(1, _SIDE * score / top)
        bars.append(f"M{(index + 0.15) * column} {_SIDE}v{-height}h{0.7 * column}v{height}z")
        stairs.append(f"V{_SIDE - _SIDE * best / top}h{column}")
    figure.querySelector(".bars").setAttribute("d", "".join(bars))
    figure.querySelector(".stairs").setAttribute("d", "".join(stairs))
    figure.querySelector("figcaption").textContent = summary
