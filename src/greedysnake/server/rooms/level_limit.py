"""What a level may hold in a room. Alone or on the couch, any level can be played."""

from ...engine.level import Level
from ...engine.level.grid import FOOD

# Bots and twists look at every apple in every step, and no other room runs meanwhile.
MOST_PLACED_APPLES = 1000


class TooManyApplesError(ValueError):
    pass


def level_for_a_room(link: str) -> Level:
    """Raises ValueError if it cannot be read, or is past the limit."""
    level = Level.from_link(link)
    if sum(row.count(FOOD) for row in level.rows) > MOST_PLACED_APPLES:
        raise TooManyApplesError(f"a room's level may have {MOST_PLACED_APPLES:,} apples")
    level.rules_for(1)  # listed now, so that starting a round has less to do
    return level
