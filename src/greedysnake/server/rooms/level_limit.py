"""What a level may hold in a room. Alone or on the couch, any level can be played."""

from ...engine.level import Level
from ...engine.level.grid import FOOD

# Bots and twists look at every apple in every step, and no other room runs meanwhile.
MOST_PLACED_APPLES = 1000
MOST_APPLES_WITH_MANY_TWISTS = 100
FEW_TWISTS = 2


class TooManyApplesError(ValueError):
    pass


def level_for_a_room(link: str, twists: tuple[str, ...]) -> Level:
    """Raises ValueError if it cannot be read, or is past the limit."""
    level = Level.from_link(link)
    has_few = len({*twists, *level.twists}) <= FEW_TWISTS
    most = MOST_PLACED_APPLES if has_few else MOST_APPLES_WITH_MANY_TWISTS
    if sum(row.count(FOOD) for row in level.rows) > most:
        raise TooManyApplesError(f"this room's level may have {most:,} apples")
    level.rules_for(1)  # listed now, so that starting a round has less to do
    return level
