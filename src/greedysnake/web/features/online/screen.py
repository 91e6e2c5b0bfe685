"""Which of the online screens an address means."""

from typing import TYPE_CHECKING

from ....play.mode import DialogMode
from ....play.online.typed_code import JOIN_CODE_LENGTH
from .entrance.dialog import Entrance
from .mode import OnlineMode
from .projector.view import ProjectorScreen
from .room_screen import RoomScreen

if TYPE_CHECKING:
    from ....play.mode import Mode
    from ....play.navigator import Navigator
    from ...screen import Screen


def open_mode(navigator: Navigator, argument: str) -> Mode:
    if len(argument) not in (0, JOIN_CODE_LENGTH):
        return OnlineMode(navigator, argument)
    mode = DialogMode(navigator, OnlineMode.name)
    mode.argument = argument
    return mode


def open_screen(mode: Mode) -> Screen:
    if not isinstance(mode, OnlineMode):
        return Entrance(mode)
    return ProjectorScreen(mode) if mode.client.is_projector else RoomScreen(mode)
