"""Opening a file that may hold a replay, a level or a level's link."""

from typing import TYPE_CHECKING

from ....engine.level import Level
from ....engine.level.reader import could_be_a_level
from ....engine.replay import MOST_CHARACTERS, Replay
from ...files import read_file
from ..level.files import tell_of_skipped_lines

if TYPE_CHECKING:
    from typing import Any

    from ....play.navigator import Navigator


def open_file(navigator: Navigator, file: Any) -> None:
    def use(text: str) -> None:
        if could_be_a_level(text):
            level = Level.from_text(text, file.name)
            navigator.go("level", level.link_text())
            tell_of_skipped_lines(level)
        else:
            navigator.go("replay", str(Replay.parse(text)))

    read_file(file, 2 * MOST_CHARACTERS, "replay-too-big", use)
