"""The named boards. A preset is data: no code asks which one it is playing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

PRESET_NAMES = ("classic", "neon", "numbers", "blocks", "dash", "grid")

PRESET_RULES: dict[str, dict[str, Any]] = {
    "classic": {"width": 18, "height": 16, "start": [(4, 8), (3, 8), (2, 8)]},
    "neon": {"width": 40, "height": 25, "start": [(2, 0), (1, 0), (0, 0)]},
    "numbers": {"width": 25, "height": 25, "start": [(3, 3), (2, 3), (1, 3)]},
    "blocks": {"width": 40, "height": 30, "bite": "pass", "start": [(2, 0), (1, 0), (0, 0)]},
    "dash": {"width": 40, "height": 40, "bite": "shed", "start": [(0, 0)]},
    "grid": {
        "width": 15,
        "height": 10,
        "bite": "pass",
        "start": [(5, 2), (4, 2), (3, 2), (2, 2), (1, 2)],
    },
}
