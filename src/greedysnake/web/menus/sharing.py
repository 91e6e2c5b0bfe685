"""Sharing a game as a challenge, and the name that signs it."""

from typing import TYPE_CHECKING

from ...play.daily.results import day_in, days_in_a_row
from ...play.lineup import NAME
from ...play.race.sender import signed
from ...play.storage.own_name import own_name, set_own_name
from ..browser import link_to
from ..dialog import Dialog
from ..dom import by_id, on_click
from ..files import share_link
from ..notice import notice
from ..words import say, words
from .fields import Field

if TYPE_CHECKING:
    from ...engine.replay import Replay
    from ...play.navigator import Navigator
    from ...play.storage.records import Record
    from ...play.storage.store import Store
    from ..dom import Element
    from ..screen import Screen


def share_screen(screen: Screen, *, best: bool) -> None:
    """What is on screen, or its contest's best game."""
    mode = screen.mode
    if best:
        share_record(mode.navigator, mode.best)
    elif screen.shares == "challenge":
        share_challenge(mode.navigator, mode.session.replay(), mode.session.snake.score)
    else:
        share_link(screen.link())


def share_record(navigator: Navigator, record: Record) -> None:
    try:
        replay = record.replay()
    except ValueError as error:  # an imported record may hold any text at all
        notice.refuse(error)
        return
    if day_in(record.contest):  # the replays of release 0.1 do not name their day
        replay.fields["day"] = day_in(record.contest)
    share_challenge(navigator, replay, record.score)


def share_challenge(navigator: Navigator, replay: Replay, score: int) -> None:
    """It goes at once. Only afterwards, and only once, is the player asked for a name."""
    store, preferences = navigator.records.store, navigator.preferences

    def send() -> None:
        link = link_to("race", signed(str(replay), own_name(store)))
        if "day" in replay.fields:
            message = _about_the_day(navigator, replay, score)
            share_link(link, message, copied=message + "\n" + link)
        elif "level" in replay.fields:
            share_link(link, say("boast-level"))
        else:
            share_link(link, say("boast", score=score))

    def ask() -> None:
        dialog = Dialog("signing")
        field = name_field(store, by_id("signing-name"))
        on_click("signing-share", field.read)
        on_click("signing-share", dialog.close)
        on_click("signing-share", send)
        dialog.open()
        field.input.focus()

    send()
    if not (own_name(store) or preferences["asked-for-name"]):
        preferences.set("asked-for-name", True)
        notice.tell(say("sign-offer"), "sign", ask)


def name_field(store: Store, parent: Element) -> Field:
    field = Field(NAME, parent, lambda _option, name: set_own_name(store, name))
    words.label(field.row.querySelector(".name"), "sender-name")
    field.show(own_name(store))
    return field


def _about_the_day(navigator: Navigator, replay: Replay, score: int) -> str:
    day, result = replay.fields["day"], say("score-spoken", score=score)
    days = days_in_a_row(navigator.records)
    if days:
        result += " · " + say("daily-streak", days=days)
    twists = " + ".join([say("twist-" + twist) for twist in replay.rules.twists])
    return "\n".join(["greedysnake · " + say("daily-title", day=day), twists, result])
