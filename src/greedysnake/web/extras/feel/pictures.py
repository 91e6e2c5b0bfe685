"""The picture of a moment. Python only puts it in place: the browser animates it, by style.css."""

from typing import TYPE_CHECKING

from ...dom import by_id, window

if TYPE_CHECKING:
    from ....engine.direction import Cell, Direction
    from ....play.feel.moments import Moment
    from ....play.session import Session
    from ....play.settings import Settings
    from ...appearance import Appearance
    from ...dom import Element

_LIFE_MS = 1500  # the longest animation is over by then
_STILL_LIFE_MS = 600
_MOST_AT_ONCE = 8
_VALUES = (
    "--x:{:.3f}%;--y:{:.3f}%;--dx:{};--dy:{};--was-x:{};--was-y:{};--side-x:{};--side-y:{};"
    "--number:{};--delay:{}s"
)
# Its clear part covers a cell.
_HOLE = "radial-gradient({:.2f}% {:.2f}% at {:.2f}% {:.2f}%, #0000 72%, #000)"


class Pictures:
    def __init__(self, appearance: Appearance) -> None:
        self._appearance = appearance
        self._board, self._layer = by_id("board"), by_id("effects")
        self._board.insertBefore(self._layer, self._board.querySelector(":scope > :not(canvas)"))
        self._models = {
            model.className: model for model in by_id("effect-pictures").content.children
        }
        self._session: Session | None = None
        self._showing = 0
        self._holes: object = None

    def add(self, moment: Moment, session: Session) -> None:
        model, snake = self._models.get(moment.effect.name), moment.snake
        if model is None:
            return
        if self._showing >= _MOST_AT_ONCE and self._layer.childElementCount >= _MOST_AT_ONCE:
            self._layer.firstElementChild.remove()
        self._is_turned = self._board.hasAttribute("data-turned")
        self._session, self._holes = session, None
        (x, y), (dx, dy) = self._point(snake.head, session), self._way(snake.direction)
        was_x, was_y = self._way(snake.stride.heading_before if snake.stride else snake.direction)
        picture = model.cloneNode(True)
        side = (0, 1 if y < 20 else -1) if dx else (1 if x < 50 else -1, 0)  # where there is room
        values = (x, y, dx, dy, was_x, was_y) + side + (moment.number, moment.delay)
        picture.style.cssText = _VALUES.format(*values)
        look = self._appearance.look(session.settings)
        picture.style.color = _colour(moment, session, look)  # by itself, since it may be any text
        if moment.effect.name.endswith("meal"):
            picture.lastElementChild.textContent = f"{moment.number:+}" if moment.number else ""
        self._layer.append(picture)
        self._showing += 1
        life = (_STILL_LIFE_MS if self._appearance.still else _LIFE_MS) + int(1000 * moment.delay)
        window.setTimeout(lambda *_lateness: self._remove(picture), life)

    def follow(self, session: Session) -> None:
        """Keep a hole in the pictures over the cell that each player is about to enter."""
        if not self._showing:
            return
        if session is not self._session:
            self._session = session
            self._layer.replaceChildren()
            return
        game, holes = session.game, []
        for seat, player in () if session.finished else session.players.items():
            snake = game.snakes[seat]
            way = player.turns[0] if player.turns else snake.direction
            holes.append(game.board.next_cell(snake.head, way))
        if holes != self._holes:
            self._holes = holes
            sides = (100 / game.rules.width, 100 / game.rules.height)
            size = (sides[1], sides[0]) if self._is_turned else sides
            masks = ",".join([_HOLE.format(*(size + self._point(c, session))) for c in holes])
            self._layer.style.cssText = f"--cell:{size[0]:.3f}cqw;mask-image:{masks or 'none'}"

    def _remove(self, picture: Element) -> None:
        picture.remove()
        self._showing -= 1

    def _point(self, cell: Cell, session: Session) -> tuple[float, float]:
        """In hundredths of the board as it is on the screen."""
        rules = session.game.rules
        x, y = 100 * (cell[0] + 0.5) / rules.width, 100 * (cell[1] + 0.5) / rules.height
        return (100 - y, x) if self._is_turned else (x, y)

    def _way(self, direction: Direction) -> tuple[int, int]:
        way = direction.right if self._is_turned else direction
        return way.dx, way.dy


def _colour(moment: Moment, session: Session, settings: Settings) -> object:
    snake = moment.snake
    if moment.effect.name.endswith("meal") and snake.stride and snake.stride.food:
        return snake.stride.food.colour or settings["food"]
    return snake.colour or (
        session.lineup[snake.seat].look[0] if session.lineup else settings["body"]
    )
