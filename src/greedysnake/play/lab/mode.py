"""The Lab's place among the modes."""

from __future__ import annotations

from ..mode import Mode


class LabMode(Mode):
    """Its argument is empty, `lesson:N` or `code:TEXT`. The screen's parts read and set it."""

    name = "lab"
