"""The host's choices."""

from ...engine.game import Game
from ...engine.level import Level
from ...engine.setup import USUAL_LENGTH, fair_snakes
from ...play.match.plan import ROOMY_BOARD
from ...play.settings import Settings
from .messages import Configure

USUAL = Configure(
    type="configure",
    settings=Settings("classic", dict(ROOMY_BOARD)).as_query(),
    rounds=3,
    seats=2,
    strength="normal",
)


class Setup:
    def __init__(self, choices: Configure = USUAL) -> None:
        """Raises ValueError for settings or a level that cannot be read."""
        self.choices = choices
        self.settings = Settings.from_query(choices.settings).changed("boost", False)
        self._level = Level.from_link(choices.level) if choices.level else None
        if self._level and self._level.speed:
            self.settings = self.settings.changed("speed", self._level.speed)

    def new_game(self, seats: int, seed: int, shift: int) -> Game:
        """Raises ValueError if the snakes do not fit."""
        rules, lengths = self.settings.rules, [USUAL_LENGTH] * seats
        if self._level is None:
            return Game(rules, seed, snakes=fair_snakes(rules, lengths, shift))
        twists = self._level.twists + rules.twists
        rules = self._level.rules_for(seats).replace(
            bite=rules.bite, apples=rules.apples, twists=twists
        )
        return self._level.lay_out(rules, seed, lengths, shift)
