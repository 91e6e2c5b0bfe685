"""Every device points at the screen, where the board may be turned."""

from typing import TYPE_CHECKING

from ..dom import by_id

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...play.mode import Mode


def steer(mode: Mode, direction: Direction, control: int) -> None:
    """Where nobody has a snake, directions seek and change speed, and so stay as they are."""
    is_turned = mode.session.players and by_id("board").hasAttribute("data-turned")
    mode.turn(direction.left if is_turned else direction, control)
