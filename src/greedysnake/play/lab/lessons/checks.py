"""Each lesson's goal, checked by playing the learner's mod. This runs in the sandbox."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....bots.rivals import Normal
from ....engine.checks import quoted
from ....engine.food import Food
from ....engine.game import Game
from ....engine.rules import Rules
from ....engine.sketch import marks_of
from ....engine.snake import Snake
from .course import LESSONS

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ....engine.mod import Mod

APPLES, SOLO_GAMES, SOLO_STEPS = 8, 3, 200
WINS, DUELS, DUEL_STEPS, DUEL_RULES = 7, 10, 300, Rules(8, 8)


class MissedGoalError(Exception):
    """`word` names the sentence that tells the learner, and the values fill it in."""

    def __init__(self, word: str, seen: object = "", wanted: object = "") -> None:
        self.word, self.seen, self.wanted = word, str(seen), str(wanted)


def check(number: int, mod: Mod) -> Iterator[None]:
    """Raises MissedGoalError. A long check yields after each step."""
    yield from getattr(Checks(mod), LESSONS[number - 1].name)() or ()


class Checks:
    """One method for each lesson."""

    def __init__(self, mod: Mod) -> None:
        self._mod = mod

    def colour(self) -> None:
        snake = self._game().snakes[0]
        for name, wanted in (("colour", "purple"), ("head_colour", "orange")):
            seen = getattr(snake, name)
            if str(seen).lower() != wanted:
                raise MissedGoalError("value", f"{name} = {quoted(seen)}", quoted(wanted))

    def instances(self) -> None:
        kind = self._class("Gem", Food)
        gems = [food for food in self._game(meals=0).food if isinstance(food, kind)]
        _expect("gems", len({id(gem) for gem in gems}), 3, or_more=True)
        _expect("places", len({gem.cell for gem in gems}), len(gems))
        _expect("colours", len({gem.colour for gem in gems}), 3, or_more=True)

    def methods(self) -> None:
        game = self._game()
        snake = self._player(game, "MySnake")
        if not callable(getattr(snake, "size", None)):
            raise MissedGoalError("missing", "MySnake.size()")
        for points in (1, 5, 1):  # so that the score is no guide to the length
            _expect("size", snake.size(), len(snake.body))
            game.food[0].points = points
            game.step()

    def subclasses(self) -> None:
        kind, parent = self._class("Melon", Food), self._class("Cherry", Food)
        self._class("Melon", parent)
        game = self._game(meals=1)
        melon, snake = game.food[0], game.snakes[0]
        if type(melon) is not kind:
            raise MissedGoalError("unused", "Melon")
        for _ in range(6):
            game.step()
        _expect("points", snake.score, 5)
        _expect("growth", len(snake.body) - 3, 3)
        if marks_of(melon) == marks_of(parent(melon.cell)):
            raise MissedGoalError("look")

    def overriding(self) -> None:
        game = self._game()
        snake = self._player(game, "Glutton")
        for points in (2, 5, 1):
            game.food[0].points, wanted = points, snake.score + 2 * points
            game.step()
            if snake.score != wanted:
                raise MissedGoalError("double", snake.score - wanted + 2 * points, points)

    def several(self) -> None:
        snakes = [Snake([(1, y), (0, y)]) for y in (2, 5)]
        food = [Food((2, 2)), Food((3, 2)), Food((3, 5))]
        game = Game(Rules(apples=0, twists=self._mod.twists), snakes=snakes, food=food)
        game.step()
        game.step()
        baskets = [_part(self._player(game, "Collector", seat), "basket") for seat in (0, 1)]
        _expect("baskets", " + ".join([str(len(basket)) for basket in baskets]), "2 + 1")

    def composition(self) -> None:
        kind, game = self._class("Battery", object), self._game()
        robot = self._player(game, "Robot")
        battery = _part(robot, "battery")
        if not isinstance(battery, kind):
            raise MissedGoalError("value", "battery = " + quoted(battery), "Battery()")
        if battery is _part(self._game().snakes[0], "battery"):
            raise MissedGoalError("shared")
        for _ in range(2):
            game.step()
        _expect("level", _part(robot.battery, "level"), 2)
        if not all(mark in marks_of(robot) for mark in marks_of(robot.battery)):
            raise MissedGoalError("unseen")

    def twist(self) -> None:
        kind, game = self._class("Cactus", object), self._game(meals=0)
        snake = game.snakes[0]
        for is_meal in (False, True, False, True):
            ahead = game.board.next_cell(snake.head, snake.direction)
            game.pieces, game.food = [], [Food(ahead)] if is_meal else []
            game.step()
            grown = len([piece for piece in game.pieces if isinstance(piece, kind)])
            _expect("meal" if is_meal else "fast", grown, int(is_meal))

    def bot(self) -> Iterator[None]:
        for seed in range(SOLO_GAMES):
            game, bot = Game(Rules(), seed), self._bot()
            while game.apples_eaten < APPLES:
                if game.over or game.tick == SOLO_STEPS:
                    word = "crashed" if game.over else "slow"
                    raise MissedGoalError(word, game.apples_eaten, APPLES)
                game.step(_ask(bot, game, 0))
                yield

    def duel(self) -> Iterator[None]:
        wins = 0
        for seed in range(DUELS):
            game, seat = Game(DUEL_RULES, seed, players=2), seed % 2
            bot, rival = self._bot(), Normal(seed)
            while not game.over and game.tick < DUEL_STEPS:
                moves = [_ask(bot, game, seat), rival.move(game, game.snakes[1 - seat])]
                game.step(moves[seat], moves[1 - seat])
                yield
            wins += game.winner is game.snakes[seat]
            if wins == WINS:
                return
        raise MissedGoalError("wins", wins, WINS)

    def _game(self, meals: int = 3) -> Game:
        """The live board, with food only in a row before the snake."""
        rules = Rules.preset("classic", apples=0, twists=self._mod.twists)
        return Game(rules, food=[Food((5 + index, 8)) for index in range(meals)])

    def _class(self, name: str, base: type) -> Any:
        found = [kind for kind in self._mod.classes if kind.__name__ == name]
        if not found:
            raise MissedGoalError("missing", "class " + name)
        if not issubclass(found[0], base):
            raise MissedGoalError("parent", name, base.__name__)
        return found[0]

    def _player(self, game: Game, name: str, seat: int = 0) -> Any:
        if not isinstance(game.snakes[seat], self._class(name, Snake)):
            raise MissedGoalError("unused", name)
        return game.snakes[seat]

    def _bot(self) -> Any:
        if "MyBot" not in self._mod.bots:
            raise MissedGoalError("missing", "MyBot.move(game, snake)")
        return self._mod.bots["MyBot"]()


def _expect(word: str, seen: Any, wanted: Any, *, or_more: bool = False) -> None:
    if not (seen >= wanted if or_more else seen == wanted):
        raise MissedGoalError(word, seen if isinstance(wanted, str) else quoted(seen), wanted)


def _part(owner: object, name: str) -> Any:
    if not hasattr(owner, name):
        raise MissedGoalError("missing", f"{type(owner).__name__}: self.{name}")
    return getattr(owner, name)


def _ask(bot: Any, game: Game, seat: int) -> Any:
    """With a view, as in the arena, so that it cannot change the real game."""
    view = game.view(seat)
    return bot.move(view, view.snakes[seat])
