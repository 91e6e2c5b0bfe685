"""The words on top of the board: ready, paused, the countdown, and how the game ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session import COUNTDOWN, LOADING, OVER, PAUSED, PLAYING
from ..dom import Slot, by_id
from ..input.keyboard import key_name

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page
    from ..words import Words

_MOST_EXPLAINED = 3
_SMALL_PRINT = "clamp(0.75em, 3.3vmin, 1em)"  # or on a phone, three twists hide the snake
_SHARE_COVERED = 0.36  # of the board's height


class Caption:
    """What the overlay says. With no `button` it offers to play again; `side` fixes its place."""

    def __init__(self, title: str, detail: str, button: str = "", side: str = "") -> None:
        self.title = title
        self.detail = detail
        self.button = button
        self.side = side


class Overlay:
    """It also speaks to screen readers, which hear each new score and each change of state."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._words = page.words
        self._element = by_id("overlay")
        self._side = Slot(self._element, "data-side")
        self._title = Slot(by_id("overlay-title"))
        self._detail = Slot(by_id("overlay-detail"))
        self._again = Slot(by_id("again"))
        self._hint = Slot(by_id("hint"))
        self._spoken = Slot(by_id("announcer"))
        self._score = 0
        self._shown: object = None
        page.preferences.watch(self._forget)

    def show(self, session: Session) -> None:
        if session.snake.score != self._score and session.state == PLAYING:
            self._spoken.show(self._words.say("score-spoken", score=session.snake.score))
        self._score = session.snake.score
        moment = (session, session.state, session.count, session.hint, len(self._page.narrators))
        if moment == self._shown:
            return
        self._shown = moment
        caption = self._caption(session)
        title, detail = caption.title, caption.detail
        self._again.show(caption.button or self._words.say("again"))
        self._title.show(title)
        self._detail.show(detail)
        is_long = not title and detail.count("\n") > 1
        self._element.style.fontSize = _SMALL_PRINT if is_long else ""
        self._hint.show(session.hint and self._words.say("hint-" + session.hint))
        if title or detail:
            self._spoken.show(f"{title} {detail}".strip())
            self._side.show(caption.side or _emptier_side(session))
        colour = session.settings["ending"] if session.state == OVER else None
        self._element.style.setProperty("--title", colour or "")

    def _forget(self) -> None:
        self._shown = None

    def _caption(self, session: Session) -> Caption:
        told = [narrate(session) for narrate in self._page.narrators]
        captions = [caption for caption in told if caption]
        return captions[-1] if captions else Caption(*self._texts(session))

    def _texts(self, session: Session) -> tuple[str, str]:
        say, state = self._words.say, session.state
        if state == COUNTDOWN:
            return str(session.count), ""
        if state in (PLAYING, LOADING) or not session.players:
            return "", ""
        if session.finished:
            return say(state + "-title"), self._summary(session)
        key = key_name(self._page.preferences["key-pause"])
        detail = say(state + ("-touch" if self._page.touch else "-detail"), pause=key)
        if state == PAUSED:
            return say("paused-title"), detail
        return "", "\n".join(twist_lines(self._words, session.game.rules.twists) + [detail])

    def _summary(self, session: Session) -> str:
        say, snake = self._words.say, session.snake
        lines = [say("death-" + snake.death if snake.death else "won-detail")]
        is_record = session.best is not None and snake.score > session.best
        lines.append(say("new-best" if is_record else "score-spoken", score=snake.score))
        return "\n".join(lines)


def twist_lines(words: Words, twists: tuple[str, ...]) -> list[str]:
    """A line about each twist, or if there are many, just their names."""
    names = [words.say("twist-" + twist) for twist in twists]
    if len(twists) > _MOST_EXPLAINED:
        return [" · ".join(names)]
    return [name + " — " + words.say("how-" + twist) for name, twist in zip(names, twists)]


def _emptier_side(session: Session) -> str:
    """Where the words hide no snake, and no food if that can be; or else far from the head."""
    if session.lineup:
        return "middle"
    rules, (x, y) = session.game.rules, session.snake.head
    body = [row for _, row in session.snake.body]
    food = [item.cell[1] for item in session.game.food_seen_by(session.snake)]
    for rows in (body + food, body):
        if max(rows) + 1 <= rules.height * (1 - _SHARE_COVERED):
            return "bottom"
        if min(rows) >= rules.height * _SHARE_COVERED:
            return "top"
    across = "left" if 2 * x > rules.width else "right"
    return f"outside {across} " + ("top" if 2 * y > rules.height else "bottom")
