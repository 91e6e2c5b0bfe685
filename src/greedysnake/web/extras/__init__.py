"""What the first step can do without. It is fetched just after the first frame.

Each folder here has a `start.py` with `def start(page, navigator)`, and may have words, markup and
style as a feature does. Its logic is the folder of the same name in `play/`.
"""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...play.navigator import Navigator
    from ..page import Page


def start_all(page: Page, navigator: Navigator) -> None:
    for path in sorted(os.listdir("/packs/greedysnake/web/extras")):
        if path.endswith("/start.mpy"):
            module = __name__ + path[: -len(".mpy")].replace("/", ".")
            __import__(module, None, None, ["start"]).start(page, navigator)
