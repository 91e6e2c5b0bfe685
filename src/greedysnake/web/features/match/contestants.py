"""Contestants' names and looks outside the board, and their list in place of the scoreboard."""

from math import ceil
from typing import TYPE_CHECKING

from ....play.lineup import BOT, LOOKS, PROGRAM
from ....play.match.ranking import best_few, is_field, team_ranking
from ....play.session import PLAYING
from ...dom import Slot, by_id, from_template
from ...view.markings import PATTERNS
from ...view.scene import CROWD
from ...view.skin import Skin
from ...words import say, words
from .garbage import QuietCollector

if TYPE_CHECKING:
    from ....play.lineup import Contestant
    from ....play.session import Session
    from ...dom import Element
    from ...screen import Screen

    Line = tuple[tuple[str, str], str, tuple[object, ...]]
    """A look, a name, and a value for each of a chip's slots."""

_LAST_SECONDS = 10


def name_of(contestant: Contestant, seat: int) -> str:
    name = contestant.name
    if contestant.is_bot and (not name or (name.startswith(BOT) and name[len(BOT) :].isdigit())):
        return say("bot-number", number=name[len(BOT) :] or seat + 1)
    return name or say("snake-number", number=seat + 1)


def team_name(team: int) -> str:
    return say(f"team-{team}")


def swatch(contestant: Contestant) -> Element:
    return swatch_of(contestant.look)


def swatch_of(look: tuple[str, str]) -> Element:
    """A stretch of a snake's back."""
    picture = from_template("swatch")
    body, markings = picture.children
    colour, pattern = look
    dashes, width, cap = PATTERNS[pattern]
    body.setAttribute("stroke", colour)
    markings.setAttribute("stroke", Skin(colour, colour, colour, pattern).markings)
    markings.setAttribute("stroke-dasharray", " ".join([str(dash) for dash in dashes]))
    markings.setAttribute("stroke-width", width)
    markings.setAttribute("stroke-linecap", cap)
    return picture


class Chip:
    """One line of the list, which shows whoever stands there now."""

    def __init__(self, parent: Element) -> None:
        self.element = chip = from_template("chip")
        self._name = Slot(chip.querySelector("bdi"))
        self._slots = [
            Slot(chip.querySelector(it)) for it in (".rank", ".score", ".stars", ".lives")
        ]
        self._slots += [Slot(chip, "data-" + it) for it in ("out", "own", "program")]
        self._line: Line | None = None
        parent.append(chip)

    def show(self, line: Line) -> None:
        if line != self._line:
            if not self._line or line[0] != self._line[0]:
                self.element.querySelector(".swatch").replaceWith(swatch_of(line[0]))
            self._line = line
            self._name.show(line[1])
            for slot, value in zip(self._slots, line[2]):
                slot.show(value)


class ContestantList:
    """Everyone in a match. In a field: the clock, the best few, and the people at this screen."""

    rows = 4  # in a field

    def __init__(self, screen: Screen) -> None:
        screen.mount("match-parts")
        screen.each_frame.append(self._update)
        self._mode = screen.mode
        self._list, clock = by_id("roster"), by_id("clock")
        self._count, self._is_ranked = [
            Slot(self._list, "data-" + it) for it in ("count", "ranked")
        ]
        self._time, self._is_late = Slot(clock), Slot(clock, "data-late")
        self._chips: list[Chip] = []
        self._shown: object = None
        self._tick = 0
        self._collector = QuietCollector(screen.mode)

    def _update(self) -> None:
        session = self._mode.session
        game, is_ranked = session.game, len(session.lineup) > CROWD
        if is_ranked:
            self._collector.update()
        moment = (game, game.tick, session.state, words.language, self.rows, len(game.living))
        # In a crowd, the frame in which a step is taken has enough to do.
        is_busy = (
            session.state == PLAYING and session.fraction < 0.5 and game.tick == self._tick + 1
        )
        if moment == self._shown or (is_ranked and is_busy):
            return
        self._shown, self._tick = moment, game.tick
        lines = _best(session, self.rows) if is_ranked else _everyone(session)
        while len(self._chips) < len(lines):
            self._chips.append(Chip(self._list))
        while len(self._chips) > len(lines):
            self._chips.pop().element.remove()
        for chip, line in zip(self._chips, lines):
            chip.show(line)
        self._count.show("" if is_ranked else len(lines))
        self._is_ranked.show(is_ranked)
        self._show_clock(session)

    def _show_clock(self, session: Session) -> None:
        game = session.game
        steps = game.terms.last_step - game.tick if game.terms else 0
        seconds = ceil(steps * session.interval / 1000)
        self._time.show(f"{seconds // 60}:{seconds % 60:02}" if is_field(game) else "")
        self._is_late.show(seconds <= _LAST_SECONDS)


def _everyone(session: Session) -> list[Line]:
    seats = sorted([(contestant.team, seat) for seat, contestant in enumerate(session.lineup)])
    return [_line(session, seat, "") for _, seat in seats]


def _best(session: Session, rows: int) -> list[Line]:
    game, lineup = session.game, session.lineup
    lines: list[Line] = [
        (LOOKS[team - 1], team_name(team), ("", points, "", "", False, False, False))
        for team, points in team_ranking(game, lineup)
    ]
    few = best_few(game, session.followed, rows - len(lines))
    return lines + [_line(session, seat, rank) for rank, seat in few]


def _line(session: Session, seat: int, rank: object) -> Line:
    game, contestant = session.game, session.lineup[seat]
    place, has_lives = game.seats[seat], game.terms and game.terms.lives != 1
    stars = f"★{contestant.wins}" if contestant.wins and not rank else ""
    lives = f"♥{place.lives}" if has_lives and place.lives is not None else ""
    is_own = (session.is_live or bool(rank)) and seat in session.players
    marks = (not place.is_in, is_own, contestant.driver == PROGRAM)
    values = (rank, game.snakes[seat].score, stars, lives) + marks
    return contestant.look, name_of(contestant, seat), values
