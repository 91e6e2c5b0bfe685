"""Contestants' names and looks outside the board, and their list in place of the scoreboard."""

from typing import TYPE_CHECKING

from ....play.lineup import BOT
from ...dom import Slot, by_id, from_template
from ...view.markings import PATTERNS
from ...view.skin import Skin
from ...words import say, words

if TYPE_CHECKING:
    from ....play.lineup import Contestant
    from ....play.session import Session
    from ...dom import Element
    from ...screen import Screen


def name_of(contestant: Contestant, seat: int) -> str:
    name = contestant.name
    if contestant.is_bot and (not name or (name.startswith(BOT) and name[len(BOT) :].isdigit())):
        return say("bot-number", number=name[len(BOT) :] or seat + 1)
    return name or say("snake-number", number=seat + 1)


def swatch(contestant: Contestant) -> Element:
    """A stretch of the snake's back."""
    picture = from_template("swatch")
    body, markings = picture.children
    colour = contestant.colour
    dashes, width, cap = PATTERNS[contestant.pattern]
    body.setAttribute("stroke", colour)
    markings.setAttribute("stroke", Skin(colour, colour, colour, contestant.pattern).markings)
    markings.setAttribute("stroke-dasharray", " ".join([str(dash) for dash in dashes]))
    markings.setAttribute("stroke-width", width)
    markings.setAttribute("stroke-linecap", cap)
    return picture


class ContestantList:
    def __init__(self, screen: Screen) -> None:
        screen.mount("match-parts")
        screen.each_frame.append(self._update)
        self._mode = screen.mode
        self._list = by_id("roster")
        self._chips: list[tuple[Slot, Slot, Slot]] = []
        self._built: object = None
        self._shown: object = None

    def _update(self) -> None:
        session = self._mode.session
        if (session.lineup, words.language) != self._built:
            self._built = (session.lineup, words.language)
            self._build(session)
        moment = (session.game, session.game.tick, session.state)
        if moment == self._shown:
            return
        self._shown = moment
        for (score, stars, out), snake in zip(self._chips, session.game.snakes):
            score.show(snake.score)
            wins = session.lineup[snake.seat].wins
            stars.show(f"★{wins}" if wins else "")
            out.show(not snake.alive or (session.is_live and session.lineup[snake.seat].has_left))

    def _build(self, session: Session) -> None:
        self._list.replaceChildren()
        self._list.dataset.count = len(session.lineup)
        self._chips, self._shown = [], None
        for seat, contestant in enumerate(session.lineup):
            chip = from_template("chip")
            chip.toggleAttribute("data-own", session.is_live and seat in session.players)
            chip.prepend(swatch(contestant))
            chip.querySelector("bdi").textContent = name_of(contestant, seat)
            score, stars = chip.querySelector(".score"), chip.querySelector(".stars")
            self._chips.append((Slot(score), Slot(stars), Slot(chip, "data-out")))
            self._list.append(chip)
