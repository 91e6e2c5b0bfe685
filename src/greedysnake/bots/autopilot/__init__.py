"""A bot that fills the board every time.

Rows and columns are one-way lanes, in alternation (`lanes.py`).

It is never trapped. A cell has two exits, and only one other cell leads to them. The body left that
other cell by at most one, so the second is free, or holds the tail, which is about to leave. Where
a cell has a single exit, no other cell leads there. So any move along the lanes that is not fatal
at once is safe for ever, wherever food lands.

It always reaches food. Taking the exit that was entered longer ago (`sweep.py`) is a rotor-router
walk, which settles into a tour of every cell. The pilot falls back on it when meals stop coming.

An odd side is served by two-cell detours. Odd by odd has no tour, so a corner and its diagonal
neighbour share one place. Lanes use the wrap only if both sides are even.

It is quick because `planner.py` compares routes at each fork, by their own cost (`search.py`) and
that of the position they leave (`end_cost.py`).

With walls or rivals, or a body that is on no lanes, `fallback.py` chooses each move afresh. It can
die, or circle without eating.

Pieces, and twists that bar a way or change the body, void the guarantee too. Then `rehearsal.py`
finds routes (`flood.py`) and tries them out. With no goal in sight, `explorer.py` picks one.
"""

from .pilot import Autopilot

__all__ = ["Autopilot"]
